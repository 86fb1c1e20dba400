import type { Draft } from '@tenace/api';
import {
  afterEdit,
  follows,
  type Lesson,
  lessonText,
  MOST_LESSON_BYTES,
  markedTitle,
  SECOND_VERSION,
} from '@tenace/lessons';
import { v4 as newId } from 'uuid';
import { client } from '../../api/client.ts';
import { onEditElsewhere, onMove, saveAll, saveSoon } from './unsaved.ts';

const MOST_UNDOS = 500;
/** Typing in one field is one edit to Undo, until it pauses for this long. */
const TYPING_MS = 2000;

const KEPT_BOTH = 'This lesson was also changed somewhere else, so both versions are now in your lessons.';

interface Step {
  readonly lesson: Lesson;
  /** The screen on which the edit was made. */
  readonly address: string;
}

export interface DraftState extends Draft {
  readonly undos: readonly Step[];
  readonly redos: readonly Step[];
  /** What the teacher should know of the last thing that happened. */
  readonly news: string;
}

export interface EditOptions {
  /** Names the field, when the edit is typing. */
  readonly field?: string | undefined;
  readonly news?: string | undefined;
}

/** A lesson in the editor. It lasts as long as the page, so Undo still works after a trial at the table. */
export class OpenDraft {
  state: DraftState;
  #sitting: string = newId();
  #typing: { readonly field: string | undefined; readonly at: number } | null = null;
  readonly #listeners: Set<() => void> = new Set();

  constructor(draft: Draft) {
    this.state = { ...draft, undos: [], redos: [], news: '' };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  edit(lesson: Lesson, address: string, { field, news = '' }: EditOptions = {}): void {
    const [before, text] = [this.state.lesson, lessonText(lesson)];
    if (text === lessonText(before)) return;
    if (new Blob([text]).size > MOST_LESSON_BYTES) {
      this.tell(`That was not done: a lesson holds at most ${MOST_LESSON_BYTES / 2 ** 20} MB.`);
      return;
    }
    const goesOn = field !== undefined && field === this.#typing?.field && Date.now() - this.#typing.at < TYPING_MS;
    const undos = goesOn ? this.state.undos : [...this.state.undos, { lesson: before, address }].slice(-MOST_UNDOS);
    this.#save({
      lesson,
      undos,
      redos: [],
      news: news || (this.state.news.startsWith(KEPT_BOTH) ? this.state.news : ''),
    });
    this.#typing = { field, at: Date.now() };
  }

  /** Gives the screen on which the edit was made. */
  take(from: 'undos' | 'redos'): string | undefined {
    const [step, to] = [this.state[from].at(-1), from === 'undos' ? 'redos' : 'undos'] as const;
    if (!step) return undefined;
    const back = [...this.state[to], { ...step, lesson: this.state.lesson }];
    this.#save({ lesson: step.lesson, [from]: this.state[from].slice(0, -1), [to]: back, news: '' });
    return step.address;
  }

  tell(news: string): void {
    this.#set({ news });
  }

  /** Takes up a later state of itself. Undo starts afresh, or it would take back edits that were made elsewhere. */
  catchUp(draft: Draft): void {
    const { draft_id, revision } = this.state;
    if (draft.draft_id !== draft_id || !follows(draft.revision, revision) || follows(revision, draft.revision)) return;
    this.#sitting = newId();
    this.#typing = null;
    this.#set({ ...draft, undos: [], redos: [] });
  }

  moveTo(draft_id: string): void {
    const { lesson } = this.state;
    const title = markedTitle(lesson.title, SECOND_VERSION);
    this.#save({ draft_id, lesson: { ...lesson, title }, news: `${KEPT_BOTH} This is the second.` });
  }

  #save(change: Partial<DraftState>): void {
    this.#typing = null;
    this.#set({ ...change, revision: afterEdit(this.state.revision, this.#sitting) });
    const { draft_id, revision, lesson } = this.state;
    saveSoon({ draft_id, revision, lesson });
  }

  #set(change: Partial<DraftState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
  }
}

const opened = new Set<OpenDraft>();
/** Those of which a closed tab had left a second version. */
const parted = new Set<string>();

const openedAs = (id: string): OpenDraft | undefined => [...opened].find(({ state }) => state.draft_id === id);

onEditElsewhere((draft) => openedAs(draft.draft_id)?.catchUp(draft));

onMove(({ draft_id, revision }, to) => {
  const own = openedAs(draft_id);
  if (own && follows(own.state.revision, revision)) own.moveTo(to);
  else parted.add(draft_id);
});

/** The latest of what is stored, what could not be saved, and what this page has. */
export async function openDraft(id: string): Promise<OpenDraft> {
  const known = openedAs(id);
  const unsaved = (await saveAll()).filter(({ draft_id }) => draft_id === id);
  const stored = await client.call('getDraft', { draft_id: id }).catch((error) => {
    const own = unsaved[0] ?? (error.code === 'no-such-draft' ? undefined : known?.state);
    return own ?? Promise.reject(error);
  });
  const draft = known ?? openedAs(id) ?? new OpenDraft(unsaved[0] ?? stored);
  opened.add(draft);
  for (const each of [stored, ...unsaved]) draft.catchUp(each);
  if (parted.delete(id)) draft.tell(KEPT_BOTH);
  return draft;
}

/** Gives its id. */
export async function newDraft(lesson: Lesson): Promise<string> {
  return (await client.call('saveDraft', { draft_id: newId(), revision: afterEdit([], newId()), lesson })).draft_id;
}
