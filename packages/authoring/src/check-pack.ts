import { pokerContext, sampleHands } from '@tenace/poker';
import type { Place, Rule, RuleSet } from '@tenace/rules';
import type { OpenPack } from './open-pack.ts';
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

/** Rules that tie or never apply, in the order written. What concerns only a system's base is left out. */
export function checkPack(pack: OpenPack, sampling: Sampling): PackWarning[] {
  const findings = pack.game === 'poker' ? surveyPoker(pack.rules) : surveySystem(pack.system, sampling);
  return findings
    .flatMap((finding) => {
      const place = finding.rules.map((id) => pack.written.get(id)?.place).find(Boolean);
      return place ? { ...finding, place } : [];
    })
    .sort(({ place: a }, { place: b }) => a.file.localeCompare(b.file) || a.line - b.line);
}
