import { type AriaAttributes, type ReactNode, useId, useState } from 'react';
import { spaced } from '../words.ts';
import { isRecord, type Schema, widestOf } from './schema.ts';

interface ValueProps<Value> extends AriaAttributes {
  readonly id?: string;
  readonly placeholder?: string;
  readonly value: unknown;
  /** Undefined leaves the value out. */
  readonly onChange: (value: Value | undefined) => void;
}

const textOf = (value: unknown): string =>
  typeof value === 'object' && value ? JSON.stringify(value) : String(value ?? '');

/**
 * What a person is in the middle of writing, such as "1." or an empty line. It stands for as long as the value is
 * the one that it gave.
 */
export function useWriting<Writing>(
  value: unknown,
  read: (value: unknown) => Writing,
  give: (writing: Writing) => unknown,
): [Writing, (writing: Writing) => void] {
  const [kept, setKept] = useState<{ readonly writing: Writing }>();
  const isCurrent = kept && JSON.stringify(give(kept.writing)) === JSON.stringify(value);
  return [isCurrent ? kept.writing : read(value), (writing) => setKept({ writing })];
}

const numberIn = (text: string): number | undefined => (text === '' ? undefined : Number(text));

export function NumberInput({ value, onChange, ...rest }: ValueProps<number>): ReactNode {
  const [text, keep] = useWriting(value, textOf, numberIn);
  return (
    <input
      {...rest}
      type="number"
      step="any"
      value={text}
      onChange={({ target }) => {
        keep(target.value);
        onChange(numberIn(target.value));
      }}
    />
  );
}

function numberOrWordsIn(text: string): number | string | undefined {
  if (text.trim() === '') return undefined;
  return Number.isFinite(Number(text)) ? Number(text) : text.trim();
}

/** Such as a priority, which is a number or names a band. */
function NumberOrWords({
  words,
  value,
  onChange,
  ...rest
}: ValueProps<unknown> & { readonly words: readonly unknown[] }): ReactNode {
  const list = useId();
  const [text, keep] = useWriting(value, textOf, numberOrWordsIn);
  return (
    <>
      <input
        {...rest}
        list={list}
        autoCapitalize="none"
        value={text}
        onChange={({ target }) => {
          keep(target.value);
          onChange(numberOrWordsIn(target.value));
        }}
      />
      <datalist id={list}>
        {words.map(textOf).map((word) => (
          <option key={word} value={word} />
        ))}
      </datalist>
    </>
  );
}

function listIn(text: string): string | string[] | undefined {
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  return lines.length > 1 ? lines : lines[0];
}

function Lines({ value, onChange, ...rest }: ValueProps<unknown>): ReactNode {
  const [text, keep] = useWriting(value, (items) => [items].flat().map(textOf).join('\n'), listIn);
  return (
    <textarea
      {...rest}
      rows={text.split('\n').length}
      spellCheck={false}
      autoCapitalize="none"
      value={text}
      onChange={({ target }) => {
        keep(target.value);
        onChange(listIn(target.value));
      }}
    />
  );
}

/** Words in the order in which they were ticked. */
function Ticks({ words, value, onChange }: ValueProps<unknown> & { readonly words: readonly unknown[] }): ReactNode {
  const ticked: unknown[] = [value ?? []].flat();
  const tick = (next: readonly unknown[]): void => onChange(next.length > 1 ? next : next[0]);
  return (
    <div className="systems-row">
      {words.map((word) => (
        <label key={textOf(word)} className="field-check">
          <input
            type="checkbox"
            checked={ticked.includes(word)}
            onChange={({ target }) => tick(target.checked ? [...ticked, word] : ticked.filter((each) => each !== word))}
          />
          {textOf(word)}
        </label>
      ))}
    </div>
  );
}

/** A bare value is short for the first property. */
function Properties({ schema, value, onChange }: ValueProps<unknown> & { readonly schema: Schema }): ReactNode {
  const properties = Object.entries(schema.properties ?? {});
  const given = isRecord(value) ? value : { [properties[0]?.[0] ?? '']: value };
  return properties.map(([name, property]) => (
    // biome-ignore lint/a11y/noLabelWithoutControl: Control draws it
    <label key={name} className="field-inline">
      {spaced(name)}
      <Control schema={property} value={given[name]} onChange={(next) => onChange({ ...given, [name]: next })} />
    </label>
  ));
}

/** Whatever control a schema calls for. */
export function Control({
  schema,
  isOptional,
  ...props
}: ValueProps<unknown> & { readonly schema: Schema; readonly isOptional?: boolean }): ReactNode {
  const form = widestOf(schema);
  const { value = form.default, onChange, ...rest } = props;
  const give = (next: unknown): void => onChange(next === '' || next === (form.default ?? false) ? undefined : next);
  if (form.properties) return <Properties schema={form} {...props} />;
  if (form.items) return form.items.enum ? <Ticks words={form.items.enum} {...props} /> : <Lines {...props} />;
  if (form.type === 'number' && schema.anyOf?.some(({ type }) => type === 'string'))
    return <NumberOrWords words={schema.examples ?? []} {...props} />;
  if (form.type === 'number' || form.type === 'integer') return <NumberInput {...props} />;
  if (form.type === 'boolean')
    return <input {...rest} type="checkbox" checked={value === true} onChange={({ target }) => give(target.checked)} />;
  if (!form.enum)
    return (
      <input {...rest} autoCapitalize="none" value={textOf(value)} onChange={({ target }) => give(target.value)} />
    );
  return (
    <select {...rest} value={textOf(value)} onChange={({ target }) => give(target.value)}>
      {[...new Set([...(form.default === undefined && isOptional ? [''] : []), ...form.enum, value].map(textOf))].map(
        (word) => (
          <option key={word}>{word}</option>
        ),
      )}
    </select>
  );
}
