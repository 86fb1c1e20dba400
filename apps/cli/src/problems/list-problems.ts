import {
  contractOf,
  displayCall,
  displayCard,
  displayContract,
  displayHand,
  formatHand,
  InputError,
  isCall,
  type Move,
  quoted,
  remainingCards,
  seatView,
} from '@tenace/domain';
import { boardOf, loadProblems, type Problem, SKILLS, THEMES } from '@tenace/problems';

export interface Listing {
  readonly skill?: string;
  readonly theme?: string;
  readonly system?: string;
  readonly json?: boolean;
}

function checkChoice(name: string, word: string | undefined, choices: readonly string[]): void {
  if (word !== undefined && !choices.includes(word))
    throw new InputError(`There is no ${name} named ${quoted(word)}: use one of ${choices.join(', ')}.`);
}

/** A robot ignores the fields that are not the protocol's. `group` is for tools that score sets of cases. */
function jsonLine(problem: Problem, system: string): string {
  const { id, skill, theme, rating, acceptable } = problem;
  const { hand, dummy, dealer, vul, auction, played } = seatView(boardOf(problem), 'S');
  const cards = skill === 'bidding' ? {} : { played, ...(dummy && { dummy: formatHand(dummy) }) };
  const request = { hand: formatHand(hand), dealer, vul, auction, ...cards, scoring: 'imps' };
  const systems = { NS: system, EW: system };
  return JSON.stringify({ id, ...request, systems, acceptable, skill, theme, rating, group: skill });
}

const displayMove = (move: Move): string => (isCall(move) ? displayCall(move) : displayCard(move));

function plainLine(problem: Problem): string {
  const { id, skill, theme, rating, auction, play, acceptable } = problem;
  const board = boardOf(problem);
  const contract = contractOf(board);
  const where = contract
    ? `${displayContract(contract)} by ${contract.declarer}, trick ${Math.floor(play.length / 4) + 1}`
    : `after ${auction.map(displayCall).join(' ')}`;
  const columns = [id, skill.padEnd(8), String(rating).padStart(4), (theme ?? '-').padEnd(18)];
  return `${columns.join('  ')}  ${displayHand(remainingCards(board, 'S'))}, ${where}: ${acceptable.map(displayMove).join(' or ')}`;
}

export async function printProblems({ skill, theme, system, json }: Listing): Promise<void> {
  checkChoice('skill', skill, SKILLS);
  checkChoice('theme', theme, Object.keys(THEMES));
  for (const problem of await loadProblems()) {
    if ((skill && problem.skill !== skill) || (theme && problem.theme !== theme)) continue;
    if (system && !problem.systems.includes(system)) continue;
    console.log(json ? jsonLine(problem, system ?? (problem.systems[0] as string)) : plainLine(problem));
  }
}
