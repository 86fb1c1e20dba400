import type { Holdings } from '@tenace/api';

const some = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** "3 games", or "1 game and 2 bidding systems". */
export const describe = ({ games, systems, drafts, classes, answers }: Holdings): string =>
  new Intl.ListFormat('en-GB').format([
    some(games, 'game'),
    ...(systems > 0 ? [some(systems, 'bidding system')] : []),
    ...(drafts ? [some(drafts, 'lesson')] : []),
    ...(classes ? [classes === 1 ? '1 class' : `${classes} classes`] : []),
    ...(answers ? [some(answers, 'answered problem')] : []),
  ]);
