import type { PlayState, RunningScore, Sheet } from '@tenace/api';
import { otherSide, sideOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { useReply } from '../api/useReply.ts';
import { counted } from '../bridge/words.ts';
import { BoardRows } from '../history/BoardRows.tsx';
import { TravellerTable, useTraveller } from './TravellerTable.tsx';
import { WeTheySheet } from './WeTheySheet.tsx';
import { standingWords, verdictOf } from './words.ts';
import './GameScore.css';

function SheetScore({ state, sheet }: { readonly state: PlayState; readonly sheet: Sheet }): ReactNode {
  const us = sideOf(state.user_position);
  return (
    <div className="game-score">
      {state.game_over && (
        <p className="game-score-line" data-final="true">
          The {state.mode === 'rubber' ? 'rubber' : 'Chicago'} is over.{' '}
          {verdictOf(sheet.total[us] - sheet.total[otherSide(us)], 'point')}
        </p>
      )}
      <WeTheySheet sheet={sheet} us={us} board={state.board} />
    </div>
  );
}

function finalWords({ mode, day }: PlayState, score: RunningScore): string {
  if (day) return `You score ${standingWords(mode, score)}, which may change as others play.`;
  if (mode === 'imps') return `The match is over. ${verdictOf(Math.round(score.points * 10) / 10, 'IMP')}`;
  return `The session is over. You score ${standingWords(mode, score)}: ${score.points} of ${score.top} matchpoints.`;
}

function BoardsOfGame({ state }: { readonly state: PlayState }): ReactNode {
  const { reply } = useReply(
    'history',
    { game_id: state.game_id },
    { revision: state.version, isUnfinished: ({ waiting }) => waiting },
  );
  const game = reply?.games[0];
  return (
    game && (
      <>
        <h3>All the boards</h3>
        <BoardRows game={game} />
      </>
    )
  );
}

/** The traveller of a finished board, and the running score. At the game's end, a line for each board too. */
export function DuplicateScore({ state, board }: { readonly state: PlayState; readonly board: number }): ReactNode {
  const { reply, error } = useTraveller(state.game_id, board);
  if (!reply) return <p className="game-score quiet">{error?.message ?? 'Fetching the traveller…'}</p>;
  const { running_score: score } = reply;
  const final = state.game_over && score.waiting === 0;
  return (
    <div className="game-score">
      <p className="game-score-line" data-final={final} role="status">
        {final
          ? finalWords(state, score)
          : `After ${score.boards} of ${counted(state.board_count ?? 0, 'board')}: ${standingWords(state.mode, score)}${score.waiting > 0 ? ' so far' : ''}`}
      </p>
      <TravellerTable gameId={state.game_id} mode={state.mode} us={sideOf(state.user_position)} traveller={reply} />
      {state.game_over && score.boards > 1 && <BoardsOfGame state={state} />}
    </div>
  );
}

/** The game's score, with a board's result. */
export const GameScore = ({ state }: { readonly state: PlayState }): ReactNode =>
  state.sheet ? <SheetScore state={state} sheet={state.sheet} /> : <DuplicateScore state={state} board={state.board} />;
