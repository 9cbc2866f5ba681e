import { finite, nonNegative, record } from "../arguments.js";
import { type Cell, NO_CELL, readCells } from "../cells.js";
import type { Agents } from "../field/types.js";
import type { Grid, Point } from "../grid/types.js";
import type { FieldKernel } from "../kernel.js";
import { readAgents } from "./agents.js";
import { pathToClosest } from "./closest.js";
import { Horde } from "./horde.js";
import { Plane } from "./plane.js";
import { smooth } from "./smooth.js";
import { Spot } from "./spot.js";
import { Steering } from "./steering.js";
import { sweeps } from "./sweep.js";

/** A field's methods for moving at any angle. It checks their arguments, and makes each part on first use. */
export class FreeMovement {
  readonly #grid: Grid;
  readonly #field: FieldKernel;
  readonly #plane: Plane;
  /** Where the middle of a body is. */
  readonly #body: Spot;
  /** Where a point is, whatever the size of the body. */
  readonly #point: Spot;
  #steering: Steering | undefined;
  #horde: Horde | undefined;

  constructor(grid: Grid, field: FieldKernel) {
    this.#grid = grid;
    this.#field = field;
    this.#plane = new Plane(grid);
    this.#body = new Spot(this.#plane, grid, field.mover.bodySize);
    this.#point = new Spot(this.#plane, grid, 1);
  }

  pathToClosest(from: Cell, to: Cell): Cell[] {
    return pathToClosest(this.#grid, this.#plane, this.#field.mover, from, to);
  }

  clearLine(a: Point, b: Point, radius: number): boolean {
    const from = this.#onGrid("a", a);
    const to = this.#onGrid("b", b);
    const cells = this.#inCells(radius);
    const { blocked } = this.#field.mover.terrain;
    return !!from && !!to && sweeps(this.#plane, from, to, cells, (cell) => blocked[cell] !== 0);
  }

  smooth(path: readonly Cell[], radius: number): Cell[] {
    const cells = Array.from(readCells("path", path, this.#grid.size), (cell) => cell | 0);
    return smooth(this.#plane, this.#field.mover, cells, this.#inCells(radius));
  }

  steer(x: number, y: number, out: { x: number; y: number }): Point {
    record("out", out);
    this.#body.putInWorld(finite("x", x), finite("y", y));
    this.#currentSteering().head(this.#body);
    out.x = this.#body.headingX;
    out.y = this.#body.headingY;
    return out;
  }

  moveAgents(agents: Agents, seconds: number): number[] {
    nonNegative("seconds", seconds);
    const checked = readAgents(agents, this.#grid.cellSize);
    const steering = this.#currentSteering();
    this.#horde ??= new Horde(this.#field, steering, this.#body);
    return this.#horde.move(checked, this.#grid.cellSize, seconds);
  }

  #currentSteering(): Steering {
    this.#steering ??= new Steering(this.#field, new Spot(this.#plane, this.#grid, 1));
    this.#steering.catchUp();
    return this.#steering;
  }

  #inCells(radius: number): number {
    return nonNegative("radius", radius) / this.#grid.cellSize;
  }

  /** A world position on the plane, or undefined if it is off the grid. */
  #onGrid(name: string, position: Point): Point | undefined {
    const { x, y } = record(name, position);
    const spot = this.#point;
    spot.putInWorld(finite(`${name}.x`, x), finite(`${name}.y`, y));
    return spot.cell === NO_CELL ? undefined : { x: spot.x, y: spot.y };
  }
}
