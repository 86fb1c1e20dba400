import { BLANK_LESSON, BLANK_SCRIPT } from '../src/index.ts';

/** South bids 1NT, and plays in 3NT on the lead of the ♠K. */
export const HOLD_UP = {
  ...BLANK_SCRIPT,
  deal: 'N:85.K72.KJT93.K64 T74.JT95.A72.J98 A63.AQ4.Q85.A753 KQJ92.863.64.QT2',
  dealer: 'S',
  vul: 'None',
  auction: ['1NT', 'Pass', '3NT', 'Pass', 'Pass', 'Pass'],
  play: ['SK', 'S5', 'S4', 'S3', 'SQ', 'S8', 'S7', 'S6', 'SJ', 'C4', 'ST', 'SA'],
  before: 'You hold a *balanced* hand.',
  notes: [{ step: 7, text: 'West leads the !SK.' }],
  questions: [
    { step: 0, prompt: 'What do you open?', accept: [], reason: 'Sixteen points is 1NT.' },
    { step: 9, prompt: 'Do you win it?', accept: [], reason: 'Hold up the ace.' },
  ],
  after: 'East had no spade left to lead.',
} as const;

/** West, the pupil, leads against the same contract. */
export const LEAD = {
  ...HOLD_UP,
  seat: 'W',
  play: ['SK'],
  start: 6,
  before: 'Now you defend.',
  notes: [],
  questions: [{ step: 6, prompt: 'What do you lead?', accept: [], reason: 'Top of a sequence.' }],
  after: 'The sequence is safe.',
} as const;

export const LESSON = {
  ...BLANK_LESSON,
  title: 'Holding up',
  pages: ['An ace can <b>wait</b>.'],
  boards: [HOLD_UP, LEAD],
};
