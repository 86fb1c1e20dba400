import { relied, relyOn } from './proof';
import { handOf, hashOf, LEADER, SECOND, shapeOf, THIRD } from './trick';

// The transposition table. A directory, hashed by shape, leads to a block of patterns, the most general first.
// A pattern says who holds the top few cards of each suit, and bounds the tricks of the side on lead. Each card takes
// one bit in each half of a vector, and in each lane a marker bit follows the last card that matters.

export const UNKNOWN: i32 = -1;

// A slot of the directory: the shape, then these.
const BLOCK: usize = 8;
const COUNT: usize = 12;
const SIZE_CLASS: usize = 14;
const SLOT_SIZE: usize = 16;

// A pattern: the vector, then these.
const LOWER: usize = 16;
const UPPER: usize = 17;
const DETAIL: usize = 18;
const ON_TRIAL: usize = 19;
const PATTERN_SIZE: usize = 20;

const FIRST_SLOT_BITS: i32 = 9;
const LARGEST_CLASS: i32 = 10;
/** The first free block of each size. */
const FREE_BLOCKS: usize = memory.data(4 * (LARGEST_CLASS + 1), 4);

/** Only a kernel that probes has trials. */
const MOST_ON_TRIAL: i32 = isDefined(PROBING) ? 1 << 17 : 1;
const TRIAL_SHAPES: usize = memory.data(8 * MOST_ON_TRIAL, 8);
export let isTrial = false;
let trialCount: i32 = 0;

let unused: usize = 0;
let directory: usize = 0;
let slotBits: i32 = 0;
let shapes: i32 = 0;

// @inline
function capacityOf(sizeClass: i32): i32 {
  return 2 << sizeClass;
}

function openDirectory(bits: i32): void {
  slotBits = bits;
  directory = (unused + 63) & ~63;
  unused = directory + (SLOT_SIZE << bits);
  memory.fill(directory, 0, SLOT_SIZE << bits);
}

export function clearTable(): void {
  unused = __heap_base;
  shapes = 0;
  memory.fill(FREE_BLOCKS, 0, 4 * (LARGEST_CLASS + 1));
  openDirectory(FIRST_SLOT_BITS);
}

/** The shape's slot, or the empty one where it belongs. */
// @inline
function slotOf(shape: u64): usize {
  let index = hashOf(shape, slotBits);
  let found = load<u64>(directory + index * SLOT_SIZE);
  while (found !== shape && found !== 0) {
    index = (index + 1) & ((1 << slotBits) - 1);
    found = load<u64>(directory + index * SLOT_SIZE);
  }
  return directory + index * SLOT_SIZE;
}

// @inline
function isCrowded(): bool {
  return shapes > 1 << (slotBits - 1);
}

function growDirectory(): void {
  const start = directory;
  const end = start + (SLOT_SIZE << slotBits);
  openDirectory(slotBits + 1);
  for (let slot = start; slot < end; slot += SLOT_SIZE) {
    if (load<u64>(slot) !== 0) v128.store(slotOf(load<u64>(slot)), v128.load(slot));
  }
}

/** Memory never grows: a table that might not hold one more pattern starts afresh. */
// @inline
function makeRoom(): void {
  const wanted = capacityOf(LARGEST_CLASS) * PATTERN_SIZE + (isCrowded() ? (SLOT_SIZE << (slotBits + 1)) + 64 : 0);
  if (unused + wanted > usize(memory.size()) << 16) clearTable();
  else if (isCrowded()) growDirectory();
}

function takeBlock(sizeClass: i32): usize {
  const free = load<usize>(FREE_BLOCKS + (sizeClass << 2));
  if (free !== 0) {
    store<usize>(FREE_BLOCKS + (sizeClass << 2), load<usize>(free));
    return free;
  }
  const block = unused;
  unused += capacityOf(sizeClass) * PATTERN_SIZE;
  return block;
}

