import { dateOf } from '@tenace/domain';

/** By this device's clock and time zone, whatever a server's may be. */
export const today = (): string => dateOf(new Date());

export const TODAYS_SUMMARY = '/practice/today';
