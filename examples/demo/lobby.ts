import type { Pathing } from "mazefield";
import { Choice } from "./input/choice.js";
import { LevelPicker } from "./input/level-picker.js";
import { MAPS, type MapName } from "./levels/maps.js";
import { element } from "./page.js";
import { type Banner, showNotice } from "./panels/banners.js";
import { Session } from "./session.js";

/** Chooses the game in play: a map, a file, a restart. A game under way that gives way to another can be had back. */
export class Lobby {
  current: Session;
  #putAside: Session | undefined;
  readonly #backend: () => Pathing;
  readonly #onSwitch: () => void;
  readonly #map: Choice<MapName>;
  readonly #picker = new LevelPicker(
    () => this.current,
    (source, scenario) => this.#switchTo(new Session(source, scenario, this.#backend())),
  );

  constructor(backend: () => Pathing, onSwitch: () => void) {
    this.#backend = backend;
    this.#onSwitch = onSwitch;
    const titles = Object.entries(MAPS).map(([name, { title }]) => [name as MapName, title] as const);
    this.#map = Choice.create(element("maps"), "map", titles);
    this.current = this.#onMap(this.#map.value);
    this.#showSource();

    this.#map.onChange((name) => this.#switchTo(this.#onMap(name)));
  }

  restart(): void {
    this.#switchTo(new Session(this.current.source, this.current.scenario, this.#backend()));
  }

  undo(): void {
    const session = this.#putAside;
    this.#putAside = undefined;
    if (session) this.#switchTo(session);
  }

  /** What a banner offered goes with it: a refused file's choices, or the game that was put aside. */
  dismiss(banner: Banner): void {
    if (banner === "error") this.#picker.show();
    else this.#putAside = undefined;
  }

  #onMap(map: MapName): Session {
    const { title, create } = MAPS[map];
    return new Session({ map }, { title, ...create() }, this.#backend());
  }

  #switchTo(session: Session): void {
    if (this.current.game.isUnderWay) this.#putAside = this.current;
    this.current.hand.withdraw();
    this.current.architect?.stop();
    this.current = session;
    this.#showSource();
    showNotice(session.scenario.remark, this.#putAside?.scenario.title);
    this.#onSwitch();
  }

  #showSource(): void {
    const { source } = this.current;
    this.#map.select("map" in source ? source.map : undefined);
    this.#picker.show();
  }
}
