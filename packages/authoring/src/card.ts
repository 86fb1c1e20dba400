import type { BiddingSystem, Convention, Settings } from '@tenace/bidding';
import { type BuiltInSystem, builtInSystem, type Carding } from '@tenace/domain';

export type CardConvention = Omit<Convention, 'rules' | 'origin'>;

/** Each setting as a pack writes it, such as `12-14`. */
export type CardSettings = { readonly [Name in keyof Settings]: string };

/** A partnership's agreements, as plain data. A pack that stands alone has no base and no conventions. */
export interface Card {
  readonly base: BuiltInSystem | undefined;
  /** On and off. */
  readonly conventions: readonly CardConvention[];
  readonly settings: CardSettings;
  readonly carding: Carding;
}

export const cardOf = ({ base, conventions, settings, carding }: BiddingSystem): Card => ({
  base: builtInSystem(base ?? ''),
  conventions: conventions.map(({ rules: _rules, origin: _origin, ...convention }) => convention),
  settings: { ...settings, notrump: settings.notrump.join('-'), two_notrump: settings.two_notrump.join('-') },
  carding,
});
