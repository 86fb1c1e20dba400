import { type BoardResult, type BotStrategy, mixSeed, resultOf } from '@tenace/domain';
import { otherTeam, type PlayTable, type Team } from '@tenace/match';
import { BaselineBotStrategy, playOut, type TableTerms } from '@tenace/robots';

export type CardPlayer = Pick<BotStrategy, 'playCard'>;

const byRule = (strategy: CardPlayer): BotStrategy => ({
  bid: new BaselineBotStrategy().bid,
  playCard: (hand, context) => strategy.playCard(hand, context),
});

/** The rules alone bid, so both tables reach the same contract, and only the play differs. */
export const cardPlayTable =
  (strategies: Readonly<Record<Team, CardPlayer>>, terms: Omit<TableTerms, 'seed'>): PlayTable =>
  async ({ id, deal, dealer, vul }, northSouth) => {
    const board = await playOut(
      { board: 1, deal, dealer, vul, auction: [], played: [] },
      { NS: byRule(strategies[northSouth]), EW: byRule(strategies[otherTeam(northSouth)]) },
      { ...terms, seed: mixSeed('robots', id) },
    );
    const { contract, tricks, scoreNS } = resultOf(board) as BoardResult;
    return { auction: board.auction, contract, scoreNS, decisions: [], play: { cards: board.played, tricks } };
  };
