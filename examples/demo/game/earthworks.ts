// Orders that change the map itself: fences, and blasting rock.

import { type Cell, type Fence, type Grid, NO_CELL, type Point } from "mazefield";
import { type Aim, centerOf, distanceBetween } from "./aim.js";
import type { Battlefield } from "./battlefield.js";
import { PRICES, refundFor } from "./catalog.js";
import type { Order } from "./order.js";

/** The side of a square cell that a point in it is nearest to. At the map's edge, the nearest that has a cell beyond. */
function sideAt(grid: Grid, cell: Cell, point: Point): Fence {
  const { x, y } = grid.coords(cell);
  const distanceTo = (other: Cell) => distanceBetween(point, grid.center(other));
  const [beyond] = [grid.cell(x + 1, y), grid.cell(x, y + 1), grid.cell(x - 1, y), grid.cell(x, y - 1)]
    .filter((other) => other !== NO_CELL)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  return { from: Math.min(cell, beyond), to: Math.max(cell, beyond) };
}

export function orderFence(battlefield: Battlefield, cell: Cell, point: Point): Order | Aim {
  const { grid, field } = battlefield.board;
  const fence = sideAt(grid, cell, point);
  const cells = [fence.from, fence.to];
  const refuse = (message: string): Aim => ({ ok: false, reason: "blocked", cells, fence, message });
  // The board would let a new fence replace a ledge.
  const standing = field.fences.find(({ from, to }) => cells.includes(from) && cells.includes(to));
  if (standing) return refuse(`A ${standing.oneWay ? "ledge" : "fence"} is already there.`);
  if (cells.some((side) => battlefield.isRock(side))) return refuse("Rock needs no fence.");
  return { edit: { addFences: [fence] }, cells, fence, price: PRICES.fence, report: "Built a fence." };
}

/** Of the player's fences round a cell, sells the one nearest to a point. Undefined if the cell has none. */
export function orderFenceSale({ board: { grid, field } }: Battlefield, cell: Cell, point: Point): Order | undefined {
  const distanceTo = ({ from, to }: Fence) => distanceBetween(point, centerOf(grid, [from, to]));
  const [fence] = field.fences
    .filter(({ from, to, oneWay }) => !oneWay && (from === cell || to === cell))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  if (!fence) return undefined;
  const refund = refundFor("fence");
  return {
    edit: { removeFences: [fence] },
    cells: [fence.from, fence.to],
    fence,
    price: -refund,
    offer: `Sell for $${refund}`,
    report: "Sold a fence.",
  };
}

/** The point level with `point` on the grid line of a fence aimed at `start`, so that a dragged fence runs straight. */
export function alongFence(grid: Grid, start: Point, point: Point): Point {
  const cell = grid.cellAt(start.x, start.y);
  if (cell === NO_CELL) return start;
  const { from, to } = sideAt(grid, cell, start);
  const axis = to - from === 1 ? "y" : "x";
  return { ...start, [axis]: Math.floor(point[axis]) + (start[axis] % 1) };
}

export function orderBlast(battlefield: Battlefield, cell: Cell): Order | Aim {
  const cells = [cell];
  if (!battlefield.crackedRock.includes(cell))
    return { ok: false, cells, message: "Only cracked rock can be blasted." };
  return { edit: { terrain: [{ cells, blocked: false }] }, cells, price: PRICES.blast, report: "Blasted the rock." };
}
