import { sentMeaning } from '@tenace/api';
import { explainCall } from '@tenace/bidding';
import { type JudgingLevel, judgeCall, systemsOf } from '@tenace/robots';
import type { Limit } from '@tenace/solver';
import type { Explained } from './bidding-tasks.ts';
import type { CardSearch } from './card-search.ts';

/** The wait for a thread counts as thinking time, so under load a robot judges less, and in the end bids by rule. */
export const callSearch =
  (level: JudgingLevel) =>
  ({ request, due }: CardSearch, limit: Limit): Explained => {
    const { call, outcome } = judgeCall({ ...request, thinkMs: due - Date.now() }, level, limit).chosen;
    return { call, rule: outcome.source, meaning: sentMeaning(explainCall(systemsOf(request), request, call)) };
  };
