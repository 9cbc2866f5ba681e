import { type Cell, NO_CELL, type Point } from "mazefield";
import { type Aim, distanceBetween, pointsAlong, totalLength } from "../game/aim.js";
import { isTower, type Tool } from "../game/catalog.js";
import type { Grip } from "../game/defense.js";
import { Stroke } from "../game/stroke.js";
import { announce, showToast } from "../panels/announcer.js";
import type { Session } from "../session.js";

export type Device = "mouse" | "touch" | "keyboard";

/** How far, in CSS pixels, a mouse may drift after a drag before the drag's refusal gives way to a new aim. */
const DRIFT = 12;
/** How far a press may slip and still be a click: half a cell, or this many CSS pixels if that is more. */
const SLIP = 6;

/** The player's hold on one game: where they aim, and what came of it. Mouse, touch and keyboard all work through it. */
export class Hand {
  /** In the world. */
  point: Point | undefined;
  device: Device | undefined;
  readonly #session: Pick<Session, "game" | "view" | "history">;
  #tool: Tool = "barrier";
  /** The drag under way, and how far it has got. */
  #drag: { readonly stroke: Stroke; reached: Point } | undefined;
  /** The last drag, for as long as its refusal is on show. */
  #lastDrag: { readonly stroke: Stroke; reached: Point } | undefined;
  /** The tower that is picked up. One that is dragged is put down on release, and any other by the next `use`. */
  #held: (Grip & { readonly isDragged: boolean }) | undefined;
  /** Where a press began, until it has moved far enough to be a drag. */
  #pressedAt: Point | undefined;
  /** Why the tool did nothing when it was last used. */
  #refusal: string | undefined;
  /** The cells just built on or cleared. The tool cannot be used there again, but saying so would read as a failure. */
  #justEdited = new Set<Cell>();

  constructor(session: Pick<Session, "game" | "view" | "history">) {
    this.#session = session;
  }

  get tool(): Tool {
    return this.#tool;
  }

  /** The cell aimed at, or NO_CELL. */
  get cell(): Cell {
    return this.point ? this.#session.game.battlefield.cellAt(this.point) : NO_CELL;
  }

  /** The tower that is picked up, unless enemies have broken it since. */
  get grip(): Grip | undefined {
    return this.#held && this.#session.game.towers.has(this.#held.tower) ? this.#held : undefined;
  }

