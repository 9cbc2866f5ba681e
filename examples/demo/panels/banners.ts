// Two banners above the board: one for a file that was refused, and one for what came of changing the game.

import { element, setText } from "../page.js";

const BANNERS = ["error", "notice"] as const;
export type Banner = (typeof BANNERS)[number];

export function showError(fileName: string, error: unknown): void {
  setText("error", `${fileName}: ${error instanceof Error ? error.message : error}`);
}

/** `putAside` is the title of the game that Undo brings back. An error is out of date by now, and goes. */
export function showNotice(remark: string | undefined, putAside: string | undefined): void {
  setText("error", "");
  setText("notice", [remark, putAside && `Your game on ${putAside} was put aside.`].filter(Boolean).join(" "));
  element("undo").hidden = putAside === undefined;
}

/** `refocus` is called when the button that had the focus has gone. */
export function listenToBanners(undo: () => void, refocus: () => void, onDismiss: (id: Banner) => void): void {
  const dismiss = (id: Banner) => {
    const hadFocus = element(id).parentElement?.contains(document.activeElement);
    setText(id, "");
    onDismiss(id);
    if (hadFocus) refocus();
  };
  for (const id of BANNERS) element(`dismiss-${id}`).addEventListener("click", () => dismiss(id));
  document.addEventListener("keydown", ({ key }) => {
    const shown = BANNERS.find((id) => element(id).textContent);
    if (key === "Escape" && shown) dismiss(shown);
  });
  element("undo").addEventListener("click", () => {
    undo();
    refocus();
  });
}
