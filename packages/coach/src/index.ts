export { hintCall } from './call-advice.ts';
export { type Claim, judgeClaim, type Ruling } from './claims/judge.ts';
export { hintCard } from './hint.ts';
export { type CallsToReview, type ReviewedCall, reviewCalls } from './review/calls.ts';
export { valuePlay } from './review/play-values.ts';
export { type CardToReview, type ReviewedCard, reviewCard } from './review/verdict.ts';
