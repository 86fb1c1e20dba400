import { ask, say, type WrittenLesson } from '../written.ts';

export const ESTABLISHING: WrittenLesson = {
  states: [],
  pages: [
    'You will seldom start with all the winners that you need. There are two simple ways to make more.\n\n**Drive out a high card.** With K Q J 10, lose one trick to the ace, and the other three are winners.\n\n**Use a long suit.** Once the defenders have none left, even a two wins a trick.',
    'Both ways give up the lead. So **lose those tricks early**, while you still have high cards in the other suits to win the lead back.\n\nOn each board, count your winners, see how many more you need, and choose the suit that can give them.',
  ],
  boards: [
    {
      deal: 'N:K4.QJ2.KJT43.872 862.T98.A9.KQJT9 A5.AK4.Q72.A6543 QJT973.7653.865.',
      dealer: 'S',
      contract: '3NT by S',
      before:
        'You have won the spade lead. Counting that trick, you have six winners: two spades, three hearts and one club.',
      played: 'SQ S4 S8 SA',
      play: [
        ask(
          'You need three more. Which suit do you play now?',
          'DQ D7 D2',
          "Lead diamonds until the ace is played, and the other four are yours. Do it now, while dummy's ♠K still stops the spades.",
        ),
      ],
      after: 'Your winners can wait. Keep them until you have set up the tricks that you need.',
    },
    {
      deal: 'N:Q74.K5.J72.KQT63 J63.9842.A984.A5 AK5.A7.KQ63.J942 T982.QJT63.T5.87',
      dealer: 'S',
      contract: '3NT by S',
      before:
        "You have won the heart lead, and dummy's ♥K is your last guard there. Counting that trick, you have five winners. The ♦A and ♣A are missing.",
      played: 'HQ H5 H9 HA',
      play: [
        ask(
          'You have time to drive out only one ace. Which suit?',
          'C2 C4 C9 CJ',
          'You need four more tricks. Clubs will give four, and diamonds only two or three. Keep leading clubs until the ace appears.',
        ),
      ],
      after:
        'Three spades, two hearts and four clubs make nine. Count the tricks that a suit will give before you play it.',
    },
    {
      deal: 'N:A73.K52.A642.853 J942.J86.K95.QJT K5.A73.J73.AK642 QT86.QT94.QT8.97',
      dealer: 'S',
      contract: '3NT by S',
      before: 'You have won the spade lead with your king. Counting that trick, you have seven winners.',
      played: 'S6 S3 SJ SK',
      play: [
        ask(
          'Which suit can give two more?',
          'CA C6 C4 C2',
          'You have eight clubs, so the defenders have five, usually split 3–2. Take two rounds and lose one, and your last two clubs are winners.',
        ),
      ],
      after:
        'Five missing cards split 3–2 about two times in three. A small card is a winner once nobody else has any of its suit.',
    },
    {
      deal: 'N:74.853.A8653.J42 986.QJ962.J7.KT8 AK5.AK4.K42.A653 QJT32.T7.QT9.Q97',
      dealer: 'S',
      contract: '3NT by S',
      before:
        "You have won the spade lead. You have seven winners, and need dummy's two long diamonds. Dummy's only entry is the ♦A.",
      played: 'SQ S4 S9 SK',
      play: [
        say('Take the ♦K, then lead a small diamond.'),
        'DK D9 D3 D7 D2 DT',
        ask(
          'Which diamond do you play from dummy?',
          'D5 D6 D8',
          'You must lose one diamond, so lose it now. Later your last diamond goes to the ace, and you are in dummy to take two more.',
        ),
      ],
      after:
        'Losing a trick on purpose is a **duck**. Taking the ace and then losing the third round sets up two diamonds that you cannot reach.',
    },
  ],
};
