import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { useEditing } from '../editor/editing.ts';
import { finished } from '../editor/finished.ts';
import { Handout } from './Handout.tsx';
import './Handout.css';

const PAGES = [
  { value: true, label: 'Questions, then answers' },
  { value: false, label: 'Questions only' },
];

export function HandoutScreen(): ReactNode {
  const { lesson } = useEditing();
  const [hasAnswers, setHasAnswers] = useState(true);
  return (
    <>
      <section className="teach-panel paper">
        <div className="teach-row">
          <h1 className="teach-grow">Handout</h1>
          <Button kind="primary" onClick={() => print()}>
            Print
          </Button>
        </div>
        <Choice legend="Pages" options={PAGES} value={hasAnswers} onChange={setHasAnswers} />
      </section>
      <Handout lesson={finished(lesson)} hasAnswers={hasAnswers} />
    </>
  );
}
