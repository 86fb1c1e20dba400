import {
  bySeat,
  holdingOf,
  InputError,
  isAuctionOver,
  parseCall,
  parseCard,
  quoted,
  ROOMS,
  type Room,
  SUITS,
  VULNERABILITIES,
  type Vulnerability,
} from '@tenace/domain';
import type { Draft } from '../draft.ts';
import { type Fields, occasionOf, parseFields, stateContract, stateOutcome } from '../json.ts';
import { tableResult } from '../outcome.ts';
import type { Page, Part } from '../pages.ts';
import type { Cursor, Recorder } from '../recorder.ts';
import { boardNumberIn, type Setting } from '../setting.ts';
import type { Teaching } from '../teaching.ts';
import { known, tidyName, unescapeText } from '../text.ts';
import { auctionPage, cardsOf, diagramPage } from '../written-hands.ts';
import { CALL, CARD, handsIn, markedMoves, movieText, withWholeSentences } from './movie.ts';
import { callsShown, lessonWords, Narrator, seatsShown, wordsIn } from './narrator.ts';
import { EXTRAS_TAG, LIN_SEATS, MATCH_FIELDS, type Pair, SCORING_LETTERS, VULNERABILITY_LETTERS } from './notation.ts';
import { type LinBoard, scanBoards, scanPairs, TABLE_LABEL } from './scan.ts';

const CALL_LETTERS: Readonly<Record<string, string>> = { d: 'X', r: 'XX' };

/** Many boards share a header, which is split only once. */
const lists = new WeakMap<Pair, readonly string[]>();

function listIn(pair: Pair | undefined): readonly string[] {
  if (!pair) return [];
  if (!lists.has(pair))
    lists.set(
      pair,
      pair.value.split(',').map((item) => tidyName(unescapeText(item))),
    );
  return lists.get(pair) ?? [];
}

function parseLinVulnerability(text: string): Vulnerability {
  const letter = text
    .trim()
    .toLowerCase()
    .replace(/^(?:0|-|none)$/, 'o')
    .replace(/^all$/, 'b')
    .replace(/^[ws]$/, (seat) => (seat === 'w' ? 'e' : 'n'))[0];
  const vul = VULNERABILITIES.find((each) => VULNERABILITY_LETTERS[each] === letter);
  if (!vul) throw new InputError(`${quoted(text)} is not a vulnerability: use o, n, e or b.`);
  return vul;
}

function occasionOfMatch(header: Pair | undefined): Setting['notes'] {
  const values = listIn(header);
  const fields = MATCH_FIELDS.flatMap((field, place) => {
    const value = values[place];
    if (field === 'scoring') return [[field, [...SCORING_LETTERS].find(([, letter]) => letter === value)?.[0]]];
    return field && !(field.endsWith('carry_over') && value === '0') ? [[field, value]] : [];
  });
  return known(Object.fromEntries(fields));
}

function replayCalls(text: string, recorder: Recorder): void {
  for (const word of text.toLowerCase().match(CALL) ?? []) {
    if (word === '!') recorder.explain(true);
    else if (word === 'ap') recorder.allPass();
    else recorder.call(parseCall(word.length === 1 ? (CALL_LETTERS[word] ?? word) : word));
  }
}

function replayCards(text: string, recorder: Recorder): void {
  for (const word of text.match(CARD) ?? []) {
    const suit = SUITS.find((each) => each === word.toUpperCase());
    recorder.card((suit && holdingOf(recorder.heldOnTurn(), suit).at(-1)) ?? parseCard(word));
  }
}

class Table implements Draft {
  readonly line: number;
  readonly board: number | null;
  readonly #source: LinBoard;
  readonly #room: Room | undefined;
  #extras: Fields = {};

  constructor(source: LinBoard) {
    const label = source.heads.get('qx')?.value.trim().toLowerCase();
    this.#source = source;
    this.#room = ROOMS.find((room) => label && TABLE_LABEL.test(label) && room[0] === label[0]);
    this.line = source.line;
    this.board = boardNumberIn(source.heads.get('ah')?.value) ?? boardNumberIn(label);
  }

