import type { GameSummary } from '@tenace/api';
import { displayContract, parseContract, SEAT_NAMES } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useReply } from '../api/useReply.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { LEVEL_NAMES } from '../bridge/words.ts';
import { DRILL_NAMES } from '../drills/words.ts';
import { MODE_NAMES } from '../scores/words.ts';
import { Icon } from '../ui/Icon.tsx';
import { MOST_SHOWN, UNFINISHED_GAMES } from './unfinished-games.ts';

const WHEN: Intl.DateTimeFormatOptions = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
};

function stageOf(game: GameSummary): string {
  if (game.phase === 'finished') return game.display_message;
  const contract = game.contract && parseContract(game.contract);
  return contract && game.declarer ? `${displayContract(contract)} by ${SEAT_NAMES[game.declarer]}` : 'in the auction';
}

export function RecentGames(): ReactNode {
  const { reply, error } = useReply('listGames', UNFINISHED_GAMES);
  const games = reply?.games;
  if (!error && !games?.length) return null;
  return (
    <section className="home-panel home-recent paper">
      <h2>Carry on</h2>
      {error && <p role="alert">{error.message}</p>}
      <ul className="home-games">
        {games?.slice(0, MOST_SHOWN).map((game) => (
          <li key={game.game_id}>
            <Link href={`/games/${game.game_id}`}>
              <span>
                <b>
                  <SuitText text={`Board ${game.board}: ${stageOf(game)}`} />
                </b>
                <span className="quiet">
                  {game.lesson?.title ??
                    `${game.day ? "The day's boards" : game.drill ? DRILL_NAMES[game.drill] : MODE_NAMES[game.mode]} · ${LEVEL_NAMES[game.strategy]} robots`}{' '}
                  · {new Date(game.updated_at).toLocaleString(undefined, WHEN)}
                </span>
              </span>
              <Icon name="next" />
            </Link>
          </li>
        ))}
      </ul>
      {games && games.length > MOST_SHOWN && (
        <Link href="/history" className="button button-plain">
          {reply?.more && 'Over '}
          {games.length - MOST_SHOWN} more to carry on
        </Link>
      )}
    </section>
  );
}
