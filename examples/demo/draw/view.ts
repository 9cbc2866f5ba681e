import type { Grid, Point } from "mazefield";
import { element } from "../page.js";
import { Camera } from "./camera.js";

/** For one press of a button or a key. */
export const ZOOM_STEP = 2;
/** CSS pixels to keep between the keyboard's aim and the edge of the board. */
const MARGIN = 60;

/** The part of the map that the player looks at. It keeps the board on the page at its camera's size. */
export class View {
  /** A new one whenever anything about it changes. */
  camera: Camera;
  readonly #grid: Grid;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.camera = this.#cameraAt(1);
  }

  /** Makes the board as large as the stage allows. */
  fit(): void {
    this.#look(this.camera.zoom, this.camera.focus);
  }

  /** What is under `anchor`, a point on the board and by default its middle, stays where it is. */
  zoomBy(factor: number, anchor?: Point): void {
    const before = this.camera;
    const { focus } = before;
    const fixed = anchor ? before.toWorld(anchor) : focus;
    const { zoom, scale } = this.#cameraAt(before.zoom * factor);
    const closer = (axis: "x" | "y") => fixed[axis] + ((focus[axis] - fixed[axis]) * before.scale) / scale;
    this.#look(zoom, { x: closer("x"), y: closer("y") });
  }

  /** Slides the map by CSS pixels. */
  panBy({ x, y }: Point): void {
    const { camera } = this;
    if (!camera.canZoomOut || (x === 0 && y === 0)) return;
    this.#look(camera.zoom, camera.toWorld({ x: camera.width / 2 - x, y: camera.height / 2 - y }));
  }

  /** Slides the map no further than it takes to show a point of the world. */
  reveal(point: Point): void {
    const { x, y } = this.camera.toScreen(point);
    const shortfall = (at: number, side: number) => {
      const margin = Math.min(MARGIN, side / 2);
      return Math.max(margin - at, 0) + Math.min(side - margin - at, 0);
    };
    this.panBy({ x: shortfall(x, this.camera.width), y: shortfall(y, this.camera.height) });
  }

  #cameraAt(zoom: number, focus?: Point): Camera {
    const { clientWidth, clientHeight } = element("stage");
    return new Camera(this.#grid, Math.max(clientWidth, 1), Math.max(clientHeight, 1), zoom, focus);
  }

  #look(zoom: number, focus: Point): void {
    this.camera = this.#cameraAt(zoom, focus);
    Object.assign(element("board").style, { width: `${this.camera.width}px`, height: `${this.camera.height}px` });
  }
}
