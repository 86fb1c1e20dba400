import { displayCard, InputError, SEAT_NAMES } from '@tenace/domain';
import type { Entry, FileRecord } from './entry.ts';
import { type Cursor, Recorder } from './recorder.ts';
import type { Setting } from './setting.ts';
import type { Teaching } from './teaching.ts';

/** A board that has been found in a file but not yet checked. Each step may throw an InputError. */
export interface Draft {
  readonly line: number;
  readonly board: number | null;
  setting(cursor: Cursor): Setting;
  /** Tells the recorder what happened at the table. */
  replay(recorder: Recorder, cursor: Cursor): void;
  /** For a format that can say more of a lesson than a record holds. */
  teaching?(): Teaching;
}

export function entryOf(draft: Draft): Entry {
  const { line, board } = draft;
  const cursor = { line };
  let bare: FileRecord | null = null;
  try {
    const setting = draft.setting(cursor);
    const recorder = new Recorder(board, setting);
    for (const remark of setting.remarks ?? []) recorder.comment(remark);
    const glimpsed = [...(setting.glimpsed ?? [])].map(
      ([card, seat]) => `${SEAT_NAMES[seat]} holds ${displayCard(card)}.`,
    );
    recorder.comment(glimpsed.join(' '));
    bare = recorder.record();
    draft.replay(recorder, cursor);
    return { line, record: recorder.record(), fault: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { line, record: bare, fault: { board, line: cursor.line, cause: error.message } };
  }
}
