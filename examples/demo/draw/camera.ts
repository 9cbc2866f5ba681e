import { type Grid, NO_CELL, type Point } from "mazefield";

/** In CSS pixels. A level of a few cells would otherwise be blown up to fill the screen. */
const LARGEST_CELL = 72;

/** The far corner of the grid in the world. Of the last two rows or columns of hexagons, either may be the shifted one. */
function extentOf(grid: Grid): Point {
  const lastCells = grid.rect(grid.width - 2, grid.height - 2, 2, 2).filter((cell) => cell !== NO_CELL);
  const corners = lastCells.flatMap((cell) => grid.outline(cell));
  return { x: Math.max(...corners.map(({ x }) => x)), y: Math.max(...corners.map(({ y }) => y)) };
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Maps a grid onto the room on screen. A wide map on an upright phone is laid on its side, to get larger cells. */
export class Camera {
  /** In CSS pixels, as are `height` and `scale`, the size of one cell. */
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  /** At 1 the whole map is in view. */
  readonly zoom: number;
  readonly canZoomIn: boolean;
  /** The far corner of the map in the world. */
  readonly extent: Point;
  readonly #isSideways: boolean;
  /** How many CSS pixels of the map lie beyond the left and top edges. */
  readonly #hidden: Point;

  /** `focus` is the point of the world to put in the middle, as nearly as the map's edges allow. */
  constructor(grid: Grid, roomWidth: number, roomHeight: number, zoom: number, focus: Point = { x: 0, y: 0 }) {
    this.extent = extentOf(grid);
    const { x, y } = this.extent;
    const upright = Math.min(roomWidth / x, roomHeight / y);
    const sideways = Math.min(roomWidth / y, roomHeight / x);
    this.#isSideways = roomHeight > roomWidth && sideways > 1.15 * upright;
    const fit = Math.min(this.#isSideways ? sideways : upright, LARGEST_CELL);
    this.zoom = clamp(zoom, 1, LARGEST_CELL / fit);
    this.canZoomIn = this.zoom < LARGEST_CELL / fit;
    const scale = fit * this.zoom;
    // Whole device pixels for each cell keep the grid lines even.
    this.scale = scale < 8 ? scale : Math.floor(scale * devicePixelRatio) / devicePixelRatio;
    const [corner, middle] = [this.extent, focus].map((point) => this.#scaled(point));
    this.width = Math.min(corner.x, roomWidth);
    this.height = Math.min(corner.y, roomHeight);
    this.#hidden = {
      x: clamp(middle.x - this.width / 2, 0, corner.x - this.width),
      y: clamp(middle.y - this.height / 2, 0, corner.y - this.height),
    };
  }

  get canZoomOut(): boolean {
    return this.zoom > 1;
  }

  /** The point of the world that is in the middle. */
  get focus(): Point {
    return this.toWorld({ x: this.width / 2, y: this.height / 2 });
  }

  toScreen(world: Point): Point {
    const { x, y } = this.#scaled(world);
    return { x: x - this.#hidden.x, y: y - this.#hidden.y };
  }

  toWorld({ x, y }: Point): Point {
    return this.turn({ x: (x + this.#hidden.x) / this.scale, y: (y + this.#hidden.y) / this.scale });
  }

  shows(world: Point): boolean {
    const { x, y } = this.toScreen(world);
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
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
    const [left, top] = [-this.#hidden.x * devicePixelRatio, -this.#hidden.y * devicePixelRatio];
    if (this.#isSideways) context.setTransform(0, unit, unit, 0, left, top);
    else context.setTransform(unit, 0, 0, unit, left, top);
    context.lineCap = "round";
    context.lineJoin = "round";
  }

  /** A length in the world, enlarged if need be to cover so many CSS pixels. */
  atLeast(length: number, pixels: number): number {
    return Math.max(length, pixels / this.scale);
  }

  /** A direction on screen as it lies in the world, or the other way about. */
  turn(point: Point): Point {
    return this.#isSideways ? { x: point.y, y: point.x } : point;
  }

  #scaled(world: Point): Point {
    const { x, y } = this.turn(world);
    return { x: x * this.scale, y: y * this.scale };
  }
}
