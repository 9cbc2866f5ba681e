/**
 * Openings for the search. A long wall buys nothing until it is nearly whole, so moving one tower at a time would not
 * find it on a large board. These lay parallel walls across the lanes, with gaps at alternate ends, for as long as the
 * towers last.
 *
 *     S T . . . T .        S . . T . . .
 *     . T . T . T .        . . T . . T .
 *     . T . T . T .        . T . . T . .
 *     . . . T . . E        . . . T . . E
 */

import type { Grid } from "../../core/grid/types.js";
import type { Site } from "./layout.js";
import { SEALED } from "./scorer.js";
import type { Maze, Search, Workbench } from "./workbench.js";

/** A family of lines: those on which `across * x + down * y` is constant. */
interface Slant {
  readonly across: number;
  readonly down: number;
}

const SLANTS: readonly Slant[] = [
  { across: 1, down: 0 },
  { across: 0, down: 1 },
  { across: 1, down: 1 },
  { across: -1, down: 1 },
];
const MOST_OFFSETS = 4;

/** The cells of the line that is `index` from the first of its slant. There are none past the last line. */
function lineAt({ width, height }: Grid, { across, down }: Slant, index: number): Site[] {
  if (down === 0) return index < width ? Array.from({ length: height }, (_, y) => y * width + index) : [];
  const line: Site[] = [];
  for (let x = 0; x < width; x++) {
    const y = index - (across < 0 ? width - 1 - x : across * x);
    if (y >= 0 && y < height) line.push(y * width + x);
  }
  return line;
}

/** Builds as much of a line as it can from the start, without sealing a route. Returns the score. */
function* buildWall(bench: Workbench, line: readonly Site[]): Search<number> {
  const { layout } = bench;
  const wall: Site[] = [];
  for (const site of line) {
    if (layout.spare === 0 || !layout.fits(site)) continue;
    layout.add(site);
    wall.push(site);
  }
  // One tower is usually enough for the gap, so it widens slowly at first.
  for (let gap = 1; ; gap *= 2) {
    const score = bench.score();
    if (score !== SEALED) bench.scorer.trace(bench.trail);
    yield;
    if (score !== SEALED) return score;
    for (const site of wall.splice(-Math.ceil(gap / 4))) layout.remove(site);
  }
}

function* serpentine(bench: Workbench, slant: Slant, spacing: number, offset: number, reversed: boolean): Search<Maze> {
  const { layout } = bench;
  let score = bench.load([]);
  yield;
  for (let index = offset, backwards = reversed; layout.spare > 0; index += spacing) {
    const line = lineAt(layout.grid, slant, index);
    if (line.length === 0) break;
    if (!line.some((site) => layout.fits(site) && bench.obstructs(site))) continue;
    score = yield* buildWall(bench, backwards ? line.reverse() : line);
    backwards = !backwards;
  }
  return { sites: layout.list(), score };
}

/** Tries serpentines of every slant, with the narrowest corridors and then wider ones. Returns them, best first. */
export function* serpentines(bench: Workbench): Search<Maze[]> {
  const { layout, bodySize } = bench;
  const mazes: Maze[] = [];
  for (const slack of [0, 1]) {
    for (const slant of SLANTS) {
      const [across, down] = [Math.abs(slant.across), slant.down];
      const spacing = across * (layout.width + bodySize) + down * (layout.height + bodySize) - across * down + slack;
      const offsets = Math.min(spacing, MOST_OFFSETS);
      for (let variant = 0; variant < 2 * offsets; variant++) {
        const offset = Math.floor(((variant >> 1) * spacing) / offsets);
        mazes.push(yield* serpentine(bench, slant, spacing, offset, variant % 2 === 1));
      }
    }
  }
  return mazes.sort((a, b) => b.score - a.score);
}
