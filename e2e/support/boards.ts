// Boards to start from. The calls and cards given here are the only ones that a test may count on.

/** North has eight spades and a void; East has eight clubs; West has six diamonds. */
const WILD = 'N:AKJT8642.K5..T93 7.T3.J8.AQJ87642 Q93.AQJ74.AK42.5 5.9862.QT97653.K';
const FLAT = 'N:K84.Q73.AJ62.Q95 T92.JT84.T95.K73 AQJ5.AK2.K83.JT4 763.965.Q74.A862';
const NO_OPENING = 'N:K84.Q73.AJ62.985 QT2.AJT4.T95.K73 AJ95.K82.K83.JT4 763.965.Q74.AQ62';

const board = (deal: string, dealer: string, auction: string, play = '', vul = 'None') => ({
  deal,
  dealer,
  vul,
  auction: auction.split(' ').filter(Boolean),
  play: play.split(' ').filter(Boolean),
});

export const BOARDS = {
  southToOpen: board(FLAT, 'S', ''),
  // South's pass ends the next four auctions.
  southToDeclare: board(FLAT, 'S', '1NT Pass 3NT Pass Pass X Pass Pass', '', 'NS'),
  northToDeclare: board(WILD, 'N', '4S Pass Pass X Pass Pass', '', 'All'),
  southToDefend: board(WILD, 'W', '3D Pass Pass', '', 'EW'),
  southToPassOut: board(NO_OPENING, 'W', 'Pass Pass Pass'),
  passedOut: board(WILD, 'N', 'Pass Pass Pass Pass'),
  afterTransfer: board(WILD, 'S', '1NT Pass 2H 3C', '', 'NS'),
  dummyAtTop: board(WILD, 'S', '1S Pass 4S Pass Pass Pass', 'H9', 'NS'),
  partnerDeclares: board(WILD, 'N', '4S Pass Pass Pass', 'HT', 'All'),
  dummyAtRight: board(WILD, 'W', '3C Pass 5C Pass Pass Pass', 'SA S7', 'EW'),
  dummyAtLeft: board(WILD, 'E', '5C Pass Pass Pass', 'DA D3 C3 D8 SA S7', 'EW'),
  /** South is last to play to the first trick, and may win it or not. */
  southLastToPlay: board(FLAT, 'S', '1NT Pass 3NT Pass Pass Pass', 'H9 H3 H4'),
};
