import { ask, say, type WrittenLesson } from '../written.ts';

export const TRICKS: WrittenLesson = {
  states: [],
  pages: [
    'Bridge is played by two pairs. You sit South, and your partner North.\n\nEach player in turn plays one card, and the four cards make a **trick**. You must follow the suit that was led if you can. The highest card of that suit wins, with the ace high. The winner leads to the next trick.',
    "In this lesson you are **declarer**. Partner's hand, the **dummy**, lies face up, and you play both hands. The other two players are the **defenders**.\n\nThe bidding has been done for you. The contract is **3NT**: you need nine of the thirteen tricks, with no suit as trumps.",
    'Before you play, **count your winners**: the tricks that you can take without losing the lead.\n\nThen take them in the right order. When a suit is longer in one hand than in the other, play the **high cards from the short hand first**. That leaves a small card to reach the long hand.',
  ],
  boards: [
    {
      deal: 'N:763.K52.KQJ4.873 J9.QT96.T87.QT95 AQ4.A73.A52.A642 KT852.J84.963.KJ',
      dealer: 'S',
      contract: '3NT by S',
      before: 'You have eight winners: one spade, two hearts, four diamonds and one club. You need one more.',
      played: 'S5',
      play: [
        say('West has led a spade. Play a small one from dummy.'),
        'S3 SJ',
        ask(
          'East plays the ♠J, and you are last to play. Which card?',
          'SQ',
          'Win as cheaply as you can. The queen takes this trick, and the ace will take another. That makes nine: now take the rest of your winners.',
        ),
      ],
      after: "If you win the first trick with the ♠A, West's king is waiting for your queen.",
    },
    {
      deal: 'N:752.86.AQJ3.7542 QT83.42.T976.J98 AK64.A73.K4.AK63 J9.KQJT95.852.QT',
      dealer: 'S',
      contract: '3NT by S',
      before: 'You have won the heart lead with your ace. With two spades and two clubs, you need all four diamonds.',
      played: 'HK H6 H2 HA',
      play: [
        ask(
          'Start on the diamonds. Which one do you lead?',
          'DK',
          "The high card from the short hand. Your ♦4 will then take you to dummy's ace, queen and jack.",
        ),
      ],
      after:
        'If you lead the ♦4 first, your king wins the second round in the wrong hand, and there is no way back to dummy.',
    },
    {
      deal: 'N:A7.853.9642.KJ63 92.JT94.QJ3.T982 865.AK72.AK5.AQ4 KQJT43.Q6.T87.75',
      dealer: 'S',
      contract: '3NT by S',
      before: "Dummy's ♠A has won the first trick. With two hearts and two diamonds, you need four clubs.",
      played: 'SK SA S2 S5',
      play: [
        say('Lead the ♣3 from dummy, and win with your ace.'),
        'C3 C2 CA C5',
        ask(
          'Which club do you lead next?',
          'CQ',
          "Finish the short hand's high cards, playing small from dummy. Then the ♣4 takes you to the king and jack.",
        ),
      ],
      after: 'Ace, queen, then the ♣4 to dummy: four tricks. There is no other way to dummy once the ♠A has gone.',
    },
    {
      deal: 'N:864.752.AJT93.72 K2.KT3.874.QJT85 A73.A864.KQ.AK63 QJT95.QJ9.652.94',
      dealer: 'S',
      contract: '3NT by S',
      before: 'You have won the spade lead with your ace. With one heart and two clubs, you need all five diamonds.',
      played: 'SQ S4 SK SA',
      play: [
        say("Lead the ♦K and play dummy's ♦3. Then lead the ♦Q."),
        'DK D2 D3 D4 DQ D5',
        ask(
          'Your queen is winning, but it is your last diamond. Which card from dummy?',
          'DA',
          'Overtake it. You can afford to, because the jack, ten and nine are all winners, and now you are in dummy to take them.',
        ),
      ],
      after: 'A card that takes you to the other hand is an **entry**. Dummy has no entry outside diamonds.',
    },
  ],
};
