import type { Review } from '@tenace/api';
import { type Board, contractOf, type Move, parseDeal } from '@tenace/domain';
import type { ReactNode } from 'react';
import { CloseLink } from '../ui/CloseLink.tsx';
import { useKeptPlace } from '../ui/way-back.ts';
import { BoardViewer } from '../viewer/BoardViewer.tsx';
import { boardAt } from '../viewer/steps.ts';
import { CardValue } from './CardValue.tsx';
import { Findings } from './Findings.tsx';
import { Retry } from './Retry.tsx';
import { RobotNote } from './RobotNote.tsx';
import { TrickGraph } from './TrickGraph.tsx';
import { TurnNote } from './TurnNote.tsx';
import { isPuzzle, type Turn, turnsOf } from './turns.ts';
import './review.css';

const HOW_TO_BEGIN = 'Tap Next to step through the board, or choose one of the coach’s findings.';
const WHAT_NUMBERS_MEAN =
  'Beside a card are the tricks that your side takes after it, with perfect play and all cards seen. Round green numbers mark that player’s best cards.';

const boardIn = ({ board, dealer, vul, deal, auction, play, tricks }: Review): Board => ({
  ...{ board, dealer, vul, deal: parseDeal(deal), auction, played: play },
  ...(tricks !== null && play.length < 52 && { claimed: tricks }),
});

export function ReviewScreen({ review }: { readonly review: Review }): ReactNode {
  const [step, setStep] = useKeptPlace('step', 0);
  const [trying, setTrying] = useKeptPlace('trying', false);
  const [tried, setTried] = useKeptPlace<Move | null>('tried', null);
  /** The steps of the puzzles whose answers have been asked for. */
  const [shown, setShown] = useKeptPlace<readonly number[]>('shown', []);
  const board = boardIn(review);
  const contract = contractOf(board);
  const turns = turnsOf(review);
  const due = turns.find((each) => each.step === step);
  const turn = due ?? turns.find((each) => each.step === step - 1);
  const robotCall = review.robot_calls?.find((each) => each.step === step - 1);
  const isAnswered = (each: Turn): boolean => !isPuzzle(each) || shown.includes(each.step);
  const answer = (each: Turn): void => setShown([...shown, each.step]);

  function goTo(each: Turn, toTry: boolean): void {
    setStep(each.step);
    setTrying(toTry);
    setTried(null);
  }

  if (trying && due) {
    const leave = (answered: boolean): void => {
      if (answered) answer(due);
      setTrying(false);
    };
    return (
      <Retry review={review} board={boardAt(board, step)} turn={due} tried={tried} onTry={setTried} onLeave={leave} />
    );
  }

  const heading = (
    <>
      <h1>Review of board {review.board}</h1>
      <CloseLink otherwise={`/games/${review.game_id}`} />
    </>
  );
  const remarks = (
    <>
      {turn && (
        <TurnNote
          turn={turn}
          answered={isAnswered(turn)}
          onTry={() => goTo(turn, true)}
          onAnswer={() => answer(turn)}
        />
      )}
      {robotCall && <RobotNote made={robotCall} />}
      {!turn && (!robotCall || (contract && step === board.auction.length)) && (
        <p className="paper review-note quiet">
          {step < board.auction.length || !contract ? HOW_TO_BEGIN : WHAT_NUMBERS_MEAN}
        </p>
      )}
      <Findings review={review} step={step} onChoose={(each) => goTo(each, !isAnswered(each))} />
      {contract && <TrickGraph review={review} contract={contract} step={step} onStep={setStep} />}
    </>
  );
  return (
    <BoardViewer
      board={board}
      notes={review}
      bottom={review.user_position}
      step={step}
      onStep={setStep}
      heading={heading}
      remarks={remarks}
      markCard={(card, then) => (!due || isAnswered(due)) && <CardValue review={review} board={then} card={card} />}
    />
  );
}
