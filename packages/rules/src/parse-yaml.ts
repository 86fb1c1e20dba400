import { Composer, type CST, Lexer, LineCounter, Parser } from 'yaml';
import { LIMITS, PackError, type Place, tooDeep, tooManyRules } from './pack-error.ts';

/** Each level of a condition can take a map and a list, inside the file's own few levels. */
export const DEEPEST_NODE: number = 2 * LIMITS.levels + 4;

export interface YamlFile {
  readonly root: unknown;
  placeAt(offset: number): Place;
}

/** 0 for what is no list. */
const lengthOf = (token: CST.Token): number =>
  token.type === 'block-seq' || (token.type === 'flow-collection' && token.start.source === '[')
    ? token.items.length
    : 0;

/** Parsing takes seconds over megabytes, so the limits are watched token by token, on the parser's stack. */
function* tokensOf(text: string, parser: Parser, placeAt: YamlFile['placeAt']): Generator<CST.Token> {
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    yield* parser.next(lexeme);
    // The document, the file's fields, the list of rules, a rule.
    const { 2: list, 3: item, length: depth } = parser.stack;
    if (depth > DEEPEST_NODE + 2) throw tooDeep(placeAt(offset));
    if (list && item && lengthOf(list) > LIMITS.rules) throw tooManyRules(placeAt(item.offset));
  }
  yield* parser.end();
}

/** JSON is YAML too. */
export function parseYaml(file: string, text: string): YamlFile {
  const lineCounter = new LineCounter();
  lineCounter.addNewLine(0);
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
  if (text.startsWith('```')) throw new PackError(placeAt(0), 'Remove the lines of backticks around the pack.');
  const composer = new Composer({ uniqueKeys: false, resolveKnownTags: false, schema: 'core' });
  const [document, second] = composer.compose(tokensOf(text, new Parser(lineCounter.addNewLine), placeAt), true);
  const error = document?.errors[0];
  if (error) {
    const cause = error.message.replace(/\s+/g, ' ').slice(0, 200);
    throw new PackError(placeAt(error.pos[0]), `This is not valid YAML. ${cause}.`);
  }
  if (second) throw new PackError(placeAt(second.range[0]), 'A file holds one document: remove this "---".');
  return { root: document?.contents, placeAt };
}
