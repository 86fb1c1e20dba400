import type { PlayState } from '@tenace/api';
import { displayContract, otherSide, SEAT_NAMES, sideOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Compass } from '../bridge/Compass.tsx';
import { SuitText } from '../bridge/Suit.tsx';
import { VULNERABILITY_WORDS } from '../bridge/words.ts';
import { ScoreStrip } from '../scores/ScoreStrip.tsx';
import { useTable } from './context.ts';
import { TableTerms } from './TableTerms.tsx';
import './BoardFacts.css';

export function boardName({ board, lesson }: PlayState): string {
  return lesson?.problem ? `Problem ${lesson.problem.place ?? ''}`.trim() : `Board ${board}`;
}

/** What is always in sight: board, dealer, vulnerability, level, contract and tricks. */
export function BoardFacts(): ReactNode {
  const { state, scene } = useTable();
  const { contract, progress, won } = scene;
  const us = sideOf(state.user_position);
  return (
    <header className="facts">
      <div className="facts-board">
        <Compass board={state.lesson?.problem?.place ?? state.board} vul={state.vul} bottom={state.user_position} />
        <div className="facts-words">
          <h1>{boardName(state)}</h1>
          <p>Dealer {SEAT_NAMES[state.dealer]}</p>
          <p className="facts-vul" data-vulnerable={state.vul !== 'None'}>
            {VULNERABILITY_WORDS[state.vul]}
          </p>
        </div>
      </div>
      <TableTerms />
      {contract && won && (
        <div className="facts-play">
          <p className="facts-contract">
            <b>
              <SuitText text={displayContract(contract)} />
            </b>{' '}
            <span>by {SEAT_NAMES[contract.declarer]}</span>
          </p>
          <p className="facts-tricks">
            <span className="visually-hidden">Tricks: </span>
            <span className="facts-won">
              We <b>{won[us]}</b>
            </span>{' '}
            <span className="facts-won">
              They <b>{won[otherSide(us)]}</b>
            </span>
          </p>
        </div>
      )}
      {progress && (
        <ol className="facts-quitted" aria-hidden="true">
          {progress.finished.map(({ cards, winner }) => (
            <li key={cards[0]} data-won={winner !== null && sideOf(winner) === us} />
          ))}
        </ol>
      )}
      <ScoreStrip />
    </header>
  );
}
