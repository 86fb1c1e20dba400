export { baselineCard } from './baseline/card.ts';
