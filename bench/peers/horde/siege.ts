// What a tower-defense game adds to a horde's move: an edit on every frame, towers that aim, and agents of several sizes.

import { type Point, wasm } from "mazefield";
import { createHorde, type HordeAgents } from "mazefield/steering";
import { times } from "../../shared/random.js";
import { formatTime, printRow, startTable } from "../../shared/report.js";
import { fail } from "../race.js";
import { blocked, exit, FRAME_SECONDS, grid, RADIUS, SIDE, SPEED, scatter } from "./scenes.js";

const AGENTS = 50_000;
const TOWERS = 200;
const RANGE = 8;
const FRAMES = 41;
/** Every so many agents, one is this many times as wide. */
const GIANTS = { every: 50, size: 3 };
/** The side of the square that the agents and the towers are scattered in. */
const SIDES = { scattered: SIDE - 2, "shoulder to shoulder": 2 * RADIUS * Math.sqrt(AGENTS) };

function agentsAt(starts: readonly Point[], radius: HordeAgents["radius"]): HordeAgents {
  const [x, y] = [Float32Array.from(starts, (start) => start.x), Float32Array.from(starts, (start) => start.y)];
  return { x, y, speed: SPEED, radius };
}

/** The median time of each job. They take turns, since a shared machine changes speed from second to second. */
function timeInTurn(jobs: readonly (() => unknown)[]): number[] {
  const frames = times(FRAMES, () =>
    jobs.map((job) => {
      const start = performance.now();
      job();
      return performance.now() - start;
    }),
  );
  return jobs.map((_, job) => frames.map((frame) => frame[job]).sort((a, b) => a - b)[FRAMES >> 1]);
}

export function printSiege(): void {
  startTable(
    "A horde in a siege",
    `A frame of ${AGENTS.toLocaleString("en-US")} agents on the same map. The edit is a \`setStrength\` of a tower that ` +
      `they go round, and each of ${TOWERS} towers finds the first agent within ${RANGE} cells.`,
    ["start", "`move`", "the towers' `target`", "an edit and `move`", "`move` with mixed radii"],
  );
  for (const [name, side] of Object.entries(SIDES)) {
    const board = wasm.createBoard({ grid, blocked, spawns: 0, exits: exit, breach: "when-cheaper" });
    const guns = scatter(TOWERS, side);
    const tower = grid.cellAt(guns[0].x, guns[0].y);
    if (!board.place(tower).ok) fail("the tower was refused");
    const horde = createHorde(board.route("main"));
    const starts = scatter(AGENTS, side);
    const alike = agentsAt(starts, RADIUS);
    const mixed = agentsAt(
      starts,
      Float32Array.from(starts, (_, agent) => RADIUS * (agent % GIANTS.every ? 1 : GIANTS.size)),
    );
    let hits = 0;
    const medians = timeInTurn([
      () => horde.move(alike, FRAME_SECONDS),
      () => guns.map(({ x, y }) => horde.target(x, y, RANGE)),
      () => {
        board.setStrength(tower, 200 + (hits++ % 50));
        horde.move(alike, FRAME_SECONDS);
      },
      () => horde.move(mixed, FRAME_SECONDS),
    ]);
    printRow([name, ...medians.map(formatTime)]);
  }
}
