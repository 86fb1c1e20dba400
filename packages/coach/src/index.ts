export { explainRobotCalls, hintCall } from './calls/judged-call.ts';
export { type Prospect, prospectOf } from './calls/prospects.ts';
export { type CallToReview, type ReviewedCall, reviewCall } from './calls/review-call.ts';
export { type Claim, judgeClaim, type Ruling } from './claims/judge.ts';
export { hintCard } from './hint.ts';
export { checkLessonBoard, type LessonBoardToCheck } from './lessons/check.ts';
export { valuePlay } from './review/play-values.ts';
export { type CardToReview, type ReviewedCard, reviewCard, weighCard } from './review/verdict.ts';
