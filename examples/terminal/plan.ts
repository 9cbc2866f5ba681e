// `npm start -- FILE --walls N`: how long N walls can make the route, and what each further one buys.

import { type Board, type Level, pathing } from "mazefield";
import { createPlanner, type Plan } from "mazefield/planner";
import { withEnds } from "../ends.js";
import { drawToFit } from "./draw.js";
import { describeLanes } from "./solve.js";

const MOST_BUDGETS = 8;
/** A count and not a time, so that a level always gives one table. Larger levels get fewer trials. */
const EFFORT = { cells: 2e7, leastTrials: 1000, mostTrials: 100_000 };
const SLICES = 50;

interface Row {
  readonly walls: number;
  readonly plan: Plan;
}

/** Evenly spaced, and ending with `walls`. */
function budgetsUpTo(walls: number): number[] {
  const count = Math.min(walls, MOST_BUDGETS);
  return Array.from({ length: count }, (_, index) => Math.round((walls * (index + 1)) / count));
}

/** Progress goes to stderr: a terminal has one line rewritten, and a log gets a line for each budget. */
function showProgress(text: string, isLast: boolean): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${isLast ? "" : text}`);
  else if (isLast) console.error(text);
}

function planFor(board: Board, walls: number, label: string): Plan {
  const trials = Math.min(Math.max(EFFORT.cells / board.grid.size, EFFORT.leastTrials), EFFORT.mostTrials);
  const planner = createPlanner(board, { towers: walls });
  for (let slice = 1; slice <= SLICES; slice++) {
    const { score } = planner.run(Math.ceil(trials / SLICES));
    showProgress(`${label}: ${Math.round((100 * slice) / SLICES)}%, best ${score.toFixed(2)}`, slice === SLICES);
  }
  return planner.run(0);
}

function tabulate(rows: readonly Row[], routes: number): string {
  const headings = ["Walls", routes > 1 ? `Sum of ${routes} routes` : "Longest route", "Each further wall buys"];
  const lines = rows.map(({ walls, plan }, index) => {
    const before = rows[index - 1];
    const gain = before ? ((plan.score - before.plan.score) / (walls - before.walls)).toFixed(2) : "";
    return [String(walls), plan.score.toFixed(2), gain];
  });
  const align = (line: string[]): string => line.map((text, at) => text.padStart(headings[at].length)).join("   ");
  return [headings, ...lines].map((line) => align(line).trimEnd()).join("\n");
}

export function planMaze(level: Level, walls: number): void {
  const board = pathing.createBoard(withEnds(level));
  const budgets = budgetsUpTo(walls);
  const rows: Row[] = [{ walls: 0, plan: createPlanner(board, { towers: 0 }).run(0) }];
  budgets.forEach((budget, index) => {
    const found = planFor(board, budget, `Planning for ${budget} of ${walls} walls`);
    // Walls need not all be built, so the maze of a smaller budget will do.
    rows.push({ walls: budget, plan: found.score > rows[index].plan.score ? found : rows[index].plan });
  });
  const { towers } = rows[budgets.length].plan;
  for (const footprint of towers) board.place(footprint);
  console.log(`The best maze found uses ${towers.length} of ${walls} walls.\n`);
  console.log(`${drawToFit(board)}\n${describeLanes(board)}\n\n${tabulate(rows, board.lanes.length)}`);
}
