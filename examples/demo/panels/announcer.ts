import { create, element } from "../page.js";

/** Says something to a screen reader. It goes in a new node, so that the same words twice are read twice. */
export function announce(message: string): void {
  element("announcer").replaceChildren(create("span", {}, message));
}
