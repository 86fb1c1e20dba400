export { lessonAsPbn } from './as-pbn.ts';
export { lessonFromFile, type OpenedLesson } from './from-file.ts';
export type { Bidder } from './whole-deal.ts';
