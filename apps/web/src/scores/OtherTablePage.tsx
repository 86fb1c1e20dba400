import { type Board, displaySigned, parseDeal, scoreFor, sideOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { useReply } from '../api/useReply.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { CloseLink } from '../ui/CloseLink.tsx';
import { Notice } from '../ui/Notice.tsx';
import { hasWayBack } from '../ui/way-back.ts';
import { BoardViewer } from '../viewer/BoardViewer.tsx';
import { tablePath, useTraveller } from './TravellerTable.tsx';
import { outcomeWords } from './words.ts';
import './OtherTablePage.css';

/** The auction and play at one table of a duplicate game. */
export default function OtherTablePage(): ReactNode {
  const params = useParams<{ id: string; board: string; table: string }>();
  const { reply: state } = useReply('getState', { game_id: params.id });
  const { reply: traveller, error } = useTraveller(params.id, params.board);
  if (error) return <Notice title={error.message} />;
  if (!state || !traveller) return null;
  const line = traveller.tables.find(({ table }) => String(table) === params.table);
  if (!line) return <Notice title="There is no such table" />;

  const board: Board = {
    board: traveller.board,
    dealer: traveller.dealer,
    vul: traveller.vul,
    deal: parseDeal(traveller.deal),
    auction: line.auction,
    played: line.play,
    ...(line.tricks !== null && { claimed: line.tricks }),
  };
  const title = `Board ${board.board}, ${line.table === 0 ? 'your table' : state.drill ? 'the Expert’s table' : `table ${line.table}`}`;
  const heading = (
    <>
      <h1>{title}</h1>
      <CloseLink otherwise={`/games/${params.id}`} />
    </>
  );
  return (
    <main>
      <title>{`${title} · Tenace`}</title>
      <BoardViewer
        key={line.table}
        board={board}
        notes={{ names: line.names }}
        bottom={state.user_position}
        heading={heading}
      >
        <nav className="paper other-tables" aria-label="Tables">
          {line.auction.length === 0 && <p className="quiet">This table's calls and cards were not recorded.</p>}
          {traveller.tables.map((each) => (
            <Link
              key={each.table}
              href={tablePath(params.id, board.board, each.table)}
              className="button button-plain"
              aria-current={each === line && 'page'}
              replace
              state={{ hasWayBack: hasWayBack() }}
            >
              <SuitText
                text={`${each.table === 0 ? 'You' : state.drill ? 'Expert' : each.table}: ${outcomeWords(each)}`}
              />
              {displaySigned(scoreFor(sideOf(state.user_position), each.score_ns))}
            </Link>
          ))}
        </nav>
      </BoardViewer>
    </main>
  );
}
