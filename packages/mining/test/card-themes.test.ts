import { explanationOf } from '@tenace/problems';
import { describe, expect, it } from 'vitest';
import { textbook } from './textbook.ts';

// Each case is a theme, a position, and a near miss: why it is one, and what it changes. Hands run clockwise from North.
const CASES = [
  {
    theme: 'finesse',
    name: 'the queen from ace-queen',
    position: [
      '7NT S',
      'xxx.xxx.xxxx.AQx xxx.xxxx.xx.T9xx AKQJ.AKQ.AKQx.xx T9x.JT9.JT9.KJxx',
      'HJ Hx Hx HA Cx Cx',
      'CQ CA',
    ],
    miss: {
      why: 'nothing is missing between the two cards',
      hands: 'xxx.xxx.xxxx.AKx xxx.xxxx.xx.T9xx AKQJ.AKQ.AKQx.xx T9x.JT9.JT9.QJxx',
      choices: 'CK CA',
    },
  },
  {
    theme: 'finesse',
    name: 'a lead towards it, with the only entry',
    position: ['6NT S', 'Axx.xxx.xxxx.xxx xxx.xxxx.xx.K9xx KQJ.AKQ.AKQJ.AQx T9xx.JT9.T9x.JTx', 'ST SA Sx SJ', 'Cx Hx'],
    miss: {
      why: 'the king is behind it',
      hands: 'Axx.xxx.xxxx.xxx xxx.xxxx.xx.J9xx KQJ.AKQ.AKQJ.AQx T9xx.JT9.T9x.KTx',
    },
  },
  {
    theme: 'cash-out',
    name: 'with the only entry',
    position: ['6NT S', 'xxx.xxx.AKQx.xxx xxx.xxx.xx.KQJT9 AKQJ.AKQJ.x.Axxx T9x.T9x.JT9xxx.x', 'DJ DA Dx Dx', 'DK Sx'],
    miss: {
      why: 'the winners can be reached later',
      hands: 'xxx.xxx.AKQx.xxx xxx.xxx.xx.KQJT9 AKQJ.AKQJ.xx.Axx T9x.T9x.JT9xx.xx',
    },
  },
  {
    theme: 'drop',
    name: 'a bare king',
    position: [
      '7NT S',
      'xxx.xxx.xxxx.AQx xxxx.xxxxx.xxx.K AKQJ.AKQ.AKQx.xx T9.JT.JT.JT9xxxx',
      'HJ Hx Hx HA Cx Cx',
      'CA CQ',
    ],
    miss: { why: 'the king is guarded', hands: 'xxx.xxx.xxxx.AQx xxx.xxxx.xx.K9xx AKQJ.AKQ.AKQx.xx T9x.JT9.JT9.JTxx' },
  },
  {
    theme: 'refusing-finesse',
    name: 'with nine tricks on top',
    position: [
      '3NT S',
      'xx.QJx.QJxx.AQxx xxxx.xxxx.xx.KT9 Ax.AKx.AKxx.xxxx KQJT9.T9x.T9x.Jx',
      'SK Sx Sx SA Cx Cx',
      'CA CQ',
    ],
    miss: {
      why: 'the finesse would win',
      hands: 'xx.QJx.QJxx.AQxx xxxx.xxxx.xx.JT9 Ax.AKx.AKxx.xxxx KQJT9.T9x.T9x.Kx',
    },
  },
  {
    theme: 'safety-play',
    name: 'when the finesse would often be an overtrick',
    position: [
      '3NT S',
      'xx.QJx.QJxx.AQxx xxxx.xxxx.xx.KT9 Ax.AKx.AKxx.xxxx KQJT9.T9x.T9x.Jx',
      'SK Sx Sx SA Cx Cx',
      'CA CQ',
    ],
    options: { others: [['CK', 'CJ']] },
    miss: { why: 'it never costs one' },
  },
  {
    theme: 'hold-up',
    name: 'an ace at notrump',
    position: ['3NT S', 'xx.Qxx.KQJ9x.xxx xxx.xxxx.Axx.JT9 Axx.AKx.Txx.AKxx KQJT9.JT9.xx.Qxx', 'SK Sx Sx', 'Sx SA'],
    miss: {
      why: 'the other card could not win either',
      hands: 'xx.Qxx.KQJ9x.xxx xxx.xxxx.Axx.JT9 Qxx.AKx.Txx.AKxx AKJT9.JT9.xx.Qxx',
      choices: 'Sx SQ',
    },
  },
  {
    theme: 'hold-up',
    name: "against dummy's long suit",
    position: [
      '3NT W',
      'QJT9x.QJTx.xx.Qx xx.xxx.KQJT9.xxx xxx.xxx.Axx.JT9x AKx.AKx.xxx.AKxx',
      'SQ Sx Sx SA Dx Dx DK',
      'Dx DA',
    ],
    miss: { why: 'the ace is taken', choices: 'DA Dx' },
  },
  {
    theme: 'duck',
    name: 'to keep an entry in the suit',
    position: [
      '3NT S',
      'xxx.xxx.AKxxx.xx xxxx.xxxx.xx.xxx AKx.AKx.xxx.Axxx QJT.QJT.QJT.KQJT',
      'SQ Sx Sx SA Dx DT DA Dx',
      'Dx DK',
    ],
    miss: {
      why: 'no top card is kept',
      hands: 'xxx.xxx.AQxxx.xx xxxx.xxxx.xx.xxx AKx.AKx.xxx.Axxx QJT.QJT.KJT.KQJT',
      choices: 'Dx DQ',
    },
  },
  {
    theme: 'unblock',
    name: 'the honour from the short hand first',
    position: ['3NT S', 'xx.xxx.AQJxx.xxx xxxx.xxxx.xx.JT9 AKxx.AKx.Kx.xxxx QJT.QJT.T987.AKQ', 'SQ Sx Sx SA', 'DK Dx'],
    miss: {
      why: 'the suit is solid enough to overtake',
      hands: 'xx.xxx.AQJT9.xxx xxxx.xxxx.xx.JT9 AKxx.AKx.Kx.xxxx QJT.QJT.xxxx.AKQ',
    },
  },
  {
    theme: 'unblock',
    name: "a king under dummy's ace",
    position: ['3NT W', 'QJT9x.JT9.Ax.Qxx Axx.xxx.KQJT.xxx Kx.xxxx.xxxx.JT9 xxx.AKQ.xxx.AKxx', 'SQ SA', 'SK Sx'],
    miss: {
      why: 'partner is the shorter',
      hands: 'QJT.JT9x.Ax.Qxxx Axx.xxx.KQJT.xxx K9xx.xxx.xxxx.JT xxx.AKQ.xxx.AKxx',
    },
  },
  {
    theme: 'overtake',
    name: 'a bare king, to reach dummy',
    position: [
      '3NT S',
      'xxx.xxx.AQJT9.xx xxxx.xxxx.xxxxx.- AKx.AKx.K.Axxxxx QJT.QJT.xx.KQJT9',
      'SQ Sx Sx SA DK Dx',
      'DA Dx',
    ],
    miss: {
      why: 'the card led would not have won',
      hands: 'xxx.xxx.AQJ8x.xx xxxx.xxxx.KT9.T9 AKx.AKx.7.Axxxxx QJT.QJT.xxxx.KQJ',
      played: 'SQ Sx Sx SA D7 Dx',
    },
  },
  {
    theme: 'entry',
    name: "keeping dummy's ace for the long suit",
    position: ['3NT S', 'Ax.xxx.KQJT9.xxx xxx.xxx.Axxx.xxx Kxx.AKxx.xx.AKxx QJT9x.QJT.xx.QJT', 'SQ', 'Sx SA'],
    miss: {
      why: 'only one hand can win',
      hands: 'Ax.xxx.KQJT9.xxx Kxx.xxx.Axxx.xxx xxx.AKxx.xx.AKxx QJT9x.QJT.xx.QJT',
    },
  },
  {
    theme: 'ruff-in-dummy',
    name: 'before drawing trumps',
    position: ['5S S', '98.x.xxxx.xxxxxx xxx.xxxxx.xxx.T9 AKQJT.Axx.AKx.Ax xxx.KQJT.QJT.KQJ', 'HK Hx Hx HA', 'Hx SA'],
    miss: {
      why: 'the ruff is in the long hand',
      hands: '98.Axx.AKx.xxxxx xxx.xxxxx.xxx.T9 AKQJT.x.xxxx.Axx xxx.KQJT.QJT.KQJ',
      played: 'HK HA Hx Hx',
      choices: 'Hx Sx',
    },
  },
  {
    theme: 'draw-trumps',
    name: 'before a winner is ruffed',
    position: ['7S S', 'xxx.xxx.xxxx.Kxx xxx.-.xxxx.T9xxxx AKQJT.AKQ.AKQ.Ax xx.JT9xxxx.JT.QJ', 'CQ Cx Cx CA', 'SA HA'],
    miss: { why: 'nobody can ruff', hands: 'xxx.xxx.xxxx.Kxx xxx.xxx.xxx.T9xx AKQJT.AKQ.AKQ.Ax xx.JT9x.JTx.QJxx' },
  },
  {
    theme: 'discard-loser',
    name: 'before the ace of trumps gets in',
    position: ['6S S', 'xxx.Axx.AQx.xxxx xx.xxxx.xxxxx.xx KQJT9x.xx.Kx.AKQ Ax.KQJT.JT9.JT9x', 'HK HA Hx Hx', 'Dx Sx'],
    miss: {
      why: 'it can wait until trumps are drawn',
      hands: 'xxx.Axx.AQx.xxxx xx.xxxx.xxxxx.xx AKQJT9.xx.Kx.AKQ xx.KQJT.JT9.JT9x',
    },
  },
  {
    theme: 'set-up',
    name: 'while the stopper remains',
    position: ['3NT S', 'xxx.Kxx.KQJT.xxx x.xxxxx.xxxxx.xx AKx.Axx.xxx.AKQx QJT9xx.QJ.A.JT9x', 'SQ Sx Sx SA', 'Dx SK'],
    miss: {
      why: 'the suit is solid already',
      hands: 'xxx.Kxx.AKQJ.xxx x.xxxxx.xxxxx.xx AKx.Axx.xxx.AKQx QJT9xx.QJ.T.JT9x',
    },
  },
  {
    theme: 'endplay',
    name: 'into an ace-queen',
    position: [
      '6NT S',
      'xxx.xxx.xxxx.xxx xx.xxxx.xxx.xxxx AKQJT.AKQ.AKx.AQ xxx.JT9.QJT.KJT9',
      'HJ Hx Hx HA HK Hx Hx Hx HQ Hx Hx Hx SA Sx Sx Sx SK Sx Sx Sx SQ Sx Sx Hx SJ Cx Dx Cx ST Cx Cx Cx DA Dx Dx Dx DK Dx Dx Dx',
      'Dx CA',
    ],
    miss: {
      why: 'the finesse works for anyone',
      hands: 'xxx.xxx.xxxx.xxx xx.xxxx.xxx.Kxxx AKQJT.AKQ.AKx.AQ xxx.JT9.QJT.JT98',
    },
  },
  {
    theme: 'ruffing-finesse',
    name: 'running a king through the ace',
    position: [
      '7S S',
      '987.KQJT.xxx.Axx x.A9xxx.xxxx.xxx AKQJTxx.-.AKx.xxx xx.xxxx.QJT.KQJT',
      'CK CA Cx Cx HK Hx',
      'Cx Sx',
    ],
    miss: {
      why: 'the ace is behind it',
      hands: '987.KQJT.xxx.Axx x.9xxxx.xxxx.xxx AKQJTxx.-.AKx.xxx xx.Axxx.QJT.KQJT',
    },
  },
  {
    theme: 'ruff-high',
    name: 'in front of a void',
    position: [
      '6S S',
      'xxx.xxxx.xx.xxxx x.AKQJTxx.xxx.xx AKQJTx.x.AKQ.AKQ 98x.x.JT9xx.JT9x',
      'Hx Hx HA Hx HK',
      'SA Sx',
    ],
    miss: {
      why: 'the next hand must follow',
      hands: 'xxx.xxxx.xx.xxxx x.AKQJTx.xxxx.xx AKQJTx.x.AKQ.AKQ 98x.xx.JT9x.JT9x',
    },
  },
  {
    theme: 'ruff-or-discard',
    name: 'ruffing a winner',
    position: [
      '6S S',
      'xxx.xxxx.xx.xxxx x.AKQJTxx.xxx.xx AKQJTx.x.AKQ.AKQ 98x.x.JT9xx.JT9x',
      'Hx Hx HA Hx HK',
      'SA DQ',
    ],
    miss: { why: 'both cards are discards', choices: 'CQ DQ' },
  },
  {
    theme: 'cover',
    name: 'an unsupported queen',
    position: [
      '7NT W',
      'T9x.JT9.JT9x.T9x xxx.xxx.Axxx.Qxx xxx.xxxx.xx.Kxxx AKQJ.AKQ.KQx.AJx',
      'DJ DA Dx Dx CQ',
      'CK Cx',
    ],
    miss: { why: 'a small card is led', played: 'DJ DA Dx Dx Cx' },
  },
  {
    theme: 'no-cover',
    name: 'the first of touching honours',
    position: [
      '7NT W',
      'T9x.JT9.JT9x.Txx xxx.xxx.Axxx.QJ9 xxx.xxxx.xx.Kxxx AKQJ.AKQ.KQx.Axx',
      'DJ DA Dx Dx CQ',
      'Cx CK',
    ],
    miss: { why: 'a small card is led', played: 'DJ DA Dx Dx C9' },
  },
  {
    theme: 'second-hand-low',
    name: 'an ace in front of king-queen',
    position: [
      '6NT W',
      'T9x.JT9.JT9x.9xx xxx.xxx.Axxx.xxx xxx.xxxx.xx.AJTx AKQJ.AKQ.KQx.KQx',
      'DJ DA Dx Dx Cx',
      'Cx CA',
    ],
    miss: { why: 'an honour is put in', choices: 'CJ CA' },
  },
  {
    theme: 'second-hand-high',
    name: 'in front of a bare king',
    position: [
      '7S W',
      'xx.JT9.JT9x.9xxx xxx.xxx.Axxx.xxx xx.xxxx.xx.AQJTx AKQJT9.AKQ.KQx.K',
      'DJ DA Dx Dx Cx',
      'CA Cx',
    ],
    miss: { why: 'both cards are honours', choices: 'CA CQ' },
  },
  {
    theme: 'third-hand-high',
    name: 'a king over small cards',
    position: ['3NT W', 'AJxxx.xxx.xx.xxx xxx.xxx.KQJT.xxx K8x.JT9x.xxx.QJT QT.AKQ.Axxx.AKxx', 'Sx Sx', 'SK S8'],
    miss: { why: 'it is not the highest card', choices: 'S8 Sx' },
  },
  {
    theme: 'keep-honour',
    name: "a king over dummy's queen",
    position: ['4NT W', 'T9xxx.xxx.xx.Kxx Qxx.xxx.KQJT.xxx KJx.JT9x.xxx.QJT Ax.AKQ.Axxx.Axxx', 'ST Sx', 'SJ SK'],
    miss: { why: 'dummy has no honour', hands: 'T9xxx.xxx.xx.Kxx xxx.xxx.KQJT.xxx KJx.JT9x.xxx.QJT AQ.AKQ.Axxx.Axxx' },
  },
  {
    theme: 'defensive-ruff',
    name: "returning partner's singleton",
    position: ['6S W', 'xxx.x.xxxx.xxxxx xxx.JT9x.xxx.xxx xx.Axxxx.JT9.QJT AKQJT.KQx.AKQ.AK', 'Hx Hx HA Hx', 'Hx CQ'],
    miss: { why: 'partner has another', hands: 'xxx.xx.xxxx.xxxx xxx.JT9.xxx.xxxx xx.Axxxx.JT9.QJT AKQJT.KQx.AKQ.AK' },
  },
  {
    theme: 'trump-promotion',
    name: "for partner's jack",
    position: [
      '5S W',
      'Jxx.xx.xxxx.xxxx xxx.xxxx.xxx.xxx x.AKQJT.JT9.QJT9 AKQxxx.xx.AKQ.AK',
      'Hx Hx HT Hx HA Hx Hx Hx',
      'HK CQ',
    ],
    miss: {
      why: 'declarer can spare a high trump',
      hands: 'xxx.xx.xxxx.xxxx xxx.xxxx.xxx.xxx x.AKQJT.JT9.QJT9 AKQJT9.xx.AKQ.AK',
    },
  },
  {
    theme: 'force',
    name: 'with four trumps',
    position: ['5S W', 'xx.xxxx.xxx.JT9x xx.xxxx.xxxx.xxx Axxx.AKQJ.xx.xxx KQJT9.x.AKQJ.AKQ', 'Hx Hx HJ Hx', 'HA Dx'],
    miss: {
      why: 'declarer has trumps to spare',
      hands: 'x.xxxx.Jxxx.JT9x xx.xxxx.xxxx.xxx Axx.AKQJ.xx.Qxxx KQJT9xx.x.AKQ.AK',
    },
  },
  {
    theme: 'cash-out',
    name: 'before the loser is thrown',
    position: ['6S W', 'xx.xxxxx.T9x.Kxx 87x.KQJ.xxx.xxxx xx.AT9x.xx.AQJT9 AKQJT9.x.AKQJx.x', 'Hx HJ HA Hx', 'CA Hx'],
    miss: {
      why: 'the card is no winner',
      hands: 'xx.xxxxx.T9x.AKx 87x.KQJ.xxx.xxxx xx.AT9x.xx.QJT9x AKQJT9.x.AKQJx.x',
      choices: 'CQ Hx',
    },
  },
  {
    theme: 'switch',
    name: "to partner's winners",
    position: ['6S W', 'xx.xxxxx.T9x.AKx 87x.KQJ.xxx.xxxx xx.AT9x.xx.QJT9x AKQJT9.x.AKQJx.x', 'Hx HJ HA Hx', 'CQ Hx'],
    miss: { why: 'the same suit is led again', choices: 'Hx CQ' },
  },
  {
    theme: 'return',
    name: 'at notrump',
    position: ['3NT W', 'AJxxx.xxx.xx.xxx xxx.xxx.KQJT.xxx K8x.JT9x.xxx.QJT QT.AKQ.Axxx.AKxx', 'Sx Sx SK ST', 'S8 CQ'],
    miss: { why: 'partner led another suit', choices: 'HJ CQ' },
  },
  {
    theme: 'continue',
    name: 'after a hold-up',
    position: ['3NT E', 'xxx.JT9x.xxx.QJT Axx.AKQ.xxxx.AKx KQJT9.xxx.Ax.xxx xx.xxx.KQJT.xxxx', 'SK Sx Sx Sx', 'SQ Cx'],
    miss: { why: 'it is a new suit', choices: 'Hx Cx' },
  },
  {
    theme: 'discard',
    name: 'the same length as dummy',
    position: [
      '7NT W',
      'xxx.JT9x.xxx.KQJ xxx.xxx.AKQx.xxx xx.xxx.JT9x.xxxx AKQJT.AKQ.xx.Axx',
      'HJ Hx Hx HA SA Sx Sx Sx SK Sx Sx Sx SQ Sx Sx',
      'Cx Dx',
    ],
    miss: { why: 'the other suit guards nothing', choices: 'Cx Hx' },
  },
  {
    theme: 'trump-lead',
    name: 'against ruffs in dummy',
    position: ['5S E', 'xxx.xxxxx.xxx.T9 AKQJT.Axx.AKx.Ax xxx.KQJT.QJT.KQJ 98.x.xxxx.xxxxxx', '', 'Sx HK'],
    miss: { why: 'it is a side suit', choices: 'DQ HK' },
  },
  {
    theme: 'passive',
    name: 'away from no king',
    position: ['7NT E', 'xxx.JT9x.xx.T9xx AKQJ.AKQ.AKQx.AQ T9x.xxx.JT9.KJxx xxx.xxx.xxxx.xxx', '', 'Hx Cx'],
    miss: { why: 'the other lead gives nothing either', choices: 'Hx DJ' },
  },
  {
    theme: 'short-suit-lead',
    name: 'a singleton',
    position: ['6S E', 'xx.Axxxx.JT9.QJT AKQJT.KQx.AKQ.AK xxx.x.xxxx.xxxxx xxx.JT9x.xxx.xxx', '', 'Hx Cx'],
    miss: {
      why: 'partner cannot get in',
      hands: 'xx.Kxxxx.JT9.QJT AKQJT.AQx.AKQ.AK xxx.x.xxxx.xxxxx xxx.JT9x.xxx.xxx',
    },
  },
  {
    theme: 'partners-suit',
    name: 'after an opening bid',
    position: ['6S E', 'xx.Axxxx.JT9.QJT AKQJT.KQx.AKQ.AK xxx.x.xxxx.xxxxx xxx.JT9x.xxx.xxx', '', 'Hx Cx'],
    options: { calls: '1H' },
    miss: { why: 'partner has not bid' },
  },
  {
    theme: 'sequence-lead',
    name: 'at notrump',
    position: ['3NT E', 'xxx.JT9x.xxx.QJT Axx.AKQ.xxxx.AKx KQJT9.xxx.Ax.xxx xx.xxx.KQJT.xxxx', '', 'SK Cx'],
    miss: {
      why: 'it is a low card of the suit',
      hands: '9xx.JT9x.xxx.QJT Axx.AKQ.xxxx.AKx KQJTx.xxx.Ax.xxx xx.xxx.KQJT.xxxx',
      choices: 'Sx Cx',
    },
  },
  {
    theme: 'major-lead',
    name: 'from three small',
    position: ['3NT E', 'AKQJT.xxx.xx.xxx xx.AKQ.AKJ.AKQJT xxx.xxx.Qxxx.xxx xxx.JT9x.xxxx.xx', '', 'Sx Dx'],
    miss: { why: 'the other lead is a major too', choices: 'Sx Hx' },
  },
  {
    theme: 'long-suit-lead',
    name: 'fourth best',
    position: ['3NT E', 'JT9x.xxx.AKx.xxx AKQ.AKQ.Jx.AKQJT xxx.xxx.Q9xxx.xx xxx.JT9x.xxx.xxx', '', 'Dx Sx'],
    miss: { why: 'it is the short suit', choices: 'Cx Sx' },
  },
  {
    theme: 'attacking-lead',
    name: 'from a king against a slam',
    position: ['6S E', 'xx.QJT9x.Axx.JT9 AKQJTx.Ax.xx.AKQ xx.Kxx.xxxx.xxxx 98x.xxx.KQJT.xxx', '', 'Hx Cx'],
    miss: { why: 'it is from nothing', choices: 'Dx Cx' },
  },
];

describe.each(CASES)('$theme: $name', ({ theme, position, options, miss }) => {
  it('is named where only the best card succeeds', () => {
    const { problem, succeeds } = textbook(position, options);
    expect({ theme: problem.theme, succeeds }).toEqual({ theme, succeeds: [true, false] });
    expect(explanationOf(problem).text).not.toMatch(/undefined|NaN| {2}| \./);
  });

  it(`is not named when ${miss.why}`, () => {
    const [terms, hands, played, choices] = position;
    const near = [terms, miss.hands ?? hands, miss.played ?? played, miss.choices ?? choices];
    expect(textbook(near, { isAssumed: true }).problem.theme).not.toBe(theme);
  });
});
