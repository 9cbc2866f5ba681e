import type { HexLayout } from "mazefield";
import type { WallChoice } from "../../editor-map.js";
import { UnplayableMap } from "../levels/editor.js";
import { isFromEditor, type LevelFile, openFiles, type ReadOptions, readScenario } from "../levels/files.js";
import type { Scenario } from "../levels/scenario.js";
import { element, setText } from "../page.js";
import { showError } from "../panels/banners.js";
import type { Session, Source } from "../session.js";

/** The controls of "Your level": its files, and how to read them. */
export class LevelPicker {
  readonly #current: () => Session;
  readonly #play: (source: Source, scenario: Scenario) => void;
  readonly #fileInput = element<HTMLInputElement>("level-file");
  readonly #layout = element<HTMLSelectElement>("layout");
  readonly #wallLayer = element<HTMLSelectElement>("wall-layer");
  /** The map whose layers and tiles are on offer: the one in play, or one that was just refused for its walls. */
  #offered: { readonly file: LevelFile; readonly choices: readonly WallChoice[] } | undefined;
  /** The file that a change of layout reads again: the one in play, or one that was just refused. */
  #subject: LevelFile | undefined;
  /** The editor's map that was chosen last, which may still lack a tileset. */
  #lastMap: LevelFile | undefined;

  constructor(current: () => Session, play: (source: Source, scenario: Scenario) => void) {
    this.#current = current;
    this.#play = play;
    this.#fileInput.addEventListener("change", () => this.#openChosenFiles());
    this.#layout.addEventListener("change", () => {
      if (this.#subject && !isFromEditor(this.#subject)) this.#read(this.#subject);
    });
    this.#wallLayer.addEventListener("change", () => {
      // By place, since a layer's name may be empty. The first choice is no layer.
      if (this.#offered) this.#read(this.#offered.file, this.#offered.choices[this.#wallLayer.selectedIndex - 1]);
    });
  }

  /** Sets the controls to those of the game in play. */
  show(): void {
    const { source, scenario } = this.#current();
    this.#subject = "file" in source ? source.file : undefined;
    // A file input cannot be checked, as the maps' radio buttons are.
    this.#fileInput.ariaCurrent = `${"file" in source}`;
    if ("file" in source && !scenario.wallChoices) this.#layout.value = source.options.layout ?? "";
    if ("file" in source && scenario.wallChoices) this.#offer(source.file, scenario.wallChoices, source.options);
    else this.#offered = undefined;
    element("wall-choice").hidden = !this.#offered;
  }

  #offer(file: LevelFile, choices: readonly WallChoice[], { walls }: ReadOptions): void {
    this.#offered = { file, choices };
    const nameOf = (choice: WallChoice) => (typeof choice === "number" ? `Tile ${choice}` : `The layer “${choice}”`);
    const options = choices.map((choice) => new Option(nameOf(choice), `${choice}`, false, choice === walls));
    setText("wall-label", `Walls of ${file.name}`);
    this.#wallLayer.replaceChildren(new Option("As marked, or guessed", ""), ...options);
    element("wall-choice").hidden = false;
  }

  async #openChosenFiles(): Promise<void> {
    const files = [...(this.#fileInput.files ?? [])];
    if (files.length === 0) return;
    // Otherwise choosing the same file again, once it is mended, would go unnoticed.
    this.#fileInput.value = "";
    try {
      const file = await openFiles(files, this.#lastMap);
      this.#lastMap = isFromEditor(file) ? file : undefined;
      this.#read(file);
    } catch (error) {
      showError(files.map(({ name }) => name).join(", "), error);
      this.show();
      this.#subject = undefined;
    }
  }

  #read(file: LevelFile, walls?: WallChoice): void {
    // A game is kept under its options, so an editor's map must not take a layout that it makes no use of.
    const layout = (this.#layout.value || undefined) as HexLayout | undefined;
    const options = isFromEditor(file) ? { walls } : { layout };
    try {
      this.#play({ file, options }, readScenario(file, options));
    } catch (error) {
      showError(file.name, error);
      // A refused layer stays chosen, or the arrow keys could never get past it.
      if (error instanceof UnplayableMap) this.#offer(file, error.wallChoices, options);
      else this.show();
      this.#subject = file;
    }
  }
}
