import { readFileSync } from "node:fs";

/** A 4-way board with the longest route known for its walls. With several spawns, the shortest lane counts. */
export interface Puzzle {
  readonly name: string;
  /** As in a level, with `x` for unbuildable ground. */
  readonly rows: readonly string[];
  readonly checkpoints: readonly (readonly [x: number, y: number])[];
  readonly walls: number;
  readonly best: number;
}

/** In steps, from a side of 5 up. After OEIS A357234, the longest snake between opposite corners of a square. */
const LONGEST_SNAKES = [16, 22, 30, 38, 50, 62, 74, 88, 104, 120, 138, 158, 178, 200, 224, 248, 274, 302];

/** Each has a wall for every cell that the longest snake leaves. */
export const SNAKES: readonly Puzzle[] = LONGEST_SNAKES.map((best, index) => {
  const side = 5 + index;
  const cells = `S${".".repeat(side * side - 2)}E`;
  const rows = Array.from({ length: side }, (_, y) => cells.slice(y * side, (y + 1) * side));
  return { name: `corner-${side}`, rows, checkpoints: [], walls: side * side - best - 1, best };
});

/** Those of the JSON file that MAZEFIELD_PUZZLES names, if any, that are not snakes. */
export function otherPuzzles(): Puzzle[] {
  const file = process.env.MAZEFIELD_PUZZLES;
  const puzzles: Puzzle[] = file ? JSON.parse(readFileSync(file, "utf8")) : [];
  return puzzles.filter(({ name }) => !SNAKES.some((snake) => snake.name === name));
}
