import type { LessonItem, LessonState } from '@tenace/api';
import { displayMove } from '@tenace/lessons';
import type { Scene } from '../table/scene.ts';

/** One thing that a lesson has said. */
export interface Entry {
  readonly key: string;
  /** How many calls and cards had been shown when it came. */
  readonly step: number;
  readonly kind: 'note' | 'question' | 'right' | 'wrong' | 'left';
  readonly heading?: string;
  readonly text: string;
  /** As the choice has it. */
  readonly undos?: number;
}

function verdictWords({ verdict, chosen, answer, undos }: NonNullable<LessonItem['choice']>): string {
  const [theirs, ours] = [displayMove(chosen), displayMove(answer)];
  if (verdict === 'wrong') return `Not ${theirs}. The answer is ${ours}.`;
  if (verdict === 'left') return `The lesson goes on with ${ours}, not ${theirs}.`;
  return undos > 0 ? `Yes, ${theirs} is right too, but the lesson goes on with ${ours}.` : `Yes, ${theirs}.`;
}

function entriesFor({ step, kind, text, choice }: LessonItem, place: number, scene: Scene): Entry[] {
  const usual = scene.phase === 'bidding' ? 'What do you call?' : 'Which card do you play?';
  const words: Entry[] = kind === 'turn' ? [] : [{ key: `${place}`, step, kind, text: text || (choice ? '' : usual) }];
  if (!choice) return words;
  const { verdict, chosen, reason, undos } = choice;
  const heading = verdictWords(choice);
  return [...words, { key: `${place} ${chosen}`, step: step + 1, kind: verdict, heading, text: reason, undos }];
}

/** As far as the table has shown the board. A question waits until the last trick has been gathered. */
export function entriesOf({ items, after }: LessonState, scene: Scene): Entry[] {
  const shown = scene.auction.length + scene.played.length;
  const isDue = ({ step, kind }: Entry): boolean =>
    step < shown || (step === shown && !(kind === 'question' && scene.pause));
  const entries = items.flatMap((item, place) => entriesFor(item, place, scene)).filter(isDue);
  const isOver = scene.phase === 'finished';
  return isOver && after ? [...entries, { key: 'after', step: shown + 1, kind: 'note', text: after }] : entries;
}
