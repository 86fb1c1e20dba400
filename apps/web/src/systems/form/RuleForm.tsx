import { type ReactNode, useId, useMemo } from 'react';
import { parseDocument } from 'yaml';
import type { Drafting } from '../drafts/useDraft.ts';
import { useEditing } from '../editor/editing.ts';
import { Fault } from '../Fault.tsx';
import { ConditionTree } from './ConditionTree.tsx';
import { Control } from './Control.tsx';
import { menuOf } from './menus.ts';
import { isRecord, type Schema, widestOf } from './schema.ts';
import './RuleForm.css';

/** These come first, when the game has them. The rest of its fields are folded away. */
const FOREMOST: readonly string[] = ['when', 'may', 'call', 'auction', 'description', 'outcome', 'forcing', 'alert'];

/** Undefined for what is not a rule's fields in YAML. */
function valuesIn(text: string): Readonly<Record<string, unknown>> | undefined {
  try {
    const document = parseDocument(text);
    const values: unknown = document.errors.length === 0 && document.toJS();
    // An alias can make a circle, which no form can draw.
    return isRecord(values) ? JSON.parse(JSON.stringify(values)) : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps the comments, and the other fields as they were written. */
function withField(text: string, name: string, value: unknown): string {
  const document = parseDocument(text);
  if (value === undefined) document.delete(name);
  else document.set(name, value);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

interface FieldProps {
  readonly schema: Schema;
  readonly value: unknown;
  readonly fault: string | undefined;
  readonly onChange: (value: unknown) => void;
  /** Stands in for the control. */
  readonly children?: ReactNode;
}

function Field({ schema, value, fault, onChange, children }: FieldProps): ReactNode {
  const id = useId();
  const notes = (
    <div id={`${id}-notes`} className="field-notes">
      <Fault text={fault} />
      {schema.description && <p className="quiet">{schema.description}</p>}
    </div>
  );
  const control = children ?? (
    <Control
      id={id}
      isOptional
      schema={schema}
      value={value}
      onChange={onChange}
      aria-invalid={fault !== undefined}
      aria-describedby={`${id}-notes`}
    />
  );
  if (children || widestOf(schema).items?.enum) {
    return (
      <fieldset className="field" aria-describedby={`${id}-notes`}>
        <legend>{schema.title}</legend>
        {control}
        {notes}
      </fieldset>
    );
  }
  return (
    <div className={schema.type === 'boolean' ? 'field field-flag' : 'field'}>
      <label htmlFor={id}>{schema.title}</label>
      {control}
      {notes}
    </div>
  );
}

interface RuleFormProps {
  readonly draft: Drafting;
  readonly isFixed: boolean;
  /** The one field to show, which then takes every fault. */
  readonly only?: string;
}

/** A rule's fields, as the game declares them. The draft's YAML is the one truth, and each control rewrites it. */
export function RuleForm({ draft: { text, write, fault }, isFixed, only }: RuleFormProps): ReactNode {
  const { outline } = useEditing();
  const { fields } = outline.vocabulary;
  const values = useMemo(() => valuesIn(text), [text]);
  const naming = only ? JSON.stringify(values) : [values?.auction, values?.call, values?.for].join(' ');
  const menu = useMemo(() => menuOf(outline, naming ?? ''), [outline, naming]);
  if (!values) return <p className="systems-warning">The form comes back when the YAML is mended or discarded.</p>;

  const faulty = only ?? fault?.field;
  const field = (name: string): ReactNode => {
    const schema: Schema = fields[name] ?? {};
    const props = { value: values[name], onChange: (value: unknown): void => write(withField(text, name, value)) };
    return (
      <Field key={name} schema={schema} fault={name === faulty ? fault?.reason : undefined} {...props}>
        {schema.$ref ? <ConditionTree menu={menu} {...props} /> : undefined}
      </Field>
    );
  };
  // An empty condition reads as every hand, but a rule with no `may`, or with only that, takes none by it.
  const unused = values.may === undefined ? 'may' : values.when === undefined && 'when';
  const folded = only ? [] : Object.keys(fields).filter((name) => name !== 'id' && !FOREMOST.includes(name));
  return (
    <fieldset className="rule-form" disabled={isFixed}>
      {(only ? [only] : FOREMOST.filter((name) => name in fields && name !== unused)).map(field)}
      {folded.length > 0 && (
        <details open={folded.includes(faulty ?? '') || undefined}>
          <summary>Priority, and more</summary>
          <div className="systems-stack">{folded.map(field)}</div>
        </details>
      )}
    </fieldset>
  );
}
