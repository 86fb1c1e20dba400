// Lays the pages of a Bridge Classroom script along a board's moves.
import { type Card, callerAt, contractOf, type Move, sideOf, withoutCards } from '@tenace/domain';
import { lineTo } from './line.ts';
import {
  answerWords,
  extend,
  isPupilsTurn,
  leaveUnasked,
  lengthOf,
  moveAt,
  type Plan,
  paragraphs,
  stateAt,
} from './plan.ts';
import { cardsSpokenOf, type ScriptPage } from './script-pages.ts';

/** More than a board has turns for the pupil. */
const MOST_QUESTIONS = 60;

const cardsOf = (pages: readonly ScriptPage[], field: 'gone' | 'onTable'): Card[] =>
  pages.flatMap((page) => page[field].map(([card]) => card));

const namedIn = (pages: readonly ScriptPage[]): Card[] => [
  ...new Set(pages.flatMap(({ gone, onTable }) => [...gone, ...onTable].map(([card]) => card))),
];

const plain = (text: string): string => text.replace(/[⟦⟧]/g, '').trim();

/** The words between two questions give the reason for one, and then lead up to the next. */
function reasonAndPrompt(text: string): [string, string] {
  const [bracket, blank] = [text.lastIndexOf('⟧'), text.lastIndexOf('\n\n')];
  const sentence = text.endsWith('?') ? text.lastIndexOf('. ') + 1 : text.length;
  const end = bracket >= 0 ? bracket : blank >= 0 ? blank : sentence;
  return [text.slice(0, end), text.slice(end)];
}

function stepOfCall(plan: Plan, call: Move, from: number, isRotating: boolean): number | undefined {
  const find = (): number[] => plan.auction.flatMap((each, step) => (each === call && step >= from ? step : []));
  const isOurs = (step: number): boolean => sideOf(callerAt(plan.dealer, step)) === sideOf(plan.seat);
  const own = (): number | undefined => find().find((step) => (isRotating ? isOurs(step) : isPupilsTurn(plan, step)));
  if (own() === undefined && isPupilsTurn(plan, plan.auction.length)) extend(plan, call);
  return own() ?? find().find(isOurs) ?? find()[0];
}

/** Plays on until the cards that `pages` name are gone, and one of the answers, if any, can be played. */
function playTo(
  plan: Plan,
  pages: readonly ScriptPage[],
  later: readonly ScriptPage[],
  answers: readonly Card[],
): boolean {
  if (!contractOf(plan)) return false;
  const isHeld = ([card, seat]: ScriptPage['gone'][number]): boolean => plan.deal[seat].includes(card);
  const since = pages.slice(
    Math.max(
      0,
      pages.findLastIndex(({ isReset }) => isReset),
    ),
  );
  const shown = (since.findLast(({ onTable }) => onTable.length > 0)?.onTable ?? []).filter(isHeld);
  const gone = withoutCards(namedIn(since), answers);
  const spoken = cardsSpokenOf(paragraphs(since.map(({ text }) => text)));
  const asked = later.flatMap(({ asks }) => (asks?.kind === 'card' ? asks.moves.slice(0, 1) : []));
  const board = stateAt(plan, lengthOf(plan));
  // Of two cards shown for one seat, the first belongs to an earlier trick.
  const onTable = [...new Map(shown.map(([card, seat]) => [seat, card])).values()].filter((card) =>
    gone.includes(card),
  );
  const named = new Set([...board.played, ...gone, ...spoken]);
  for (const next of answers.length > 0 ? withoutCards(answers, board.played).slice(0, 2) : [undefined]) {
    const kept = [...answers, ...asked, ...cardsOf(later, 'onTable')];
    const line = lineTo(board, { gone, onTable, spoken, kept, ...(next && { next }) });
    if (!line) continue;
    if (line.some((card) => !named.has(card)) || line.length - board.played.length > 4)
      plan.messages.push('The file does not give all the play before the pupil chooses. Check what was filled in.');
    plan.played = next ? [...line, next] : line;
    return true;
  }
  return false;
}

