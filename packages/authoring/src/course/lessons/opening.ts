import { ask, say, type WrittenLesson } from '../written.ts';

export const OPENING: WrittenLesson = {
  states: ['majors'],
  pages: [
    'The bidding decides the trump suit, and how many tricks declarer needs. A bid counts the tricks above six: 2♠ promises eight, with spades as trumps.\n\nEach bid must be higher than the last. The order is ♣, ♦, ♥, ♠, notrump. Three passes after a bid end the auction.',
    'Count your points: **ace 4, king 3, queen 2, jack 1**.\n\nWith about 25 between you and partner, bid a **game**: 3NT, 4♥ or 4♠. It earns a large bonus. With fewer, stop low.\n\nA **fit** is eight or more cards of a suit between you. It makes a good trump suit.',
    'With {13 points or more, or a good 12|12 points or more}, open the bidding at the one level.\n\n{Open 1♥ or 1♠, a **major**, only with five cards or more. Otherwise open your longer **minor**, 1♣ or 1♦.|Open your longest suit, which will have four cards or more. Of two four-card suits, prefer a **major** (♥ or ♠) to a **minor** (♣ or ♦).} With two five-card suits, open the higher.\n\nSome balanced hands open 1NT. They have a lesson of their own.',
  ],
  boards: [
    {
      deal: 'N:Q832.A74.J53.862 T5.QJ95.AT87.KJ3 AKJ74.K8.Q642.74 96.T632.K9.AQT95',
      dealer: 'S',
      contract: '2S by S',
      before: 'You are the dealer, so you call first.',
      bidding: [
        ask(
          'Count your points. What do you call?',
          '1S',
          'You have 13 points, enough to open, and spades are your longest suit.',
        ),
        'Pass 2S Pass',
        ask(
          "Partner's raise shows spade support and about 6–9 points. What now?",
          'Pass',
          "Your 13 and partner's 9 make only 22. You have found a fit and there is no game, so stay low.",
        ),
      ],
      after: 'You and partner have nine spades but only 20 points, so 2♠ is high enough.',
    },
    {
      deal: 'N:K5.AQJ74.K853.83 862.96.A94.KQT92 Q74.K832.Q62.J74 AJT93.T5.JT7.A65',
      dealer: 'S',
      contract: '2H by N',
      before: 'You are the dealer.',
      bidding: [
        ask('What do you call?', 'Pass', 'Eight points are too few to open. You can still bid later if partner opens.'),
        'Pass 1H Pass',
        say(
          'Partner has opened, and you have four hearts too. Bid 2♥, to show a fit and 6–9 points. When partner is declarer, you play the cards.',
        ),
        '2H',
      ],
      after: 'Passing first costs nothing. Partner has 13 points and opens, and you can then show your hearts.',
    },
    {
      deal: 'N:A742.KQ64.Q5.862 KQT9.92.T86.T954 8.AJ853.AKJ74.73 J653.T7.932.AKQJ',
      dealer: 'S',
      contract: '4H by S',
      before: 'You have two five-card suits.',
      bidding: [
        ask(
          'Which do you open?',
          '1H',
          'Open the higher suit, even when the lower is stronger. You can bid diamonds next, and partner can go back to hearts at the same level.',
        ),
        'Pass 3H Pass',
        ask(
          "Partner's jump shows a fit and about 10–12 points, and invites game. Do you pass, or bid 4♥?",
          '4H',
          'You have only 13 points, but once there is a fit, a second long suit and a singleton are worth extra tricks.',
        ),
      ],
      after: 'You and partner have 24 points. The long diamonds make up for the rest.',
    },
    {
      deal: 'N:KJ83.Q74.K53.862 52.AJ65.9874.QJ5 AQ74.K83.AQ62.A4 T96.T92.JT.KT973',
      dealer: 'S',
      contract: '4S by {N|S}',
      before: 'You have 19 points, which is too many for 1NT, and two four-card suits.',
      bidding: [
        ask(
          'What do you open?',
          '{1D|1S}',
          '{1♠ would promise five spades, so open your longer minor. If partner has four spades, you will hear about them.|Of two four-card suits, open the major. A game in spades needs ten tricks, and one in diamonds needs eleven.}',
        ),
        'Pass {1S|2S} Pass',
        ask(
          'Partner shows {four or more spades|spade support} and at least 6 points. What now?',
          '4S',
          "Your 19 and partner's 6 make 25, and you have a fit. Bid the game yourself: partner may pass anything less.",
        ),
      ],
      after: 'The player who first knows that there are 25 points and a fit should bid the game.',
    },
  ],
};
