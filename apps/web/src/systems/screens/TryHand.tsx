import type { FailedLeaf, Outline, RuleStory } from '@tenace/authoring';
import { bracketed } from '@tenace/authoring/calls-so-far';
import { displayCall, highCardPoints } from '@tenace/domain';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { HandDiagram } from '../../bridge/HandDiagram.tsx';
import { MeaningText } from '../../bridge/MeaningText.tsx';
import { SuitText } from '../../bridge/Suit.tsx';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { useSettled } from '../drafts/useDraft.ts';
import { addressOf, editorOf, useAddressQuery } from '../editor/addresses.ts';
import { useEditing } from '../editor/editing.ts';
import { EDITOR_WORKER } from '../editor-worker/editor-worker.ts';
import type { Judged } from '../editor-worker/jobs.ts';
import { useJob } from '../editor-worker/useJob.ts';
import { Fault } from '../Fault.tsx';
import { lineIn, purposeOf, titleOf } from '../words.ts';

const VULNERABLE = ['Nobody', 'We', 'They', 'Both'] as const;

export const vulnerableOf = (we: boolean, they: boolean): string => VULNERABLE[Number(we) + 2 * Number(they)] as string;

const HEADINGS: readonly (readonly [RuleStory['status'], string])[] = [
  ['applied', 'Applied'],
  ['dominated', 'Fits, but a better rule comes first'],
  ['failed', 'Does not fit'],
  ['disabled', 'Switched off'],
];

function shortfallOf({ vocabulary }: Outline, { needs, values }: FailedLeaf): string {
  const held = vocabulary.facts.filter(({ name }) => typeof values[name] === 'number');
  const has = held.map(({ name, label }) => (held.length > 1 ? `${values[name]} ${label}` : values[name]));
  return held.length > 0 ? `${needs} (it has ${has.join(', ')})` : needs;
}

function Story({ story }: { readonly story: RuleStory }): ReactNode {
  const { outline, isBuiltIn } = useEditing();
  const line = lineIn(outline, story.rule);
  return (
    <li>
      {story.call && (
        <b className="systems-call">
          <SuitText text={displayCall(story.call)} />
        </b>
      )}
      <div className="systems-grow">
        <p>
          <SuitText text={line ? purposeOf(line) : 'No rule applies'} />
        </p>
        <p className="quiet">
          {story.by && <SuitText text={`Beaten by “${titleOf(outline, story.by)}”.`} />}
          {story.failed && `Fails on: ${story.failed.map((leaf) => shortfallOf(outline, leaf)).join('; ')}.`}
        </p>
      </div>
      {line && (
        <Link href={editorOf('rule', story.rule)} className="button button-plain">
          {isBuiltIn ? 'Rule' : 'Change'}
        </Link>
      )}
    </li>
  );
}

function Trace({ verdict }: { readonly verdict: Judged }): ReactNode {
  const { outline } = useEditing();
  const stories = verdict.trace?.filter(({ rule, status }) => status === 'applied' || lineIn(outline, rule)) ?? [];
  return HEADINGS.map(([status, heading]) => {
    const some = stories.filter((story) => story.status === status);
    return (
      some.length > 0 && (
        <section key={status} aria-label={heading}>
          <h3 className="systems-name">{heading}</h3>
          <ul className="systems-lines">
            {some.map((story, index) => (
              <Story key={index} story={story} />
            ))}
          </ul>
        </section>
      )
    );
  });
}

export function TryHand(): ReactNode {
  const { pack, outline } = useEditing();
  const [, navigate] = useLocation();
  const query = useAddressQuery();
  const [hand, setHand] = useState(query.get('hand') ?? '');
  const [calls, setCalls] = useState(query.get('calls') ?? '');
  const [vul, setVul] = useState(query.get('vul') ?? 'Nobody');
  const asked = { hand: useSettled(hand), calls: useSettled(calls), vul };
  const place = addressOf('hand', asked);
  useEffect(() => navigate(place, { replace: true }), [navigate, place]);
  const input = { ...asked, files: pack.files };
  const { output, error, isStale } = useJob('judge', asked.hand.trim() ? input : null);
  const { game } = outline;
  const isBridge = game === 'bridge';
  return (
    <div className="systems-columns systems-columns-narrow">
      <section className="systems-panel paper">
        <h2>Try a hand</h2>
        <label className="field">
          <b>The hand</b>
          <input
            value={hand}
            spellCheck={false}
            autoCapitalize="characters"
            onChange={({ target }) => setHand(target.value)}
          />
          <span className="quiet">
            {isBridge
              ? 'Spades first, as in KQ4 AQx K98xx J2, with x for a small card and a dash for a void.'
              : 'Five cards, as in SA SK H4 D4 C9.'}
          </span>
        </label>
        <Fault text={error} />
        <Button onClick={() => EDITOR_WORKER.ask('deal', { game }).then(setHand)}>Deal a hand</Button>
        {isBridge && (
          <>
            <label className="field">
              <b>The calls so far</b>
              <input
                value={calls}
                spellCheck={false}
                autoCapitalize="characters"
                onChange={({ target }) => setCalls(target.value)}
              />
              <span className="quiet">
                As in a rule: 1NT, or 1H (1S). The opponents' calls go in brackets, and their passes may be left out.
              </span>
            </label>
            <Choice
              legend="Vulnerable"
              options={VULNERABLE.map((value) => ({ value, label: value }))}
              value={vul}
              onChange={setVul}
            />
          </>
        )}
      </section>
      <section className="systems-panel paper" aria-label="The trace" aria-busy={isStale}>
        {!output && <p className="quiet">Type or deal a hand, to see which rule takes it and why the others do not.</p>}
        {output?.call && output.turn && (
          <div className="systems-row systems-verdict">
            <HandDiagram hand={output.turn.hand} />
            <div className="systems-grow systems-stack" role="status">
              {output.turn.auction.length > 0 && (
                <p className="quiet">
                  <SuitText text={`After ${bracketed(output.turn.auction.map(displayCall)).join(' – ')}:`} />
                </p>
              )}
              <h2>
                <SuitText
                  text={`With ${highCardPoints(output.turn.hand)} HCP, the call is ${displayCall(output.call)}`}
                />
              </h2>
              <MeaningText meaning={output.turn.meaning} />
            </div>
          </div>
        )}
        {output && <Trace verdict={output} />}
      </section>
    </div>
  );
}
