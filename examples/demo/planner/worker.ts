import { reference, wasm } from "mazefield";
import { createPlanner } from "mazefield/planner";
import type { PlanQuestion, PlanReport } from "./architect.js";

const SEARCH_MS = 4000;
const REPORT_MS = 150;
const TRIALS_BETWEEN_CLOCK_READINGS = 20;

addEventListener("message", ({ data: { save, backend, towers, closedSpawn } }: MessageEvent<PlanQuestion>) => {
  const board = { wasm, reference }[backend].loadBoard(save);
  if (closedSpawn !== undefined) board.apply({ spawns: [...board.spawns, closedSpawn] });
  const planner = createPlanner(board, { towers });
  const start = performance.now();
  for (let progress = 0; progress < 1; ) {
    const due = performance.now() + REPORT_MS;
    while (performance.now() < due) planner.run(TRIALS_BETWEEN_CLOCK_READINGS);
    const { towers, score } = planner.run(0);
    // A sealed board has no length to add to.
    progress = score === Infinity ? 1 : Math.min(1, (performance.now() - start) / SEARCH_MS);
    postMessage({ cells: towers.flat(), score, progress } satisfies PlanReport);
  }
});
