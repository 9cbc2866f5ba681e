// What a tower-defense game adds to a horde's move: an edit on every frame, towers that aim, and agents of several sizes.

import { wasm } from "mazefield";
import { createHorde } from "mazefield/steering";
import { formatTime, printRow, startTable } from "../../shared/report.js";
import { fail } from "../race.js";
import { agentsAt, timeInTurn } from "./frames.js";
import { blocked, exit, FRAME_SECONDS, grid, RADIUS, SIDE, scatter } from "./scenes.js";

const AGENTS = 50_000;
const TOWERS = 200;
const RANGE = 8;
/** Every so many agents, one is this many times as wide. */
const GIANTS = { every: 50, size: 3 };
/** The side of the square that the agents and the towers are scattered in. */
const SIDES = { scattered: SIDE - 2, "shoulder to shoulder": 2 * RADIUS * Math.sqrt(AGENTS) };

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
