// What the words round a pasted diagram say of its board. The last line that says a thing counts.
import { parseSeat, type Seat, type Vulnerability } from '@tenace/domain';
import { boardNumberIn } from '../setting.ts';

const SEAT = '(north|east|south|west|[nesw])';
const AND = '(?:[-–/& ]| & | and )?';
const PAIR = `n(?:orth)?${AND}s(?:outh)?|e(?:ast)?${AND}w(?:est)?`;
const NOBODY = 'none|neither|love|nobody|no[- ]one|nil';
const SIDES = `(${NOBODY}|both|all|${PAIR})`;
/** Neither the second seat of a pair, nor the end of "it's". */
const WORD_START = "(?<![-–/&'’])\\b";

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

const DEALER = anyOf(
  `\\b(?:dealer|dlr|dealt by)\\b(?: is| was)?[-–:.= \\t]{0,8}(?!(?:${PAIR})\\b)${SEAT}\\b`,
  `${WORD_START}${SEAT} (?:is |was )?(?:the )?(?:dealer(?! ?:)|deals|dealt|dlr(?! ?:))\\b`,
  `${WORD_START}${SEAT} ?/ ?(?:${NOBODY}|both|all|${PAIR})\\b`,
);
const VULNERABLE = anyOf(
  `\\bvul[a-z]{0,10}[-–:.= \\t]{0,8}${SIDES}\\b`,
  `\\bvul[a-z]{0,10}: {0,3}([-–—])`,
  `\\b${SIDES}(?: sides?)?(?: is| are)? vul(?![a-z]{0,10} ?:)`,
  `\\b(love|game) all\\b`,
  `\\b(${PAIR}) game\\b`,
  `\\b(?:north|east|south|west|[nesw]) ?/ ?${SIDES}\\b`,
);
export const BOARD_HEADING = /\b(?:board|bd|deal|hand|problem)\b(?: no)?[:.# ]{0,3}(\d+)(?![\w♠♥♦♣])/i;

const stated = (lines: readonly string[], pattern: RegExp): string | undefined =>
  pattern
    .exec(lines.findLast((line) => pattern.test(line)) ?? '')
    ?.slice(1)
    .find(Boolean);

export const boardIn = (lines: readonly string[]): number | null => boardNumberIn(stated(lines, BOARD_HEADING));

export function dealerIn(lines: readonly string[]): Seat | null {
  const seat = stated(lines, DEALER);
  return seat ? parseSeat(seat) : null;
}

export function vulnerabilityIn(lines: readonly string[]): Vulnerability | null {
  const sides = stated(lines, VULNERABLE)?.toLowerCase();
  if (!sides) return null;
  if (new RegExp(`^(?:${PAIR})$`).test(sides)) return sides.startsWith('n') ? 'NS' : 'EW';
  return /^(?:both|all|game)$/.test(sides) ? 'All' : 'None';
}
