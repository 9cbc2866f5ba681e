import { type Cell, type Point, squareGrid } from "mazefield";
import { seeded } from "../../shared/random.js";

export const SIDE = 256;
export const RADIUS = 0.25;
/** In cells a second. */
export const SPEED = 4;
export const FRAME_SECONDS = 1 / 60;

/** The map is a grid of blocks this many cells wide, and one block in nine is a pillar. */
export const BLOCK = 8;
export const isPillar = (x: number, y: number): boolean =>
  Math.floor(x / BLOCK) % 3 === 1 && Math.floor(y / BLOCK) % 3 === 1;

export const grid = squareGrid(SIDE, SIDE);
export const blocked = new Uint8Array(grid.size).map((_, cell) => Number(isPillar(cell % SIDE, cell / SIDE)));
export const exit: Cell = grid.cell(220, 196);

/** One library with a horde loaded, and on its way to the exit. */
export interface Mover {
  frame(): void;
  positions(): Point[];
  dispose?(): void;
}

/** For each way to start, the side of the square that so many agents are scattered in. */
export const SCENES: Record<string, (count: number) => number> = {
  scattered: () => SIDE - 2,
  "shoulder to shoulder": (count) => 2 * RADIUS * Math.sqrt(count),
  "on one cell": () => 1,
};

export function scatter(count: number, side: number): Point[] {
  const random = seeded(count);
  const place = (): number => 1 + (side * random.below(2 ** 20)) / 2 ** 20;
  const points: Point[] = [];
  while (points.length < count) {
    const point = { x: place(), y: place() };
    if (!isPillar(point.x, point.y)) points.push(point);
  }
  return points;
}
