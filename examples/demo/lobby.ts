import type { Pathing } from "mazefield";
import { Choice } from "./input/choice.js";
import { LevelPicker } from "./input/level-picker.js";
import { readScenario } from "./levels/files.js";
import { MAPS, type MapName } from "./levels/maps.js";
import type { Scenario } from "./levels/scenario.js";
import { element } from "./page.js";
import { showNotice } from "./panels/banners.js";
import { keyOf, recallSource, rememberSource } from "./saves/sources.js";
import { Session, type Source } from "./session.js";

function scenarioOf(source: Source): Scenario {
  if ("file" in source) return readScenario(source.file, source.options);
  const { title, create } = MAPS[source.map];
  return { title, ...create() };
}

/** Chooses the game in play, on a map or a file. Each of those keeps a game of its own, across reloads too. */
export class Lobby {
  current: Session;
  /** The games that were left under way, by key. These keep their view and their undo, and need no storage. */
  readonly #waiting = new Map<string, Session>();
  #hasWarnedOfStorage = false;
  readonly #backend: () => Pathing;
  readonly #onSwitch: () => void;
  readonly #map: Choice<MapName>;
  readonly #picker = new LevelPicker(
    () => this.current,
    (source, scenario) => this.#switchTo(source, scenario),
  );

  constructor(backend: () => Pathing, onSwitch: () => void) {
    this.#backend = backend;
    this.#onSwitch = onSwitch;
    const titles = Object.entries(MAPS).map(([name, { title }]) => [name as MapName, title] as const);
    this.#map = Choice.create(element("maps"), "map", titles);
    const first = { map: this.#map.value };
    try {
      this.current = this.#open(recallSource() ?? first);
    } catch {
      this.current = this.#open(first);
    }
    this.#showSource();

    this.#map.onChange((map) => this.#switchTo({ map }));
  }

  /** Stores the game in play, if it has changed. */
  save(): void {
    if (this.current.slot.save() || this.#hasWarnedOfStorage) return;
    this.#hasWarnedOfStorage = true;
    showNotice("This browser will not store your game, so a reload would lose it.");
  }

  /** A refused file's choices go with its error. */
  dismissError(): void {
    this.#picker.show();
  }

  #open(source: Source, scenario?: Scenario): Session {
    const key = keyOf(source);
    const waiting = this.#waiting.get(key);
    this.#waiting.delete(key);
    const session = waiting ?? new Session(source, scenario ?? scenarioOf(source), this.#backend());
    const isLost = !waiting && !session.slot.load();
    showNotice(session.scenario.remark, isLost && "Your saved game here could not be read, so this is a new one.");
    return session;
  }

  #switchTo(source: Source, scenario?: Scenario): void {
    const left = this.current;
    left.putDown();
    left.slot.save();
    if (left.game.isUnderWay) this.#waiting.set(keyOf(left.source), left);
    this.current = this.#open(source, scenario);
    rememberSource(source);
    this.#showSource();
    this.#onSwitch();
  }

  #showSource(): void {
    const { source } = this.current;
    this.#map.select("map" in source ? source.map : undefined);
    this.#picker.show();
  }
}
