import type { Board, Frame, Pathing } from "mazefield";
import type { BenchMap } from "../shared/maps.js";
import type { Workload } from "../shared/measure.js";
import { seeded } from "../shared/random.js";

const ENEMIES = 100_000;
const FRAME_SECONDS = 1 / 60;

/** A board with enemies all over it, at 1 to 4 cells a second, and all part of the way through a step. */
export function crowdedBoard(backend: Pathing, map: BenchMap, spread = false): Board {
  const { grid, blocked, spawns, exits } = map;
  const board = backend.createBoard({ grid, blocked, spawns, exits, spread });
  const random = seeded(5);
  const fill = (): void => {
    while (board.crowd.size < ENEMIES) {
      board.crowd.add({ cell: random.pick(map.reachable), speed: 1 + random.below(3000) / 1000 });
    }
  };
  fill();
  board.crowd.advance(1);
  fill();
  return board;
}

/** One frame. Those who arrive start again from the spawn, so that every sample moves as many. */
export function advancing({ crowd, spawns }: Board): Workload {
  let frame: Frame | undefined;
  return {
    calls: [() => (frame = crowd.advance(FRAME_SECONDS, frame))],
    reset() {
      while (crowd.size < ENEMIES) crowd.add({ cell: spawns[0], speed: 2 });
    },
  };
}
