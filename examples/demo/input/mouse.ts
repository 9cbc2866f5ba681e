import { pointOn } from "../page.js";
import type { Session } from "../session.js";

const LEFT_BUTTON_ALONE = 1;
/** Pixels of wheel travel that double the zoom. A pinch on a trackpad arrives as the wheel with Ctrl held. */
const WHEEL_PER_DOUBLING = 150;

/** A mouse or pen aims by hovering and builds by pressing. Its other buttons and its wheel move the view. */
export function listenToMouse(board: HTMLElement, current: () => Session): void {
  const aim = (event: MouseEvent) => {
    const { hand, view } = current();
    hand.aimAt(view.camera.toWorld(pointOn(board, event)), "mouse");
  };
  const on = (type: `pointer${"down" | "move" | "up" | "cancel" | "leave"}`, handle: (event: PointerEvent) => void) =>
    board.addEventListener(type, (event) => event.pointerType !== "touch" && handle(event));

  // Only mouse events count clicks. The second of a double click can land on the board when the first hid a button.
  let clicksBeganOnBoard = false;
  document.addEventListener("mousedown", (event) => {
    const isOnBoard = board.contains(event.target as Node);
    if (event.detail <= 1) clicksBeganOnBoard = isOnBoard;
    if (!isOnBoard || !clicksBeganOnBoard || event.buttons !== LEFT_BUTTON_ALONE) return;
    current().hand.press();
  });

  on("pointerdown", (event) => {
    // With the pointer captured, a drag is heard of beyond the board too.
    board.setPointerCapture(event.pointerId);
    // The `mousedown` that follows has whole pixels, which on a scaled screen may lie in the next cell.
    aim(event);
  });
  on("pointermove", (event) => {
    const { hand, view } = current();
    // A second button going down or up is reported as a move.
    if (event.buttons !== LEFT_BUTTON_ALONE) hand.interrupt();
    if (event.buttons > LEFT_BUTTON_ALONE) view.panBy({ x: event.movementX, y: event.movementY });
    aim(event);
  });
  on("pointerup", () => current().hand.release());
  on("pointercancel", () => current().hand.interrupt());
  on("pointerleave", () => current().hand.withdraw("mouse"));
  board.addEventListener("contextmenu", (event) => event.preventDefault());

  board.addEventListener(
    "wheel",
    (event) => {
      const { hand, view } = current();
      if (event.ctrlKey) view.zoomBy(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), pointOn(board, event));
      else if (view.camera.canZoomOut) view.panBy({ x: -event.deltaX, y: -event.deltaY });
      else return;
      event.preventDefault();
      hand.interrupt();
      aim(event);
    },
    { passive: false },
  );
}
