// A user's program with fences and portals. Like program.ts, it is compiled and never run.

import { type Board, type Edit, type Fence, type Portal, pathing, squareGrid } from "mazefield";
import { typeOf } from "./exactly.js";

const fences = [
  { from: 0, to: 1 },
  { from: 1, to: 2, oneWay: true },
] as const satisfies readonly Fence[];
const portals: readonly Portal[] = [
  { from: 0, to: 9 },
  { from: 3, to: 8, length: 4, oneWay: true },
];
const options = { grid: squareGrid(8, 8), exits: 63, fences, portals };

export function fields(): void {
  const field = pathing.createField(options);
  typeOf(field.fences).is<readonly Required<Fence>[]>(true);
  typeOf(field.portals).is<readonly Required<Portal>[]>(true);
  field.removeFences(field.fences);
  field.addFences(fences);
  field.removePortals(field.portals);
  field.addPortals(portals);
  // @ts-expect-error A fence has no length.
  field.addFences([{ from: 0, to: 1, length: 2 }]);
  // @ts-expect-error A portal needs both ends.
  field.addPortals([{ from: 0 }]);
  // @ts-expect-error Even one fence goes in a list.
  field.addFences({ from: 0, to: 1 });
  // @ts-expect-error Only the methods change the lists.
  field.fences = [];
}

export function boards(): void {
  const board: Board = pathing.createBoard({ ...options, spawns: 0 });
  const { field } = board;
  const edit: Edit = {
    removeFences: field.fences,
    addFences: fences,
    removePortals: field.portals,
    addPortals: portals,
  };
  typeOf(board.preview(edit).lanes[0].jumps).is<readonly number[]>(true);
  // @ts-expect-error Only the board edits its field.
  field.addFences(fences);
  // @ts-expect-error Fences are the same for every route.
  pathing.createBoard({ ...options, spawns: 0, routes: { boss: { fences } } });
}
