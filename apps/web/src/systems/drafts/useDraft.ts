import type { Fault } from '@tenace/authoring';
import { useEffect, useState } from 'react';
import { useEditing } from '../editor/editing.ts';
import type { Loaded } from '../editor-worker/jobs.ts';
import { useJob } from '../editor-worker/useJob.ts';
import { dropDrafts, isOf, keepDraft, type Subject, useDrafts } from './drafts.ts';

export interface Drafting {
  readonly text: string;
  readonly write: (text: string) => void;
  readonly isChanged: boolean;
  /** The saved text has changed since the draft began. */
  readonly isOutdated: boolean;
  readonly fault: Fault | undefined;
  /** The pack as it would be if the draft were saved. */
  readonly files: Loaded['files'] | undefined;
  readonly save: () => Promise<void>;
  readonly discard: () => void;
}

const PAUSE_MS = 300;

/** `value`, once the typing has paused. */
export function useSettled(value: string): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** A text that is checked as it is written, and replaces `saved` only when it is sound and the person says so. */
export function useDraft(kind: Subject['kind'], id: string, saved: string): Drafting {
  const { pack, change } = useEditing();
  const subject = { pack: pack.system_id, kind, id };
  const draft = useDrafts(pack.system_id).find((each) => isOf(each, subject));
  /** Stands in while the saved text is read back. */
  const [sent, setSent] = useState<{ readonly text: string; readonly over: string }>();
  if (sent && sent.over !== saved) setSent(undefined);
  const text = draft?.text ?? sent?.text ?? saved;
  const settled = useSettled(text);
  const trial = useJob('edit', draft ? { files: pack.files, edit: { kind, id, text: settled } } : null);
  const fault = trial.output && 'fault' in trial.output ? trial.output.fault : undefined;
  function discard(): void {
    setSent(undefined);
    dropDrafts((each) => isOf(each, subject));
  }
  return {
    text,
    write: (next) => (next === saved ? discard() : keepDraft({ ...subject, text: next, from: draft?.from ?? saved })),
    isChanged: draft !== undefined,
    isOutdated: draft !== undefined && draft.from !== saved,
    fault: trial.error ? { reason: trial.error } : fault,
    files: trial.output ? ('files' in trial.output ? trial.output.files : undefined) : pack.files,
    async save(): Promise<void> {
      if (!(await change({ kind, id, text }))) return;
      setSent({ text, over: saved });
      // What was typed meanwhile stays a draft.
      dropDrafts((each) => isOf(each, subject) && each.text === text);
    },
    discard,
  };
}
