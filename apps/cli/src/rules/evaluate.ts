import { once } from 'node:events';
import { judgeFor, openPack, type RuleStory, type Verdict } from '@tenace/authoring';
import { displayCall, InputError } from '@tenace/domain';
import { readPack } from '@tenace/node';
import { lineBatches } from '../input/read-lines.ts';
import { type SituationOptions, situationOf } from '../options/situation.ts';

export interface EvalOptions extends SituationOptions {
  readonly json?: boolean;
  readonly trace?: boolean;
}

function storyLine({ rule, call, status, by, failed }: RuleStory): string {
  const leaves = (failed ?? []).map(({ needs, values }) => {
    const facts = Object.entries(values).map(([name, value]) => `${name} = ${value}`);
    return `needs ${needs}${facts.length > 0 ? ` [${facts.join(', ')}]` : ''}`;
  });
  const why = by === undefined ? leaves.join('; ') : `by ${by}`;
  return `  ${status.padEnd(9)} ${rule}${call ? ` (${displayCall(call)})` : ''}${why && `: ${why}`}`;
}

function verdictText(hand: string, { applied, call, trace = [] }: Verdict): string {
  const rules = applied.join(', ') || 'no rule applies';
  return [`${hand}: ${call ? `${displayCall(call)} (${rules})` : rules}`, ...trace.map(storyLine)].join('\n');
}

/** Answers each line of standard input. A bad one is reported by number, and the others are still answered. */
export async function evaluate(name: string, options: EvalOptions): Promise<void> {
  const judge = judgeFor(openPack(readPack(name)), situationOf(options));
  let number = 0;

  function answer(line: string): string {
    const hand = line.trim();
    number++;
    if (hand === '') return '';
    try {
      const verdict = judge(hand, options.trace === true);
      return `${options.json ? JSON.stringify(verdict) : verdictText(hand, verdict)}\n`;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`tenace: line ${number}: ${error.message}`);
      process.exitCode = 1;
      // A program that pairs answers with hands stays in step.
      return options.json ? `${JSON.stringify({ error: error.message, line: number })}\n` : '';
    }
  }

  for await (const lines of lineBatches(process.stdin)) {
    if (!process.stdout.write(lines.map(answer).join(''))) await once(process.stdout, 'drain');
  }
}
