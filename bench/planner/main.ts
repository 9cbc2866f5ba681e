// The planner against the best known scores. Its rows go by trials, so all but the times are the same on any machine.

import { parseLevel, wasm } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { describeMachine, formatTime, printRow, startTable } from "../shared/report.js";
import { otherPuzzles, type Puzzle, SNAKES } from "./puzzles.js";

const TOTALS = [20_000, 100_000, 300_000];
const SLICE = 2000;

/** For each total of trials, the share of the record reached, and the time taken. It stops at the record. */
function attempt({ rows, checkpoints, walls, best }: Puzzle): { share: number; ms: number }[] {
  const level = parseLevel(rows.join("\n").replaceAll("x", "_"), { diagonals: false });
  const start = performance.now();
  const board = wasm.createBoard({ ...level, checkpoints: checkpoints.map(([x, y]) => level.grid.cell(x, y)) });
  const planner = createPlanner(board, { towers: walls, measure: "shortest", seed: 1 });
  let tried = 0;
  return TOTALS.map((total) => {
    for (; tried < total && planner.run(0).score < best; tried += SLICE) planner.run(SLICE);
    return { share: planner.run(0).score / best, ms: performance.now() - start };
  });
}

const columns = ["Puzzles", "Trials", "Records matched", "Worst share of a record", "Slowest"];
startTable("The planner against records", describeMachine(), columns);
for (const [kind, puzzles] of Object.entries({ MAZEFIELD_PUZZLES: otherPuzzles(), "Corner snakes": SNAKES })) {
  if (puzzles.length === 0) continue;
  const attempts = puzzles.map(attempt);
  TOTALS.forEach((total, index) => {
    const shares = attempts.map((results) => results[index].share);
    printRow([
      kind,
      total.toLocaleString("en-US"),
      `${shares.filter((share) => share >= 1).length} of ${shares.length}`,
      Math.min(...shares).toFixed(3),
      formatTime(Math.max(...attempts.map((results) => results[index].ms))),
    ]);
  });
}
