import { ask, type WrittenLesson } from '../written.ts';

export const RESPONDING: WrittenLesson = {
  states: ['majors'],
  pages: [
    'When partner opens one of a suit, they may have as many as 19 or 20 points. So **respond with 6 points or more**, and pass with fewer.',
    "With {three|four} or more cards in partner's major, you have a fit. Raise to two with 6–9 points. With four trumps and 10–12 points, raise to three.\n\nWith no fit in a major, bid a suit of four cards or more at the one level. Partner must bid again.\n\nWith 6–9 points and nothing else to say, bid 1NT.",
  ],
  boards: [
    {
      deal: 'N:A5.AQJ74.KQ53.K3 T832.T5.A94.QJ95 K74.K832.J62.874 QJ96.96.T87.AT62',
      dealer: 'N',
      contract: '4H by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1H Pass',
        ask(
          'Partner opens 1♥. What do you respond?',
          '2H',
          'You have four hearts and 7 points. The single raise shows both the fit and your strength.',
        ),
      ],
      after: 'Partner has 19 points, so passing 1♥ would miss a game.',
    },
    {
      deal: 'N:AQJ74.K8.AJ53.83 96.J965.9874.QT9 K832.A74.K62.J74 T5.QT32.QT.AK652',
      dealer: 'N',
      contract: '4S by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1S Pass',
        ask(
          'Partner opens 1♠. What do you respond?',
          '3S',
          'Four spades and 11 points are too good for 2♠. The jump invites partner to bid game with more than a minimum.',
        ),
      ],
      after: 'Partner has 15 points: enough to accept an invitation, but not to count 25 opposite a raise to 2♠.',
    },
    {
      deal: 'N:KJ74.82.AQJ53.Q8 96.K96.T42.KT962 AQ832.A74.K6.J74 T5.QJT53.987.A53',
      dealer: 'N',
      contract: '4S by S',
      before: 'Partner is the dealer.',
      bidding: [
        '1D Pass',
        ask(
          'Partner opens 1♦. What do you respond?',
          '1S',
          'Look for a fit in a major first. There is no need to jump with your 14 points: a new suit makes partner bid again.',
        ),
        'Pass 2S Pass',
        ask(
          'Partner raises, with a minimum opening. What now?',
          '4S',
          'You have a fit, and an opening hand opposite an opening hand. That is enough for game, so bid it.',
        ),
      ],
      after:
        'A new suit keeps the bidding low while you look for a fit. Once you know of the fit and the points, bid the game.',
    },
    {
      deal: 'N:AQ74.A8.KQ853.83 K65.QT63.74.QJ65 832.KJ4.J62.K742 JT9.9752.AT9.AT9',
      dealer: 'N',
      contract: '1NT by S',
      before: 'Partner is the dealer.',
      bidding: [
        '1D Pass',
        ask(
          'Partner opens 1♦. What do you respond?',
          '1NT',
          'With 8 points you must respond. You have no four-card major, and a new suit at the two level needs about 10 points. That leaves 1NT.',
        ),
      ],
      after: '1NT limits your hand, so partner, with 15 points, knows that there is no game.',
    },
    {
      deal: 'N:A5.AKJ74.KQ53.83 QT986.96.97.KQ96 J742.Q83.J62.742 K3.T52.AT84.AJT5',
      dealer: 'N',
      contract: '1H by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1H Pass',
        ask(
          'Partner opens 1♥. What do you call?',
          'Pass',
          'With 4 points, game is very unlikely. Any bid would promise 6, and a strong partner would then go too high.',
        ),
      ],
      after: 'Partner has 17 points, and would bid again over any response. You have only 21 between you.',
    },
  ],
};
