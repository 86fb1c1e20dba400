import { expect, it } from 'vitest';
import { runTenace } from './processes.ts';

const OPENING = { hand: 'KQ4.AQ8.K9873.K2', dealer: 'N', vul: 'None', auction: [] };
const DUMMYS_TURN = { ...OPENING, auction: ['1NT', 'Pass', 'Pass', 'Pass'], played: ['C5'], dummy: 'J532.J32.QJT42.9' };

async function repliesTo(lines) {
  const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\r\n');
  const { status, stdout } = await runTenace(['robot'], `\uFEFF${input}`);
  expect(status).toBe(0);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

it('answers with a call and its meaning, or a card', async () => {
  const [call, card] = await repliesTo([{ ...OPENING, why_not: ['2n'] }, DUMMYS_TURN]);
  expect(call).toMatchObject({ call: '1NT', rule: expect.any(String), meaning: { hcp: [15, 17], alert: false } });
  expect(call.why_not['2NT']).toMatch(/20/);
  expect(card).toEqual({ card: 'C9' });
});

it('answers each bad request with its cause, and goes on', async () => {
  const cases = [
    ['{"hand"', /not valid JSON/],
    ['null', /must be a JSON object/],
    [{ ...OPENING, hand: 'KQ4.AQ8.K9873.K' }, /12 cards/],
    [{ ...OPENING, vul: undefined }, /"vul" is missing/],
    [{ ...OPENING, auction: ['1S', '1H'] }, /Call 2 .*insufficient/],
    [{ ...OPENING, auction: ['P', 'P', 'P', 'P'] }, /board is over/],
    [{ ...OPENING, systems: { NS: 'precision' } }, /no built-in system "precision"/],
    [{ ...DUMMYS_TURN, dummy: undefined }, /"dummy" is missing/],
    [{ ...DUMMYS_TURN, hand: DUMMYS_TURN.dummy }, /in both/],
    [{ ...DUMMYS_TURN, played: ['CK'] }, /East does not hold ♣K/],
  ];
  const replies = await repliesTo([...cases.map(([line]) => line), OPENING]);
  expect(replies.slice(0, -1)).toEqual(cases.map(([, cause]) => ({ error: expect.stringMatching(cause) })));
  expect(replies.at(-1).call).toBe('1NT');
});
