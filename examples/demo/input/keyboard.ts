import { type Cell, NO_CELL, type Point } from "mazefield";
import { ZOOM_STEP } from "../draw/view.js";
import { announce } from "../panels/announcer.js";
import type { Session } from "../session.js";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Cells that an arrow moves with Shift held. */
const LEAP = 10;

/** The sides of a cell on screen, clockwise. The aim leans to one of them, which is where a fence goes. */
const SIDES = [
  ["right", ARROWS.ArrowRight],
  ["bottom", ARROWS.ArrowDown],
  ["left", ARROWS.ArrowLeft],
  ["top", ARROWS.ArrowUp],
] as const;
let side = 0;

/** Where each game was last aimed at by keyboard, for coming back from another control. */
const lastCells = new WeakMap<Session, Cell>();

function aimAt(session: Session, cell: Cell): void {
  const { game, hand, view } = session;
  const { grid } = game.battlefield.board;
  const center = grid.center(cell);
  lastCells.set(session, cell);
  const [sideName, arrow] = SIDES[side];
  const lean = hand.tool === "fence" ? view.camera.turn(arrow) : { x: 0, y: 0 };
  const point = { x: center.x + lean.x / 4, y: center.y + lean.y / 4 };
  hand.aimAt(point, "keyboard");
  view.reveal(center);
  const { x, y } = grid.coords(cell);
  const place = `Row ${y + 1}, column ${x + 1}${hand.tool === "fence" ? `, ${sideName} side` : ""}`;
  announce(`${place}. ${hand.aimFor(point)?.message ?? ""}`);
}

function startAiming(session: Session): void {
  const { game, hand, view } = session;
  const { battlefield } = game;
  const choices = [hand.cell, lastCells.get(session) ?? NO_CELL, battlefield.cellAt(view.camera.focus)];
  aimAt(session, choices.find((cell) => cell !== NO_CELL) ?? battlefield.board.spawns[0]);
}

/** Arrows point as they do on screen, however the board lies. The aim stops at the edge of the map. */
function move(session: Session, arrow: Point, steps: number): void {
  const { game, hand, view } = session;
  const { grid } = game.battlefield.board;
  const step = view.camera.turn(arrow);
  let { cell } = hand;
  for (let taken = 0; taken < steps; taken++) {
    const { x, y } = grid.coords(cell);
    const next = grid.cell(x + step.x, y + step.y);
    if (game.battlefield.isOnMap(next)) cell = next;
  }
  aimAt(session, cell);
}

function zoom({ hand, view }: Session, factor: number): void {
  view.zoomBy(factor);
  if (hand.point) view.reveal(hand.point);
}

/** While the board has the focus, arrows move the aim, Enter or Space uses the tool, and digits pick one. */
export function listenToKeyboard(
  board: HTMLElement,
  current: () => Session,
  pickTool: (index: number) => string | undefined,
): void {
  board.addEventListener("focus", () => board.matches(":focus-visible") && startAiming(current()));
  board.addEventListener("blur", () => current().hand.withdraw("keyboard"));
  board.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const session = current();
    const { key } = event;
    const isAiming = session.hand.cell !== NO_CELL;
    if (key in ARROWS) {
      if (isAiming) move(session, ARROWS[key], event.shiftKey ? LEAP : 1);
      else startAiming(session);
    } else if (key === "Enter" || key === " ") {
      if (!isAiming) startAiming(session);
      else if (!event.repeat) session.hand.use();
    } else if (key === "+" || key === "=") zoom(session, ZOOM_STEP);
    else if (key === "-") zoom(session, 1 / ZOOM_STEP);
    else if (/^[1-9]$/.test(key)) {
      const name = pickTool(Number(key) - 1);
      // Only a fence is aimed off the cell's centre.
      if (isAiming && session.hand.device === "keyboard") startAiming(session);
      if (name) announce(name);
    } else if (key.toLowerCase() === "r" && session.hand.tool === "fence") {
      side = (side + 1) % SIDES.length;
      startAiming(session);
    } else if (key !== "Escape" || !session.hand.putBack()) return;
    event.preventDefault();
  });
}
