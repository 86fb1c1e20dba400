import { ask, type WrittenLesson } from '../written.ts';

export const STAYMAN: WrittenLesson = {
  states: ['notrump'],
  pages: [
    'With four cards of a major in each hand, 4♥ or 4♠ is usually safer than 3NT.\n\nOver 1NT, **2♣ is Stayman**. It says nothing about clubs. It asks whether opener has a four-card major.\n\nUse it with a four-card major and enough to invite game: {8|11} points or more.',
    'Opener answers:\n\n**2♦:** no four-card major.\n**2♥:** four hearts, and perhaps four spades.\n**2♠:** four spades, but not four hearts.\n\nWith a fit, responder raises to three to invite, or bids game. With no fit, responder bids 2NT or 3NT.',
  ],
  boards: [
    {
      deal: 'N:AK5.QJ74.A53.Q74 QJT72.92.QT9.962 83.AK83.KJ64.853 964.T65.872.AKJT',
      weak: ['SK', 'S3'],
      dealer: 'N',
      contract: '4H by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1NT Pass',
        ask(
          'Partner opens 1NT. What do you respond?',
          '2C',
          'Your {11|14} points are enough for game. Before choosing which, ask whether partner has four hearts too.',
        ),
        'Pass 2H Pass',
        ask(
          'Partner has four hearts. What now?',
          '4H',
          'You have the fit and the points. 3♥ would only invite, and partner might pass.',
        ),
      ],
      after: 'With hearts as trumps, your doubleton spade is worth a ruff.',
    },
    {
      deal: 'N:K5.KQ4.A953.KJ74 JT6.AT86.T7.A962 AQ83.J73.KQ64.53 9742.952.J82.QT8',
      weak: ['CK', 'C3'],
      dealer: 'N',
      contract: '3NT by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1NT Pass',
        ask(
          'Partner opens 1NT. What do you respond?',
          '2C',
          'You have four spades and {12|15} points. Look for the spade fit first.',
        ),
        'Pass 2D Pass',
        ask(
          'Partner bids 2♦. What now?',
          '3NT',
          '2♦ denies a four-card major, and says nothing about diamonds. There is no spade fit, so bid the game in notrump.',
        ),
      ],
      after: 'When Stayman finds no fit, go back to notrump at the level that your points are worth.',
    },
    {
      deal: 'N:K832.74.A532.Q74 764.QT652.QJ9.AK AQJ5.AK3.K64.853 T9.J98.T87.JT962',
      weak: ['DK', 'D2'],
      dealer: 'S',
      contract: '4S by S',
      before: 'This time you are the opener.',
      bidding: [
        ask('What do you open?', '1NT', 'You are balanced, with {17|14} points.'),
        'Pass 2C Pass',
        ask(
          'Partner bids 2♣. What do you answer?',
          '2S',
          'Partner is asking for a four-card major, and you have four spades.',
        ),
        'Pass 3S Pass',
        ask(
          'Partner raises to 3♠. What now?',
          '4S',
          'Partner has four spades and invites game. You have a maximum, so accept.',
        ),
      ],
      after: 'Stayman finds the fit, and the raise to three asks whether you have the points.',
    },
    {
      deal: 'N:KJ83.74.AQ32.J74 96.AT652.J54.AKT AQ74.KQ83.K6.Q85 T52.J9.T987.9632',
      weak: ['HK', 'H4'],
      dealer: 'S',
      contract: '4S by S',
      before: 'You have both majors.',
      bidding: [
        ask('What do you open?', '1NT', 'You are balanced, with {16|13} points. Partner can ask about the majors.'),
        'Pass 2C Pass',
        ask('Partner bids Stayman. What do you answer?', '2H', 'With both majors, bid hearts first.'),
        'Pass 3NT Pass',
        ask(
          'Partner bids 3NT. Why did partner ask, and what do you call?',
          '4S',
          'Partner has a four-card major, and it is not hearts. So it is spades, and you have a fit.',
        ),
      ],
      after: 'Partner shows four spades without bidding them, by using Stayman and then not raising hearts.',
    },
    {
      deal: 'N:AK5.QJ4.A953.Q74 J7.AT986.KJ2.JT9 Q832.K73.64.8532 T964.52.QT87.AK6',
      weak: ['SK', 'S2'],
      dealer: 'N',
      contract: '1NT by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1NT Pass',
        ask(
          'Partner opens 1NT, and you have four spades. What do you call?',
          'Pass',
          'With {5|8} points there is no game. If you asked and partner bid 2♦ or 2♥, you would have no safe call: 2NT would invite game.',
        ),
      ],
      after:
        'Partner has no four-card major, and would answer 2♦. Before using Stayman, make sure that you can cope with every answer.',
    },
  ],
};
