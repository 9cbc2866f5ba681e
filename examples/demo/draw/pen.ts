import { type Cell, type Grid, NO_CELL, type Point } from "mazefield";
import type { Camera } from "./camera.js";

/** A chainable way to trace a shape in world units and paint it: `pen.circle(center, 0.3).fill("red")`. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly grid: Grid;

  /** Clears the canvas. */
  constructor(context: CanvasRenderingContext2D, camera: Camera, grid: Grid) {
    this.context = context;
    this.camera = camera;
    this.grid = grid;
    camera.begin(context);
  }

  get hasRoomForLabels(): boolean {
    return this.camera.scale >= 14;
  }

  /** The cells in view and a few around them: of every `stride` columns and rows, the middle one. */
  *cellsInView(stride = 1): Generator<Cell> {
    const { camera, grid } = this;
    const [near, far] = [camera.toWorld({ x: 0, y: 0 }), camera.toWorld({ x: camera.width, y: camera.height })];
    const lines = (axis: "x" | "y", count: number) => {
      const pitch = camera.extent[axis] / count;
      const first = Math.max(0, Math.floor((near[axis] / pitch - 2) / stride)) * stride + (stride >> 1);
      return { first, end: Math.min(count, far[axis] / pitch + 2) };
    };
    const [columns, rows] = [lines("x", grid.width), lines("y", grid.height)];
    for (let y = rows.first; y < rows.end; y += stride) {
      for (let x = columns.first; x < columns.end; x += stride) yield grid.cell(x, y);
    }
  }

  circle({ x, y }: Point, radius: number): this {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    return this;
  }

  line(points: readonly Point[]): this {
    return this.lines([points]);
  }

  lines(lines: readonly (readonly Point[])[]): this {
    this.context.beginPath();
    for (const points of lines) {
      for (const [index, { x, y }] of points.entries()) this.context[index === 0 ? "moveTo" : "lineTo"](x, y);
    }
    return this;
  }

  polygon(points: readonly Point[]): this {
    this.line(points).context.closePath();
    return this;
  }

  /** The outlines of cells, square or hexagonal, each shrunk to `size` about its centre. */
  cells(cells: readonly Cell[], size = 1): this {
    this.context.beginPath();
    for (const cell of cells) {
      if (cell === NO_CELL) continue;
      const center = this.grid.center(cell);
      this.grid.outline(cell).forEach(({ x, y }, corner) => {
        const trace = corner === 0 ? "moveTo" : "lineTo";
        this.context[trace](center.x + (x - center.x) * size, center.y + (y - center.y) * size);
      });
      this.context.closePath();
    }
    return this;
  }

  /** An arrowhead that points along a unit vector. */
  dart({ x, y }: Point, heading: Point, size: number): this {
    const at = (ahead: number, aside: number) => ({
      x: x + (heading.x * ahead - heading.y * aside) * size,
      y: y + (heading.y * ahead + heading.x * aside) * size,
    });
    return this.polygon([at(1, 0), at(-0.8, 0.75), at(-0.35, 0), at(-0.8, -0.75)]);
  }

  fill(color: string, alpha = 1): this {
    this.context.fillStyle = color;
    this.context.globalAlpha = alpha;
    this.context.fill();
    this.context.globalAlpha = 1;
    return this;
  }

  stroke(color: string, width: number, alpha = 1): this {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.globalAlpha = alpha;
    this.context.stroke();
    this.context.globalAlpha = 1;
    return this;
  }

  /** Text stays upright however the camera lies. */
  label(text: string, at: Point, height: number, color: string): void {
    const { context, camera } = this;
    const { x, y } = camera.toScreen(at);
    context.save();
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.font = `700 ${height * camera.scale}px Inter, system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = color;
    context.fillText(text, x, y);
    context.restore();
  }
}

export function headingTo(from: Point, to: Point): Point {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  return { x: Math.cos(angle), y: Math.sin(angle) };
}
