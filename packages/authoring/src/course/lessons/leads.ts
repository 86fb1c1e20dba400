import { ask, type WrittenLesson } from '../written.ts';

export const LEADS: WrittenLesson = {
  states: ['leads'],
  pages: [
    "The defender on declarer's left leads to the first trick, before dummy is seen. First choose the suit.\n\nIf partner has bid a suit, usually lead it.\n\n**Against notrump,** lead your longest suit, to set up its small cards.\n\n**Against a suit,** lead from touching high cards, or lead a singleton and hope to ruff.",
    'Then choose the card, so that partner can read it.\n\n**Top of a sequence:** the king from K Q J, or the queen from Q J 10.\n\n**Fourth highest** from a long suit with no sequence: the five from K J 8 5 3.\n\n**Top of a doubleton:** the eight from 8 3.',
  ],
  boards: [
    {
      deal: 'N:973.T98.J93.JT95 A84.KQJ5.AK6.K42 KQJT5.A73.842.63 62.642.QT75.AQ87',
      dealer: 'E',
      contract: '3NT by E',
      before: 'East opened 2NT, and West raised to 3NT. You need five tricks.',
      bidding: ['2NT Pass 3NT Pass Pass Pass'],
      play: [
        ask(
          'What do you lead?',
          'SK',
          'Your longest suit, and the top of its sequence. The king tells partner that you have the queen. Your ♥A may let you in later to take the long spades.',
        ),
      ],
      after:
        'Declarer has eight winners, and needs a heart trick. A spade lead drives out the ♠A first, so when you win the ♥A you have spades to take.',
    },
    {
      deal: 'N:T9853.Q94.84.T96 AKQ.A7.KJ53.QJ42 J7.KJ853.A62.853 642.T62.QT97.AK7',
      dealer: 'E',
      contract: '3NT by E',
      before: 'Again East opened 2NT, and West raised to 3NT.',
      bidding: ['2NT Pass 3NT Pass Pass Pass'],
      play: [
        ask(
          'What do you lead?',
          'H5',
          'The fourth highest of your longest suit. If partner has the ace or the queen, your small hearts may well become tricks.',
        ),
      ],
      after:
        "Partner's ♥Q helps to drive out the ace. Declarer needs diamond tricks, and your ♦A lets you in to take the hearts. Any other suit is too slow.",
    },
    {
      deal: 'N:KQJT5.Q8.A984.T8 A9.AT9.JT6.KQJ75 83.J6432.Q75.642 7642.K75.K32.A93',
      dealer: 'N',
      contract: '3NT by E',
      before: 'Partner opened 1♠. East bid 1NT, and West raised to 3NT.',
      bidding: ['1S 1NT Pass 3NT Pass Pass Pass'],
      play: [
        ask(
          'What do you lead?',
          'S8',
          "Lead partner's suit, with the top of your doubleton. Even if you set up your hearts, you could hardly get in to take them. Partner has the high cards.",
        ),
      ],
      after: "A spade lead drives out declarer's only guard, and partner has the ♦A to get in with.",
    },
    {
      deal: 'N:2.AT96.KQT96.T42 QJT97.KJ.AJ52.K9 A63.8752.4.J8653 K854.Q43.873.AQ7',
      dealer: 'E',
      contract: '4S by E',
      before: 'The opponents bid only spades: 1♠, 3♠, 4♠. You need four tricks.',
      bidding: ['1S Pass 3S Pass 4S Pass Pass Pass'],
      play: [
        ask(
          'What do you lead?',
          'D4',
          'Lead the singleton, and hope to ruff the next diamond. Your ♠A means that declarer cannot draw your small trumps before you get a second chance.',
        ),
      ],
      after:
        "After a diamond lead, take your ♠A early and lead a heart to partner's ace. Partner takes a top diamond, and leads another for you to ruff.",
    },
  ],
};
