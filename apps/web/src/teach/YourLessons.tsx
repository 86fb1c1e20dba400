import { useMutation, useQuery } from '@tanstack/react-query';
import type { DraftSummary } from '@tenace/api';
import type { Refused } from '@tenace/api/client';
import { BLANK_LESSON, markedTitle } from '@tenace/lessons';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { client } from '../api/client.ts';
import { troubleWords } from '../api/words.ts';
import { counted } from '../bridge/words.ts';
import { useChosenSystems } from '../systems/choice/system-choice.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { LateTapGuard } from '../ui/LateTapGuard.tsx';
import { Messages } from './adding/Messages.tsx';
import { readLessonFile } from './adding/read-lesson.ts';
import { newDraft } from './drafts/open-draft.ts';
import { dropUnsaved, saveAll, savingWords, useSaving } from './drafts/unsaved.ts';
import { titleWords } from './editor/editing.ts';
import { once } from './editor/MoveButtons.tsx';
import { lessonSystem } from './editor/SystemFields.tsx';
import { WHEN } from './when.ts';

async function savedDrafts(): Promise<DraftSummary[]> {
  await saveAll();
  return (await client.call('listDrafts', {})).drafts;
}

async function copy({ draft_id }: DraftSummary): Promise<void> {
  const { lesson } = await client.call('getDraft', { draft_id });
  await newDraft({ ...lesson, title: markedTitle(lesson.title, 'copy') });
}

async function remove({ draft_id }: DraftSummary): Promise<void> {
  await dropUnsaved(draft_id);
  // Another tab may have deleted it.
  await client
    .call('deleteDraft', { draft_id })
    .catch((error: Refused) => error.code === 'no-such-draft' || Promise.reject(error));
}

export function YourLessons(): ReactNode {
  const [, navigate] = useLocation();
  const { ours, theirs } = useChosenSystems();
  const list = useQuery({ queryKey: ['your lessons'], queryFn: savedDrafts });
  const work = useMutation({ mutationFn: (act: () => Promise<void>) => act(), onSettled: () => void list.refetch() });
  const [doomed, setDoomed] = useState<DraftSummary | null>(null);
  const [read, setRead] = useState<{ readonly id: string; readonly messages: readonly string[] } | null>(null);
  const failure = list.failureReason ?? list.error;
  const trouble = savingWords(useSaving());

  async function begin(): Promise<void> {
    const systems = { NS: await lessonSystem(ours), EW: await lessonSystem(theirs || ours) };
    navigate(`/${await newDraft({ ...BLANK_LESSON, pages: [''], systems })}`);
  }

  async function open(file: File): Promise<void> {
    const { lesson, messages } = await readLessonFile(file);
    const id = await newDraft(lesson);
    if (messages.length > 0) setRead({ id, messages });
    else navigate(`/${id}`);
  }

  return (
    <section className="teach-panel paper">
      <h2>Your lessons</h2>
      {list.data?.length === 0 && (
        <p>
          A lesson is a few boards, with your own words and questions. Pupils play it from one link. Write one, or open
          a PBN, LIN or lesson file that you have.
        </p>
      )}
      <div className="teach-row">
        <Button kind="primary" disabled={work.isPending} onClick={() => work.mutate(begin)}>
          New lesson
        </Button>
        <FileButton disabled={work.isPending} onChoose={(file) => work.mutate(() => open(file))}>
          Open a file
        </FileButton>
        <p role="status">{work.isPending && 'One moment…'}</p>
      </div>
      {work.error && <p role="alert">{work.error.message}</p>}
      {(trouble || failure) && <p role="alert">{trouble || (failure && troubleWords(failure))}</p>}
      <ul className="teach-list">
        {list.data?.map((draft) => {
          const title = titleWords(draft.title);
          return (
            <li key={draft.draft_id}>
              <span className="teach-grow teach-lines">
                <b>{title}</b>
                <span className="quiet">
                  {counted(draft.boards, 'board')} · saved {WHEN.format(new Date(draft.updated_at))}
                </span>
              </span>
              <div className="teach-row">
                <Link href={`/${draft.draft_id}`} className="button button-plain" aria-label={`Open ${title}`}>
                  Open
                </Link>
                <Button
                  aria-label={`Copy ${title}`}
                  disabled={work.isPending}
                  onClick={once(() => work.mutate(() => copy(draft)))}
                >
                  Copy
                </Button>
                <Button aria-label={`Delete ${title}`} onClick={() => setDoomed(draft)}>
                  Delete
                </Button>
              </div>
            </li>
          );
        })}
      </ul>
      {doomed && (
        <Dialog title="Delete this lesson?" onClose={() => setDoomed(null)}>
          <p>
            <b>{titleWords(doomed.title)}</b>
          </p>
          <p>This cannot be undone. Links that you have shared will go on working.</p>
          <LateTapGuard>
            <Button
              onClick={() => {
                work.mutate(() => remove(doomed));
                setDoomed(null);
              }}
            >
              Delete it
            </Button>
          </LateTapGuard>
        </Dialog>
      )}
      {read && (
        <Dialog title="The file is now a lesson" onClose={() => setRead(null)}>
          <Messages messages={read.messages} />
          <Link href={`/${read.id}`} className="button button-primary">
            Open the lesson
          </Link>
        </Dialog>
      )}
    </section>
  );
}