function stepOfCard(
  plan: Plan,
  pages: readonly ScriptPage[],
  place: number,
  since: number,
  from: number,
): number | undefined {
  const answers = (pages[place]?.asks?.moves ?? []) as Card[];
  const given = plan.played.findIndex((card, index) => answers.includes(card) && plan.auction.length + index >= from);
  if (given >= 0) return plan.auction.length + given;
  const before = pages.slice(since, place + 1);
  // Cards that the script has already played cannot be taken back.
  if (from > plan.auction.length && before.some(({ isReset }) => isReset)) return undefined;
  return answers.length > 0 && playTo(plan, before, pages.slice(place + 1), answers) ? lengthOf(plan) - 1 : undefined;
}

/** With nothing asked, the first page sets the problem, and the others give it away. */
function tellUnasked(plan: Plan, pages: readonly ScriptPage[]): void {
  const place = Math.max(
    0,
    pages.findIndex(({ text, isAside }) => text && !isAside),
  );
  const first = pages.slice(0, place + 1);
  if (namedIn(first).length > 0) playTo(plan, first, [], []);
  plan.before.push(plain(pages[place]?.text ?? ''));
  plan.after.push(paragraphs(pages.toSpliced(place, 1).map(({ text }) => plain(text))));
  plan.start = contractOf(plan) ? plan.auction.length + (namedIn(first).length > 0 ? plan.played.length : 0) : 0;
}

export function followScript(plan: Plan, pages: readonly ScriptPage[]): void {
  const places = pages.flatMap(({ asks }, place) => (asks ? { place, ...asks } : [])).slice(0, MOST_QUESTIONS);
  if (places.length === 0) {
    tellUnasked(plan, pages);
    return;
  }
  const isRotating = pages.some(({ isRotated }) => isRotated);
  const texts = pages.map(({ text }) => text);
  let [from, since, cardsSince, isLost] = [0, 0, 0, false];
  plan.start = Number.POSITIVE_INFINITY;
  for (const [count, { place, kind, moves }] of places.entries()) {
    const lead = texts
      .slice(since, place + 1)
      .map(plain)
      .filter(Boolean);
    const next = places[count + 1]?.place;
    // The reason is on the first page after the question that has words. It may be the next question's page.
    const found = texts.findIndex((text, index) => index > place && text !== '');
    const reasonAt = found < 0 || found > (next ?? found) ? place : found;
    const words = reasonAt === place ? '' : (texts[reasonAt] as string);
    const [told, rest] = reasonAt === next ? reasonAndPrompt(words) : [words, ''];
    [texts[reasonAt], since] = [rest, place + 1];
    const [reason, [first]] = [plain(told), moves];
    const step: number | undefined =
      isLost || !first
        ? undefined
        : kind === 'call'
          ? stepOfCall(plan, first, from, isRotating)
          : stepOfCard(plan, pages, place, cardsSince, from);
    if (step === undefined) {
      // Later cards hang on this one.
      isLost ||= kind === 'card';
      const cause = kind === 'call' ? 'its call is not in the auction' : 'no legal play was found that leads to it';
      leaveUnasked(plan, cause, [...lead, first ? answerWords(first) : '', reason]);
      continue;
    }
    const prompt = lead.pop() ?? '';
    if (from === 0) plan.before.push(...lead);
    else if (lead.length > 0) plan.notes.push({ step, text: paragraphs(lead) });
    if (isPupilsTurn(plan, step)) {
      const accept = [...new Set<Move>(moves)].filter((move) => move !== moveAt(plan, step));
      plan.questions.push({ step, prompt, accept, reason });
    } else {
      plan.messages.push('A question for another seat is kept as text: the pupil has one seat.');
      plan.notes.push(...[prompt, reason].flatMap((text, later) => (text ? { step: step + later, text } : [])));
    }
    [from, plan.start] = [step + 1, Math.min(plan.start, step)];
    if (kind === 'card') cardsSince = place + 1;
  }
  if (from === 0) plan.start = 0;
  plan.after.push(paragraphs(texts.slice(since).map(plain)));
}
