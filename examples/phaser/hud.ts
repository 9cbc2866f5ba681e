// The text and the buttons are HTML, so they keep their size when the canvas shrinks to fit a phone.

const element = (id: string) => document.getElementById(id) as HTMLElement;

/** Sets the text of elements, by their ids. */
export function showTexts(texts: Record<string, string>) {
  for (const [id, text] of Object.entries(texts)) if (element(id).textContent !== text) element(id).textContent = text;
}

/** A later call replaces the action, so a scene may restart. */
export function onPress(id: string, action: () => void) {
  element(id).onclick = action;
}
