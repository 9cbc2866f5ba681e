// Shapes, areas and spreading, each against the plain thing that it is most like. All on WebAssembly.

import { type Board, type Shape, wasm } from "mazefield";
import { type BenchMap, levelOf, type MapSource } from "../shared/maps.js";
import { msPerCall } from "../shared/measure.js";
import { formatRatio, formatTime, printRow, startTable } from "../shared/report.js";
import { advancing, crowdedBoard } from "./crowd.js";

export const T_SHAPE: Shape = [0, 1, 2].map((x) => ({ x, y: 0 })).concat({ x: 1, y: 1 });

/** A check of each position takes minutes on a larger maze. */
const MAX_CELLS = 512 * 512;

const msOf = (call: () => unknown): number => msPerCall({ calls: [call] });

/** A board whose route goes by the middle of its lane: by that cell alone, or by the 16 reachable cells nearest to it. */
function checkpointBoard(map: BenchMap, isArea: boolean): Board {
  const middle = map.lane[map.lane.length >> 1];
  const { cells, costs } = wasm.createField(levelOf(map)).reachable(middle, 16);
  const nearest = [...cells.keys()].sort((a, b) => costs[a] - costs[b]).map((index) => cells[index]);
  return wasm.createBoard({ ...levelOf(map), checkpoints: [nearest.slice(0, isArea ? 16 : 1)] });
}

/** Each gives the time of the plain thing, and then of the new one. */
const PAIRS: Record<string, (map: BenchMap) => number[]> = {
  "placeable: a check of each T, and `shape`"(map) {
    const board = wasm.createBoard(levelOf(map));
    const pieces = Array.from(map.blocked, (_, anchor) => map.grid.footprint(anchor, T_SHAPE));
    return [msOf(() => pieces.map((piece) => board.check(piece).ok)), msOf(() => board.placeable({ shape: T_SHAPE }))];
  },
  "gains: 3 x 2, and a T"(map) {
    const board = wasm.createBoard(levelOf(map));
    return [msOf(() => board.gains({ width: 3, height: 2 })), msOf(() => board.gains({ shape: T_SHAPE }))];
  },
  "gains: one cell as a checkpoint, and an area": (map) =>
    [false, true].map((isArea) => checkpointBoard(map, isArea)).map((board) => msOf(() => board.gains())),
  "a frame: without `spread`, and with": (map) =>
    [false, true].map((spread) => msPerCall(advancing(crowdedBoard(wasm, map, spread)))),
};

export function reportPieces(sources: readonly MapSource[]): void {
  const note = "On WebAssembly: the time of the first job, of the second, and the second as a share of the first.";
  startTable("Shapes, areas and spreading", note, ["map", ...Object.keys(PAIRS)]);
  for (const { name, load } of sources) {
    const map = load();
    if (map.grid.size > MAX_CELLS) continue;
    const times = Object.values(PAIRS).map((measure) => measure(map));
    printRow([
      name,
      ...times.map(([first, second]) => `${formatTime(first)}, ${formatTime(second)} (${formatRatio(second / first)})`),
    ]);
  }
}
