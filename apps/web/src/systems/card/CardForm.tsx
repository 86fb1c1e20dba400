import type { Card, CardConvention, CardEdit } from '@tenace/authoring';
import { CARDING, CARDING_NAMES, type CardingAgreement, cardingValueOf } from '@tenace/domain';
import { type ReactNode, useId, useRef, useState } from 'react';
import { SuitText } from '../../bridge/Suit.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { useEditing } from '../editor/editing.ts';
import { byTopic, settingsOn, sideEffectsOf } from './card-words.ts';
import './CardForm.css';

interface PartProps {
  readonly card: Card;
  readonly onEdit: (edit: CardEdit) => void;
}

/** The card as an edit will leave the control that was tapped. What follows from it shows when it is saved. */
function withEdit(card: Card, edit: CardEdit): Card {
  if ('name' in edit) return { ...card, [edit.kind]: { ...card[edit.kind], [edit.name]: edit.value } };
  const isOn = ({ id, enabled, choice, rivals }: CardConvention): boolean => {
    if (edit.kind === 'none') return enabled && choice !== edit.choice;
    return id === edit.id ? edit.enabled : enabled && !(edit.enabled && rivals.includes(edit.id));
  };
  return { ...card, conventions: card.conventions.map((each) => ({ ...each, enabled: isOn(each) })) };
}

interface TickProps {
  /** The radio buttons' group; without it, a tick box. */
  readonly group?: string | undefined;
  readonly name: string;
  readonly sentence: string;
  readonly note?: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

function Tick({ group, name, sentence, note, isOn, onChange }: TickProps): ReactNode {
  const id = useId();
  return (
    <label className="card-tick">
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={isOn}
        aria-labelledby={`${id}-name`}
        aria-describedby={id}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        <b id={`${id}-name`}>
          <SuitText text={name} />
        </b>
        <span id={id} className="quiet">
          <SuitText text={sentence} /> {note && <i>{note}</i>}
        </span>
      </span>
    </label>
  );
}

function ConventionTick({
  convention,
  group,
  card,
  onEdit,
}: PartProps & { readonly convention: CardConvention; readonly group?: string }): ReactNode {
  const { id, name, description, enabled } = convention;
  return (
    <Tick
      group={group}
      name={name}
      sentence={description}
      note={sideEffectsOf(convention, card.conventions)}
      isOn={enabled}
      onChange={(isOn) => onEdit({ kind: 'convention', id, enabled: isOn })}
    />
  );
}

function Rivals({
  choice,
  rivals,
  ...props
}: PartProps & { readonly choice: string; readonly rivals: readonly CardConvention[] }): ReactNode {
  const group = useId();
  return (
    <fieldset className="card-rivals">
      <legend>
        <SuitText text={choice} /> <span className="quiet">(choose one)</span>
      </legend>
      {rivals.map((convention) => (
        <ConventionTick key={convention.id} convention={convention} group={group} {...props} />
      ))}
      <Tick
        group={group}
        name={rivals.length === 2 ? 'Neither' : 'None of these'}
        sentence=""
        isOn={!rivals.some(({ enabled }) => enabled)}
        onChange={() => props.onEdit({ kind: 'none', choice })}
      />
    </fieldset>
  );
}

function Topic({ conventions, ...props }: PartProps & { readonly conventions: readonly CardConvention[] }): ReactNode {
  return conventions.map((convention) => {
    const { id, choice } = convention;
    if (choice === undefined) return <ConventionTick key={id} convention={convention} {...props} />;
    const rivals = conventions.filter((each) => each.choice === choice);
    return rivals[0] === convention && <Rivals key={id} choice={choice} rivals={rivals} {...props} />;
  });
}

function Ranges({ card, onEdit }: PartProps): ReactNode {
  return settingsOn(card).map(({ name, label, values, show }) => (
    <Choice
      key={name}
      legend={label}
      options={[...new Set([...values, card.settings[name]])].map((value) => ({ value, label: show(value) }))}
      value={card.settings[name]}
      onChange={(value) => onEdit({ kind: 'settings', name, value })}
    />
  ));
}

function Signals({ card, onEdit }: PartProps): ReactNode {
  return CARDING_NAMES.map((name) => {
    const { label, values }: CardingAgreement = CARDING[name];
    return (
      <div key={name} className="card-agreement">
        <Choice<string>
          legend={label}
          options={Object.entries(values).map(([value, way]) => ({ value, label: way.label }))}
          value={card.carding[name]}
          onChange={(value) => onEdit({ kind: 'carding', name, value })}
        />
        <p className="quiet">{cardingValueOf(card.carding, name).text}</p>
      </div>
    );
  });
}

function Panel({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <section className="systems-panel paper" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A partnership's settings, conventions and carding, with no rule in sight. Each tap is saved. */
export function CardForm({ disabled = false }: { readonly disabled?: boolean }): ReactNode {
  const { outline, change } = useEditing();
  const [unsaved, setUnsaved] = useState<readonly CardEdit[]>([]);
  /** Taps that are made during one save go together in the next. */
  const waiting = useRef<CardEdit[]>([]);
  if (!outline.card) return null;

  function onEdit(edit: CardEdit): void {
    setUnsaved((edits) => [...edits, edit]);
    const batch = waiting.current;
    if (batch.push(edit) > 1) return;
    change(() => {
      waiting.current = [];
      return { kind: 'card', edits: batch };
    }).then(() => setUnsaved((edits) => edits.filter((each) => !batch.includes(each))));
  }

  const props = { card: unsaved.reduce(withEdit, outline.card), onEdit };
  return (
    <fieldset className="systems-stack" disabled={disabled}>
      <Panel title="Ranges">
        {!props.card.base && <p>This system stands on its own rules, which give its ranges and its conventions.</p>}
        <div className="card-choices">
          <Ranges {...props} />
        </div>
      </Panel>
      {byTopic(props.card.conventions).map(([topic, conventions]) => (
        <Panel key={topic} title={topic}>
          <div className="card-ticks">
            <Topic conventions={conventions} {...props} />
          </div>
        </Panel>
      ))}
      <Panel title="Leads and signals">
        <div className="card-choices">
          <Signals {...props} />
        </div>
      </Panel>
    </fieldset>
  );
}
