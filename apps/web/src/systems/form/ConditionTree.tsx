import { type Group, type Part, readWhen, writeWhen } from '@tenace/rules/parts';
import { type Context, createContext, type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { editorOf } from '../editor/addresses.ts';
import { useEditing } from '../editor/editing.ts';
import { withoutBlanks } from './blank-tests.ts';
import { Control, NumberInput, useWriting } from './Control.tsx';
import { FORMULA, leafKey, type MenuItem } from './menus.ts';

interface PartProps<Shown extends Part> {
  readonly part: Shown;
  readonly onChange: (part: Part) => void;
}

type Test = Exclude<Part, Group | { kind: 'not' }>;
type Range = Extract<Part, { kind: 'range' }>;

const MenuContext: Context<readonly MenuItem[]> = createContext<readonly MenuItem[]>([]);

interface MenuProps {
  readonly label: string;
  readonly items: readonly MenuItem[];
  readonly chosen: string;
  readonly onChoose: (item: MenuItem) => void;
}

/** A longer menu is shown a group at a time. */
const LONGEST_MENU = 80;

const groupKey = (group: string): string => `group:${group}`;

/** The common items, the chosen one's group, and the way to each other group. */
function Menu({ label, items, chosen, onChoose }: MenuProps): ReactNode {
  const { facts } = useEditing().outline.vocabulary;
  const current = items.find(({ key }) => key === chosen);
  const groups = [...new Set(items.map(({ group }) => group))];
  const shown = groups.filter((group, at) => items.length <= LONGEST_MENU || at === 0 || group === current?.group);
  const others = groups.filter((group) => !shown.includes(group));
  function choose(key: string): void {
    const item = items.find((each) => each.key === key || groupKey(each.group) === key);
    if (item) onChoose(item);
  }
  return (
    <select aria-label={label} value={chosen} onChange={({ target }) => choose(target.value)}>
      {!current && <option value={chosen}>{facts.find(({ name }) => name === chosen)?.label ?? chosen}</option>}
      {shown.map((group) => (
        <optgroup key={group} label={group}>
          {items
            .filter((item) => item.group === group)
            .map((item) => (
              <option key={item.key} value={item.key}>
                {item.label}
              </option>
            ))}
        </optgroup>
      ))}
      {others.length > 0 && (
        <optgroup label="More: choose a group, then open this menu again">
          {others.map((group) => (
            <option key={group} value={groupKey(group)}>
              {group}…
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}

function Bounds({ part, onChange }: PartProps<Range>): ReactNode {
  const { facts } = useEditing().outline.vocabulary;
  const what = part.facts.map((name) => facts.find((fact) => fact.name === name)?.label ?? name).join(' plus ');
  return (
    <span className="field-inline">
      <NumberInput
        aria-label={`${what}, from`}
        placeholder="any"
        value={part.min}
        onChange={(min) => onChange({ ...part, min })}
      />
      to
      <NumberInput
        aria-label={`${what}, to`}
        placeholder="any"
        value={part.max}
        onChange={(max) => onChange({ ...part, max })}
      />
    </span>
  );
}

/** The facts that are added to a range's first. */
function Summands({ part, onChange }: PartProps<Range>): ReactNode {
  const numbers = use(MenuContext).filter((item) => item.part.kind === 'range');
  const items = [{ ...(numbers[0] as MenuItem), key: '', label: 'nothing more' }, ...numbers];
  const choose = (at: number, key: string): void =>
    onChange({ ...part, facts: part.facts.with(at, key).filter(Boolean) });
  return part.facts.map(
    (fact, at) =>
      at > 0 && (
        <span key={at} className="field-inline condition-summand">
          plus <Menu label="What to add" items={items} chosen={fact} onChoose={({ key }) => choose(at, key)} />
        </span>
      ),
  );
}

function keyOf(part: Test): string {
  if (part.kind === 'range') return part.facts[0] ?? '';
  if (part.kind === 'leaf') return leafKey(part.name);
  return part.kind === 'word' ? part.name : FORMULA;
}

function TestFields({ part, onChange }: PartProps<Test>): ReactNode {
  const { names, vocabulary } = useEditing().outline;
  const menu = use(MenuContext);
  // Another number keeps the range.
  const choose = ({ key, part: next }: MenuItem): void =>
    onChange(part.kind === 'range' && next.kind === 'range' ? { ...part, facts: part.facts.with(0, key) } : next);
  return (
    <>
      {part.kind === 'range' && <Bounds part={part} onChange={onChange} />}
      <Menu label="What to test" items={menu} chosen={keyOf(part)} onChoose={choose} />
      {part.kind === 'range' && (
        <>
          <Button
            aria-label="Add a number to it"
            title="Add a number to it"
            onClick={() => onChange({ ...part, facts: [...part.facts, keyOf(part)] })}
          >
            +
          </Button>
          <Summands part={part} onChange={onChange} />
        </>
      )}
      {part.kind === 'word' && names.includes(part.name) && (
        <Link href={editorOf('condition', part.name)} className="button button-plain">
          What it means
        </Link>
      )}
      {part.kind === 'word' && part.value !== undefined && (
        <Control
          aria-label="Its value"
          schema={{ enum: vocabulary.facts.find(({ name }) => name === part.name)?.words }}
          value={part.value}
          onChange={(value) => onChange({ ...part, value: String(value ?? '') })}
        />
      )}
      {part.kind === 'phrase' && (
        <input
          aria-label="Formula"
          placeholder="Such as spades > hearts"
          spellCheck={false}
          autoCapitalize="none"
          value={part.text}
          onChange={({ target }) => onChange({ ...part, text: target.value })}
        />
      )}
      {part.kind === 'leaf' && (
        <Control
          aria-label={part.name}
          schema={vocabulary.leafKinds.find(({ name }) => name === part.name)?.argument ?? {}}
          value={part.argument}
          onChange={(argument) => onChange({ ...part, argument })}
        />
      )}
    </>
  );
}

function Row({ part, onChange, onRemove }: PartProps<Part> & { readonly onRemove: () => void }): ReactNode {
  let [inner, isNot] = [part, false];
  while (inner.kind === 'not') [inner, isNot] = [inner.part, !isNot];
  const give = (next: Part, negated: boolean = isNot): void => onChange(negated ? { kind: 'not', part: next } : next);
  const not = (
    <select
      className="condition-sign"
      aria-label="Must it be so?"
      value={isNot ? 'no' : 'yes'}
      onChange={({ target }) => give(inner, target.value === 'no')}
    >
      <option value="yes">Yes</option>
      <option value="no">Not</option>
    </select>
  );
  const remove = (
    <Button className="condition-remove" aria-label="Remove" title="Remove" onClick={onRemove}>
      <Icon name="close" />
    </Button>
  );
  return (
    <li>
      {'parts' in inner ? (
        <GroupFields part={inner} onChange={give} before={not} after={remove} />
      ) : (
        <div className="condition-row">
          {not}
          <div className="condition-test" data-kind={inner.kind}>
            <TestFields part={inner} onChange={give} />
          </div>
          {remove}
        </div>
      )}
    </li>
  );
}

function GroupFields({
  part,
  onChange,
  before,
  after,
}: PartProps<Group> & { readonly before?: ReactNode; readonly after?: ReactNode }): ReactNode {
  const { kind, parts } = part;
  const first = use(MenuContext)[0]?.part as Part;
  const add = (next: Part): void => onChange({ kind, parts: [...parts, next] });
  return (
    <div className="condition-group">
      <div className="condition-row">
        {before}
        <select
          aria-label="How the tests are joined"
          value={kind}
          onChange={({ target }) => onChange({ kind: target.value as Group['kind'], parts })}
        >
          <option value="all">all of these</option>
          <option value="any">any of these</option>
        </select>
        {after}
      </div>
      <ul>
        {parts.map((each, at) => (
          <Row
            key={at}
            part={each}
            onChange={(next) => onChange({ kind, parts: parts.with(at, next) })}
            onRemove={() => onChange({ kind, parts: parts.toSpliced(at, 1) })}
          />
        ))}
      </ul>
      <div className="condition-row condition-adding">
        <Button onClick={() => add(first)}>Add a test</Button>
        <Button onClick={() => add({ kind: kind === 'all' ? 'any' : 'all', parts: [first] })}>Add a group</Button>
      </div>
    </div>
  );
}

interface ConditionTreeProps {
  readonly menu: readonly MenuItem[];
  /** As YAML gives it. */
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

export function ConditionTree({ menu, value, onChange }: ConditionTreeProps): ReactNode {
  const { names, vocabulary } = useEditing().outline;
  const words = { names, facts: vocabulary.facts };
  const write = (group: Group): unknown => writeWhen(withoutBlanks(group), words);
  const [tree, keep] = useWriting(value, (when) => readWhen(when, words), write);
  function change(next: Part): void {
    keep(next as Group);
    onChange(write(next as Group));
  }
  return (
    <MenuContext value={menu}>
      <GroupFields part={tree} onChange={change} />
    </MenuContext>
  );
}