  setting(cursor: Cursor): Setting {
    const { heads, match } = this.#source;
    const parse = <T>(tag: string, read: (value: string) => T): T | null => {
      const pair = heads.get(tag);
      if (!pair?.value.trim()) return null;
      cursor.line = pair.line;
      return read(pair.value.trim());
    };
    const cards = parse('md', (value) => {
      return { ...cardsOf(handsIn(value)), dealer: LIN_SEATS[Number(value[0]) - 1] ?? null };
    });
    if (!cards) throw new InputError('It has no deal.');
    this.#extras = parse(EXTRAS_TAG, (value) => parseFields(unescapeText(value))) ?? {};
    const names = listIn(heads.get('pn') ?? (heads.has('qx') ? match.get('pn') : undefined));
    const first = this.#room === 'closed' && names.length > 4 ? 4 : 0;
    return {
      ...cards,
      vul: parse('sv', parseLinVulnerability),
      notes: {
        ...occasionOfMatch(match.get('vg')),
        ...occasionOf(this.#extras),
        ...known({ room: this.#room, names: known(bySeat((seat) => names[first + LIN_SEATS.indexOf(seat)])) }),
      },
    };
  }

  teaching(): Teaching {
    const { moves } = this.#source;
    return {
      words: moves.flatMap(wordsIn).map(lessonWords),
      isMovie: true,
      shown: seatsShown(moves),
      isQuiz: /\?\s*$/.test(moves.findLast(({ tag }) => tag === 'mb')?.value.slice(-9) ?? ''),
      replay: (recorder, cursor) => this.replay(recorder, cursor, new Narrator(recorder)),
    };
  }

  replay(recorder: Recorder, cursor: Cursor, narrator?: Narrator): void {
    let claim: Pair | undefined;
    for (const pair of markedMoves(this.#source.moves)) {
      const { tag, value } = pair;
      cursor.line = pair.line;
      narrator?.follow(pair);
      if (pair.isUndone) continue;
      if (tag === 'mb') replayCalls(value, recorder);
      else if (tag === 'an') recorder.explain(false, movieText(value));
      else if (tag === 'mc') claim = value.trim() ? pair : claim;
      else if (tag === 'pc') {
        if (recorder.play.length === 0) stateContract(this.#extras, recorder);
        replayCards(value, recorder);
      } else if (!narrator) for (const text of wordsIn(pair)) recorder.comment(text);
    }
    stateContract(this.#extras, recorder);
    stateOutcome(this.#extras, recorder);
    if (claim) {
      cursor.line = claim.line;
      if (!/^\d+$/.test(claim.value.trim())) throw new InputError(`${quoted(claim.value)} is not a number of tricks.`);
      recorder.stateTricks(Number(claim.value));
    } else if (recorder.play.length < 52 && (recorder.contract || !isAuctionOver(recorder.auction))) {
      this.#takeListedResult(recorder);
    }
  }

  /** Where the record breaks off, the header may still list the table's result, as in `4SNx+1`. */
  #takeListedResult(recorder: Recorder): void {
    const { match, heads } = this.#source;
    if (heads.has(EXTRAS_TAG) || this.board === null) return;
    const place = 2 * (this.board - Number(listIn(match.get('vg'))[3])) + Number(this.#room === 'closed');
    const listed = listIn(match.get('rs'))[place] ?? '';
    const [, bid = listed, seat = '', risk = '', over = ''] = /^(\d[CDHSN])T?([NESW])(x*)(.+)$/i.exec(listed) ?? [];
    const result = listed ? tableResult(bid + risk, seat, over, recorder.vul) : null;
    if (result) recorder.results = [result];
  }
}

/** A movie's part that has no deal to play. */
function pageOf({ line, moves }: LinBoard, cards: Pair): Page | null {
  const hands = handsIn(cards.value);
  const words = (): string[] => moves.flatMap(wordsIn).map(lessonWords);
  if (Object.values(hands).some((hand) => hand.trim())) return diagramPage(line, hands, words);
  return words().length > 0 ? auctionPage(line, callsShown(moves), words()) : null;
}

export function* partsOfPairs(pairs: Iterable<Pair>): Generator<Part> {
  const dealt = new Map<number | null, LinBoard['heads']>();
  for (const source of scanBoards(withWholeSentences(pairs))) {
    const cards = source.heads.get('md');
    const page = cards && pageOf(source, cards);
    if (page) {
      yield page;
      continue;
    }
    const table = new Table(source);
    // The closed room may leave out the deal.
    if (cards) dealt.set(table.board, source.heads);
    else {
      for (const tag of ['md', 'sv']) {
        const pair = dealt.get(table.board)?.get(tag);
        if (pair && !source.heads.has(tag)) source.heads.set(tag, { ...pair, value: pair.value.slice(0, 255) });
      }
    }
    yield table;
  }
}

export const readLin = (text: string): Generator<Part> => partsOfPairs(scanPairs(text));
