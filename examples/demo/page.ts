import type { Point } from "mazefield";

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no element #${id}`);
  return found as T;
}

/** Leaves unchanged text alone, so that calling it every frame costs no layout. */
export function setText(id: string, text: string): void {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** Marks a button as having nothing to do. A disabled one would drop the focus. */
export function setIdle(id: string, isIdle: boolean): void {
  const button = element(id);
  if (button.ariaDisabled !== `${isIdle}`) button.ariaDisabled = `${isIdle}`;
}

/** Where an event happened, in CSS pixels from an element's top-left corner. */
export function pointOn(target: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = target.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
