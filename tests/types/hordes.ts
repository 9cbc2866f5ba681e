// As program.ts, for mazefield/steering.

import type { Board, Point, TargetOptions } from "mazefield";
import { createHorde, type Horde, type HordeAgents } from "mazefield/steering";
import { typeOf } from "./exactly.js";

export function hordes(board: Board, plain: HordeAgents, aim: TargetOptions): Horde[] {
  const horde = createHorde(board.route("main"));
  const agents: HordeAgents = { ...plain, radius: [0.2, 0.5], leg: new Uint8Array(2) };
  typeOf(horde.move(agents, 1).arrived).is<number[]>(true);
  typeOf(horde.move(plain, 1).attacking).is<Int32Array>(true);
  typeOf(horde.steer(0, 0, { leg: 1, out: { x: 0, y: 0 } })).is<Point>(true);
  typeOf(horde.within(0, 0, 1, { where: (agent) => agent > 0 })).is<number[]>(true);
  typeOf(horde.target(0, 0, 1, { ...aim, prefer: "last" })).is<number | undefined>(true);
  // @ts-expect-error A horde follows one route or field, and not a board.
  createHorde(board);
  return [horde, createHorde(board.field)];
}
