import { DEFAULT_SYSTEM, displaySigned, SYSTEM_NAMES } from '@tenace/domain';
import type { MatchSummary } from '@tenace/match';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../../bridge/Suit.tsx';
import { counted } from '../../bridge/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { editorOf } from '../editor/addresses.ts';
import { useEditing } from '../editor/editing.ts';
import { useLongJob } from '../editor-worker/useJob.ts';
import { Fault } from '../Fault.tsx';
import { lineIn, titleOf } from '../words.ts';

const BOARD_COUNTS = [20, 200, 1000, 5000].map((value) => ({ value, label: `${value}` }));
const MOST_COSTS = 5;
const MOST_WARNINGS = 100;

function RuleNote({ id, note }: { readonly id: string; readonly note: string }): ReactNode {
  const { outline } = useEditing();
  return (
    <li>
      <div className="systems-grow">
        <b>
          <SuitText text={titleOf(outline, id)} />
        </b>
        <p>
          <SuitText text={note} />
        </p>
      </div>
      {lineIn(outline, id) && (
        <Link href={editorOf('rule', id)} className="button button-plain">
          Rule
        </Link>
      )}
    </li>
  );
}

function Warnings(): ReactNode {
  const { files } = useEditing().pack;
  const { start, share, output, error } = useLongJob('check');
  const begin = useEffectEvent(() => start({ files }));
  useEffect(() => begin(), []);
  return (
    <section className="systems-panel paper" aria-label="Warnings">
      <h2>Warnings</h2>
      <p className="quiet">
        Your own and changed rules are tried on many hands, to find a call that has no replies, hands left with no
        sensible call, a wrong number in a purpose, and rules that tie or never apply.
      </p>
      {share !== undefined && <progress aria-label="Checking the rules" value={share} />}
      <Fault text={error} />
      <p role="status">{output && (output.length === 0 ? 'No warnings.' : `${counted(output.length, 'warning')}.`)}</p>
      <ul className="systems-lines">
        {output?.slice(0, MOST_WARNINGS).map(({ rules, message }) => (
          <RuleNote key={message} id={rules[0]} note={message} />
        ))}
      </ul>
    </section>
  );
}

function verdictOf({ won, lost, impsPerBoard, standardError }: MatchSummary): string {
  if (won + lost === 0) return 'No board made a difference.';
  if (Math.abs(impsPerBoard) <= 2 * (standardError ?? Infinity)) return 'Too close to call: this could be luck.';
  return `Your system did ${impsPerBoard > 0 ? 'better' : 'worse'}, by more than luck is likely to explain.`;
}

function MatchResult({ summary }: { readonly summary: MatchSummary }): ReactNode {
  const { boards, imps, impsPerBoard, standardError, won, lost, costliest } = summary;
  const each = `${displaySigned(Number(impsPerBoard.toFixed(2)))}\u00A0±\u00A0${standardError?.toFixed(2)}`;
  return (
    <>
      <div role="status">
        <h3 className="systems-name">{verdictOf(summary)}</h3>
        <p>
          {displaySigned(imps)} IMPs over {boards} boards: {won} won and {lost} lost. That is {each} a board (one
          standard error).
        </p>
      </div>
      {costliest.A.length > 0 && <h3>Where it lost most</h3>}
      <ul className="systems-lines">
        {costliest.A.slice(0, MOST_COSTS).map((cost) => (
          <RuleNote
            key={cost.rule}
            id={cost.rule}
            note={`${counted(-cost.imps, 'IMP')} on ${counted(cost.boards, 'board')}`}
          />
        ))}
      </ul>
    </>
  );
}

function Match(): ReactNode {
  const {
    pack: { files },
    outline,
  } = useEditing();
  const against = outline.card?.base ?? DEFAULT_SYSTEM;
  const [boards, setBoards] = useState(200);
  const { start, stop, share, output, error } = useLongJob('match');
  return (
    <section className="systems-panel paper" aria-label="Match">
      <h2>A match against {SYSTEM_NAMES[against]}</h2>
      <p className="quiet">
        Your system and the unchanged one bid the same boards. Each contract is scored with perfect play on both sides.
      </p>
      <Choice legend="Boards" options={BOARD_COUNTS} value={boards} onChange={setBoards} />
      <Button onClick={() => (share === undefined ? start({ files, against, boards }) : stop())}>
        {share === undefined ? 'Run the match' : 'Stop'}
      </Button>
      {share !== undefined && <progress aria-label="Playing the match" value={share} />}
      <Fault text={error} />
      {output && <MatchResult summary={output} />}
    </section>
  );
}

export function Checks(): ReactNode {
  return (
    <div className="systems-columns systems-columns-even">
      <Warnings />
      {useEditing().outline.game === 'bridge' && <Match />}
    </div>
  );
}
