import { lessonAsPbn } from '@tenace/formats/lessons';
import type { Lesson } from '@tenace/lessons';
import { faultIn } from '@tenace/lessons/editing';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { HOST } from '#host';
import { SetClass } from '../../classes/SetClass.tsx';
import { PrintHandRecords } from '../../dealing/PrintHandRecords.tsx';
import { SaveForMachine } from '../../dealing/SaveForMachine.tsx';
import { saveFile } from '../../export/ExportChoices.tsx';
import { ShareLesson } from '../../lessons/ShareLesson.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { titleWords, useEditing } from './editing.ts';
import { finished } from './finished.ts';
import { TryButton } from './TryButton.tsx';

const fileName = (title: string): string =>
  titleWords(title)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '') || 'lesson';

/** All the ways in which a lesson leaves the editor. */
export function HandOut(): ReactNode {
  const { lesson } = useEditing();
  const { title, boards } = lesson;
  const [shared, setShared] = useState<Lesson | null>(null);
  const atFault = useMemo(() => boards.findIndex((board) => faultIn(board) !== null), [boards]);
  const lack = [
    title.trim() === '' && 'give it a title',
    boards.length === 0 && 'add a board',
    atFault >= 0 && `mend board ${atFault + 1}`,
  ].filter(Boolean);
  return (
    <section className="teach-panel paper">
      <h2>Try it, and hand it out</h2>
      {lack.length > 0 && <p>Before you share the lesson, {lack.join(' and ')}.</p>}
      <div className="teach-row">
        <Button kind="primary" disabled={lack.length > 0} onClick={() => setShared(finished(lesson))}>
          Share
        </Button>
        {HOST.kind === 'server' && <SetClass disabled={lack.length > 0} lesson={() => finished(lesson)} />}
        <TryButton />
      </div>
      <div className="teach-row">
        <Link href="/handout" className="button button-plain">
          Print a handout
        </Link>
        <PrintHandRecords title={titleWords(title)} boards={boards} />
        <Button
          disabled={lack.length > 0}
          onClick={() => saveFile(lessonAsPbn(finished(lesson)).bytes, `${fileName(title)}.pbn`)}
        >
          Save as PBN
        </Button>
        <SaveForMachine name={`${fileName(title)}-deals`} boards={boards} />
      </div>
      {shared && (
        <Dialog title="Share the lesson" onClose={() => setShared(null)}>
          <ShareLesson lesson={shared} />
        </Dialog>
      )}
    </section>
  );
}
