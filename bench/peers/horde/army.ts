// What several guides add to a horde's move, and what a check costs that allows for the horde.

import { type BoardOptions, wasm } from "mazefield";
import { createHorde } from "mazefield/steering";
import { seeded, times } from "../../shared/random.js";
import { formatTime, printRow, startTable } from "../../shared/report.js";
import { agentsAt, timeInTurn } from "./frames.js";
import { blocked, exit, FRAME_SECONDS, grid, RADIUS, SCENES, SIDE, scatter } from "./scenes.js";

const AGENTS = 20_000;
/** The three routes besides the main one. */
const ROUTES: Record<string, BoardOptions["routes"]> = {
  "one base": { a: { reach: 2 }, b: { reach: 4 }, c: { reach: 6 } },
  "four corners": {
    a: { exits: grid.cell(2, 2) },
    b: { exits: grid.cell(SIDE - 3, 2) },
    c: { exits: grid.cell(2, SIDE - 3) },
  },
};

export function printArmy(): void {
  startTable(
    "One horde for an army",
    `A frame of ${AGENTS.toLocaleString("en-US")} agents on the same map, with the four guides dealt at random. Each ` +
      "`check` is the first after a `move`, of a tower among the agents.",
    [
      "start",
      "goals",
      "`move`, one guide",
      "`check` with `{ enemies: horde }`",
      "share of a `move`",
      "`move`, four guides",
      "with a guide changed each frame",
    ],
  );
  for (const start of ["scattered", "shoulder to shoulder"]) {
    for (const [goals, routes] of Object.entries(ROUTES)) {
      // Each horde has a board of its own, so that none warms the caches of the next.
      const [board, ...others] = times(3, () => wasm.createBoard({ grid, blocked, spawns: 0, exits: exit, routes }));
      const starts = scatter(AGENTS, SCENES[start](AGENTS));
      const random = seeded(1);
      const horde = createHorde(board.route("main"));
      const [army, changingArmy] = others.map((other) => createHorde(other.routes));
      const alike = agentsAt(starts, RADIUS);
      const mixed = { ...agentsAt(starts, RADIUS), guide: Uint8Array.from(starts, () => random.below(4)) };
      let turn = 0;
      const reassigned = { ...agentsAt(starts, RADIUS), guide: mixed.guide.slice() };
      const jobs = [
        () => horde.move(alike, FRAME_SECONDS),
        () => board.check(grid.cell(48, 48), { enemies: horde }),
        () => army.move(mixed, FRAME_SECONDS),
        () => {
          reassigned.guide[0] = turn++ % 4;
          changingArmy.move(reassigned, FRAME_SECONDS);
        },
      ];
      // The first round is not reported, so that nothing is timed before the compiler has finished.
      timeInTurn(jobs);
      const [one, check, four, changing] = timeInTurn(jobs);
      const withRatio = (time: number): string => `${formatTime(time)} (${(time / one).toFixed(2)}x)`;
      const share = `${((100 * check) / one).toFixed(1)}%`;
      printRow([start, goals, formatTime(one), formatTime(check), share, withRatio(four), withRatio(changing)]);
    }
  }
}
