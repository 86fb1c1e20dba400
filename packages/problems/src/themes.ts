// The ideas that can be detected, with their names. Players' results are kept by these ids, so an id never changes.

const IN_PLAY = {
  finesse: 'Finesse',
  'ruffing-finesse': 'Ruffing finesse',
  drop: 'Playing for the drop',
  'refusing-finesse': 'Refusing a finesse',
  'hold-up': 'Hold-up',
  duck: 'Duck',
  unblock: 'Unblock',
  overtake: 'Overtake',
  entry: 'Entries',
  'ruff-in-dummy': 'Ruff in the short hand',
  'draw-trumps': 'Drawing trumps',
  'discard-loser': 'Discarding a loser',
  'set-up': 'Setting up a suit',
  'safety-play': 'Safety play',
  endplay: 'Endplay',
  'ruff-high': 'Ruffing high',
  'ruff-or-discard': 'Ruff or discard?',
  cover: 'Covering an honour',
  'no-cover': 'Not covering',
  'second-hand-low': 'Second hand low',
  'second-hand-high': 'Second hand high',
  'third-hand-high': 'Third hand high',
  'keep-honour': 'Keeping an honour over dummy',
  'defensive-ruff': 'A ruff for the defence',
  'trump-promotion': 'Trump promotion',
  force: 'Forcing declarer',
  'cash-out': 'Cashing winners',
  switch: 'Switch',
  return: "Returning partner's suit",
  continue: 'Continuing your suit',
  discard: 'What to keep',
  'trump-lead': 'Leading a trump',
  passive: 'Passive defence',
  'short-suit-lead': 'Leading a short suit',
  'partners-suit': "Leading partner's suit",
  'sequence-lead': 'Top of a sequence',
  'major-lead': 'Leading an unbid major',
  'long-suit-lead': 'Leading your long suit',
  'attacking-lead': 'Attacking lead',
} as const;

const IN_BIDDING = {
  game: 'Bidding game',
  'stop-low': 'Stopping low',
  slam: 'Bidding a slam',
  'no-slam': 'Staying out of a slam',
  'choice-of-game': 'Choice of game',
  'choice-of-part-score': 'Choice of part-score',
  compete: 'Competing',
  sacrifice: 'Sacrifice',
  defend: 'Choosing to defend',
  'penalty-double': 'Penalty double',
} as const;

export type CardTheme = keyof typeof IN_PLAY;
export type CallTheme = keyof typeof IN_BIDDING;
export type Theme = CardTheme | CallTheme;

export const THEMES = Object.fromEntries(
  Object.entries({ ...IN_PLAY, ...IN_BIDDING }).map(([id, name]) => [id, { name }]),
) as Readonly<Record<Theme, { readonly name: string }>>;
