import { type BiddingSystem, loadSystem } from '@tenace/bidding';
import { pokerContext, sampleHands } from '@tenace/poker';
import { type PackSource, type Place, quote, type Rule, type RuleSet } from '@tenace/rules';
import { asPattern } from '../calls-so-far.ts';
import { cardOf } from '../card.ts';
import type { OpenPack } from '../open-pack.ts';
import { type Finding, Survey } from './survey.ts';
import { type Sampling, surveySystem } from './survey-system.ts';

export interface PackWarning extends Finding {
  /** Of the first of its rules that the pack itself writes. */
  readonly place: Place;
}

function surveyPoker(rules: RuleSet): Finding[] {
  const survey = new Survey<Rule>({ idOf: (rule) => rule.id, differ: () => true });
  const enabled = rules.rules.filter((rule) => rule.enabled);
  survey.noteTried(enabled);
  for (const hand of sampleHands()) survey.note(rules.evaluate(pokerContext(hand)), () => hand.join(' '));
  return survey.findings(enabled.map((rule) => rule.id));
}

/** The pack's card, with its conventions and settings but none of its rules. */
function cardBeneath(system: BiddingSystem): BiddingSystem | undefined {
  const { base, conventions, settings } = cardOf(system);
  if (!base) return undefined;
  const named = (isOn: boolean): string[] => conventions.flatMap(({ id, enabled }) => (enabled === isOn ? id : []));
  const card = { format: 1, extends: base, with: named(true), without: named(false), settings };
  return loadSystem({ 'card.json': JSON.stringify(card) });
}

/** Packs of 0.1.0 could switch off natural bidding, which nothing then stands in for. */
function switchedOff({ chapters }: BiddingSystem, { files }: PackSource): PackWarning[] {
  const words = [...files.values()].flatMap((file) => file.field('without')?.items() ?? []);
  return words.flatMap((word) => {
    const chapter = chapters.find(({ id, origin }) => origin === 'natural' && id === word.text());
    if (!chapter || chapters.some(({ origin, rules }) => origin === 'own' && rules.length > 0)) return [];
    const message = `${quote(chapter.id)} is natural bidding, and without it its hands have no sensible call.`;
    return { kind: 'no-call', rules: [chapter.name], message, place: word.place };
  });
}

/** A rule's auction that is written as every call at the table never comes up. */
const unbracketed = ({ rules }: PackSource): PackWarning[] =>
  [...rules].flatMap(([id, rule]) =>
    (rule.field('auction')?.items() ?? []).flatMap((auction) => {
      const [text, meant] = [auction.text(), asPattern(auction.text())];
      const message = `${quote(id)} never follows ${quote(text)}: the opponents' calls go in brackets, as in ${quote(meant)}.`;
      return meant === text ? [] : { kind: 'never-applies', rules: [id], message, place: auction.place };
    }),
  );

function findingsIn(pack: OpenPack, sampling: Sampling): Finding[] {
  if (pack.game === 'poker') return surveyPoker(pack.rules);
  const { system, written, own } = pack;
  return written.size === 0
    ? []
    : surveySystem({ system, written, beneath: own && cardBeneath(system), isBuiltIn: !own }, sampling);
}

/** Ties, idle rules, holes and wrong numbers, in the order written. What concerns only a system's base is left out. */
export function checkPack(pack: OpenPack, sampling: Sampling): PackWarning[] {
  const warnings = findingsIn(pack, sampling).flatMap((finding) => {
    const place = finding.rules.map((id) => pack.written.get(id)?.place).find(Boolean);
    return place ? { ...finding, place } : [];
  });
  const slips =
    pack.game === 'bridge' && pack.own ? [...switchedOff(pack.system, pack.own), ...unbracketed(pack.own)] : [];
  return [...slips, ...warnings].sort(({ place: a }, { place: b }) => a.file.localeCompare(b.file) || a.line - b.line);
}
