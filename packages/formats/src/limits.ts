// A file is read a board at a time, so these bound the memory and the time that a bad one takes.
import { InputError } from '@tenace/domain';

export const MOST_FILE_BYTES = 20_000_000;

/** Room for a traveller of twenty thousand tables. */
export const MOST_BOARD_LENGTH = 2_000_000;

const SPARE_FAULTS = 1000;

export function checkFileSize(bytes: number): void {
  if (bytes > MOST_FILE_BYTES) throw new InputError('The file is larger than 20 MB. Split it into smaller files.');
}

/** A fault after which the rest of a file is not read. */
export class ReadingStopped extends InputError {
  readonly line: number;

  constructor(line: number, cause: string) {
    super(`${cause} The file is not read from here on.`);
    this.line = line;
  }
}

/** `line` is where the board starts. */
export function checkBoardLength(length: number, line: number): void {
  if (length > MOST_BOARD_LENGTH) throw new ReadingStopped(line, 'It runs on for over 2 MB, too long for one board.');
}

/** To be told of each board in turn. It throws once those with no deal outnumber the others by a thousand. */
export function dealCounter(): (hasDeal: boolean, line: number) => void {
  let spare = SPARE_FAULTS;
  return (hasDeal, line) => {
    spare += hasDeal ? 1 : -1;
    if (spare < 0) throw new ReadingStopped(line, 'Over 1,000 boards have had no deal that can be read.');
  };
}
