import { ask, say, type WrittenLesson } from '../written.ts';

export const TRUMPS: WrittenLesson = {
  states: [],
  pages: [
    'In a contract such as 4♠, spades are **trumps**, and you need ten tricks.\n\nA player who cannot follow suit may play a trump. This is a **ruff**, and it beats every card but a higher trump.\n\nThe defenders can ruff your winners too. So you usually **draw trumps** early: lead them until the defenders have none.',
    'Sometimes another job comes first:\n\n**Ruffing in dummy.** A ruff in the hand with fewer trumps is an extra trick. Do not draw the trump that you need for it.\n\n**Throwing away a loser.** Do it before the defenders get the lead.',
  ],
  boards: [
    {
      deal: 'N:6542.853.AJ6.K73 983.QT6.72.QJT94 AKQJT.742.KQ3.A5 7.AKJ9.T9854.862',
      dealer: 'S',
      contract: '4S by S',
      before:
        'The defenders took three hearts, and you won the club switch. You need the rest: five spades, three diamonds and the ♣K.',
      played: 'HA H3 HT H2 HK H5 H6 H4 H9 H8 HQ H7 CQ CA C2 C3',
      play: [
        ask(
          'Which suit do you play first?',
          'SA',
          'Draw trumps, so that nobody can ruff a diamond. You have nine, so the defenders have four.',
        ),
        'S7 S2 S3',
        say('Both followed, so two are left. Lead another trump.'),
        'SK C6 S4 S8',
        ask(
          'West had no trump to play. What do you lead now?',
          'SQ',
          'Only three trumps have fallen, so East has one more. Draw it. After that, your other winners are safe.',
        ),
      ],
      after:
        'East had three trumps and only two diamonds, and would have ruffed the third diamond. Count the trumps as they fall.',
    },
    {
      deal: 'N:62.964.Q753.A742 QT75.8.KJ82.QT63 A83.AKQJT5.64.K5 KJ94.732.AT9.J98',
      dealer: 'S',
      contract: '4H by S',
      before: 'You have won the trump lead. You have nine winners: six hearts, the ♠A and two clubs.',
      played: 'H2 H4 H8 HT',
      play: [
        ask(
          'Where is the tenth trick? Lead the suit that will give it.',
          'SA S3 S8',
          'Dummy has only two spades. Play the ace and a small one, in either order, and later ruff your third spade in dummy. Draw trumps after that.',
        ),
      ],
      after:
        'There was no time for even one more round of trumps. West could then win a spade and lead a third, leaving dummy with none.',
    },
    {
      deal: 'N:J32.Q7642.743.K5 65.J985.A9862.QT AKQT98.A3.J5.A74 74.KT.KQT.J98632',
      dealer: 'S',
      contract: '4S by S',
      before:
        'West took two diamonds, and you won the trump switch. You may lose a heart too, so you must ruff a club in dummy.',
      played: 'DK D3 D9 D5 DQ D4 D2 DJ S4 S2 S5 S8',
      play: [
        say("Lead a small club to dummy's king, and a club back to your ace. Then lead your last club."),
        'C4 C2 CK CT C5 CQ CA C3 C7 C6',
        ask(
          'East plays after dummy. Which trump do you ruff with?',
          'SJ',
          'Ruff high. You hold the ace, king, queen and ten, so the jack is not needed for drawing trumps, and East cannot beat it.',
        ),
      ],
      after:
        'East had no more clubs either, and would have beaten the ♠3 with a higher trump. When you can afford to ruff high, do.',
    },
    {
      deal: 'N:T842.852.AQ5.J73 63.964.T972.A962 KQJ95.A73.K4.KQ4 A7.KQJT.J863.T85',
      dealer: 'S',
      contract: '4S by S',
      before:
        'You have won the heart lead with your ace. If the defenders get in now, they have two hearts and the two black aces.',
      played: 'HK H2 H4 HA',
      play: [
        ask(
          'What do you lead to the second trick?',
          'DK',
          "Trumps must wait. Take the ♦K, the high card from the short hand, then dummy's ace and queen, and throw a heart on the third round. Then lead trumps.",
        ),
      ],
      after: 'Drawing trumps meant losing the lead to the ♠A. So the heart loser had to go first.',
    },
  ],
};
