import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  getControllablePositions,
  getPlayerRole,
  getUiDisplayInfo,
  getVisibleHands,
  isRobotSeat,
  isRobotTurn,
  isUserTurn,
  phaseOf,
  SEATS,
  seatAfter,
  seatIndex,
  seatOnTurn,
  seatView,
  seededRandom,
  validateCallRequest,
  validatePlayRequest,
} from '../src/index.ts';
import { anyGameState, boardAfter, stagesFrom } from './arbitraries.ts';

/** For a person sitting South. Each pair is before the opening lead, and after it. */
const TABLE = [
  { declarer: 'S', role: 'declarer', sees: ['S', 'SN'], controls: ['', 'SN'], robots: 'EW' },
  { declarer: 'N', role: 'dummy', sees: ['S', 'SN'], controls: ['', 'SN'], robots: 'EW' },
  { declarer: 'E', role: 'defender', sees: ['S', 'SW'], controls: ['S', 'S'], robots: 'NEW' },
  { declarer: 'W', role: 'defender', sees: ['S', 'SE'], controls: ['S', 'S'], robots: 'NEW' },
];

const asSouth = (calls, cards = '', dealer = 'N') => ({ ...boardAfter(calls, cards, dealer), userPosition: 'S' });

describe.each(SEATS)('the person sits %s', (userPosition) => {
  const rotated = (seat) => seatAfter(seat, seatIndex(userPosition) - seatIndex('S'));
  const seatsOf = (letters) => new Set([...letters].map(rotated));

  test.each(SEATS)("Law 17: on %s's turn to call, they see and control their own seat only", (turn) => {
    const state = { ...boardAfter('1C', '', seatAfter(turn, -1)), userPosition };
    expect(getPlayerRole(state)).toBeNull();
    expect(getVisibleHands(state)).toEqual(seatsOf('S'));
    expect(getControllablePositions(state)).toEqual(seatsOf('S'));
    expect(isUserTurn(state)).toBe(turn === userPosition);
    expect(validateCallRequest(state, 'Pass').code).toBe(turn === userPosition ? undefined : 'not-your-turn');
  });

  describe.each(TABLE.map((row) => [rotated(row.declarer), row]))('%s declares', (declarer, row) => {
    const stages = stagesFrom({ ...boardAfter('4S P P P', '', declarer), userPosition }, seededRandom(1));

    function expectTheTable(state, column) {
      const turn = seatOnTurn(state);
      const controls = seatsOf(row.controls[column]);
      expect(getPlayerRole(state)).toBe(row.role);
      expect(getVisibleHands(state)).toEqual(seatsOf(row.sees[column]));
      expect(getControllablePositions(state)).toEqual(controls);
      expect(new Set(SEATS.filter((seat) => isRobotSeat(state, seat)))).toEqual(seatsOf(row.robots));
      expect(isUserTurn(state)).toBe(controls.has(turn));
      expect(isRobotTurn(state)).toBe(seatsOf(row.robots).has(turn));
      for (const seat of SEATS) {
        const ownSeat = seat === turn ? undefined : 'not-your-turn';
        expect(validatePlayRequest(state, seat).code).toBe(controls.has(seat) ? ownSeat : 'not-your-seat');
      }
    }

    test('Law 41A: before the opening lead', () => expectTheTable(stages[0], 0));

    test.each(SEATS)("Law 41D: after it, on each of %s's turns", (turn) => {
      const turns = stages.slice(1).filter((state) => seatOnTurn(state) === turn);
      expect(turns.length).toBeGreaterThanOrEqual(12);
      for (const state of turns) expectTheTable(state, 1);
    });

    test('once the board is over, all four hands are seen and none is played', () => {
      const state = stages.at(-1);
      expect(getVisibleHands(state)).toEqual(new Set(SEATS));
      expect(getControllablePositions(state).size).toBe(0);
      expect(validatePlayRequest(state, userPosition).code).toBe('board-over');
    });
  });
});

describe('4♠ by North, South to play', () => {
  const state = asSouth('4S P P P', 'HA');

  test("it is the person's turn, and no robot may move", () => {
    expect(isRobotTurn(state)).toBe(false);
    expect(getUiDisplayInfo(state)).toEqual({
      visible_hands: ['N', 'S'],
      controllable_positions: ['N', 'S'],
      is_user_turn: true,
      user_role: 'dummy',
      user_position: 'S',
      next_to_play: 'S',
      declarer: 'N',
      dummy: 'S',
      dummy_revealed: true,
      display_message: 'Your turn to play!',
    });
  });

  test('the robot defenders see South, and never North', () => {
    expect(seatView(state, 'W')).toMatchObject({ hand: state.deal.W, dummy: state.deal.S });
  });

  test.each([
    ['S', 'H2', undefined],
    ['S', 'DA', 'South must follow suit: hearts were led.'],
    ['S', 'HT', 'South does not hold ♥10.'],
    ['N', 'HT', "It is South's turn to play, not North's."],
    ['W', 'H5', "You cannot play West's cards: a robot plays that hand."],
  ])('a request for %s to play %s', (seat, card, error) => {
    expect(validatePlayRequest(state, seat, card).error).toBe(error);
  });
});

test('no card is played in the auction, and no call is made after it', () => {
  expect(validatePlayRequest(asSouth('P P'), 'S').code).toBe('auction-not-over');
  expect(validateCallRequest(asSouth('4S P P P', 'HA'), 'Pass').code).toBe('auction-over');
});

test.each([
  ['Waiting for East to call.', asSouth('P')],
  ['Your turn to call!', asSouth('P P')],
  ['Passed out.', asSouth('P P P P')],
  ['Waiting for East to lead.', asSouth('4S P P P')],
  ['Your turn to make the opening lead!', asSouth('P 4H P P P')],
  ['Waiting for West to play.', asSouth('4S P P P', 'HA H2')],
  ["Your turn to play from North's hand!", asSouth('4S P P P', 'HA H2 H5')],
  ['Your turn to play from dummy (North)!', asSouth('P P 5D P P P', 'CA')],
  ['4♠ N +1, +450', { ...asSouth('4S P P P', 'HA'), claimed: 11 }],
  ['4♠ N +1, −450', { ...asSouth('4S P P P', 'HA'), claimed: 11, userPosition: 'E' }],
])('the table says "%s"', (message, state) => {
  expect(getUiDisplayInfo(state).display_message).toBe(message);
});

test('until the board is over, the move belongs to the person or to a robot, never to both', () => {
  fc.assert(
    fc.property(anyGameState, (state) => {
      fc.pre(phaseOf(state) !== 'finished');
      expect(isUserTurn(state)).toBe(!isRobotSeat(state, seatOnTurn(state)));
    }),
  );
});
