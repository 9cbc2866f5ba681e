/**
 * Starting points for the search. A long wall buys nothing until it is nearly whole, so moving one tower at a time would not
 * find it on a large board. These lay parallel walls across the lanes, with gaps at alternate ends, for as long as the
 * towers last.
 *
 *     S T . . . T .        S . . T . . .
 *     . T . T . T .        . . T . . T .
 *     . T . T . T .        . T . . T . .
 *     . . . T . . E        . . . T . . E
 */

import type { Grid } from "../../core/grid/types.js";
import type { Anchor } from "./arrangement.js";
import { SEALED } from "./scorer.js";
import type { ScoredArrangement, SearchState, Trials } from "./search-state.js";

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
function lineAt({ width, height }: Grid, { across, down }: Slant, index: number): Anchor[] {
  if (down === 0) return index < width ? Array.from({ length: height }, (_, y) => y * width + index) : [];
  const line: Anchor[] = [];
  for (let x = 0; x < width; x++) {
    const y = index - (across < 0 ? width - 1 - x : across * x);
    if (y >= 0 && y < height) line.push(y * width + x);
  }
  return line;
}

/** Builds as much of a line as possible from its start, without sealing a route. Returns the score. */
function* buildWall(state: SearchState, line: readonly Anchor[]): Trials<number> {
  const { arrangement } = state;
  const wall: Anchor[] = [];
  for (const anchor of line) {
    if (arrangement.spare === 0 || !arrangement.fits(anchor)) continue;
    arrangement.add(anchor);
    wall.push(anchor);
  }
  // One tower is usually enough for the gap, so the gap widens slowly at first.
  for (let gap = 1; ; gap *= 2) {
    const score = state.score();
    if (score !== SEALED) state.scorer.trace(state.laneCells);
    yield;
    if (score !== SEALED) return score;
    for (const anchor of wall.splice(-Math.ceil(gap / 4))) arrangement.remove(anchor);
  }
}

function* serpentine(
  state: SearchState,
  slant: Slant,
  spacing: number,
  offset: number,
  reversed: boolean,
): Trials<ScoredArrangement> {
  const { arrangement } = state;
  let score = state.load([]);
  yield;
  for (let index = offset, backwards = reversed; arrangement.spare > 0; index += spacing) {
    const line = lineAt(arrangement.grid, slant, index);
    if (line.length === 0) break;
    if (!line.some((anchor) => arrangement.fits(anchor) && state.obstructs(anchor))) continue;
    score = yield* buildWall(state, backwards ? line.reverse() : line);
    backwards = !backwards;
  }
  return { anchors: arrangement.list(), score };
}

/** Tries serpentines of every slant, with the narrowest corridors and then wider ones. Returns them, best first. */
export function* serpentines(state: SearchState): Trials<ScoredArrangement[]> {
  const { arrangement, bodySize } = state;
  const results: ScoredArrangement[] = [];
  for (const slack of [0, 1]) {
    for (const slant of SLANTS) {
      const [across, down] = [Math.abs(slant.across), slant.down];
      const spacing =
        across * (arrangement.width + bodySize) + down * (arrangement.height + bodySize) - across * down + slack;
      const offsets = Math.min(spacing, MOST_OFFSETS);
      for (let variant = 0; variant < 2 * offsets; variant++) {
        const offset = Math.floor(((variant >> 1) * spacing) / offsets);
        results.push(yield* serpentine(state, slant, spacing, offset, variant % 2 === 1));
      }
    }
  }
  return results.sort((a, b) => b.score - a.score);
}
