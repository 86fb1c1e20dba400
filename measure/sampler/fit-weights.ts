// Rewrites the sampler's weights from recorded play and the Expert's own: npm run fit:sampler -- RECORDS.jsonl [LINES]
// Rival deals are drawn with the present weights, so run it twice after changing a trait.
import { writeFileSync } from 'node:fs';
import { bidOut } from '@tenace/bidding';
import {
  type Board,
  type BotRequest,
  chooserOf,
  contractOf,
  getOpeningLeader,
  getPartner,
  holdingAt,
  lengthOf,
  masksOf,
  parseDeal,
  playableCards,
  pointsAt,
  pointsIn,
  randomItem,
  type Seat,
  STANDARD_CARDING,
  seatIndex,
  seatView,
  seededRandom,
  withoutCards,
} from '@tenace/domain';
import { systemsOf } from '@tenace/robots';
import { leadCluesOf } from '../../packages/robots/src/carding/lead-directing.ts';
import { holdingsOf } from '../../packages/robots/src/holdings.ts';
import { hiddenSeats, knowledgeOf } from '../../packages/robots/src/knowledge.ts';
import { Dealer } from '../../packages/robots/src/sampler/dealer.ts';
import { Likelihood } from '../../packages/robots/src/sampler/likelihood.ts';
import { momentsOf, playOptions } from '../../packages/robots/src/sampler/play-traits.ts';
import { SET_WEIGHTS } from '../../packages/robots/src/sampler/traits.ts';
import { lacking, readData } from '../data.ts';
import { type Example, fit } from './fit.ts';
import { ownBoards } from './own-boards.ts';

const WEIGHTS = new URL('../../packages/robots/src/sampler/weights.json', import.meta.url);
const RIVAL_DEALS = 50;
/** One deal in so many is also bid by the robots, whose calls always fit the rules. */
const OWN_AUCTIONS = 3;
/** Most hidden hands at our tables are robots', so the Expert plays so many boards for its habits to count too. */
const OWN_BOARDS = 600;
const CAUTION = { auction: 4, play: 2 } as const;

/** Each table's board once, with as much of its play as is known. */
function readBoards(file: string, turns: number): Board[] {
  const boards = readData(file)
    .trim()
    .split('\n')
    .slice(0, turns)
    .map((line): Board => {
      const { deal, dealer, vul, auction, played } = JSON.parse(line);
      return { board: 1, deal: parseDeal(deal), dealer, vul, auction, played };
    })
    .sort((a, b) => a.played.length - b.played.length);
  return [...new Map(boards.map((board) => [`${board.deal.N} ${board.auction}`, board])).values()];
}

const bidByRobots = (board: Board): Board => ({ ...board, auction: bidOut(systemsOf({}), board), played: [] });

/** The real deal among rivals, as the chooser of the next card sees it. */
function auctionExample(board: Board, seed: number): Example {
  const request: BotRequest = { ...seatView(board, chooserOf(board) as Seat), scoring: 'imps', seed };
  const known = knowledgeOf(request);
  const likelihood = new Likelihood(request, known);
  const { auction } = likelihood;
  const dealer = new Dealer(known, (dealt) => likelihood.outline(dealt), seededRandom(seed));
  const declarer = seatIndex(known.contract.declarer);
  const suits = [0, 1, 2, 3];
  return [masksOf(board.deal), ...Array.from({ length: RIVAL_DEALS }, () => dealer.next())].map((dealt) => ({
    offset: -likelihood.outline(dealt),
    traits: [
      ...hiddenSeats(known)
        .map(seatIndex)
        .flatMap((seat) => [
          ...auction.ofPoints(seat, pointsAt(dealt, seat)),
          ...suits.flatMap((suit) => {
            const mask = holdingAt(dealt, seat, suit);
            return auction.ofHolding(seat, suit, lengthOf(mask), pointsIn(mask));
          }),
        ]),
      ...auction.ofStrength(pointsAt(dealt, declarer) + pointsAt(dealt, declarer ^ 2)),
      ...suits.flatMap((suit) =>
        auction.ofFit(suit, lengthOf(holdingAt(dealt, declarer, suit) | holdingAt(dealt, declarer ^ 2, suit))),
      ),
      ...auction.ofCalls(dealt),
    ],
  }));
}

/** Each auction from the opening leader's seat, and from declarer's. Which card is led does not matter here. */
function* auctionExamples(boards: readonly Board[]): Generator<Example> {
  const own = boards.filter((_, index) => index % OWN_AUCTIONS === 0).map(bidByRobots);
  for (const [seed, board] of [...boards, ...own].entries()) {
    const contract = contractOf(board);
    if (!contract) continue;
    const lead = randomItem(board.deal[getOpeningLeader(contract.declarer)], seededRandom(seed));
    yield auctionExample({ ...board, played: [] }, seed);
    yield auctionExample({ ...board, played: [lead] }, seed);
  }
}

function* playExamples(boards: readonly Board[]): Generator<Example> {
  for (const board of boards) {
    const contract = contractOf(board);
    if (!contract) continue;
    const habits = { ...leadCluesOf(board, contract), carding: STANDARD_CARDING };
    for (const moment of momentsOf(seatView(board, contract.declarer), contract)) {
      const legal = playableCards(withoutCards(board.deal[moment.turn], moment.before), moment.current.cards);
      if (moment.turn === getPartner(contract.declarer) || legal.length === 1) continue;
      yield holdingsOf(legal)
        .flatMap((holding) => playOptions(moment, holding, habits))
        .sort((a, b) => Number(b.cards.includes(moment.card)) - Number(a.cards.includes(moment.card)))
        .map(({ traits }) => ({ traits, offset: 0 }));
    }
  }
}

/** The record's many systems make a far miss look cheap. At our table a 2♣ opening should still mean a huge hand. */
const ceilingFor = (trait: string): number => (trait.includes(' far ') ? -0.35 : Infinity);

const NEEDS =
  'This needs records of strong play, such as those in ContractBridge/pbn-files on GitHub, as JSON Lines of deal, dealer, vul, auction and played: npm run fit:sampler -- FILE';
const [file = lacking(NEEDS), turns = 'Infinity'] = process.argv.slice(2);
const boards = readBoards(file, Number(turns));
const played = [...boards, ...ownBoards(OWN_BOARDS)];
const weights = [...fit(auctionExamples(boards), CAUTION.auction), ...fit(playExamples(played), CAUTION.play)]
  .map(([trait, weight]) => [trait, Number(Math.min(weight, ceilingFor(trait)).toFixed(2))] as const)
  .filter(([trait, weight]) => Math.abs(weight) >= 0.03 && !SET_WEIGHTS.has(trait))
  .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
writeFileSync(WEIGHTS, `${JSON.stringify(Object.fromEntries(weights), null, 2)}\n`);
console.log(`Fitted ${weights.length} weights to ${played.length} boards.`);
