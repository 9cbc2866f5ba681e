import { type Board, type Level, type Pathing, pathing, reference, wasm } from "mazefield";
import { withEnds } from "../ends.js";
import { drawToFit } from "./draw.js";

/** The first runs are slow while the engine compiles, so the best of several is reported. */
const TIMING = { leastRuns: 3, leastMs: 100 };

function timedField(backend: Pathing, { grid, blocked, exits, costs }: Level): Float64Array {
  const deadline = performance.now() + TIMING.leastMs;
  let best = Infinity;
  for (let runs = 1; ; runs++) {
    const start = performance.now();
    const distances = backend.mazeField(grid, blocked, exits, { costs });
    best = Math.min(best, performance.now() - start);
    if (runs >= TIMING.leastRuns && performance.now() >= deadline) {
      console.log(`  ${backend.backend.padEnd(9)} ${best.toFixed(3).padStart(9)} ms (best of ${runs})`);
      return distances;
    }
  }
}

function compareBackends(level: Level): void {
  const expected = timedField(reference, level);
  if (pathing.backend !== "wasm") {
    console.log("WebAssembly cannot run here, so there is nothing to compare.");
    return;
  }
  const differing = timedField(wasm, level).findIndex((distance, cell) => distance !== expected[cell]);
  if (differing >= 0) throw new Error(`the backends disagree on the distance of cell ${differing}`);
  console.log(`Both backends agree on all ${expected.length} distances.`);
}

export function describeLanes({ grid, lanes }: Board): string {
  const position = (cell: number): string => `(${grid.coords(cell).x}, ${grid.coords(cell).y})`;
  return lanes
    .map(({ spawn, path, cost }) => {
      const steps = path.length - 1;
      return `Route from ${position(spawn)} to ${position(path[steps])}: ${steps} steps, cost ${cost.toFixed(2)}`;
    })
    .join("\n");
}

/** Solves a level on both backends, and prints the times and the routes. */
export function solve(parsed: Level): Board {
  const level = withEnds(parsed);
  const board = pathing.createBoard(level);
  console.log(`A ${level.grid.width} x ${level.grid.height} level; \`pathing\` is the ${pathing.backend} backend.`);
  compareBackends(level);
  console.log(`\n${drawToFit(board)}\n${describeLanes(board)}`);
  return board;
}
