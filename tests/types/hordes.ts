// As program.ts, for mazefield/steering.

import type { Board, Point, TargetOptions } from "mazefield";
import { createHorde, type Horde, type HordeAgents, type HordeMove } from "mazefield/steering";
import { typeOf } from "./exactly.js";

export function hordes(board: Board, plain: HordeAgents, aim: TargetOptions): Horde[] {
  const horde = createHorde(board.route("main"));
  const agents: HordeAgents = { ...plain, radius: [0.2, 0.5], leg: new Uint8Array(2) };
  typeOf(horde.move(agents, 1).arrived).is<number[]>(true);
  typeOf(horde.move(plain, 1).attacking).is<Int32Array>(true);
  typeOf(horde.steer(0, 0, { leg: 1, out: { x: 0, y: 0 } })).is<Point>(true);
  typeOf(horde.within(0, 0, 1, { where: (agent) => agent > 0 })).is<number[]>(true);
  typeOf(horde.target(0, 0, 1, { ...aim, prefer: "last" })).is<number | undefined>(true);
  const army = createHorde([...board.routes, board.field]);
  const shoved: HordeAgents = { ...plain, guide: new Uint8Array(2), pushX: [1, 0], pushY: new Float32Array(2) };
  typeOf(army.move(shoved, 1, { toward: [{ x: 1, y: 2 }] })).is<HordeMove>(true);
  typeOf(army.steer(0, 0, { guide: 1 })).is<Point>(true);
  board.place(3, { enemies: army, displace: true });
  board.placeable({ enemies: army });
  // @ts-expect-error `toward` is a list.
  army.move(shoved, 1, { toward: { x: 1, y: 2 } });
  // @ts-expect-error A shove is for each agent.
  army.move({ ...plain, pushX: 3 }, 1);
  // @ts-expect-error The crowd counts without being listed.
  board.place(3, { enemies: board.crowd });
  // @ts-expect-error A horde knows its agents' routes.
  board.place(3, { enemiesByRoute: { main: army } });
  // @ts-expect-error A horde follows routes or fields, and not a board.
  createHorde(board);
  return [horde, createHorde(board.field)];
}
