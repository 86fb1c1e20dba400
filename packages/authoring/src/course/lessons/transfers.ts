import { ask, type WrittenLesson } from '../written.ts';

export const TRANSFERS: WrittenLesson = {
  states: ['notrump'],
  pages: [
    'With five or more cards in a major opposite 1NT, bid the suit just below it.\n\n**2♦ shows hearts.** Opener bids 2♥.\n**2♥ shows spades.** Opener bids 2♠.\n\nThis is a **transfer**. It needs no points. The opener becomes declarer, and you get a second turn to show your strength.',
    'With six cards, add two points for the length. Then, at your second turn:\n\n**Weak:** pass.\n**{8–9|11–12} points:** invite, with 2NT on five cards, or three of the major on six.\n**{10|13} or more:** bid 3NT on five cards, or four of the major on six.\n\nOver 3NT, opener goes back to the major with three cards or more.{\n\nPairs who play Texas transfers bid 4♦ or 4♥ at once with six cards and enough for game.|}',
  ],
  boards: [
    {
      deal: 'N:AK5.K74.A953.Q74 QT76.A9.KT2.AT82 832.QJT853.64.J5 J94.62.QJ87.K963',
      weak: ['SK', 'S2'],
      dealer: 'N',
      contract: '2H by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1NT Pass',
        ask(
          'Partner opens 1NT. What do you call?',
          '2D',
          'Transfer to hearts. Your hand is worth little in notrump, but several tricks with hearts as trumps.',
        ),
        'Pass 2H Pass',
        ask(
          'Partner bids 2♥. What now?',
          'Pass',
          'Partner only did as you asked, and has shown nothing more. With {4|7} points, you are high enough.',
        ),
      ],
      after: 'A weak hand with a long suit belongs in that suit. In notrump, partner may never be able to reach it.',
    },
    {
      deal: 'N:Q5.KQ74.AJ53.KJ4 T42.A952.82.T976 AKJ83.J83.Q64.53 976.T6.KT97.AQ82',
      weak: ['CK', 'C3'],
      dealer: 'N',
      contract: '3NT by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1NT Pass',
        ask('Partner opens 1NT. What do you respond?', '2H', 'Show your five spades first, with a transfer.'),
        'Pass 2S Pass',
        ask(
          'You have {11|14} points. What now?',
          '3NT',
          'This shows enough for game and exactly five spades, and lets partner choose. Do not bid 4♠: partner may have only two.',
        ),
      ],
      after: 'Partner has only two spades, and so chooses 3NT.',
    },
    {
      deal: 'N:AK54.K7.A953.K74 J92.AT4.JT72.Q92 83.QJ9853.K64.J5 QT76.62.Q8.AT863',
      weak: ['SK', 'S3'],
      dealer: 'N',
      contract: '4H by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1NT Pass',
        ask(
          'Partner opens 1NT. Show your suit.',
          '2D',
          'The transfer makes partner declarer, so the lead comes up to the hand that opened 1NT.',
        ),
        'Pass 2H Pass',
        ask(
          'You have {7|10} points, and two more for your length. What now?',
          '3H',
          'Partner is balanced, and so has at least two hearts. With your six that is a fit. Raise to three, to invite game.',
        ),
      ],
      after: 'Partner has a maximum, and can accept with only two hearts, because the raise promises six.',
    },
    {
      deal: 'N:KQJ83.A83.J64.53 T96.J765.T982.AQ A74.K4.AQ53.K742 52.QT92.K7.JT986',
      weak: ['CK', 'C3'],
      dealer: 'S',
      contract: '4S by S',
      before: 'This time you are the opener.',
      bidding: [
        ask('What do you open?', '1NT', 'You are balanced, with {16|13} points.'),
        'Pass 2H Pass',
        ask(
          'Partner bids 2♥. What do you call?',
          '2S',
          'Partner has five or more spades, and may have no hearts at all. Never pass a transfer.',
        ),
        'Pass 3NT Pass',
        ask(
          'Partner bids 3NT. What now?',
          '4S',
          'Partner has five spades and offers a choice of games. Your three make a fit, and your doubleton heart may give a ruff.',
        ),
      ],
      after: 'With two spades you would pass 3NT. With three, choose the 5–3 fit.',
    },
  ],
};
