import type { PupilError, PupilOutcome } from '@tenace/api';
import { displaySigned, type Seat, scoreFor, sideOf } from '@tenace/domain';
import { outcomeWords } from '../scores/words.ts';

export const contractWords = (outcome: PupilOutcome): string =>
  outcome.contract === null ? 'Auction' : outcomeWords(outcome);

/** The score is that of the pupil's side. */
export const scoreWords = ({ score_ns }: PupilOutcome, seat: Seat): string =>
  score_ns === null ? 'In play' : displaySigned(scoreFor(sideOf(seat), score_ns));

export const stageWords = ({ trick }: PupilError): string => (trick === null ? 'Auction' : `Trick ${trick}`);

export const classTitle = ({ name, title }: { readonly name: string; readonly title: string }): string =>
  name ? `${name}: ${title}` : title;
