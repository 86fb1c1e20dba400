export { lessonAsPbn } from './as-pbn.ts';
export { lessonFromFile, type OpenedLesson } from './from-file.ts';
export { withMissingHands } from './missing-hands.ts';
export type { Bidder } from './whole-deal.ts';
