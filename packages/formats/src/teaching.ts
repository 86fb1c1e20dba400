// What a file says of a board as a lesson, beyond what its record holds.
import type { Move, Seat } from '@tenace/domain';
import { type Cursor, Recorder } from './recorder.ts';
import { tidyLines } from './text.ts';

/** Something that is said once `step` calls and cards have been made. */
export interface Cue {
  readonly step: number;
  readonly text: string;
  /** Set when the text is a question, and when what follows at this step is an answer. */
  readonly answer?: Answer;
}

export interface Answer {
  /** For a question that a call or a card answers. */
  readonly move?: Move;
  readonly words: string;
}

export const cueText = (text: string): string => tidyLines(text).replace(/\n{3,}/g, '\n\n');

/** Keeps the words in the order in which they were said, with their questions. */
export class CueRecorder extends Recorder {
  readonly cues: Cue[] = [];

  override comment(text: string): void {
    this.say(text);
  }

  say(text: string, answer?: Answer): void {
    const cue = { step: this.auction.length + this.play.length, text: cueText(text) };
    if (answer || cue.text) this.cues.push(answer ? { ...cue, answer } : cue);
  }
}

export interface Teaching {
  /** All that `replay` says, and what is to be said at the end. It is known even when the board is at fault. */
  readonly words: readonly string[];
  readonly pupil?: Seat | null;
  /** The hands that the reader is shown at first. */
  readonly shown?: readonly Seat[];
  /** The moves stop where the pupil is to choose. */
  readonly isQuiz?: boolean;
  /** The words go along with the moves. A handout's last words are read once the board is over. */
  readonly isMovie?: boolean;
  /** Bridge Classroom's scripts, as written. */
  readonly scripts?: readonly string[];
  /** The comments of a lesson that Tenace exported, as written. */
  readonly labelled?: readonly string[];
  tag?(name: string): string | undefined;
  replay(recorder: CueRecorder, cursor: Cursor): void;
}
