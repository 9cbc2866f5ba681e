import type { HexLayout, Pathing } from "mazefield";
import { Choice } from "./input/choice.js";
import { type LevelFile, openFile, readScenario } from "./levels/files.js";
import { MAPS, type MapName } from "./levels/maps.js";
import { element } from "./page.js";
import { showError, showNotice } from "./panels/banners.js";
import { Session } from "./session.js";

/** Chooses the game in play: a map, a file, a restart. A game under way that gives way to another can be had back. */
export class Lobby {
  current: Session;
  #putAside: Session | undefined;
  readonly #backend: () => Pathing;
  readonly #onSwitch: () => void;
  readonly #map: Choice<MapName>;
  readonly #fileInput = element<HTMLInputElement>("level-file");
  readonly #layout = element<HTMLSelectElement>("layout");

  constructor(backend: () => Pathing, onSwitch: () => void) {
    this.#backend = backend;
    this.#onSwitch = onSwitch;
    const titles = Object.entries(MAPS).map(([name, { title }]) => [name as MapName, title] as const);
    this.#map = Choice.create(element("maps"), "map", titles);
    this.current = this.#onMap(this.#map.value);
    this.#showSource();

    this.#map.onChange((name) => this.#switchTo(this.#onMap(name)));
    this.#fileInput.addEventListener("change", () => this.#openChosenFile());
    this.#layout.addEventListener(
      "change",
      () => "file" in this.current.source && this.#play(this.current.source.file),
    );
  }

  restart(): void {
    this.#switchTo(new Session(this.current.source, this.current.scenario, this.#backend()));
  }

  undo(): void {
    const session = this.#putAside;
    this.#putAside = undefined;
    if (session) this.#switchTo(session);
  }

  #onMap(map: MapName): Session {
    const { title, create } = MAPS[map];
    return new Session({ map }, { title, ...create() }, this.#backend());
  }

  async #openChosenFile(): Promise<void> {
    const file = this.#fileInput.files?.[0];
    if (!file) return;
    // Otherwise choosing the same file again, once it is mended, would go unnoticed.
    this.#fileInput.value = "";
    try {
      this.#play(await openFile(file));
    } catch (error) {
      showError(file.name, error);
    }
  }

  #play(file: LevelFile): void {
    const options = { layout: (this.#layout.value || undefined) as HexLayout | undefined };
    try {
      this.#switchTo(new Session({ file, options }, readScenario(file, options), this.#backend()));
    } catch (error) {
      showError(file.name, error);
      this.#showSource();
    }
  }

  #switchTo(session: Session): void {
    if (this.current.game.isUnderWay) this.#putAside = this.current;
    this.current.hand.withdraw();
    this.current = session;
    this.#showSource();
    showNotice(session.scenario.remark, this.#putAside?.scenario.title);
    this.#onSwitch();
  }

  #showSource(): void {
    const { source } = this.current;
    this.#map.select("map" in source ? source.map : undefined);
    // A file input cannot be checked, as the maps' radio buttons are.
    this.#fileInput.ariaCurrent = `${"file" in source}`;
    if ("file" in source) this.#layout.value = source.options.layout ?? "";
  }
}
