import { ask, type WrittenLesson } from '../written.ts';

export const NOTRUMP: WrittenLesson = {
  states: ['notrump'],
  pages: [
    'A hand is **balanced** if it has no void, no singleton, and at most one doubleton.\n\nWith a balanced hand and **{15–17|12–14} points**, open 1NT. That tells partner nearly everything, so partner decides how high to go.',
    "Opposite 1NT, add your points to partner's. Game needs about 25. With a balanced hand and no four-card major:\n\n**{0–7|0–10} points:** pass.\n**{8–9|11–12} points:** invite with 2NT.\n**{10–15|13–18} points:** bid 3NT.\n\nOver 2NT, opener passes with a minimum and bids 3NT with a maximum.",
  ],
  boards: [
    {
      deal: 'N:K74.Q83.A532.Q74 J8632.AT9.QJ.JT2 AQ5.KJ4.K64.K853 T9.7652.T987.A96',
      weak: ['DK', 'D2'],
      dealer: 'S',
      contract: '3NT by S',
      before: 'You are the dealer.',
      bidding: [
        ask('What do you open?', '1NT', 'You have {16|13} points and a balanced hand. One bid shows both.'),
        'Pass 3NT Pass',
        ask(
          'Partner raises to 3NT. What now?',
          'Pass',
          'Partner knows your hand and has chosen the contract. You have nothing to add.',
        ),
      ],
      after:
        'Partner can add {11 points to your 15–17|14 points to your 12–14}, and knows at once that there is enough for game.',
    },
    {
      deal: 'N:AK74.KJ3.A53.J74 J2.A986.972.AQ62 85.Q74.KQJ64.K53 QT963.T52.T8.T98',
      weak: ['SK', 'S5'],
      dealer: 'N',
      contract: '3NT by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1NT Pass',
        ask(
          'Partner opens 1NT. What do you respond?',
          '3NT',
          'Your {11|14} points make at least 26. Do not bid the diamonds: they will take tricks in notrump too, and nine tricks are easier than eleven.',
        ),
      ],
      after: 'With a long minor and enough for game, think of 3NT first.',
    },
    {
      deal: 'N:AK74.QJ3.A53.K74 Q9.A9852.J92.Q96 853.K74.KQ64.JT3 JT62.T6.T87.A852',
      weak: ['CK', 'C3'],
      dealer: 'N',
      contract: '3NT by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1NT Pass',
        ask(
          'Partner opens 1NT. What do you respond?',
          '2NT',
          'With your {9|12} points, the total is 24 to 26. Only partner knows which, so invite.',
        ),
      ],
      after: 'Partner has {17|14} points, a maximum, and so accepts an invitation.',
    },
    {
      deal: 'N:K74.Q83.A532.T94 63.9752.T98.A762 AQ5.KJ4.Q64.K853 JT982.AT6.KJ7.QJ',
      weak: ['CK', 'C4'],
      dealer: 'S',
      contract: '2NT by S',
      before: 'You are the dealer.',
      bidding: [
        ask('What do you open?', '1NT', 'You are balanced, with {15|12} points.'),
        'Pass 2NT Pass',
        ask(
          'Partner invites game. Do you accept?',
          'Pass',
          'You have the least that you promised, and no long suit. Partner has at most {9|12} points, so the total is under 25.',
        ),
      ],
      after: 'With 24 points and two flat hands, eight tricks are enough to try for.',
    },
    {
      deal: 'N:AK74.QJ3.A53.Q74 JT2.A65.JT987.KT 853.K74.Q64.J853 Q96.T982.K2.A962',
      weak: ['SK', 'S3'],
      dealer: 'N',
      contract: '1NT by N',
      before: 'Partner is the dealer.',
      bidding: [
        '1NT Pass',
        ask(
          'Partner opens 1NT. What do you call?',
          'Pass',
          'You would respond to one of a suit with {6|9} points. But 1NT shows at most {17|14}, so the total is 23 at best.',
        ),
      ],
      after: 'With no game in sight and no long suit, 1NT is the place to stop.',
    },
  ],
};
