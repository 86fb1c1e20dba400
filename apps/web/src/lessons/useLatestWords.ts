import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { useTable } from '../table/context.ts';
import { useMedia } from '../ui/useMedia.ts';

interface LatestWords {
  /** For the box that has a child for each key. */
  readonly words: RefObject<HTMLElement | null>;
  readonly isOpen: boolean;
  readonly open: () => void;
  readonly close: () => void;
}

interface View {
  /** The first entry to show. */
  readonly from: number;
  /** `if-needed` is laid out as the closed strip, to be measured. */
  readonly isOpen: boolean | 'if-needed';
}

/** Keeps a lesson's latest words in sight, and opens their strip when they do not fit it. */
export function useLatestWords(keys: readonly string[], isQuestionOpen: boolean): LatestWords {
  const { scene } = useTable();
  const words = useRef<HTMLElement>(null);
  /** The entries that the pupil has had the chance to read. */
  const read = useRef<ReadonlySet<string>>(new Set());
  const [view, setView] = useState<View>({ from: 0, isOpen: false });
  const [joined, last] = [keys.join(), keys.length - 1];

  // Turning the device moves the words.
  const isUpright = useMedia('(orientation: portrait)');
  useLayoutEffect(() => {
    setView(({ from }) => ({ from, isOpen: (scene.reading || isQuestionOpen) && 'if-needed' }));
  }, [isUpright]);

  useLayoutEffect(() => {
    const from = keys.findIndex((key) => !read.current.has(key));
    setView(from < 0 ? { from: last, isOpen: false } : { from, isOpen: 'if-needed' });
  }, [joined]);

  // Words that come one after another, while the robots move, are still new together.
  useLayoutEffect(() => {
    if (scene.deciding || scene.reading || scene.pause) read.current = new Set(keys);
  }, [joined, scene.deciding, scene.reading, scene.pause]);

  useLayoutEffect(() => {
    const box = words.current as HTMLElement;
    const [first, end] = [box.children[view.from], box.lastElementChild] as (HTMLElement | undefined)[];
    if (!first || !end) return;
    box.scrollTo({ top: first.offsetTop - 4 });
    if (view.isOpen !== 'if-needed') return;
    const height = end.offsetTop + end.offsetHeight - first.offsetTop;
    if (box.clientHeight === 0 || height > box.clientHeight - 4) setView({ ...view, isOpen: true });
  }, [view]);

  return {
    words,
    isOpen: view.isOpen === true,
    open: () => setView({ from: view.from, isOpen: true }),
    close: () => setView({ from: last, isOpen: false }),
  };
}
