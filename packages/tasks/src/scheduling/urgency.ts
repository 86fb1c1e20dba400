import type { TaskName } from '../tasks.ts';

/** Most urgent first. A question is about a bidding system, and takes milliseconds; a request may take seconds. */
export const URGENCIES = ['move', 'question', 'request', 'review', 'other-table', 'par', 'hard-par'] as const;
export type Urgency = (typeof URGENCIES)[number];

export const URGENCY_OF: Readonly<Record<TaskName, Urgency>> = {
  systemCall: 'move',
  mctsCall: 'move',
  expertCall: 'move',
  baselineCard: 'move',
  mctsCard: 'move',
  expertCard: 'move',
  meanings: 'question',
  reasonsAgainst: 'question',
  courseLesson: 'question',
  countHands: 'question',
  holdingSystems: 'question',
  hintCall: 'request',
  hintCard: 'request',
  judgeClaim: 'request',
  unlosableTricks: 'request',
  trySystem: 'request',
  findPracticeBoard: 'request',
  drillBoard: 'request',
  solveTable: 'request',
  solveCards: 'request',
  solvePlay: 'request',
  reviewCall: 'review',
  reviewCard: 'review',
  explainRobotCalls: 'review',
  valuePlay: 'review',
  playOtherTable: 'other-table',
  drillMove: 'other-table',
  parScore: 'par',
  hardParScore: 'hard-par',
};
