// A lesson's board while it is put together from a file, and the last step, after which it can be played.
import {
  afterMove,
  type Board,
  CALLS,
  type Call,
  type Card,
  formatDeal,
  type GameState,
  isUserTurn,
  type Move,
  phaseOf,
  type Seat,
  validateMove,
} from '@tenace/domain';
import { displayMove, type LessonBoard, MOST_TEXT_LENGTH, type Note, type Question } from '@tenace/lessons';

export interface Plan extends Pick<Board, 'deal' | 'dealer' | 'vul'> {
  seat: Seat;
  auction: readonly Call[];
  played: readonly Card[];
  start: number;
  readonly before: string[];
  readonly notes: Note[];
  readonly questions: Question[];
  readonly after: string[];
  /** What the teacher should know of the board. */
  readonly messages: string[];
}

export const lengthOf = ({ auction, played }: Plan): number => auction.length + played.length;

export const moveAt = ({ auction, played }: Plan, step: number): Move | undefined =>
  auction[step] ?? played[step - auction.length];

export const stateAt = ({ deal, dealer, vul, seat, auction, played }: Plan, step: number): GameState => ({
  ...{ board: 1, deal, dealer, vul, userPosition: seat },
  auction: auction.slice(0, step),
  played: played.slice(0, Math.max(0, step - auction.length)),
});

/** Adds a move to the end of the script, if it can be made there. */
export function extend(plan: Plan, move: Move): void {
  const state = stateAt(plan, lengthOf(plan));
  if (validateMove(state, move).valid) ({ auction: plan.auction, played: plan.played } = afterMove(state, move));
}

export const paragraphs = (texts: readonly string[]): string => texts.filter(Boolean).join('\n\n');

export const answerWords = (move: Move): string => `The answer: ${displayMove(move)}.`;

export const isPupilsTurn = (plan: Plan, step: number): boolean => isUserTurn(stateAt(plan, step));

/** Keeps the words of a question that cannot be asked, to be read once the board is over. */
export function leaveUnasked(plan: Plan, cause: string, words: readonly string[]): void {
  plan.messages.push(`A question is kept only as text, because ${cause}.`);
  plan.after.push(paragraphs(words));
}

export function fitted(text: string, messages: string[]): string {
  if (text.length <= MOST_TEXT_LENGTH) return text;
  messages.push(`A text is cut short, because the most is ${MOST_TEXT_LENGTH.toLocaleString('en')} characters.`);
  return `${text.slice(0, MOST_TEXT_LENGTH - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** As many as the longest board has moves. */
const MOST_NOTES = 371;

export function settled(plan: Plan): LessonBoard {
  const { dealer, vul, seat, auction, messages } = plan;
  const fit = (text: string): string => fitted(text, messages);
  const questions: Question[] = [];
  for (const { step, prompt, accept, reason } of plan.questions) {
    if (!isPupilsTurn(plan, step) || !moveAt(plan, step) || questions.some((each) => each.step === step)) {
      leaveUnasked(plan, 'the script has no move of the pupil for it', [prompt, reason]);
      continue;
    }
    const legal = accept.filter((move) => validateMove(stateAt(plan, step), move).valid);
    if (legal.length < accept.length) messages.push('An accepted answer is left out, because it is not legal.');
    const isOverfull = legal.length > CALLS.length;
    questions.push({
      step,
      prompt: fit(prompt),
      accept: isOverfull ? [...new Set(legal)] : legal,
      reason: fit(reason),
    });
  }
  const isPlaced = ({ step }: Note, place: number): boolean => step <= lengthOf(plan) && place < MOST_NOTES;
  const late = plan.notes.filter((note, place) => !isPlaced(note, place)).map(({ text }) => text);
  const start = Math.min(plan.start, lengthOf(plan), ...questions.map(({ step }) => step));
  return {
    ...{ deal: formatDeal(plan.deal), dealer, vul, seat, auction, play: plan.played },
    start: phaseOf(stateAt(plan, start)) === 'finished' ? 0 : start,
    before: fit(paragraphs(plan.before)),
    notes: plan.notes.filter(isPlaced).map(({ step, text }) => ({ step, text: fit(text) })),
    questions,
    after: fit(paragraphs([...late, ...plan.after])),
  };
}
