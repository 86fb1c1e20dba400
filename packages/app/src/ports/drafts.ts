import type { Draft, DraftSummary } from '@tenace/api';

export interface DraftRecord extends Draft {
  /** Starts at 1, and rises with each save. */
  readonly version: number;
  readonly updated_at: string;
}

/** All but the lesson, which may be a megabyte. */
export type DraftHead = DraftSummary & Pick<DraftRecord, 'version' | 'revision'>;

export const headOf = ({ lesson, ...head }: DraftRecord): DraftHead => ({
  ...head,
  title: lesson.title,
  boards: lesson.boards.length,
});

/** The lessons that the players are writing, as last saved. */
export interface Drafts {
  /** Last saved first. */
  headsOf(player: string): Promise<DraftHead[]>;
  find(player: string, id: string): Promise<DraftRecord | null>;
  ownerOf(id: string): Promise<string | null>;
  /** False, with nothing written, when the id is taken. */
  create(player: string, draft: DraftRecord): Promise<boolean>;
  /** False, with nothing written, unless the stored draft is at the version before. */
  replace(draft: DraftRecord): Promise<boolean>;
  delete(id: string): Promise<void>;
}
