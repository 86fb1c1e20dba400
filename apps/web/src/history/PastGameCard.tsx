import type { GameResult, PastGame } from '@tenace/api';
import { SEAT_NAMES, sideOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../bridge/words.ts';
import { dailyPath } from '../daily/paths.ts';
import { DRILL_NAMES } from '../drills/words.ts';
import { MODE_NAMES, standingWords, weAndThey } from '../scores/words.ts';
import { BoardRows } from './BoardRows.tsx';
import { RemoveGame } from './RemoveGame.tsx';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function resultWords({ mode, user_position, boards }: PastGame, { total, running_score }: GameResult): string {
  if (boards.length === 0) return 'no board finished';
  if (total) return weAndThey(total, sideOf(user_position));
  return running_score ? standingWords(mode, running_score) : counted(boards.length, 'board');
}

interface PastGameCardProps {
  readonly game: PastGame;
  readonly open: boolean;
  readonly onToggle: (open: boolean) => void;
}

export function PastGameCard({ game, open, onToggle }: PastGameCardProps): ReactNode {
  const first = game.first ?? game;
  const assisted = game.boards.filter((board) => (board.first ?? board).assisted).length;
  const again = game.boards.filter((board) => board.first).length;
  const facts = [
    WHEN.format(new Date(game.started_at)),
    SEAT_NAMES[game.user_position],
    !first.game_over && game.mode !== 'practice' && 'unfinished',
    assisted > 0 && `${assisted} assisted`,
    again > 0 && `${again} played again`,
    game.first && `later, assisted: ${resultWords(game, game)}`,
  ];
  const title = `${game.name ? `${game.name} · ` : ''}${game.drill ? DRILL_NAMES[game.drill] : MODE_NAMES[game.mode]}: ${resultWords(game, first)}`;
  return (
    <details className="past-game" open={open} onToggle={({ currentTarget }) => onToggle(currentTarget.open)}>
      <summary>
        <b>{title}</b> <span className="quiet">{facts.filter(Boolean).join(' · ')}</span>
      </summary>
      {game.boards.length > 0 && <BoardRows game={game} />}
      <Link href={`/games/${game.game_id}`} className="button button-plain">
        {game.game_over && !game.replaying ? 'Open' : 'Carry on'}
      </Link>
      {game.day && (
        <Link href={dailyPath(game.day)} className="button button-plain">
          Standings
        </Link>
      )}
      <RemoveGame gameId={game.game_id} title={title} isDaily={game.day !== undefined} />
    </details>
  );
}
