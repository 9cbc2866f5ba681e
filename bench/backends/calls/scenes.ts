// The maps on which every call is timed, at any size.

import { type Board, type BoardOptions, type Cell, type Fence, type Field, squareGrid, wasm } from "mazefield";
import { withEnds } from "../../../examples/ends.js";
import { realMaps, type Size } from "../../shared/maps.js";
import { seeded, times } from "../../shared/random.js";

export const SCENE_KINDS = ["open", "real", "walls", "fences"] as const;
export type SceneKind = (typeof SCENE_KINDS)[number];

export interface Scene {
  readonly options: BoardOptions;
  /** Cells that have a way out, anywhere on the map; and cells of the lane. Neither has the spawn or the exit. */
  readonly spots: readonly Cell[];
  readonly lane: readonly Cell[];
  field(more?: Partial<Parameters<typeof wasm.createField>[0]>): Field;
  /** A board with so many walkers on it, which have made one step. */
  board(walkers?: number, more?: Partial<BoardOptions>): Board;
}

const SPOTS = 16;

/** A serpentine's corridors are this wide, which leaves room for a large body or tower. */
const CORRIDOR = 4;

function isGap(x: number, turn: number, width: number): boolean {
  return turn % 2 ? x < CORRIDOR : x >= width - CORRIDOR;
}

/** The first map of MAZEFIELD_MAPS, repeated or cut to size. With no such map, a fifth of the cells are walls. */
function realWalls(): (x: number, y: number) => boolean {
  const map = realMaps()[0]?.load();
  const random = seeded(1);
  return (x, y) =>
    map ? map.blocked[map.grid.cell(x % map.grid.width, y % map.grid.height)] !== 0 : random.below(5) === 0;
}

function optionsOf(kind: SceneKind, [width, height]: Size): BoardOptions {
  const grid = squareGrid(width, height);
  const pitch = CORRIDOR + Number(kind === "walls");
  const isTurn = (x: number, y: number): boolean =>
    y % pitch === pitch - 1 && y < height - CORRIDOR && !isGap(x, Math.floor(y / pitch), width);
  const isWall = kind === "real" ? realWalls() : kind === "walls" ? isTurn : () => false;
  const blocked = new Uint8Array(grid.size).map((_, cell) => Number(isWall(cell % width, Math.floor(cell / width))));
  if (kind === "real") {
    const level = {
      grid,
      blocked,
      costs: blocked.map(() => 1),
      unbuildable: blocked.map(() => 0),
      spawns: [],
      exits: [],
    };
    const { spawns, exits } = withEnds(level);
    return { grid, blocked, spawns, exits };
  }
  const fenced =
    kind === "fences" ? [...blocked.keys()].filter((cell) => isTurn(cell % width, Math.floor(cell / width))) : [];
  return {
    grid,
    blocked,
    spawns: [0],
    exits: [grid.size - 1],
    fences: fenced.map((from): Fence => ({ from, to: from + width })),
  };
}

export function sceneOf(kind: SceneKind, size: Size): Scene {
  const options = optionsOf(kind, size);
  const random = seeded(2);
  const { field, lanes } = wasm.createBoard(options);
  const path = lanes[0].path.slice(1, -1);
  const open = [...field.distances.keys()].filter(
    (cell) => field.distances[cell] > 0 && field.distances[cell] < lanes[0].cost,
  );
  return {
    options,
    spots: [...new Set(times(SPOTS, () => random.pick(open)))],
    lane: [...new Set(times(SPOTS, () => random.pick(path)))],
    field: (more) => wasm.createField({ ...options, ...more }),
    board(walkers = 0, more = {}) {
      const board = wasm.createBoard({ ...options, ...more });
      const anywhere = seeded(3);
      // They are so slow that none arrives while it is being timed.
      times(walkers, () => board.crowd.add({ cell: anywhere.pick(open), speed: 1e-3 }));
      board.crowd.advance(1);
      return board;
    },
  };
}