function growBlock(slot: usize): void {
  const sizeClass = i32(load<u8>(slot, SIZE_CLASS));
  if (sizeClass === LARGEST_CLASS) {
    // Drop the most detailed half, which is the least likely to match again.
    store<u16>(slot, capacityOf(sizeClass - 1), COUNT);
    return;
  }
  const old = load<usize>(slot, BLOCK);
  const block = takeBlock(sizeClass + 1);
  memory.copy(block, old, capacityOf(sizeClass) * PATTERN_SIZE);
  store<usize>(old, load<usize>(FREE_BLOCKS + (sizeClass << 2)));
  store<usize>(FREE_BLOCKS + (sizeClass << 2), old);
  store<usize>(slot, block, BLOCK);
  store<u8>(slot, sizeClass + 1, SIZE_CLASS);
}

// @inline
function ownersOf(trick: usize): v128 {
  const leader = handOf(trick, LEADER);
  return i64x2(leader | handOf(trick, SECOND), leader | handOf(trick, THIRD));
}

/** The bits above each lane's marker. */
// @inline
function maskOf(pattern: v128): v128 {
  return v128.xor(pattern, i16x8.neg(pattern));
}

/** 1 if the side on lead is known to take `need` tricks, 0 if it is known not to, or UNKNOWN. */
// @inline
export function lookUp(trick: usize, need: i32): i32 {
  const slot = slotOf(shapeOf(trick));
  const owners = ownersOf(trick);
  let at = load<usize>(slot, BLOCK);
  const end = at + load<u16>(slot, COUNT) * PATTERN_SIZE;
  for (; at < end; at += PATTERN_SIZE) {
    const pattern = v128.load(at);
    if (v128.any_true(v128.and(v128.xor(pattern, owners), maskOf(pattern)))) continue;
    const takes = i32(load<u8>(at, LOWER)) >= need;
    if (takes || i32(load<u8>(at, UPPER)) < need) {
      relyOn(i64x2.extract_lane(maskOf(pattern), 0));
      return i32(takes);
    }
  }
  return UNKNOWN;
}

// @inline
function movePattern(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  store<u32>(to, load<u32>(from, LOWER), LOWER);
}

/** Records the latest answer, for all the positions that share the cards it relied on. */
export function remember(trick: usize, lower: i32, upper: i32): void {
  makeRoom();
  const slot = slotOf(shapeOf(trick));
  if (load<u64>(slot) === 0) {
    store<u64>(slot, shapeOf(trick));
    store<usize>(slot, takeBlock(0), BLOCK);
    shapes++;
  } else if (i32(load<u16>(slot, COUNT)) === capacityOf(load<u8>(slot, SIZE_CLASS))) {
    growBlock(slot);
  }
  const mask = i64x2.splat(relied);
  const marker = v128.andnot(v128.or(i16x8.shr_u(mask, 1), i16x8.splat(-0x8000)), mask);
  const pattern = v128.or(v128.and(ownersOf(trick), mask), marker);
  const detail = i32(popcnt(relied));

  const block = load<usize>(slot, BLOCK);
  const count = load<u16>(slot, COUNT);
  let at = block + count * PATTERN_SIZE;
  for (; at > block && i32(load<u8>(at - PATTERN_SIZE, DETAIL)) >= detail; at -= PATTERN_SIZE) {
    movePattern(at, at - PATTERN_SIZE);
  }
  v128.store(at, pattern);
  store<u8>(at, lower, LOWER);
  store<u8>(at, upper, UPPER);
  store<u8>(at, detail, DETAIL);
  store<u16>(slot, count + 1, COUNT);
  if (isDefined(PROBING)) {
    store<bool>(at, isTrial, ON_TRIAL);
    if (isTrial && trialCount < MOST_ON_TRIAL) store<u64>(TRIAL_SHAPES + 8 * trialCount++, shapeOf(trick));
  }
}

export function beginTrial(): void {
  isTrial = true;
}

/** Drops the patterns that were stored since `beginTrial`. */
export function undoTrial(): void {
  isTrial = false;
  while (trialCount > 0) {
    const slot = slotOf(load<u64>(TRIAL_SHAPES + 8 * --trialCount));
    const block = load<usize>(slot, BLOCK);
    let kept = 0;
    for (let at = block; at < block + load<u16>(slot, COUNT) * PATTERN_SIZE; at += PATTERN_SIZE) {
      if (!load<bool>(at, ON_TRIAL)) movePattern(block + kept++ * PATTERN_SIZE, at);
    }
    store<u16>(slot, kept, COUNT);
  }
}
