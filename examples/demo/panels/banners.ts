// Two banners above the board: one for a file that was refused, and one for what the player should know of a game.

import { element, setText } from "../page.js";

const BANNERS = ["error", "notice"] as const;
type Banner = (typeof BANNERS)[number];

export function showError(fileName: string, error: unknown, advice?: string): void {
  setText("error", `${fileName}: ${error instanceof Error ? error.message : error}${advice ? `. ${advice}` : ""}`);
}

/** Shows those of the remarks that there are. An error is out of date by now, and goes. */
export function showNotice(...remarks: (string | false | undefined)[]): void {
  setText("error", "");
  setText("notice", remarks.filter(Boolean).join(" "));
}

/** `refocus` is called when the button that had the focus has gone. */
export function listenToBanners(refocus: () => void, onDismissError: () => void): void {
  const dismiss = (id: Banner) => {
    const hadFocus = element(id).parentElement?.contains(document.activeElement);
    setText(id, "");
    if (id === "error") onDismissError();
    if (hadFocus) refocus();
  };
  for (const id of BANNERS) element(`dismiss-${id}`).addEventListener("click", () => dismiss(id));
  document.addEventListener("keydown", ({ key, defaultPrevented }) => {
    const shown = BANNERS.find((id) => element(id).textContent);
    if (key === "Escape" && shown && !defaultPrevented) dismiss(shown);
  });
}
