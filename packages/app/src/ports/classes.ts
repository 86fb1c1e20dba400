import type { ClassHead } from '@tenace/api';
import type { StrategyName } from '@tenace/domain';

export interface ClassRecord extends Omit<ClassHead, 'pupils'> {
  /** Who set it. */
  readonly player: string;
  /** The secret in the teacher's link. */
  readonly key: string;
  readonly strategy: StrategyName;
  /** Its text. The class has its own copy, which no link to a lesson opens. */
  readonly lesson: string;
}

export interface Pupil {
  /** From 1, in the order of joining. It is never given again. */
  readonly place: number;
  /** A player is two pupils only if two players were joined. */
  readonly player: string;
  readonly name: string;
  /** The game may have yet to be created. */
  readonly game_id: string;
}

/** The lessons that teachers have set, and who has joined each. The results are in the pupils' games. */
export interface Classes {
  create(record: ClassRecord): Promise<void>;
  find(id: string): Promise<ClassRecord | null>;
  /** Newest first. */
  setBy(player: string): Promise<ClassHead[]>;
  /** The pupils keep their games. */
  delete(id: string): Promise<void>;
  /** In the order of joining. */
  pupilsOf(id: string): Promise<Pupil[]>;
  /**
   * Adds the pupil if `isWelcome` says so of those already there, while nobody else can join. Gives the pupils as they
   * then are, or null when there is no such class.
   */
  admit(id: string, pupil: Omit<Pupil, 'place'>, isWelcome: (pupils: Pupil[]) => boolean): Promise<Pupil[] | null>;
  remove(id: string, place: number): Promise<void>;
  /** The id of the class in which this game counts. */
  ofGame(gameId: string): Promise<string | null>;
}
