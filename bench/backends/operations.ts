// What is timed on both backends. Each operation makes the same calls from the same seeds on either.

import { type Board, type Cell, type Grid, hexGrid, NO_CELL, type Pathing } from "mazefield";
import { type BenchMap, levelOf } from "../shared/maps.js";
import { once, type Workload } from "../shared/measure.js";
import { callsWithin, longQueries } from "../shared/queries.js";
import { seeded, times } from "../shared/random.js";
import { advancing, crowdedBoard } from "./crowd.js";

/** One backend on one map. The operations share its board, and leave it as they found it. */
export interface Stage {
  readonly backend: Pathing;
  readonly map: BenchMap;
  board(): Board;
}

export interface Operation {
  readonly name: string;
  readonly maxCells?: number;
  /** The reference goes over the whole map for each call whatever its cell, so a few calls are enough to time it. */
  readonly wholeMapOnReference?: true;
  prepare(stage: Stage): Workload;
}

export interface Group {
  readonly title: string;
  readonly note: string;
  readonly operations: readonly Operation[];
}

/** A call on each of a seeded sample of `cells`. No cell comes twice in a row, so no preview is answered from memory. */
export function onSampleOf(cells: ArrayLike<Cell>, map: BenchMap, call: (cell: Cell) => unknown): Workload {
  const random = seeded(3);
  const sample = new Set(times(callsWithin(2 ** 26, map, 64), () => random.pick(cells)));
  return { calls: [...sample].map((cell) => () => call(cell)) };
}

const scan: Operation = {
  name: "scan",
  maxCells: 128 * 128,
  prepare: ({ backend, map }) => once(() => backend.mazeField(map.grid, map.blocked, map.exits, { solver: "scan" })),
};

const walker: Operation = {
  name: "walker",
  prepare({ board, map }) {
    const { field } = board();
    return once(() => field.waypoints(map.spawns[0]));
  },
};

const flow: Operation = {
  name: "flow",
  prepare({ board, map }) {
    const { field } = board();
    const out = new Uint8Array(map.grid.size);
    return once(() => field.flow(out));
  },
};

/** A solve in place. A fresh array for each result would time the system's page faults too. */
function solving({ backend, map }: Stage, grid: Grid, costs?: Uint8Array): Workload {
  const solved = backend.createField({ grid, blocked: map.blocked, exits: map.exits, costs });
  return once(() => {
    solved.rebuild();
    return solved.distances;
  });
}

const field: Operation = {
  name: "field",
  prepare: (stage) => solving(stage, stage.map.grid),
};

const costs: Operation = {
  name: "costs",
  prepare(stage) {
    const { grid } = stage.map;
    const random = seeded(4);
    return solving(
      stage,
      grid,
      new Uint8Array(grid.size).map(() => 1 + random.below(9)),
    );
  },
};

const hex: Operation = {
  name: "hex",
  prepare: (stage) => solving(stage, hexGrid(stage.map.grid.width, stage.map.grid.height)),
};

const bfs: Operation = {
  name: "bfs",
  prepare: ({ backend, map }) => once(() => backend.mazeOpen(map.grid, map.blocked, map.exits, map.spawns)),
};

const findPath: Operation = {
  name: "findPath",
  prepare({ board, map }) {
    const { field } = board();
    const queries = longQueries(map, callsWithin(2 ** 20, map, 16));
    return { calls: queries.map((query) => () => field.findPath(...query)) };
  },
};

const edit: Operation = {
  name: "edit",
  wholeMapOnReference: true,
  prepare({ backend, map }) {
    const field = backend.createField(levelOf(map));
    return onSampleOf(map.reachable, map, (cell) => {
      const witnesses = [...map.spawns, ...map.grid.neighbors(cell)];
      field.block(cell);
      const detours = witnesses.map((witness) => field.distances[witness]);
      field.unblock(cell);
      return detours;
    });
  },
};

function onLane(method: "check" | "preview"): Operation {
  return {
    name: method,
    wholeMapOnReference: true,
    prepare(stage) {
      const board = stage.board();
      // The pointer leaves the board between samples, or a sample of one call would find its preview kept.
      const reset = () => board.preview(NO_CELL);
      return { ...onSampleOf(stage.map.lane, stage.map, (cell) => board[method](cell)), reset };
    },
  };
}

const placeable: Operation = {
  name: "placeable",
  prepare(stage) {
    const board = stage.board();
    return once(() => board.placeable());
  },
};

const crowd: Operation = {
  name: "crowd",
  // The crowd's work does not depend on the size of the map, and a board of its own is slow to set up on the largest.
  maxCells: 1024 * 1024,
  prepare: ({ backend, map }) => advancing(crowdedBoard(backend, map)),
};

export const GROUPS: readonly Group[] = [
  {
    title: "Like for like",
    note:
      "The same algorithm on both sides: the O(n²) Dijkstra, the spawn's waypoints, and the flow field. " +
      "WebAssembly also has SIMD, and a stored byte of legal moves for each cell.",
    operations: [scan, walker, flow],
  },
  {
    title: "Searches, where the algorithm differs too",
    note: "A whole field (uniform, with costs of 1 to 9, and on hexagons), `mazeOpen`, and a long `findPath`.",
    operations: [field, costs, hex, bfs, findPath],
  },
  {
    title: "Edits, where the algorithm differs too",
    note:
      "A wall built and removed anywhere, and a check and a preview on the lane. " +
      "WebAssembly works locally; the reference goes over the whole map.",
    operations: [edit, onLane("check"), onLane("preview")],
  },
  {
    title: "Work that is partly shared code",
    note: "`placeable` for 1 x 1 towers, and one frame of 100,000 enemies, whose next steps are chosen in shared TypeScript.",
    operations: [placeable, crowd],
  },
];
