import { keepList, keptList, useKeptList } from '../../storage/kept-list.ts';

/** What a draft is of. */
export interface Subject {
  readonly pack: string;
  readonly kind: 'rule' | 'condition' | 'file';
  readonly id: string;
}

/** Work that is not yet saved, sound or not. It stays in the browser. */
export interface Draft extends Subject {
  readonly text: string;
  /** The saved text that it began from. */
  readonly from: string;
}

const KEY = 'tenace.drafts';

export const isOf = (draft: Draft, { pack, kind, id }: Subject): boolean =>
  draft.pack === pack && draft.kind === kind && draft.id === id;

const draftsBut = (isDropped: (draft: Draft) => boolean): Draft[] =>
  keptList<Draft>(KEY).filter((draft) => !isDropped(draft));

export const dropDrafts = (isDropped: (draft: Draft) => boolean): void => keepList(KEY, draftsBut(isDropped));

export const keepDraft = (draft: Draft): void => keepList(KEY, [...draftsBut((each) => isOf(each, draft)), draft]);

export const useDrafts = (pack: string): Draft[] => useKeptList<Draft>(KEY).filter((draft) => draft.pack === pack);
