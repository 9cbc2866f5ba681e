import { NO_CELL, type Point } from "mazefield";
import { distanceBetween } from "../game/aim.js";
import { pointOn } from "../page.js";
import type { Session } from "../session.js";

/** How far, in CSS pixels, a finger may slip and still be tapping. */
const TAP_SLIP = 10;

/** Where walls are free, a finger paints at once. Elsewhere it cannot hover, so it taps to aim and again to build. */
function paints({ game }: Session): boolean {
  return game.mode === "swarm";
}

/** With the Move tool, a finger that lands on a tower drags it. */
function grabs({ game, hand }: Session, point: Point): boolean {
  return hand.tool === "move" && game.towers.on(game.battlefield.cellAt(point)) !== undefined;
}

/** A tap confirms the aim if it is in the same cell, or picks out the same cells from another. */
function confirms({ game, hand }: Session, point: Point): boolean {
  if (!hand.point || hand.device !== "touch" || hand.cell === NO_CELL) return false;
  const cellsAt = (at: Point) => String(hand.aimFor(at)?.cells);
  // A cell has four sides to fence.
  const isSameCell = hand.cell === game.battlefield.cellAt(point) && !hand.aimFor(point)?.fence;
  return isSameCell || cellsAt(hand.point) === cellsAt(point);
}

function tap(session: Session, at: Point): void {
  const { hand, view } = session;
  const point = view.camera.toWorld(at);
  const isConfirmed = confirms(session, point);
  if (!isConfirmed) hand.aimAt(point, "touch");
  const picksUp = !hand.grip && grabs(session, point);
  // A refused aim stays, and its reason with it.
  if ((isConfirmed || picksUp || paints(session)) && hand.use() && !picksUp) hand.withdraw();
}

function pinch({ view }: Session, from: Point, to: Point, other: Point): void {
  const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
  view.zoomBy(Math.max(distanceBetween(to, other), 1) / Math.max(distanceBetween(from, other), 1), middle);
  // After the zoom, since a map that fits the screen cannot move.
  view.panBy({ x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 });
}

/** One finger taps, and paints, drags a tower or moves the view. Two zoom and move it. */
export function listenToTouch(board: HTMLElement, current: () => Session): void {
  /** The latest event of each finger that is down. Zooming resizes the board, so a place on it would go stale. */
  const fingers = new Map<number, PointerEvent>();
  let gesture: "tap" | "drag" | "look" = "tap";
  const at = (event: PointerEvent) => pointOn(board, event);
  const stopDragging = () => {
    if (gesture !== "drag") return;
    current().hand.interrupt();
    current().hand.withdraw();
  };

  board.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch") return;
    // Otherwise the browser follows a tap with mouse events.
    event.preventDefault();
    if (event.isPrimary) fingers.clear();
    stopDragging();
    fingers.set(event.pointerId, event);
    gesture = fingers.size === 1 ? "tap" : "look";
  });

  board.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    const session = current();
    const { hand, view } = session;
    const [from, to] = [at(last), at(event)];
    if (gesture === "tap") {
      if (distanceBetween(from, to) <= TAP_SLIP) return;
      const start = view.camera.toWorld(from);
      gesture = paints(session) || grabs(session, start) ? "drag" : "look";
      if (gesture === "drag") {
        hand.forget();
        hand.aimAt(start, "touch");
        hand.press();
      }
    }
    fingers.set(event.pointerId, event);
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (gesture === "drag") hand.aimAt(view.camera.toWorld(to), "touch");
    else if (other) pinch(session, from, to, at(other));
    else view.panBy({ x: to.x - from.x, y: to.y - from.y });
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    board.addEventListener(type, (event) => {
      const landing = fingers.get(event.pointerId);
      if (!landing) return;
      fingers.delete(event.pointerId);
      if (gesture === "tap" && type === "pointerup") tap(current(), at(landing));
      if (gesture === "drag" && type === "pointerup") current().hand.release();
      stopDragging();
      gesture = "look";
    });
  }
}
