/** A group of radio buttons, which holds the choice so that the page and the game cannot disagree. */
export class Choice<Value extends string> {
  readonly #buttons: HTMLInputElement[];

  constructor(name: string) {
    this.#buttons = [...document.querySelectorAll<HTMLInputElement>(`input[name="${name}"]`)];
  }

  get value(): Value {
    return (this.#buttons.find((button) => button.checked) ?? this.#buttons[0]).value as Value;
  }

  /** Undefined clears the group. Does not call the listeners. */
  select(value: Value | undefined): void {
    for (const button of this.#buttons) button.checked = button.value === value;
  }

  disable(value: Value): void {
    for (const button of this.#buttons) if (button.value === value) button.disabled = true;
  }

  onChange(listener: (value: Value) => void): void {
    for (const button of this.#buttons) button.addEventListener("change", () => listener(this.value));
  }
}
