import type { CallMistake, Mistake, MistakeList } from '@tenace/api';
import type { Refused } from '@tenace/api/client';
import { type Contract, contractOf, displayCall, displayContract, lastBid, type Move } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { client } from '../api/client.ts';
import { askAgain, showReply, useReply } from '../api/useReply.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { counted } from '../bridge/words.ts';
import { Button } from '../ui/Button.tsx';
import { HomeLink } from '../ui/HomeLink.tsx';
import { useKeptPlace } from '../ui/way-back.ts';
import { PractiseMistake } from './PractiseMistake.tsx';
import { declares } from './trick-line.ts';
import { isCardTurn, stageWords } from './turns.ts';
import '../history/HistoryPage.css';
import './review.css';

function titleOf(mistake: Mistake | CallMistake): string {
  if (!isCardTurn(mistake.decision)) return `Bidding, over ${displayCall(lastBid(mistake.auction) ?? 'Pass')}`;
  const contract = contractOf(mistake) as Contract;
  const role = declares(mistake.user_position, contract) ? 'Declaring' : 'Defending';
  return `${role} ${displayContract(contract)}, ${stageWords(mistake.decision, mistake.auction.length).toLowerCase()}`;
}

function countsOf({ total, total_calls }: MistakeList): string {
  const counts = [total > 0 && counted(total, 'card'), total_calls > 0 && counted(total_calls, 'call')];
  return counts.filter(Boolean).join(' and ') || 'Nothing to practise';
}

/** The call or card that is being practised, and how far the player has got with it. */
interface Place {
  readonly id?: string | undefined;
  readonly tried?: Move;
  readonly answered?: boolean;
}

export default function MistakesPage(): ReactNode {
  const asked = useReply('listMistakes', {});
  const [place, setPlace] = useKeptPlace<Place>('mistake', {});
  const [failure, setFailure] = useState<{ readonly id: string; readonly message: string }>();
  const list = asked.reply;
  const mistakes = list ? [...list.mistakes, ...list.calls] : [];
  const title = <title>Errors to practise · Tenace</title>;

  const at = mistakes.findIndex(({ mistake_id }) => mistake_id === place.id);
  const [open, next] = [mistakes[at], mistakes[at + 1]?.mistake_id];

  async function takeOff(id: string): Promise<void> {
    try {
      showReply('listMistakes', await client.call('deleteMistake', { mistake_id: id }));
    } catch (error) {
      const { code, message } = error as Refused;
      // Another window, or a second tap, may have taken it off.
      if (code !== 'no-such-mistake') return setFailure({ id, message });
      await askAgain('listMistakes');
    }
    setPlace({ id: next });
  }

  if (open) {
    return (
      <main className="review">
        {title}
        <PractiseMistake
          key={open.mistake_id}
          mistake={open}
          tried={place.tried ?? null}
          onTry={(tried) => setPlace({ ...place, tried })}
          answered={place.answered ?? false}
          onAnswer={() => setPlace({ ...place, answered: true })}
          trouble={failure?.id === open.mistake_id && <p role="alert">{failure.message}</p>}
          onLearnt={() => takeOff(open.mistake_id)}
          onNext={next ? () => setPlace({ id: next }) : undefined}
          onClose={() => setPlace({})}
        />
      </main>
    );
  }

  return (
    <main className="history">
      {title}
      <header>
        <h1>Errors to practise</h1>
        <HomeLink />
      </header>
      {asked.error && <p role="alert">{asked.error.message}</p>}
      {list && (
        <section className="paper review-list">
          <h2>{countsOf(list)}</h2>
          <p className="quiet">
            When you review a board, each call or card that the coach calls an error is kept here.
            {list.total + list.total_calls > mistakes.length && ` These are the newest ${mistakes.length}.`}
          </p>
          {mistakes.map((mistake) => (
            <Button key={mistake.mistake_id} onClick={() => setPlace({ id: mistake.mistake_id })}>
              <SuitText text={titleOf(mistake)} /> <span className="quiet">Board {mistake.board}</span>
            </Button>
          ))}
        </section>
      )}
    </main>
  );
}
