import { ask, type WrittenLesson } from '../written.ts';

export const DEFENCE: WrittenLesson = {
  states: ['leads'],
  pages: [
    '**Third hand high.** When partner leads a small card and dummy plays small, play high. You win the trick, or make declarer pay for it.\n\nBut play no higher than you need. From touching cards, play the lowest. If dummy has a high card, keep yours to beat it when you have a good second card.',
    "**Second hand low.** When declarer leads a small card and you are next, usually play small. Partner still has a turn, and your high cards are meant to capture declarer's.\n\nOn each board you defend 3NT, and need five tricks.",
  ],
  boards: [
    {
      deal: 'N:AJ952.J4.95.AT93 74.K52.QJ73.J864 K83.9863.T64.752 QT6.AQT7.AK82.KQ',
      dealer: 'W',
      contract: '3NT by W',
      before: 'Partner has led the ♠5, the fourth highest of a long suit.',
      bidding: ['2NT Pass 3NT Pass Pass Pass'],
      played: 'S5 S4',
      play: [
        ask(
          'Dummy plays small. Which card do you play?',
          'SK',
          "Third hand high. If you keep the king, declarer wins cheaply. Even if it loses to the ace, it helps to set up partner's suit.",
        ),
        'S6',
        ask(
          'Your king wins. What do you lead now?',
          'S8',
          "Return partner's suit, through declarer's high cards. With two cards left, lead the higher.",
        ),
      ],
      after:
        "Partner has ♠A J 9 over declarer's queen and ten. The king and a spade back give you the first five tricks.",
    },
    {
      deal: 'N:JT.K9852.852.AQ9 K52.73.QJ73.T864 9863.QJ4.T64.752 AQ74.AT6.AK9.KJ3',
      dealer: 'W',
      contract: '3NT by W',
      before: 'Partner has led the ♥5.',
      bidding: ['2NT Pass 3NT Pass Pass Pass'],
      played: 'H5 H3',
      play: [
        ask(
          'Dummy plays small. Which card do you play?',
          'HJ',
          'Play high, but the lower of touching cards. If the jack forces the ace, partner can tell that you have the queen. Playing the queen would deny the jack.',
        ),
      ],
      after: 'The ♥4 would let declarer win with the ten, and keep the ace for a second trick.',
    },
    {
      deal: 'N:T8652.K4.AJ5.J93 Q73.J52.K73.T864 AJ4.9863.864.752 K9.AQT7.QT92.AKQ',
      dealer: 'W',
      contract: '3NT by W',
      before: 'Partner has led the ♠5. This time dummy has the queen.',
      bidding: ['2NT Pass 3NT Pass Pass Pass'],
      played: 'S5 S3',
      play: [
        ask(
          'Dummy plays small. Which card do you play?',
          'SJ',
          "Keep your ace to capture dummy's queen. If partner has the king, your jack wins. If declarer has it, the jack forces it out.",
        ),
      ],
      after: 'Declarer has the ♠K. If you play the ace at once, the king and the queen both win tricks.',
    },
    {
      deal: 'N:T62.72.JT98.KQT9 AKQJ.AK4.K52.752 985.QJT95.A64.J8 743.863.Q73.A643',
      dealer: 'E',
      contract: '3NT by E',
      before: "Declarer has won your heart lead, and leads a small diamond towards dummy's queen.",
      bidding: ['2NT Pass 3NT Pass Pass Pass'],
      played: 'HQ H3 H2 HK D2',
      play: [
        ask(
          'Which card do you play?',
          'D4 D6',
          "Second hand low. Your ace would capture only small cards. Let the queen win, and keep the ace for declarer's king.",
        ),
      ],
      after:
        "If you play the ace at once, declarer's king and dummy's queen both win tricks. With seven others, that is nine.",
    },
  ],
};
