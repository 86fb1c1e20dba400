import { ask, say, type WrittenLesson } from '../written.ts';

export const FINESSES: WrittenLesson = {
  states: [],
  pages: [
    'Dummy has ♦A Q, and the king is missing. If you take the ace, the queen will lose to the king.\n\nInstead, lead a small diamond from your hand. If West plays small, play the queen. It wins whenever West has the king.\n\nThis is a **finesse**. It works half the time.',
    '**Lead towards the card that you hope will win**, so that a defender has to play before it.\n\nLead a high card for a finesse only when you have the ones just below it, such as Q J 10. Then it costs nothing if a defender covers it.',
  ],
  boards: [
    {
      deal: 'N:853.QJ3.AQ43.J52 AT6.T652.JT9.987 742.AK4.752.AKQ3 KQJ9.987.K86.T64',
      dealer: 'S',
      contract: '3NT by S',
      before:
        'The defenders took four spades, and you won the heart switch. You have eight winners, and need the rest.',
      played: 'SK S3 ST S2 S9 S5 SA S4 S6 S7 SJ S8 SQ D3 H2 D2 H9 H3 H5 HA',
      play: [
        say('The ninth trick must come from diamonds. Lead a small one towards dummy.'),
        'D5 D6',
        ask(
          'West plays small. Which card from dummy?',
          'DQ',
          "The queen wins if West has the king. The ace gains only if East's king is alone, which is far less likely.",
        ),
      ],
      after:
        "West had the ♦K, and had to play before dummy. With the king in East's hand, you would almost always have failed anyway.",
    },
    {
      deal: 'N:7642.QT63.QJ.KJ4 AQT93.74.9532.87 K5.AKJ85.74.AQ32 J8.92.AKT86.T965',
      dealer: 'S',
      contract: '4H by S',
      before:
        'West took two diamonds. You won the club switch and drew trumps, ending in dummy. You can afford to lose one spade, but not two.',
      played: 'DA DJ D2 D4 DK DQ D9 D7 CT C4 C8 CA HA H2 H3 H4 H5 H9 HQ H7',
      play: [
        ask(
          'Your ♠K must win a trick. Which card do you lead from dummy?',
          'S2 S4 S6',
          'Lead towards the king, so that East has to play first. If you lead spades from your own hand, a defender can keep the ace for it.',
        ),
        'S3',
        ask(
          'East plays small. And you?',
          'SK',
          'If East has the ace, the king wins now. If West has it, you were always going to lose two spades.',
        ),
      ],
      after: 'East had the ♠A. Had East played it, you would have played small and made the king later.',
    },
    {
      deal: 'N:A742.Q73.KQ4.853 5.J9865.7632.A96 QJT98.AK4.A5.742 K63.T2.JT98.KQJT',
      dealer: 'S',
      contract: '4S by S',
      before:
        'The defenders took three clubs, and you won the heart switch. You cannot afford to lose a trump, and the king is missing.',
      played: 'CK C3 C9 C2 CQ C5 C6 C4 CT C8 CA C7 H5 HA H2 H3',
      play: [
        say("Lead the ♠Q. If West covers it with the king, dummy's ace wins and your other trumps are all high."),
        'SQ S3',
        ask(
          'West plays small. Which card from dummy?',
          'S2 S4 S7',
          'Let the queen run. If West has the king, the queen wins, and you are still in hand to lead the jack and finesse again.',
        ),
      ],
      after: 'With four trumps missing, the king is seldom alone. The finesse was much the better chance.',
    },
    {
      deal: 'N:853.7432.AQJ.752 T94.QJ8.T83.T964 A76.AK5.742.AKQ3 KQJ2.T96.K965.J8',
      dealer: 'S',
      contract: '3NT by S',
      before: 'You won the third spade with your ace. Counting that trick, you have seven sure winners.',
      played: 'SK S3 S4 S6 SQ S5 S9 S7 SJ S8 ST SA',
      play: [
        say("Lead a small diamond, and finesse dummy's jack."),
        'D2 D6 DJ D3',
        ask(
          'The jack wins. What do you lead from dummy now?',
          'C2 C5 C7 H2 H3 H4 H7',
          'West seems to have the ♦K. Go back to your hand with a club or a heart, and lead another diamond to the queen. The ♦A would not drop a guarded king.',
        ),
      ],
      after: 'A finesse that has worked can be taken again, but you must lead from the right hand each time.',
    },
  ],
};
