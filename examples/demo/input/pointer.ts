import type { Point } from "mazefield";

/** How far from the aim, in CSS pixels, a second tap still confirms it. */
const TAP_SLACK = 10;

export interface PointerActions {
  /** From CSS pixels on the board. */
  toWorld(screen: Point): Point;
  /** Whether a finger paints at once, rather than aiming first. */
  touchPaints(): boolean;
  use(point: Point): void;
  drag(from: Point, to: Point): void;
}

/** A mouse aims by hovering and builds by pressing. A finger cannot hover, so it taps to aim and again to build. */
export class Pointer {
  readonly #actions: PointerActions;
  #aimedAt: Point | undefined;
  #isDragging = false;

  constructor(board: HTMLElement, actions: PointerActions) {
    this.#actions = actions;
    const on = (type: `pointer${"down" | "move" | "up"}`, handle: (at: Point, isTap: boolean) => void) =>
      board.addEventListener(type, (event) => {
        if (!event.isPrimary || event.button > 0) return;
        const { left, top } = board.getBoundingClientRect();
        const isTap = event.pointerType === "touch" && !actions.touchPaints();
        handle({ x: event.clientX - left, y: event.clientY - top }, isTap);
      });
    on("pointerdown", (at, isTap) => isTap || this.#press(at));
    on("pointermove", (at, isTap) => isTap || this.#move(at));
    on("pointerup", (at, isTap) => (isTap ? this.#tap(at) : (this.#isDragging = false)));
    board.addEventListener("pointerleave", (event) => {
      // A finger leaves with every tap, and its aim has to outlast that.
      if (event.pointerType !== "touch" || actions.touchPaints()) this.forget();
    });
  }

  /** Where the player is aiming, in the world. */
  get point(): Point | undefined {
    return this.#aimedAt && this.#actions.toWorld(this.#aimedAt);
  }

  forget(): void {
    this.#aimedAt = undefined;
    this.#isDragging = false;
  }

  #press(at: Point): void {
    this.#aimedAt = at;
    this.#isDragging = true;
    this.#actions.use(this.#actions.toWorld(at));
  }

  #move(at: Point): void {
    const from = this.point;
    this.#aimedAt = at;
    if (this.#isDragging && from) this.#actions.drag(from, this.#actions.toWorld(at));
  }

  #tap(at: Point): void {
    const aimed = this.#aimedAt;
    if (aimed && Math.hypot(at.x - aimed.x, at.y - aimed.y) <= TAP_SLACK) {
      this.#actions.use(this.#actions.toWorld(aimed));
      this.forget();
    } else {
      this.#aimedAt = at;
    }
  }
}
