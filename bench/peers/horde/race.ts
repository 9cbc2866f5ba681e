// A horde's `move` beside recast-navigation's crowd.

import { type Point, wasm } from "mazefield";
import { createHorde } from "mazefield/steering";
import { times } from "../../shared/random.js";
import { formatRatio, NOT_RUN, printRow, startTable } from "../../shared/report.js";
import { collectGarbage, fail, type Race } from "../race.js";
import { printArmy } from "./army.js";
import { buildFloor, recastMover, SETTINGS } from "./recast.js";
import { blocked, exit, FRAME_SECONDS, grid, type Mover, RADIUS, SCENES, SIDE, SPEED, scatter } from "./scenes.js";
import { printSiege } from "./siege.js";

const COUNTS = [1000, 10_000, 100_000];
/** Its grid of neighbours has 16-bit indexes, and takes up to four for an agent. */
const MOST_FOR_RECAST = 16_000;
const WARM_UP_FRAMES = 30;
const TIMED_FRAMES = 31;
/** The contenders take turns this many times, since a shared machine changes speed from second to second. */
const ROUNDS = 3;

function mazefieldMover(starts: readonly Point[]): Mover {
  const horde = createHorde(wasm.createField({ grid, blocked, exits: exit }));
  const x = Float32Array.from(starts, (start) => start.x);
  const y = Float32Array.from(starts, (start) => start.y);
  return {
    frame: () => horde.move({ x, y, speed: SPEED, radius: RADIUS }, FRAME_SECONDS),
    positions: () => starts.map((_, agent) => ({ x: x[agent], y: y[agent] })),
  };
}

function meanDistance(points: readonly Point[]): number {
  const goal = grid.center(exit);
  return points.reduce((sum, { x, y }) => sum + Math.hypot(goal.x - x, goal.y - y), 0) / points.length;
}

interface Result {
  /** Agents a millisecond, in the median frame. */
  readonly rate: number;
  /** How many cells nearer to the exit they got. */
  readonly progress: number;
}

function describe({ rate, progress }: Result): string {
  return `${Math.round(rate).toLocaleString("en-US")} (${progress.toFixed(2)})`;
}

function run(mover: Mover): Result {
  const starts = mover.positions();
  collectGarbage();
  const frames = Array.from({ length: WARM_UP_FRAMES + TIMED_FRAMES }, () => {
    const start = performance.now();
    mover.frame();
    return performance.now() - start;
  });
  const ms = frames.slice(WARM_UP_FRAMES).sort((a, b) => a - b)[TIMED_FRAMES >> 1];
  const progress = meanDistance(starts) - meanDistance(mover.positions());
  mover.dispose?.();
  if (!(progress > 0)) fail("a horde got no nearer to the exit");
  return { rate: starts.length / ms, progress };
}

/** The median round of each. */
function compete(contenders: readonly (() => Mover)[]): Result[] {
  const rounds = times(ROUNDS, () => contenders.map((load) => run(load())));
  return contenders.map((_, index) => rounds.map((round) => round[index]).sort((a, b) => a.rate - b.rate)[ROUNDS >> 1]);
}

export const horde: Race = {
  name: "horde",
  async run() {
    const floor = await buildFloor();
    startTable(
      "A horde with separation",
      `Agents moved in a millisecond, on ${SIDE} x ${SIDE} cells with pillars, and the cells by which they neared the ` +
        `exit in a second. recast-navigation takes no more than ${MOST_FOR_RECAST.toLocaleString("en-US")}.`,
      ["start", "agents", "mazefield", ...Object.keys(SETTINGS).flatMap((name) => [`recast, ${name}`, "lead"])],
    );
    // Unreported, so that the first row is not timed before the compiler has finished.
    run(mazefieldMover(scatter(10_000, SIDE / 4)));
    for (const [name, sideFor] of Object.entries(SCENES)) {
      for (const count of COUNTS) {
        const starts = scatter(count, sideFor(count));
        // Its time goes by the square of how many share a cell.
        const suitsRecast = count <= MOST_FOR_RECAST && count <= 1000 * sideFor(count) ** 2;
        const rivals = Object.values(SETTINGS).map((setting) => () => recastMover(floor, starts, setting));
        const [own, ...peers] = compete([() => mazefieldMover(starts), ...(suitsRecast ? rivals : [])]);
        const columns = rivals.flatMap((_, index) =>
          suitsRecast
            ? [describe(peers[index]), `**${formatRatio(own.rate / peers[index].rate)}**`]
            : [NOT_RUN, NOT_RUN],
        );
        printRow([name, count.toLocaleString("en-US"), describe(own), ...columns]);
      }
    }
    printSiege();
    printArmy();
  },
};
