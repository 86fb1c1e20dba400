import { ask, type WrittenLesson } from '../written.ts';

export const HOLD_UPS: WrittenLesson = {
  states: [],
  pages: [
    'Against notrump, the defenders lead their long suit. If you must lose the lead later, they may take enough tricks in it to beat you.\n\nTo **hold up** is to wait before taking your winner in that suit. Wait until one defender has no more. If that defender then gets the lead, the long suit cannot be reached.',
    'With only the ace, the **Rule of Seven** says how long to wait. Count the cards of the suit in your hand and dummy, and take the total from seven. Hold up that many times.\n\nDo not hold up when you can already take your contract, or when a switch to another suit would be worse.',
  ],
  boards: [
    {
      deal: 'N:K42.73.QJT93.Q54 T765.Q95.A5.J976 AQ3.A64.K82.AK32 J98.KJT82.764.T8',
      dealer: 'S',
      contract: '3NT by S',
      before: 'You have seven winners. Diamonds will give more, but first you must lose the lead to the ♦A.',
      played: 'HJ H3 HQ',
      play: [
        ask(
          'East plays the ♥Q. Do you take your ace?',
          'H4 H6',
          'You and dummy have five hearts. Five from seven is two, so hold up twice.',
        ),
        'H9',
        ask(
          'East leads another heart. Which card?',
          'H6',
          'Hold up again. If West began with five, East still has one more. Win the third round, then drive out the ♦A.',
        ),
      ],
      after: 'East had the ♦A and three hearts. After three rounds, East had no heart left to lead to West.',
    },
    {
      deal: 'N:A74.K52.73.AJT94 T9.J86.QJ986.K52 862.AQ4.AK52.Q83 KQJ53.T973.T4.76',
      dealer: 'S',
      contract: '3NT by S',
      before: 'You have seven winners, and will finesse in clubs for more. If the finesse loses, East will be on lead.',
      played: 'SK',
      play: [
        ask(
          'This time the ace is in dummy. Which card do you play?',
          'S4 S7',
          'You have six spades, so hold up once. Win the next spade, cross to your hand, and run the ♣Q.',
        ),
      ],
      after:
        'The finesse lost, but East had begun with only two spades. With three, East could have led one, but West would have had only four, too few to beat you.',
    },
    {
      deal: 'N:74.853.AQJ4.K752 AQ62.QT.T963.T94 J85.A74.K52.AQJ6 KT93.KJ962.87.83',
      dealer: 'S',
      contract: '3NT by S',
      before: 'Count your winners before you play to the first trick.',
      played: 'H6 H3 HQ',
      play: [
        ask(
          'East plays the ♥Q. Do you take your ace?',
          'HA',
          'You have nine winners: one heart, four diamonds and four clubs. A hold-up gains nothing, and East might switch to spades, where you have no sure guard.',
        ),
      ],
      after: 'The defenders had the top spades. Hold up only when you will have to lose the lead.',
    },
    {
      deal: 'N:753.742.AK42.Q85 86.T953.JT87.K76 AK4.AKQ.Q63.JT93 QJT92.J86.95.A42',
      dealer: 'S',
      contract: '3NT by S',
      before:
        'You have eight winners. A club will be the ninth, but you must lose the lead twice, to the ace and the king.',
      played: 'SQ S3 S6',
      play: [
        ask(
          'You have both top spades. Which card do you play?',
          'S4',
          'With two cards to drive out, hold up even with two guards. Win the next spade. If East began with two, East cannot lead a third after winning a club.',
        ),
      ],
      after:
        'Had you won the first spade, East could have won a club and led another spade. West would have set up the suit while still holding the ♣A.',
    },
  ],
};
