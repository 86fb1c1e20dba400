import type { Chapter, RuleLine } from '@tenace/authoring';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { SuitText } from '../../bridge/Suit.tsx';
import { counted } from '../../bridge/words.ts';
import { Button } from '../../ui/Button.tsx';
import { useSettled } from '../drafts/useDraft.ts';
import { addressOf, editorOf, useAddressQuery } from '../editor/addresses.ts';
import { useEditing } from '../editor/editing.ts';
import { NewRuleButton } from '../editor/NewRuleButton.tsx';
import { PlayButton } from '../editor/PlayButton.tsx';
import { auctionsOf, callOf, purposeOf, titleOf } from '../words.ts';
import { priorityBeside } from './reorder.ts';

const MOST_FOUND = 50;
const ORIGINS: Readonly<Record<RuleLine['origin'], string>> = { base: '', changed: 'Changed', own: '' };

/** The pack's own file may have the name of a built-in one. */
const chapterKey = ({ id, origin }: Chapter): string => (origin === 'own' ? `own/${id}` : id);

interface SwitchProps {
  readonly name: string;
  readonly isOn: boolean;
  readonly disabled: boolean;
  readonly onSwitch: (isOn: boolean) => Promise<unknown>;
}

/** It moves at once, and moves back if the change is refused. */
function OnOff({ name, isOn, disabled, onSwitch }: SwitchProps): ReactNode {
  const [wished, setWished] = useState<boolean>();
  function turn(next: boolean): void {
    setWished(next);
    onSwitch(next).then(() => setWished((latest) => (latest === next ? undefined : latest)));
  }
  return (
    <label className="field-check systems-switch">
      <input
        type="checkbox"
        aria-label={name}
        checked={wished ?? isOn}
        disabled={disabled}
        onChange={({ target }) => turn(target.checked)}
      />
      <span aria-hidden="true">{(wished ?? isOn) ? 'On' : 'Off'}</span>
    </label>
  );
}

function RuleRow({
  line,
  chapter,
  canMove,
}: {
  readonly line: RuleLine;
  readonly chapter: Chapter;
  readonly canMove: boolean;
}): ReactNode {
  const { outline, isBuiltIn, change } = useEditing();
  const { id } = line;
  const title = titleOf(outline, id);
  const isFixed = isBuiltIn || !chapter.enabled;
  const index = chapter.rules.indexOf(line);
  const mover = (label: string, step: 1 | -1): ReactNode => (
    <Button
      aria-label={`${label}: ${title}`}
      disabled={!chapter.rules[index + step]}
      onClick={() => change({ kind: 'fields', id, fields: { priority: priorityBeside(chapter.rules, index, step) } })}
    >
      {label}
    </Button>
  );
  return (
    <li>
      <OnOff
        name={title}
        isOn={line.enabled}
        disabled={isFixed}
        onSwitch={(enabled) => change({ kind: 'fields', id, fields: { enabled } })}
      />
      {line.call && (
        <b className="systems-call">
          <SuitText text={callOf(line)} />
        </b>
      )}
      <div className="systems-grow">
        <p>
          <SuitText text={purposeOf(line)} />{' '}
          {ORIGINS[line.origin] && <b className="systems-mark">{ORIGINS[line.origin]}</b>}
        </p>
        <p className="quiet">
          <SuitText
            text={[auctionsOf(line), `Priority\u00A0${line.band ?? line.priority}`].filter(Boolean).join(' · ')}
          />
        </p>
      </div>
      {canMove && !isFixed && mover('Up', -1)}
      {canMove && !isFixed && mover('Down', 1)}
      <Link
        href={editorOf('rule', id)}
        className="button button-plain"
        aria-label={`${isFixed ? 'Rule' : 'Change'}: ${title}`}
      >
        {isFixed ? 'Rule' : 'Change'}
      </Link>
    </li>
  );
}

function ChapterRules({ chapter }: { readonly chapter: Chapter }): ReactNode {
  return (
    <>
      <p className="quiet">When a hand fits two rival rules, the higher priority wins.</p>
      <ul className="systems-lines">
        {chapter.rules.map((line) => (
          <RuleRow key={line.id} line={line} chapter={chapter} canMove />
        ))}
      </ul>
    </>
  );
}

