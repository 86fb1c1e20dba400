import type { PlayState, RunningScore, Traveller, TravellerLine } from '@tenace/api';
import { type Drill, sideOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../bridge/Suit.tsx';
import { counted } from '../bridge/words.ts';
import { TravellerTable, tablePath, useTraveller } from '../scores/TravellerTable.tsx';
import { impWords } from '../scores/words.ts';
import { expertWords } from './expert-words.ts';
import '../scores/GameScore.css';

const FAIRNESS: Readonly<Record<Drill, string>> = {
  declare: 'The Expert had the same lead and the same opponents, and saw only what you could.',
  defend: 'The Expert had the same partner and the same declarer, and saw only what you could.',
  lead: 'Both leads are played out double dummy on this one deal, so a good lead can lose. Review judges yours on what you could see.',
  bid: 'Both contracts are played out double dummy on this one deal, so a good one can fail. Review judges your calls on what you could see.',
};

function boardWords({ points, waiting }: Traveller['standing']): string {
  if (waiting > 0) return 'The Expert is still playing this board…';
  if (points === 0) return 'Level with the Expert.';
  return points > 0
    ? `You gain ${counted(points, 'IMP')} on the Expert.`
    : `You lose ${counted(-points, 'IMP')} to the Expert.`;
}

function totalWords({ points, boards, waiting, assisted = 0 }: RunningScore): string {
  const notes = [assisted > 0 && `${assisted} assisted`, waiting > 0 && `${waiting} still to be scored`].filter(
    Boolean,
  );
  return `After ${counted(boards, 'board')}: ${impWords(points)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

const isSameAttempt = (own: TravellerLine, { auction, played, result }: PlayState): boolean =>
  [...own.auction, ...own.play].join() === [...auction, ...played].join() && own.score_ns === result?.score_ns;

interface DrillScoreProps {
  readonly state: PlayState;
  readonly drill: Drill;
  readonly board: number;
}

/** A finished board beside the Expert's, and the running total. */
export default function DrillScore({ state, drill, board }: DrillScoreProps): ReactNode {
  const { game_id, user_position: seat } = state;
  const { reply, error } = useTraveller(game_id, board);
  if (!reply) return <p className="game-score quiet">{error?.message ?? 'Fetching the score…'}</p>;
  const [own, expert] = reply.tables;
  return (
    <div className="game-score">
      <div className="game-score-line" role="status">
        <p>{boardWords(reply.standing)}</p>
        <p>{totalWords(reply.running_score)}</p>
      </div>
      {own && board === state.board && !isSameAttempt(own, state) && <p>Your first try is the one that counts.</p>}
      {own && expert && (
        <p>
          <SuitText text={expertWords(drill, seat, reply.dealer, own, expert)} />
        </p>
      )}
      <TravellerTable gameId={game_id} mode="imps" us={sideOf(seat)} traveller={reply} />
      {expert && drill !== 'lead' && (
        <Link href={tablePath(game_id, board, expert.table)} className="button button-plain">
          See the Expert’s {drill === 'bid' ? 'auction' : 'play'}
        </Link>
      )}
      <p className="quiet">{FAIRNESS[drill]}</p>
    </div>
  );
}
