import type { Grid, Point } from "mazefield";

/** In CSS pixels. A level of a few cells would otherwise be blown up to fill the screen. */
const LARGEST_CELL = 72;

/** The far corner of the grid in the world. On a hex grid it is a shifted second row that reaches furthest. */
function extentOf(grid: Grid): Point {
  const secondRowEnd = grid.cell(grid.width - 1, Math.min(1, grid.height - 1));
  const corners = [grid.size - 1, secondRowEnd].flatMap((cell) => grid.outline(cell));
  return { x: Math.max(...corners.map(({ x }) => x)), y: Math.max(...corners.map(({ y }) => y)) };
}

/** Fits a grid into the room on screen. A wide map on an upright phone is laid on its side, to get larger cells. */
export class Camera {
  /** In CSS pixels, as are `height` and `scale`, the size of one cell. */
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  readonly #isSideways: boolean;

  constructor(grid: Grid, roomWidth: number, roomHeight: number) {
    const { x, y } = extentOf(grid);
    const upright = Math.min(roomWidth / x, roomHeight / y);
    const sideways = Math.min(roomWidth / y, roomHeight / x);
    this.#isSideways = roomHeight > roomWidth && sideways > 1.15 * upright;
    const fit = Math.min(this.#isSideways ? sideways : upright, LARGEST_CELL);
    // Whole device pixels for each cell keep the grid lines even.
    this.scale = fit < 8 ? fit : Math.floor(fit * devicePixelRatio) / devicePixelRatio;
    const corner = this.toScreen({ x, y });
    this.width = corner.x;
    this.height = corner.y;
  }

  toScreen(world: Point): Point {
    const { x, y } = this.#turn(world);
    return { x: x * this.scale, y: y * this.scale };
  }

  toWorld(screen: Point): Point {
    return this.#turn({ x: screen.x / this.scale, y: screen.y / this.scale });
  }

  /** Clears a canvas and sets it up to be drawn on in world units, at the density of the screen. */
  begin(context: CanvasRenderingContext2D): void {
    const width = Math.round(this.width * devicePixelRatio);
    const height = Math.round(this.height * devicePixelRatio);
    if (context.canvas.width !== width || context.canvas.height !== height) {
      Object.assign(context.canvas, { width, height });
    }
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    const unit = this.scale * devicePixelRatio;
    if (this.#isSideways) context.setTransform(0, unit, unit, 0, 0, 0);
    else context.setTransform(unit, 0, 0, unit, 0, 0);
    context.lineCap = "round";
    context.lineJoin = "round";
  }

  /** A length in the world, enlarged if need be to cover so many CSS pixels. */
  atLeast(length: number, pixels: number): number {
    return Math.max(length, pixels / this.scale);
  }

  #turn(point: Point): Point {
    return this.#isSideways ? { x: point.y, y: point.x } : point;
  }
}
