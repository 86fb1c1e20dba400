// Turns what a handout or a movie says along the way into notes and questions.
import { contractOf, isAuctionOver, type Move, seatOnTurn, validateMove } from '@tenace/domain';
import { callIn } from '../pbn/script.ts';
import type { Cue } from '../teaching.ts';
import { extend, isPupilsTurn, lengthOf, moveAt, type Plan, paragraphs, stateAt } from './plan.ts';
import type { Bidder } from './whole-deal.ts';

/** With more cards than this played, a movie's last words sum the board up. */
const FIRST_TRICKS = 8;

/** A movie often writes a page again, with more on it. */
const once = (texts: readonly string[]): string => paragraphs([...new Set(texts)]);

/** Nothing that follows a question is shown before the move that answers it. */
export function placeCues(plan: Plan, cues: readonly Cue[], isMovie: boolean): void {
  const byStep = new Map<number, Cue[]>();
  for (const cue of cues) if (!byStep.get(cue.step)?.push(cue)) byStep.set(cue.step, [cue]);
  let held: string[] = [];
  let asked: { step: number; prompt: string } | undefined;
  for (let step = 0; step <= lengthOf(plan); step++) {
    const here = byStep.get(step) ?? [];
    const first = here.findIndex(({ answer }) => answer);
    let said = [...held, ...here.slice(0, first < 0 ? undefined : first).map(({ text }) => text)];
    if (asked) {
      plan.questions.push({ ...asked, accept: [], reason: once(said) });
      [asked, said] = [undefined, []];
    }
    const [question, ...rest] = first < 0 ? [] : here.slice(first);
    held = rest.flatMap(({ text, answer }) => [text, answer?.words ?? '']);
    const move = question?.answer?.move;
    if (move && step === lengthOf(plan) && isPupilsTurn(plan, step)) extend(plan, move);
    if (move && move === moveAt(plan, step) && isPupilsTurn(plan, step)) asked = { step, prompt: question.text };
    else if (question)
      [said, held] = [
        [...said, question.text],
        [question.answer?.words ?? '', ...held],
      ];
    const text = once(said);
    const isLast =
      step === lengthOf(plan) && (isMovie ? plan.played.length > FIRST_TRICKS : isAuctionOver(plan.auction));
    if (step === 0) plan.before.push(text);
    else if (isLast) held.unshift(text);
    else if (text) plan.notes.push({ step, text });
  }
  plan.after.unshift(once(held));
}

/** The pupil bids from the start if the bidding is talked about, and otherwise sits down at the first question or the lead. */
export function startOf(plan: Plan): number {
  const { auction, notes, questions } = plan;
  const asked = Math.min(auction.length, ...questions.map(({ step }) => step));
  if (notes.some(({ step }) => step < asked)) return 0;
  const hasWords = [...plan.before, ...plan.after].some(Boolean);
  const isPlayed = contractOf(plan) && (notes.length > 0 || (hasWords && plan.played.length > 0));
  return questions.length > 0 || isPlayed ? asked : 0;
}

const ANSWER = /\b(?:answer|solution)(?: is:?|:)/i;
const ANSWERING_CALL =
  /^\w+(?: is)?:?\s{0,9}(?:bid |open )?([1-7] ?(?:[♠♥♦♣]|(?:[SHDC]|NT?)\b)|(?:pass|(?:re)?double|XX?)\b)/i;

/** Asks for the call at which the auction stops. Gives the cues that are not a part of that question. */
export function askQuiz(plan: Plan, cues: readonly Cue[], closing: string, bidder: Bidder | undefined): Cue[] {
  const step = plan.auction.length;
  const state = stateAt(plan, step);
  const isPart = (cue: Cue): boolean => cue.step === step || ANSWER.test(cue.text);
  const text = paragraphs(cues.filter(isPart).map((cue) => cue.text));
  const answerAt = text.search(ANSWER);
  const end =
    answerAt >= 0
      ? Math.max(0, ...[...'?.\n'].map((mark) => text.lastIndexOf(mark, answerAt) + 1))
      : text.indexOf('?') + 1;
  const [prompt, reason] = [text.slice(0, end).trim(), paragraphs([text.slice(end).trim(), closing])];
  const named = callIn(ANSWERING_CALL.exec(reason.slice(reason.search(ANSWER)))?.[1]?.replace(' ', '') ?? '');
  const given = named && validateMove(state, named).valid ? named : undefined;
  const move: Move | undefined = given ?? bidder?.call(state, plan.deal[seatOnTurn(state) ?? plan.seat]);
  if (move) {
    extend(plan, move);
    plan.questions.push({ step, prompt, accept: [], reason });
    if (!given) plan.messages.push("The file marks no answer, so SAYC's call is taken as right.");
  } else {
    if (prompt) plan.notes.push({ step, text: prompt });
    plan.after.push(reason);
    plan.messages.push('The file marks no answer, so the pupil calls without being marked.');
  }
  return cues.filter((cue) => !isPart(cue));
}
