import { type Cell, NO_CELL, type Point } from "mazefield";
import { type Aim, distanceBetween, pointsAlong, totalLength } from "../game/aim.js";
import type { Tool } from "../game/catalog.js";
import { Stroke } from "../game/stroke.js";
import { announce } from "../panels/announcer.js";
import type { Session } from "../session.js";

export type Device = "mouse" | "touch" | "keyboard";

/** How far, in CSS pixels, a mouse may drift after a drag before the drag's refusal gives way to a new aim. */
const DRIFT = 12;

/** The player's hold on one game: where they aim, and what came of it. Mouse, touch and keyboard all work through it. */
export class Hand {
  /** In the world. */
  point: Point | undefined;
  device: Device | undefined;
  readonly #session: Pick<Session, "game" | "view">;
  #tool: Tool = "barrier";
  /** The drag under way, and how far it has got. */
  #drag: { readonly stroke: Stroke; reached: Point } | undefined;
  /** The last drag, for as long as its refusal is on show. */
  #lastDrag: { readonly stroke: Stroke; reached: Point } | undefined;
  /** The cells just built on or cleared. The tool cannot be used there again, but saying so would read as a failure. */
  #justEdited = new Set<Cell>();

  constructor(session: Pick<Session, "game" | "view">) {
    this.#session = session;
  }

  get tool(): Tool {
    return this.#tool;
  }

  /** The cell aimed at, or NO_CELL. */
  get cell(): Cell {
    return this.point ? this.#session.game.battlefield.cellAt(this.point) : NO_CELL;
  }

  take(tool: Tool): void {
    if (tool === this.#tool) return;
    this.#tool = tool;
    this.#drag = this.#lastDrag = undefined;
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
    const aim = this.point && this.#session.game.aim(this.#tool, this.point);
    if (!aim?.cells.some((cell) => this.#justEdited.has(cell))) this.#justEdited.clear();
    else if (!aim.ok) return {};
    if (!aim?.ok || this.device !== "touch" || this.#drag) return { aim };
    return { aim, hint: `Tap again to ${this.#tool === "sell" ? "sell" : "build"}` };
  }

  aimAt(point: Point, device: Device): void {
    this.point = point;
    this.device = device;
    const drift = device === "mouse" ? this.#session.view.camera.atLeast(0, DRIFT) : 0;
    if (this.#drag) this.#dragTo(point);
    else if (this.#lastDrag && distanceBetween(point, this.#lastDrag.reached) >= drift) this.#lastDrag = undefined;
  }

  /** Stops aiming, unless another device has taken over. */
  withdraw(device = this.device): void {
    if (device === this.device) this.point = this.#drag = undefined;
  }

  /** Uses the tool where it is aimed, and says whether that did anything. */
  use(): boolean {
    const { game } = this.#session;
    const outcome = this.point && game.use(this.#tool, this.point);
    this.#lastDrag = undefined;
    // A second try at the same spot deserves its refusal.
    this.#justEdited = new Set(outcome?.ok ? outcome.cells : []);
    if (!outcome) return false;
    announce(outcome.ok ? `${outcome.message} ${this.#routeInWords()}` : outcome.message);
    return outcome.ok;
  }

  /** Uses the tool, and goes on using it wherever the aim moves until `release`. */
  press(): void {
    this.use();
    if (this.point) this.#drag = this.#lastDrag = { stroke: new Stroke(), reached: this.point };
  }

  release(): void {
    const stroke = this.#drag?.stroke;
    if (stroke?.refusal) announce(`${this.show().hint} ${stroke.refusal.message} ${this.#routeInWords()}`);
    else if (stroke?.edited.length) announce(`The drag is done. ${this.#routeInWords()}`);
    this.#drag = undefined;
  }

  #routeInWords(): string {
    return `Route ${totalLength(this.#session.game.battlefield.board.lanes).toFixed(1)}.`;
  }

  #dragTo(point: Point): void {
    const { game, view } = this.#session;
    const drag = this.#drag;
    if (!drag) return;
    // A click that trembles within its cell is no drag.
    if (this.cell !== NO_CELL && this.cell === game.battlefield.cellAt(drag.reached)) return;
    // A zoomed board goes on beyond its edges, and nothing should be built there unseen.
    const points = pointsAlong(drag.reached, point).filter((along) => view.camera.shows(along));
    drag.reached = point;
    game.drag(this.#tool, points, drag.stroke);
    if (drag.stroke.edited.length > 0) this.#justEdited = new Set(drag.stroke.edited);
  }
}