  take(tool: Tool): void {
    if (tool === this.#tool) return;
    this.#tool = tool;
    this.forget();
  }

  /** Lets go of a drag, its refusal, and any tower that is picked up. */
  forget(): void {
    this.#drag = this.#lastDrag = this.#held = this.#pressedAt = this.#refusal = undefined;
  }

  /** What using the tool at a point would do. */
  aimFor(point: Point): Aim | undefined {
    return this.#session.game.aim(this.#tool, point, this.grip);
  }

  /** What to show on the board, with a second line for the tooltip. */
  show(): { aim?: Aim; hint?: string } {
    const stroke = this.#lastDrag?.stroke;
    if (stroke?.refusal) {
      return {
        aim: stroke.refusal,
        hint: stroke.hasStopped ? "The drag stopped here." : "The drag skipped this spot.",
      };
    }
    const aim = this.point && this.aimFor(this.point);
    if (!aim?.cells.some((cell) => this.#justEdited.has(cell))) this.#justEdited.clear();
    else if (!aim.ok) return {};
    return { aim, hint: aim && !this.#drag ? this.#hintFor(aim) : undefined };
  }

  aimAt(point: Point, device: Device): void {
    const { camera } = this.#session.view;
    if (this.#pressedAt && distanceBetween(point, this.#pressedAt) < camera.atLeast(0.5, SLIP)) return;
    this.#pressedAt = undefined;
    // A zoomed board goes on beyond its edges, and no tower should be dropped there unseen.
    this.point = this.#held?.isDragged && !camera.shows(point) ? undefined : point;
    this.device = device;
    const drift = device === "mouse" ? camera.atLeast(0, DRIFT) : 0;
    if (this.#drag) this.#dragTo(point);
    else if (this.#lastDrag && distanceBetween(point, this.#lastDrag.reached) >= drift) this.#lastDrag = undefined;
  }

  /** Stops aiming, unless another device has taken over. */
  withdraw(device = this.device): void {
    if (device === this.device) this.point = this.#drag = this.#pressedAt = undefined;
  }

  /** Uses the tool where it is aimed, and says whether that did anything. `stroke` is the drag that this begins. */
  use(stroke?: Stroke): boolean {
    const { game, history } = this.#session;
    const { point, grip } = this;
    this.#refusal = undefined;
    if (!point) return false;
    if (grip?.cell === this.cell) return this.putBack();
    if (!grip && this.#tool === "move" && this.#pickUp(false)) return true;
    const outcome = history.record(() => game.use(this.#tool, point, grip), stroke);
    this.#lastDrag = undefined;
    // A second try at the same spot deserves its refusal.
    this.#justEdited = new Set(outcome?.ok ? outcome.cells : []);
    if (!outcome) return false;
    if (!outcome.ok) this.#refusal = outcome.message;
    announce(outcome.ok ? `${outcome.message} ${this.#routeInWords()}` : outcome.message);
    return outcome.ok;
  }

  /** Takes hold of the tower that is aimed at. Or uses the tool, and again wherever the aim moves. Until `release`. */
  press(): void {
    if (!this.point) return;
    if (this.grip) {
      this.use();
    } else if (!this.#pickUp(true)) {
      const stroke = new Stroke(this.point);
      this.use(stroke);
      this.#drag = this.#lastDrag = { stroke, reached: this.point };
    }
    this.#pressedAt = this.point;
  }

  release(): void {
    const held = this.#held;
    if (held?.isDragged) {
      // A press that stayed on its cell is a plain click.
      if (this.cell === held.cell) this.#held = undefined;
      if (this.grip || !this.#held) this.use();
    }
    // The tooltip has the reason only while the same thing is aimed at, and a lifted finger aims at nothing.
    const stroke = this.#drag?.stroke;
    const wasInVain = stroke
      ? this.device === "touch" && !stroke.refusal && stroke.edited.length === 0
      : this.#held?.isDragged;
    if (wasInVain && this.#refusal) showToast(this.#refusal);
    this.interrupt();
  }

  /** Ends a drag, but leaves a dragged tower where it was. */
  interrupt(): void {
    const stroke = this.#drag?.stroke;
    if (stroke?.refusal) announce(`${this.show().hint} ${stroke.refusal.message} ${this.#routeInWords()}`);
    else if (stroke?.edited.length) announce(`The drag is done. ${this.#routeInWords()}`);
    this.#drag = this.#pressedAt = undefined;
    if (this.#held?.isDragged) this.#held = undefined;
  }

  /** Leaves a tower that is picked up where it was, and says whether there was one. */
  putBack(): boolean {
    const { grip } = this;
    this.#held = undefined;
    if (grip) announce(`The ${grip.tower.kind} stays where it was.`);
    return grip !== undefined;
  }

  #canPickUp(): boolean {
    const { game } = this.#session;
    const grabs = this.#tool === "move" || isTower(this.#tool);
    return game.mode === "defense" && grabs && game.towers.on(this.cell) !== undefined;
  }

  #pickUp(isDragged: boolean): boolean {
    const { cell } = this;
    const tower = this.#session.game.towers.on(cell);
    if (!tower || !this.#canPickUp()) return false;
    this.forget();
    this.#justEdited.clear();
    this.#held = { tower, cell, isDragged };
    if (!isDragged) announce(`Picked up a ${tower.kind}. Choose its new place, or press Escape.`);
    return true;
  }

  #hintFor({ ok, moved }: Aim): string | undefined {
    const tool = this.#tool;
    const { grip, device } = this;
    if (device === "mouse") return !grip && this.#canPickUp() ? "Drag it to move it" : undefined;
    if (device === "keyboard") return tool === "fence" ? "R turns the fence" : undefined;
    if (!ok || (grip && (!moved || this.#held?.isDragged))) return undefined;
    return `Tap again to ${isTower(tool) || tool === "fence" ? "build" : tool}`;
  }

  #routeInWords(): string {
    return `Route ${totalLength(this.#session.game.battlefield.board.lanes).toFixed(1)}.`;
  }

  #dragTo(point: Point): void {
    const { game, view, history } = this.#session;
    const drag = this.#drag;
    if (!drag) return;
    if (this.cell !== NO_CELL && this.cell === game.battlefield.cellAt(drag.reached)) return;
    // A zoomed board goes on beyond its edges, and nothing should be built there unseen.
    const points = pointsAlong(drag.reached, point).filter((along) => view.camera.shows(along));
    drag.reached = point;
    history.record(() => game.drag(this.#tool, points, drag.stroke), drag.stroke);
    if (drag.stroke.edited.length > 0) this.#justEdited = new Set(drag.stroke.edited);
  }
}
