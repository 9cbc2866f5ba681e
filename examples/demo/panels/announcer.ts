// What has just happened, in words: for a screen reader, and for a while over the board.

import { create, element, setText } from "../page.js";

const TOAST_SECONDS = 6;
let toastSecondsLeft = 0;

/** Says something to a screen reader. It goes in a new node, so that the same words twice are read twice. */
export function announce(message: string): void {
  element("announcer").replaceChildren(create("span", {}, message));
}

/** Shows a message over the board, in place of the last. */
export function showToast(message: string): void {
  setText("toast", message);
  toastSecondsLeft = TOAST_SECONDS;
}

/** For what the board does not show, and so everyone must be told. */
export function tell(message: string): void {
  announce(message);
  showToast(message);
}

export function ageToast(seconds: number): void {
  toastSecondsLeft -= seconds;
  if (toastSecondsLeft <= 0) setText("toast", "");
}
