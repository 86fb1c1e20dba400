import type { Mistake } from '@tenace/api';
import type { Refused } from '@tenace/api/client';
import { type Contract, contractOf, displayContract } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { client } from '../api/client.ts';
import { showReply, useReply } from '../api/useReply.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { counted } from '../bridge/words.ts';
import { Button } from '../ui/Button.tsx';
import { HomeLink } from '../ui/HomeLink.tsx';
import { PractiseMistake } from './PractiseMistake.tsx';
import { declares } from './trick-line.ts';
import { stageWords } from './turns.ts';
import '../history/HistoryPage.css';
import './review.css';

function titleOf(mistake: Mistake): string {
  const contract = contractOf(mistake) as Contract;
  const role = declares(mistake.user_position, contract) ? 'Declaring' : 'Defending';
  return `${role} ${displayContract(contract)}, ${stageWords(mistake.decision, mistake.auction.length).toLowerCase()}`;
}

export default function MistakesPage(): ReactNode {
  const asked = useReply('listMistakes', {});
  const [open, setOpen] = useState<{ readonly mistake: Mistake | undefined; readonly failure?: string }>();
  const list = asked.reply;
  const mistakes = list?.mistakes ?? [];
  const title = <title>Cards to practise · Tenace</title>;

  if (open?.mistake) {
    const { mistake, failure } = open;
    const { mistake_id } = mistake;
    const next = mistakes[mistakes.findIndex((each) => each.mistake_id === mistake_id) + 1];
    const takeOff = (): Promise<void> =>
      client.call('deleteMistake', { mistake_id }).then(
        (rest) => {
          showReply('listMistakes', rest);
          setOpen({ mistake: next });
        },
        ({ message }: Refused) => setOpen((now) => (now === open ? { mistake, failure: message } : now)),
      );
    return (
      <main className="review">
        {title}
        <PractiseMistake
          key={mistake_id}
          mistake={mistake}
          trouble={failure && <p role="alert">{failure}</p>}
          onLearnt={takeOff}
          onNext={next && (() => setOpen({ mistake: next }))}
          onClose={() => setOpen(undefined)}
        />
      </main>
    );
  }

  return (
    <main className="history">
      {title}
      <header>
        <h1>Cards to practise</h1>
        <HomeLink />
      </header>
      {asked.error && <p role="alert">{asked.error.message}</p>}
      {list && (
        <section className="paper review-list">
          <h2>{list.total === 0 ? 'Nothing to practise' : counted(list.total, 'card')}</h2>
          <p className="quiet">
            When you review a board, each card that the coach calls an error is kept here.
            {list.total > mistakes.length && ` These are the newest ${mistakes.length}.`}
          </p>
          {mistakes.map((mistake) => (
            <Button key={mistake.mistake_id} onClick={() => setOpen({ mistake })}>
              <SuitText text={titleOf(mistake)} /> <span className="quiet">Board {mistake.board}</span>
            </Button>
          ))}
        </section>
      )}
    </main>
  );
}
