/** Lists the paths from many cells. Walks that meet stay together, so most of each is copied from an earlier one. */

import { type Cell, NO_CELL } from "../core/cells.js";
import type { FieldKernel } from "../kernel/layers.js";
import { cellOf, directionOf, isJoin, NO_DIRECTION, NO_NODE, targetOf } from "../kernel/walk-nodes.js";

/** `cells` from `start` on, after `room` places that are still to be written. */
function copyWithRoomBefore(cells: readonly Cell[], start: number, room: number): Cell[] {
  // A slice copies memory whole, which on a long path takes a third less time than the loop.
  if (start >= room) return cells.slice(start - room);
  const copy = new Array<Cell>(room + cells.length - start);
  for (let index = start; index < cells.length; index++) copy[room + index - start] = cells[index];
  return copy;
}

/** Appends the path from each of `starts`, which are no more than the grid has cells, to `paths`. */
function appendPaths(field: FieldKernel, starts: readonly Cell[], paths: Cell[][]): void {
  const { nodes, firstNodes } = field.walks(starts);
  const before = paths.length;
  /** For each node, the index of the start whose walk lists it. */
  const owners = new Array<number>(nodes.length);
  for (let start = 0; start < starts.length; start++) {
    const first = firstNodes[start];
    if (first === NO_NODE) {
      paths.push([]);
      continue;
    }
    let last = first;
    while (!isJoin(nodes[last]) && directionOf(nodes[last]) !== NO_DIRECTION) owners[last++] = start;
    owners[last] = start;
    // The rest of the path, from the last node on, is `tail` from `tailStart` on.
    const joins = isJoin(nodes[last]);
    const target = targetOf(nodes[last]);
    const tail = joins ? paths[before + owners[target]] : [cellOf(nodes[last])];
    const tailStart = joins ? target - firstNodes[owners[target]] : 0;
    const path = copyWithRoomBefore(tail, tailStart, last - first);
    for (let node = first; node < last; node++) path[node - first] = cellOf(nodes[node]);
    paths.push(path);
  }
}

/** `starts` may repeat, and may be NO_CELL. Each gets an array of its own. */
export function pathsFrom(field: FieldKernel, starts: readonly Cell[]): Cell[][] {
  const cells = starts.includes(NO_CELL) ? starts.filter((start) => start !== NO_CELL) : starts;
  const most = field.distances.length;
  const paths: Cell[][] = [];
  for (let first = 0; first < cells.length; first += most) appendPaths(field, cells.slice(first, first + most), paths);
  let used = 0;
  return cells === starts ? paths : starts.map((start) => (start === NO_CELL ? [] : paths[used++]));
}
