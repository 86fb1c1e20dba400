export { type Claim, judgeClaim, type Ruling } from './claims/judge.ts';
