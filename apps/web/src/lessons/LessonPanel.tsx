import type { LessonState } from '@tenace/api';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { client } from '../api/client.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/Button.tsx';
import { LateTapGuard } from '../ui/LateTapGuard.tsx';
import { useMedia, WIDE } from '../ui/useMedia.ts';
import { entriesOf } from './entries.ts';
import { LessonText } from './LessonText.tsx';
import './LessonPanel.css';

/** What the lesson says, beside the cards. Where new words do not fit their strip, it opens over the felt. */
export default function LessonPanel({ script }: { readonly script: LessonState }): ReactNode {
  const { state, scene, send, goOn } = useTable();
  const wide = useMedia(WIDE);
  const entries = entriesOf(script, scene);
  const last = entries.at(-1);
  const keys = entries.map(({ key }) => key).join();
  const words = useRef<HTMLElement>(null);
  /** The entries that the pupil has had the chance to read. */
  const read = useRef<ReadonlySet<string>>(new Set());
  /** Where the latest words begin. */
  const latest = useRef(0);
  const [isOpen, setOpen] = useState(false);

  const scrollTo = (entry: Element | null | undefined): void =>
    words.current?.scrollTo({ top: entry instanceof HTMLElement ? entry.offsetTop - 4 : 0 });

  function showLatest(mayOpen: boolean): void {
    const box = words.current as HTMLElement;
    const entry = box.children[latest.current] as HTMLElement | undefined;
    const end = box.lastElementChild as HTMLElement | null;
    const height = entry && end ? end.offsetTop + end.offsetHeight - entry.offsetTop : 0;
    const strip = box.closest('.table-lesson')?.clientHeight ?? 0;
    setOpen(mayOpen && (box.clientHeight === 0 || height > strip - 8));
    scrollTo(entry);
  }

  useLayoutEffect(() => {
    const firstNew = entries.findIndex(({ key }) => !read.current.has(key));
    latest.current = firstNew < 0 ? entries.length - 1 : firstNew;
    showLatest(firstNew >= 0);
  }, [keys]);

  // Turning the device moves the words, and they must still be in sight if the table waits for them.
  const isUpright = useMedia('(orientation: portrait)');
  const wasUpright = useRef(isUpright);
  useLayoutEffect(() => {
    if (wasUpright.current !== isUpright) showLatest(scene.reading || script.is_question_open);
    wasUpright.current = isUpright;
  }, [isUpright]);

  // Words that come one after another, while the robots move, are still new together.
  useLayoutEffect(() => {
    if (scene.deciding || scene.reading || scene.pause) read.current = new Set(keys.split(','));
  }, [keys, scene.deciding, scene.reading, scene.pause]);

  function close(): void {
    setOpen(false);
    requestAnimationFrame(() => scrollTo(words.current?.lastElementChild));
  }

  const undos = entries.findLast((entry) => entry.undos)?.undos ?? 0;

  async function tryAgain(): Promise<void> {
    let now = await send('undo', {});
    for (let count = 1; now && count < undos; count++)
      now = await client.call('undo', { game_id: now.game_id, version: now.version }).catch(() => null);
  }

  function readOn(): void {
    close();
    goOn();
  }

  const maySkip = scene.phase === 'play' && scene.deciding && !script.has_more && undos === 0 && (wide || isOpen);
  return (
    <div className="lesson-panel paper" data-open={isOpen && !wide}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, by the keys too */}
      <section ref={words} className="lesson-words" aria-label="Lesson" aria-live="polite" tabIndex={0}>
        {entries.map(({ key, kind, heading, text }) => (
          <div key={key} data-kind={kind}>
            {heading && (
              <b>
                <SuitText text={heading} />
              </b>
            )}
            <LessonText text={text} />
          </div>
        ))}
        {!last && <p className="quiet">{state.lesson?.title}</p>}
      </section>
      <LateTapGuard key={last?.key} className="lesson-actions">
        {state.lesson?.editor && (
          <Link href={state.lesson.editor} className="button button-plain" aria-label="Back to the editor">
            Editor
          </Link>
        )}
        {undos > 0 && <Button onClick={tryAgain}>Try again</Button>}
        {maySkip && <Button onClick={() => send('finishBoard', {})}>Skip the play</Button>}
        {scene.reading ? (
          <Button kind={undos > 0 ? 'plain' : 'primary'} onClick={readOn}>
            {undos > 0 ? 'Play on' : 'Go on'}
          </Button>
        ) : (
          !wide && (
            <Button aria-expanded={isOpen} onClick={() => (isOpen ? close() : setOpen(true))}>
              {isOpen ? 'See the table' : 'Read'}
            </Button>
          )
        )}
      </LateTapGuard>
    </div>
  );
}
