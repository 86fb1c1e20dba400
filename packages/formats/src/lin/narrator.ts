import {
  displayCall,
  displayCard,
  isCall,
  isCard,
  type Move,
  SEATS,
  type Seat,
  SUIT_SYMBOLS,
  type Suit,
} from '@tenace/domain';
import type { Answer, CueRecorder } from '../teaching.ts';
import { CALL, isTakingBack, markedMoves, movieText } from './movie.ts';
import type { Pair } from './notation.ts';

const CALL_WORDS: Readonly<Record<string, string>> = { P: 'Pass', PASS: 'Pass', D: 'X', R: 'XX' };
/** So that a long line which is taken back is not listed whole. */
const MOST_LISTED = 12;

function moveIn(written: string, isBidding: boolean): Move | undefined {
  const word = written.trim().toUpperCase().replace('10', 'T').replace(/N$/, 'NT');
  const call = CALL_WORDS[word] ?? word;
  if (isBidding) return isCall(call) ? call : undefined;
  return isCard(word) ? word : undefined;
}

const displayed = (move: Move): string => (isCall(move) ? displayCall(move) : displayCard(move));

/** The calls that stand, as a reader should see them. */
export const callsShown = (moves: readonly Pair[]): string[] =>
  markedMoves(moves)
    .flatMap(({ tag, value, isUndone }) => (tag === 'mb' && !isUndone && value.match(CALL)) || [])
    .flatMap((word) => moveIn(word, true) ?? [])
    .map(displayed);

/** An `lb` is a star, a letter for its kind, and then the prompt, the choices and the answer, with a caret between. */
function questionIn(value: string): { text: string; answer: Answer } {
  const [head = '', choices = '', given = ''] = value.trim().split('^', 3);
  const [kind, prompt] = [head.charAt(1).toLowerCase(), movieText(head.slice(2))];
  const move = kind === 'b' || kind === 'c' ? moveIn(given, kind === 'b') : undefined;
  const options = choices.split('~').map((each) => movieText(each).trim());
  const yesOrNo = kind === 'y' ? { y: 'yes', n: 'no' }[given.trim().charAt(0).toLowerCase()] : undefined;
  const right = move ? displayed(move) : kind === 'm' ? options[Number(given) - 1] : yesOrNo;
  const words = right ? `The answer: ${right.replace(/\.?$/, '.')}` : '';
  return { text: [prompt, ...(kind === 'm' ? options : [])].join('\n'), answer: move ? { move, words } : { words } };
}

export function wordsIn({ tag, value }: Pair): string[] {
  if (tag === 'lb') return [questionIn(value).text];
  return tag === 'nt' || tag === 'at' ? [movieText(value)] : [];
}

/** Braces draw a box in a movie, and BBO's players write !s for a spade. */
export const lessonWords = (text: string): string =>
  text
    .replace(/[{}]/g, '')
    .replace(/!([shdc])(?![b-gil-pruvwyz])/g, (_, suit: string) => SUIT_SYMBOLS[suit.toUpperCase() as Suit]);

/** An empty `sk` shows all four hands. */
export function seatsShown(moves: readonly Pair[]): Seat[] {
  const letters = moves.find(({ tag, value }) => tag === 'sk' && value.trim())?.value.toUpperCase() ?? '';
  return SEATS.filter((seat) => letters.includes(seat));
}

/** Tells a movie's words as a lesson needs them: with its questions, and naming any line that is then taken back. */
export class Narrator {
  readonly #recorder: CueRecorder;
  #tried: string[] = [];

  constructor(recorder: CueRecorder) {
    this.#recorder = recorder;
  }

  follow(pair: Pair & { readonly isUndone?: boolean }): void {
    const { tag, value, isUndone } = pair;
    if (isTakingBack(tag)) this.#tried = [];
    else if (tag === 'qx') this.#recorder.say('', { words: '' });
    else if (isUndone && (tag === 'mb' || tag === 'pc') && value !== '!') {
      const move = moveIn(value, tag === 'mb');
      this.#tried.push(move ? displayed(move) : `a low ${SUIT_SYMBOLS[value.toUpperCase() as Suit] ?? 'card'}`);
    }
    const [text] = wordsIn(pair);
    if (!text || !lessonWords(text).trim()) return;
    const tried = this.#tried.splice(0);
    if (tried.length > 0)
      this.#recorder.say(`Suppose ${tried.slice(0, MOST_LISTED).join(', ')}${tried.length > MOST_LISTED ? '…' : ':'}`);
    this.#recorder.say(lessonWords(text), tag === 'lb' ? questionIn(value).answer : undefined);
  }
}
