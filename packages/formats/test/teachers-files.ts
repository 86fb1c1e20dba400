// One deal, written as teachers and their programs write it.

export const HANDS = {
  North: 'K642.AK86.J.J532',
  East: '9.QJT93.AK654.A7',
  South: 'AT873..Q983.QT84',
  West: 'QJ5.7542.T72.K96',
};
const { North: N, East: E, South: S, West: W } = HANDS;
export const DEAL = `N:${N} ${E} ${S} ${W}`;
export const TWO_HANDS = `N:${N} - ${S} -`;

const SYMBOLS = [...'♠♥♦♣'].map((symbol) => `${symbol} `);

export const holdings = (hand, { signs = SYMBOLS, between = '', empty = '—' } = {}) =>
  hand.split('.').map((ranks, suit) => signs[suit] + ([...ranks].join(between).replace('T', '10') || empty));

/** Twelve lines. */
export function compass(style = {}) {
  const middle = (hand) => holdings(hand, style).map((line) => ' '.repeat(14) + line);
  const east = holdings(E, style);
  return [...middle(N), ...holdings(W, style).map((line, suit) => line.padEnd(28) + east[suit]), ...middle(S)];
}

const record = (board, deal, rest = '') =>
  `[Event ""]\n[Board "${board}"]\n[Dealer "N"]\n[Deal "${deal}"]\n[Result ""]\n[BCFlags "1f"]\n${rest}\n\n`;

export const HANDOUT = [
  record(
    '',
    '',
    '{<h2>Raises</h2><p>See <a href="x">this</a>.</p><table><tr><td>2\\S</td><td>weak</td></tr></table>Fin}',
  ),
  record('', DEAL, '[Auction "N"]\n1\\C =1= AP\n[Note "1:<b>Three</b> or more"]'),
  record('', '', '{Stayman.}\n[Auction "N"]\n1NT Pass 2C +'),
  record(2, 'N:AQ2... - 543... -', '{Finesse.}'),
  record(3, ''),
  record(4, 'S:AKxxx.Qxx.xx.Jxx ... ... ...'),
  record(5, `N:${N} 9... ${S} -`),
].join('');

export const MOVIE = `qx|Suit|md|1SKQJ5,,,|nt|Lead the @SK.|pg||
qx|Calls|md|1,,,|mb|1Np2c|nt|Stayman.|pg||
qx|Hand|md|1SAKxxxHQxxDxxCJxx,,,|nt|Open?|pg||
qx|Lead|md|1SAT873HDQ983CQT84,SQHDCK,SK642HAK86DJCJ532,|mb|4Sppp|pc|SQ|pg||`;

export const RBN_PROBLEMS = `B 1\nF M\nK Reds:Blues:0:0\nH S:${S}\nA NE:1C1HY\n0 Your call?\n
B 2\nH W:Q.7:K.A:.QJ:A3\nC S2:S\n{An ending.}\n
B 3\nH W:${W};${N};${E};${S}\nC S10:S\n
B 4\nH N:AKQJT98765432:.AKQJT98765432:..AKQJT98765432:\n`;

export const NAMED_HANDS = Object.entries(HANDS)
  .map(([seat, hand]) => `${seat}: ${holdings(hand).join(' ')}`)
  .join('\n');

export const SCRIPT = `[Dealer "N"]\n[Deal "${TWO_HANDS}"]\n[Student "S"]\n[Auction "N"]\n1C 1H 1S Pass 2S Pass 4S AP
{[SHOW_LEAD] [AUCTION off] Your <b>call</b>? [BID 1S] [ACCEPT X] Five. [NEXT] [PLAY W:H2,N:HA] [choose-card any:S3,S7] Ruff.}`;

export const TEACHERS_FILES = [
  HANDOUT,
  MOVIE,
  RBN_PROBLEMS,
  NAMED_HANDS,
  SCRIPT,
  compass({ signs: ['', '', '', ''] }).join('\n'),
];
