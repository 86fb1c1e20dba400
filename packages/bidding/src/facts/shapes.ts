/** A hand's four suit lengths, spades first. */
export type Shape = readonly [number, number, number, number];

function everyShape(): Shape[] {
  const shapes: Shape[] = [];
  for (let spades = 0; spades <= 13; spades++) {
    for (let hearts = 0; spades + hearts <= 13; hearts++) {
      for (let diamonds = 0; spades + hearts + diamonds <= 13; diamonds++) {
        shapes.push([spades, hearts, diamonds, 13 - spades - hearts - diamonds]);
      }
    }
  }
  return shapes;
}

/** All 560 of them. */
export const SHAPES: readonly Shape[] = everyShape();

export const EVERY_SHAPE: Uint16Array = Uint16Array.from(SHAPES.keys());

const choose = (from: number, taken: number): number =>
  taken === 0 ? 1 : (choose(from - 1, taken - 1) * from) / taken;

/** How many hands have each shape. */
export const SHAPE_COUNTS: readonly number[] = SHAPES.map((shape) =>
  shape.reduce((count, length) => count * choose(13, length), 1),
);

/** By shape: it has an eight-card suit, or twelve cards in two. */
export const IS_FREAK: readonly boolean[] = SHAPES.map((shape) => {
  const [longest = 0, second = 0] = shape.toSorted((a, b) => b - a);
  return longest >= 8 || longest + second >= 12;
});

const PLACES = new Int16Array(14 ** 3);
const keyOf = (spades: number, hearts: number, diamonds: number): number => (spades * 14 + hearts) * 14 + diamonds;
for (const [index, [spades, hearts, diamonds]] of SHAPES.entries()) PLACES[keyOf(spades, hearts, diamonds)] = index;

/** A shape's place in `SHAPES`. */
export const shapeIndex = (spades: number, hearts: number, diamonds: number): number =>
  PLACES[keyOf(spades, hearts, diamonds)] as number;

export const lengthPoints = (shape: Shape): number => shape.reduce((sum, length) => sum + Math.max(0, length - 4), 0);

/** What shape is worth with a suit as trumps: short side suits, given trumps to ruff with, and long trumps. */
export function trumpPoints(shape: Shape, trumps: number): number {
  const held = shape[trumps] as number;
  if (held < 3) return 0;
  const forShortness = held === 3 ? [3, 2, 1] : [4, 3, 1];
  const ruffs = shape.reduce((sum, length, suit) => sum + (suit === trumps ? 0 : (forShortness[length] ?? 0)), 0);
  return Math.min(ruffs, held + 1) + Math.max(0, held - 5);
}
