import type { HexLayout } from "mazefield";
import { UnclearWalls, type WallChoice, type WallOptions } from "../../editor-map.js";
import { isFromEditor, isText, type LevelFile, openFiles, type ReadOptions, readScenario } from "../levels/files.js";
import type { Scenario } from "../levels/scenario.js";
import { UnreadableText } from "../levels/text.js";
import { element, setText } from "../page.js";
import { tell } from "../panels/announcer.js";
import { showError } from "../panels/banners.js";
import { recallOptions } from "../saves/sources.js";
import type { Session, Source } from "../session.js";

type WallMenu = readonly (readonly [label: string, options: WallOptions])[];

function wallMenu(choices: readonly WallChoice[]): WallMenu {
  const nameOf = (choice: WallChoice) => (typeof choice === "number" ? `Tile ${choice}` : `The layer “${choice}”`);
  return [
    ["As marked, or guessed", {}],
    ...choices.map((walls) => [nameOf(walls), { walls }] as const),
    ...choices.map((walkable) => [`All but ${nameOf(walkable).replace("T", "t")}`, { walkable }] as const),
    ["None: open ground", { walls: [] }],
  ];
}

function adviceFor(error: unknown): string | undefined {
  if (error instanceof UnclearWalls) return "Choose the walls below, or “All but” what can be walked on.";
  return error instanceof UnreadableText ? "If it has symbols of its own, give their legend below." : undefined;
}

/** The controls of "Your level": its files, and how to read them. */
export class LevelPicker {
  readonly #current: () => Session;
  readonly #play: (source: Source, scenario: Scenario) => void;
  readonly #fileInput = element<HTMLInputElement>("level-file");
  readonly #layout = element<HTMLSelectElement>("layout");
  readonly #wallLayer = element<HTMLSelectElement>("wall-layer");
  readonly #legend = element<HTMLInputElement>("symbols");
  /** The map whose layers and tiles are on offer: the one in play, or one that was just refused for its walls. */
  #offered: { readonly file: LevelFile; readonly menu: WallMenu } | undefined;
  /** The file that a change of layout or legend reads again: the one in play, or one that was just refused. */
  #subject: LevelFile | undefined;
  /** The editor's map that a tileset alone goes with: the one in play, or one that has been refused since. */
  #lastMap: LevelFile | undefined;

  constructor(current: () => Session, play: (source: Source, scenario: Scenario) => void) {
    this.#current = current;
    this.#play = play;
    this.#fileInput.addEventListener("change", () => this.#openChosenFiles());
    for (const control of [this.#layout, this.#legend]) {
      control.addEventListener("change", () => {
        if (this.#subject && !isFromEditor(this.#subject)) this.#read(this.#subject);
      });
    }
    this.#wallLayer.addEventListener("change", () => {
      if (this.#offered) this.#read(this.#offered.file, this.#offered.menu[this.#wallLayer.selectedIndex][1]);
    });
  }

  /** For when another game has come into play. */
  followGame(): void {
    this.show();
    this.#lastMap = this.#subject && isFromEditor(this.#subject) ? this.#subject : undefined;
  }

  /** Sets the controls to those of the game in play. */
  show(): void {
    const { source } = this.#current();
    this.#subject = "file" in source ? source.file : undefined;
    this.#offerLegend(this.#subject, "file" in source ? source.options.legend : undefined);
    this.#showChoices();
  }

  #showChoices(): void {
    const { source, scenario } = this.#current();
    // A file input cannot be checked, as the maps' radio buttons are.
    this.#fileInput.ariaCurrent = `${"file" in source}`;
    if ("file" in source && !scenario.wallChoices) this.#layout.value = source.options.layout ?? "";
    if ("file" in source && scenario.wallChoices) this.#offer(source.file, scenario.wallChoices, source.options);
    else this.#offered = undefined;
    element("wall-choice").hidden = !this.#offered;
  }

  #offerLegend(file: LevelFile | undefined, legend = ""): void {
    this.#legend.value = legend;
    element("legend-choice").hidden = !file || !isText(file);
  }

  #offer(file: LevelFile, choices: readonly WallChoice[], chosen: ReadOptions): void {
    const menu = wallMenu(choices);
    this.#offered = { file, menu };
    const isChosen = (options: WallOptions) => JSON.stringify(options) === JSON.stringify(chosen);
    setText("wall-label", `Walls of ${file.name}`);
    this.#wallLayer.replaceChildren(...menu.map(([label]) => new Option(label, label)));
    // The menu is blank if the map has lost the chosen layer, so that picking any entry is a change.
    this.#wallLayer.selectedIndex = menu.findIndex(([, options]) => isChosen(options));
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
      // A file that is opened again keeps the walls or the legend that it was given, and so its game.
      const before = this.#current();
      const { source } = before;
      const options = "file" in source && source.file.name === file.name ? source.options : recallOptions(file);
      if (file.name !== this.#subject?.name) this.#legend.value = options.legend ?? "";
      this.#read(file, options);
      // A refused file leaves the game's source as it was.
      const goesOn = this.#current() === before && before.source !== source;
      if (goesOn) tell(`${file.name} was read again, and the game goes on.`);
    } catch (error) {
      showError(files.map(({ name }) => name).join(", "), error);
      this.show();
      this.#subject = undefined;
      this.#offerLegend(undefined);
    }
  }

  #read(file: LevelFile, wallOptions: WallOptions = {}): void {
    const layout = (this.#layout.value || undefined) as HexLayout | undefined;
    const legend = this.#legend.value.trim() || undefined;
    const options = isFromEditor(file) ? wallOptions : { layout, legend };
    try {
      this.#play({ file, options }, readScenario(file, options));
    } catch (error) {
      showError(file.name, error, adviceFor(error));
      // A refused layer stays chosen, or the arrow keys could never get past it. A refused legend stays to be mended.
      if (error instanceof UnclearWalls) this.#offer(file, error.wallChoices, options);
      else this.#showChoices();
      this.#offerLegend(file, legend);
      // The error points to the control below it, and a small screen has room for only one.
      if (isText(file)) element("wall-choice").hidden = true;
      this.#subject = file;
    }
  }
}
