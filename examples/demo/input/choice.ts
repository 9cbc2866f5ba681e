import { create } from "../page.js";

/** A group of radio buttons, which holds the choice so that the page and the game cannot disagree. */
export class Choice<Value extends string> {
  readonly #buttons: HTMLInputElement[];

  constructor(name: string) {
    this.#buttons = [...document.querySelectorAll<HTMLInputElement>(`input[name="${name}"]`)];
    // After Back, a browser would put the old choices back unannounced, over a game that has started afresh.
    for (const button of this.#buttons) button.autocomplete = "off";
  }

  /** Makes the buttons too, at the start of `group`, from each one's value and label. */
  static create<Value extends string>(
    group: HTMLElement,
    name: string,
    options: readonly (readonly [Value, string])[],
  ): Choice<Value> {
    group.prepend(
      ...options.map(([value, label]) => create("label", {}, create("input", { type: "radio", name, value }), label)),
    );
    return new Choice(name);
  }

  get value(): Value {
    return (this.#buttons.find((button) => button.checked) ?? this.#buttons[0]).value as Value;
  }

  /** Undefined clears the group. Does not call the listeners. */
  select(value: Value | undefined): void {
    for (const button of this.#buttons) button.checked = button.value === value;
  }

  /** Selects by place among the buttons on show, and returns that one's label. Does not call the listeners. */
  selectShown(index: number): string | undefined {
    const button = this.#buttons.filter((each) => each.checkVisibility())[index];
    if (button) button.checked = true;
    // biome-ignore lint/performance/useDomNodeTextContent: the words that are hidden must be left out
    return button?.parentElement?.innerText;
  }

  get isShown(): boolean {
    return this.#buttons.some((button) => button.checked && button.checkVisibility());
  }

  disable(value: Value): void {
    for (const button of this.#buttons) if (button.value === value) button.disabled = true;
  }

  onChange(listener: (value: Value) => void): void {
    for (const button of this.#buttons) button.addEventListener("change", () => listener(this.value));
  }
}