function ChapterRow({ chapter }: { readonly chapter: Chapter }): ReactNode {
  const { isBuiltIn, change } = useEditing();
  const [, navigate] = useLocation();
  const { id, name, description, origin, enabled, rules } = chapter;
  const isOpen = useAddressQuery().get('open') === chapterKey(chapter);
  const changed = rules.filter((line) => line.origin === 'changed').length;
  const turn = (on: boolean): Promise<boolean> => change({ kind: 'convention', id, enabled: on });
  const toggle = (): void =>
    navigate(addressOf('rules', isOpen ? {} : { open: chapterKey(chapter) }), { replace: true });
  return (
    <li>
      {origin === 'convention' && <OnOff name={name} isOn={enabled} disabled={isBuiltIn} onSwitch={turn} />}
      <div className="systems-grow">
        <h3>
          <SuitText text={name} /> {changed > 0 && <b className="systems-mark">{changed} changed</b>}
        </h3>
        <p className="quiet">
          <SuitText text={description || (origin === 'own' ? 'Your own rules.' : '')} />
        </p>
      </div>
      {origin !== 'convention' && !enabled && (
        <div className="systems-row systems-warning">
          <p>This system has switched it off.</p>
          <Button aria-label={`Switch it back on: ${name}`} onClick={() => turn(true)}>
            Switch it back on
          </Button>
        </div>
      )}
      <PlayButton practise={{ convention: id }} disabled={!enabled}>
        Practise
      </PlayButton>
      <Button className="systems-opener" disabled={rules.length === 0} aria-expanded={isOpen} onClick={toggle}>
        {counted(rules.length, 'rule')}
      </Button>
      {isOpen && (
        <div className="systems-stack systems-chapter" ref={reveal}>
          <ChapterRules chapter={chapter} />
        </div>
      )}
    </li>
  );
}

/** After the screen has gone to its top. */
function reveal(rules: HTMLElement | null): void {
  requestAnimationFrame(() => rules?.parentElement?.scrollIntoView({ block: 'start' }));
}

const PARTS: readonly (readonly [Chapter['origin'], string])[] = [
  ['own', 'Your own'],
  ['convention', 'Conventions'],
  ['natural', 'Natural bidding'],
];

function Chapters({ origin, title }: { readonly origin: Chapter['origin']; readonly title: string }): ReactNode {
  const chapters = useEditing().outline.chapters.filter((chapter) => chapter.origin === origin);
  if (chapters.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="systems-name">{title}</h3>
      <ul className="systems-lines">
        {chapters.map((chapter) => (
          <ChapterRow key={chapterKey(chapter)} chapter={chapter} />
        ))}
      </ul>
    </section>
  );
}

function Found({ search }: { readonly search: string }): ReactNode {
  const words = search.toLowerCase().split(/\s+/);
  const chapters = useEditing().outline.chapters.toSorted((a, b) => Number(b.enabled) - Number(a.enabled));
  const matches = chapters.flatMap((chapter) =>
    chapter.rules.flatMap((line) => {
      const text = [chapter.name, line.id, line.description, line.call, ...line.auctions, ORIGINS[line.origin]].join(
        ' ',
      );
      return words.every((word) => text.toLowerCase().includes(word)) ? { line, chapter } : [];
    }),
  );
  // Rival conventions share some of their rules.
  const found = matches.filter(({ line }, at) => matches.findIndex((each) => each.line.id === line.id) === at);
  return (
    <>
      <p role="status">
        {counted(found.length, 'rule')} found{found.length > MOST_FOUND && `; the first ${MOST_FOUND} are shown`}.
      </p>
      <ul className="systems-lines">
        {found.slice(0, MOST_FOUND).map((each) => (
          <RuleRow key={each.line.id} {...each} canMove={false} />
        ))}
      </ul>
    </>
  );
}

export function RuleList(): ReactNode {
  const { outline } = useEditing();
  const [, navigate] = useLocation();
  const search = useAddressQuery().get('find') ?? '';
  const [typed, setTyped] = useState(search);
  const settled = useSettled(typed);
  // The words are in the address, so that Back and a reload keep them.
  useEffect(() => {
    if (settled !== search) navigate(addressOf('rules', settled ? { find: settled } : {}), { replace: true });
  }, [navigate, settled, search]);
  const isBridge = outline.game === 'bridge';
  // What needs putting right comes first.
  const isNaturalOff = outline.chapters.some(({ origin, enabled }) => origin === 'natural' && !enabled);
  return (
    <section className="systems-panel paper">
      <div className="systems-row">
        <h2 className="systems-grow">Rules</h2>
        <input
          type="search"
          aria-label="Find a rule"
          placeholder="Find a rule"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <NewRuleButton label="Add a rule" auction={isBridge ? 'start' : undefined} />
      </div>
      {search.trim() ? (
        <Found search={search.trim()} />
      ) : isBridge ? (
        (isNaturalOff ? PARTS.toReversed() : PARTS).map(([origin, title]) => (
          <Chapters key={origin} origin={origin} title={title} />
        ))
      ) : (
        outline.chapters.map((chapter) => <ChapterRules key={chapter.id} chapter={chapter} />)
      )}
    </section>
  );
}
