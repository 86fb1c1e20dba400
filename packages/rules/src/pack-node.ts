import { isSlipFor, PackError, type Place, unknownWord } from './pack-error.ts';

export type Scalar = string | number | boolean | null;
export type PackFields = ReadonlyMap<string, PackNode>;

/** A value in a pack that remembers where it was written. Each reader throws a PackError for the wrong type. */
export class PackNode {
  readonly value: Scalar | readonly PackNode[] | PackFields;
  readonly place: Place;
  /** Where its key was written, when it is a field. */
  readonly keyPlace: Place;

  constructor(value: Scalar | readonly PackNode[] | PackFields, place: Place, keyPlace: Place = place) {
    this.value = value;
    this.place = place;
    this.keyPlace = keyPlace;
  }

  /** A value as JSON would hold it, all at one place. */
  static of(value: unknown, place: Place): PackNode {
    if (Array.isArray(value))
      return new PackNode(
        value.map((item) => PackNode.of(item, place)),
        place,
      );
    if (typeof value !== 'object' || value === null) return new PackNode(value as Scalar, place);
    return new PackNode(new Map(Object.entries(value).map(([key, item]) => [key, PackNode.of(item, place)])), place);
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  get isMap(): boolean {
    return this.value instanceof Map;
  }

  fail(reason: string): never {
    throw new PackError(this.place, reason);
  }

  text(): string {
    if (typeof this.value === 'number') return String(this.value);
    return typeof this.value === 'string' && this.value.trim() !== '' ? this.value.trim() : this.fail('Expected text.');
  }

  number(): number {
    if (typeof this.value === 'string' && /^-?\d+$/.test(this.value)) this.fail('Write this number without quotes.');
    return typeof this.value === 'number' && Number.isFinite(this.value) ? this.value : this.fail('Expected a number.');
  }

  wholeNumber(min: number, max: number): number {
    const { value } = this;
    const fits = typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
    return fits ? value : this.fail(`Expected a whole number from ${min} to ${max}.`);
  }

  boolean(): boolean {
    return typeof this.value === 'boolean' ? this.value : this.fail('Expected true or false.');
  }

  word<Word extends string>(what: string, words: readonly Word[]): Word {
    const text = this.text();
    const word = words.find((each) => each === text);
    if (word === undefined) throw unknownWord(this.place, what, text, words);
    return word;
  }

  list(): readonly PackNode[] {
    return Array.isArray(this.value) ? this.value : this.fail('Expected a list.');
  }

  /** A list's items, or a single value as a list of one. */
  items(): readonly PackNode[] {
    return this.isList ? this.list() : [this];
  }

  /** With `allowed`, any other key is refused. */
  fields(allowed?: readonly string[]): PackFields {
    const fields: PackFields =
      this.value instanceof Map ? this.value : this.fail('Expected fields, as in "name: value".');
    for (const [key, node] of fields) {
      if (allowed && !allowed.includes(key)) throw unknownWord(node.keyPlace, 'field', key, allowed);
    }
    return fields;
  }

  field(key: string): PackNode | undefined {
    return this.fields().get(key);
  }

  required(key: string): PackNode {
    const node = this.field(key);
    if (node) return node;
    const slip = [...this.fields()].find(([other]) => isSlipFor(other, key));
    if (slip) throw unknownWord(slip[1].keyPlace, 'field', slip[0], [key]);
    return this.fail(`The field "${key}" is missing.`);
  }

  /** The value as JSON would hold it. */
  plain(): unknown {
    if (this.isList) return this.list().map((item) => item.plain());
    return this.isMap ? Object.fromEntries([...this.fields()].map(([key, node]) => [key, node.plain()])) : this.value;
  }
}
