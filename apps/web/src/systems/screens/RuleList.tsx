import type { Chapter, RuleLine } from '@tenace/authoring';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { SuitText } from '../../bridge/Suit.tsx';
import { counted } from '../../bridge/words.ts';
import { Button } from '../../ui/Button.tsx';
import { addressOf, editorOf, useAddressQuery } from '../editor/addresses.ts';
import { useEditing } from '../editor/editing.ts';
import { NewRuleButton } from '../editor/NewRuleButton.tsx';
import { PlayButton } from '../editor/PlayButton.tsx';
import { auctionsOf, callOf, purposeOf, titleOf } from '../words.ts';
import { priorityPast } from './reorder.ts';

const MOST_FOUND = 50;
const ORIGINS: Readonly<Record<RuleLine['origin'], string>> = { base: '', changed: 'Changed', own: '' };

/** The pack's own file may have the name of a built-in one. */
const chapterKey = ({ id, isBuiltIn }: Chapter): string => (isBuiltIn ? id : `own/${id}`);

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
  const priorities = chapter.rules.map((each) => each.priority);
  const mover = (label: string, step: 1 | -1): ReactNode => (
    <Button
      aria-label={`${label}: ${title}`}
      disabled={!chapter.rules[index + step]}
      onClick={() => change({ kind: 'fields', id, fields: { priority: priorityPast(priorities, index, step) } })}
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
          <SuitText text={[auctionsOf(line), `Priority\u00A0${line.priority}`].filter(Boolean).join(' · ')} />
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
  const isBridge = useEditing().outline.game === 'bridge';
  return (
    <>
      <p className="quiet">
        When a hand fits two rival rules, the higher priority wins.
        {isBridge &&
          " In auctions, M is a major, m a minor, and x, y or z any suit; the opponents' calls are in brackets."}
      </p>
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
  const { id, name, description, enabled, rules } = chapter;
  const isOpen = useAddressQuery().get('open') === chapterKey(chapter);
  const changed = rules.filter((line) => line.origin === 'changed').length;
  const toggle = (): void =>
    navigate(addressOf('rules', isOpen ? {} : { open: chapterKey(chapter) }), { replace: true });
  return (
    <li>
      <OnOff
        name={name}
        isOn={enabled}
        disabled={isBuiltIn || !chapter.isBuiltIn}
        onSwitch={(on) => change({ kind: 'convention', id, enabled: on })}
      />
      <div className="systems-grow">
        <h3>
          <SuitText text={name} /> {changed > 0 && <b className="systems-mark">{changed} changed</b>}
        </h3>
        <p className="quiet">
          <SuitText text={description || (chapter.isBuiltIn ? '' : 'Your own rules.')} />
        </p>
      </div>
      <PlayButton practise={{ convention: id }} disabled={!enabled}>
        Practise
      </PlayButton>
      <Button className="systems-opener" aria-expanded={isOpen} onClick={toggle}>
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

function Found({ search }: { readonly search: string }): ReactNode {
  const words = search.toLowerCase().split(/\s+/);
  const found = useEditing().outline.chapters.flatMap((chapter) =>
    chapter.rules.flatMap((line) => {
      const text = [chapter.name, line.id, line.description, line.call, ...line.auctions, ORIGINS[line.origin]].join(
        ' ',
      );
      return words.every((word) => text.toLowerCase().includes(word)) ? { line, chapter } : [];
    }),
  );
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
  const [search, setSearch] = useState('');
  const isBridge = outline.game === 'bridge';
  return (
    <section className="systems-panel paper">
      <div className="systems-row">
        <h2 className="systems-grow">{isBridge ? 'Conventions and their rules' : 'Rules'}</h2>
        <input
          type="search"
          aria-label="Find a rule"
          placeholder="Find a rule"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <NewRuleButton label="Add a rule" auction={isBridge ? 'start' : undefined} />
      </div>
      {search.trim() ? (
        <Found search={search.trim()} />
      ) : isBridge ? (
        <ul className="systems-lines">
          {outline.chapters.map((chapter) => (
            <ChapterRow key={chapterKey(chapter)} chapter={chapter} />
          ))}
        </ul>
      ) : (
        outline.chapters.map((chapter) => <ChapterRules key={chapter.id} chapter={chapter} />)
      )}
    </section>
  );
}
