// One board of a file, as a board of a lesson.
import {
  type Call,
  type Card,
  callerAt,
  chooserOf,
  contractOf,
  displayCall,
  InputError,
  isAuctionOver,
  SEATS,
  type Seat,
} from '@tenace/domain';
import type { LessonBoard } from '@tenace/lessons';
import type { Draft } from '../draft.ts';
import type { FileRecord } from '../entry.ts';
import { withAuction } from '../records.ts';
import type { Setting } from '../setting.ts';
import { type Cue, CueRecorder, cueText, type Teaching } from '../teaching.ts';
import { followScript } from './classroom.ts';
import { askQuiz, placeCues, startOf } from './cues.ts';
import { isExported, placeLabelled, spellingOf, TAGS } from './exported.ts';
import { dealTheRest } from './missing-hands.ts';
import { lengthOf, type Plan, paragraphs, settled, stateAt } from './plan.ts';
import { type ScriptPage, scriptPages } from './script-pages.ts';
import type { Bidder } from './whole-deal.ts';

export interface MadeBoard {
  readonly board: LessonBoard;
  readonly record: FileRecord;
  readonly messages: string[];
}

/** A fault in the moves leaves those before it. One in the deal is thrown. */
function followed(draft: Draft, teaching: Teaching, messages: string[]): Setting & { recorder: CueRecorder } {
  const cursor = { line: draft.line };
  const setting = draft.setting(cursor);
  const recorder = new CueRecorder(draft.board, setting);
  messages.push(...(setting.remarks ?? []));
  try {
    teaching.replay(recorder, cursor);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    messages.push(`The moves are kept only up to a fault at line ${cursor.line}. ${error.message}`);
  }
  return { ...setting, recorder };
}

/** What a call was said to mean is shown once it has been made. */
function cuesOf(recorder: CueRecorder, record: FileRecord, auction: readonly Call[]): Cue[] {
  const calls = record.auction.length;
  const meanings = (record.alerts ?? []).flatMap(({ index, text }) =>
    text && auction[index] === record.auction[index]
      ? { step: index + 1, text: `${displayCall(auction[index] as Call)}: ${text}` }
      : [],
  );
  const moved = (step: number): number =>
    step > calls ? step - calls + auction.length : Math.min(step, auction.length);
  return [...meanings, ...recorder.cues.map((cue) => ({ ...cue, step: moved(cue.step) }))];
}

function seatOf(
  plan: Plan,
  teaching: Teaching,
  known: readonly Seat[],
  cues: readonly Cue[],
  pages: readonly ScriptPage[],
): Seat {
  if (teaching.pupil) return teaching.pupil;
  const asked = cues.find(({ answer }) => answer?.move)?.step ?? (teaching.isQuiz ? lengthOf(plan) : undefined);
  const chooser = asked === undefined ? null : chooserOf(stateAt(plan, asked));
  if (chooser && known.includes(chooser)) return chooser;
  const shown = pages.find((page) => page.shown.length > 0)?.shown ?? teaching.shown ?? [];
  const seats = known.some((seat) => shown.includes(seat)) ? known.filter((seat) => shown.includes(seat)) : known;
  const asks = pages.find((page) => page.asks)?.asks;
  const bid = asks?.kind === 'call' && asks.moves[0] !== 'Pass' ? plan.auction.indexOf(asks.moves[0] as Call) : -1;
  const holder =
    asks?.kind === 'card' ? SEATS.find((seat) => plan.deal[seat].includes(asks.moves[0] as Card)) : undefined;
  const isPlayed = plan.played.length > 0 || cues.length > 0 || pages.length > 0;
  const wishes = [
    bid < 0 ? holder : callerAt(plan.dealer, bid),
    isPlayed ? contractOf(plan)?.declarer : undefined,
    'S' as const,
  ];
  return wishes.find((seat) => seat && seats.includes(seat)) ?? (seats[0] as Seat);
}

/** `lead` is the text of the pages before it. Throws an InputError when the deal cannot be used. */
export function lessonBoard(
  draft: Draft,
  teaching: Teaching,
  lead: readonly string[],
  bidder: Bidder | undefined,
): MadeBoard {
  const messages: string[] = [];
  const { recorder, deal, glimpsed = [] } = followed(draft, teaching, messages);
  const record = recorder.record();
  const pages = teaching.scripts?.length ? scriptPages(teaching.scripts.join('[NEXT]')) : [];
  const said = new Set(recorder.cues.map(({ text }) => text));
  const closing = paragraphs(teaching.words.map(cueText).filter((text) => !said.has(text)));
  const [isOwn, isBidding] = [isExported(teaching), pages.some(({ asks }) => asks?.kind === 'call')];
  const isTaught =
    record.play.length > 0 || (!teaching.isQuiz && !isBidding && (said.size > 0 || closing || pages.length > 0));
  const { auction } = isTaught && !isOwn ? withAuction(record) : record;
  const isMadeUp = auction.length !== record.auction.length;
  if (isMadeUp) messages.push('The file gives the contract but not the whole auction, so the shortest one is used.');
  const { dealer, vul } = recorder;
  const given = { deal, dealer, vul, auction, played: contractOf({ dealer, auction }) ? record.play : [] };
  const placed = new Map([...pages.flatMap(({ gone, onTable }) => [...gone, ...onTable]), ...glimpsed]);
  const { remarks, ...cards } = dealTheRest(given, placed, isMadeUp ? undefined : bidder);
  messages.push(...remarks);
  const plan: Plan = {
    ...{ ...given, ...cards, seat: 'S', start: 0 },
    ...{ before: [...lead], notes: [], questions: [], after: [], messages },
  };
  const all = cuesOf(recorder, record, auction);
  // The words of cards that could not be kept are read at the end.
  const cues = all.map((cue) => (cue.step > lengthOf(plan) ? { step: lengthOf(plan), text: cue.text } : cue));
  const known = SEATS.filter((seat) => deal[seat].length > 0);
  plan.seat = seatOf(plan, teaching, known, cues, pages);

  const isOpen = teaching.isQuiz && !isOwn && !cues.some(({ step, answer }) => step === lengthOf(plan) && answer?.move);
  const end = lengthOf(plan);
  if (pages.length > 0) {
    followScript(plan, pages);
    plan.after.push(...cues.map(({ text }) => text), closing);
  } else if (isOpen && !isAuctionOver(auction) && callerAt(plan.dealer, end) === plan.seat) {
    placeCues(plan, askQuiz(plan, cues, closing, bidder), true);
    plan.start = end;
  } else {
    if (isOwn) placeLabelled(plan, teaching);
    placeCues(plan, cues, Boolean(teaching.isMovie));
    // Last words that only ask cannot give the answer away.
    (end === 0 && closing.endsWith('?') ? plan.before : plan.after).push(closing);
    const start = Number(teaching.tag?.(TAGS.start));
    const isCardDue = isOpen && contractOf(plan);
    plan.start =
      Number.isInteger(start) && start >= 0 ? start : isCardDue ? end : isMadeUp ? auction.length : startOf(plan);
  }
  const board = settled(plan);
  return { board: { ...board, deal: spellingOf(board.deal, teaching) }, record, messages };
}
