import type { Pathing } from "mazefield";
import { Choice } from "./input/choice.js";
import { LevelPicker } from "./input/level-picker.js";
import { readScenario } from "./levels/files.js";
import { MAPS, type MapName } from "./levels/maps.js";
import type { Scenario } from "./levels/scenario.js";
import { element } from "./page.js";
import { showToast, tell } from "./panels/announcer.js";
import { showNotice } from "./panels/banners.js";
import { recallSource, rememberSource } from "./saves/sources.js";
import { Session, type Source } from "./session.js";

const CAUGHT_UP = "This game went on in another tab, and is now as it was there.";

function scenarioOf(source: Source): Scenario {
  if ("file" in source) return readScenario(source.file, source.options);
  const { title, create } = MAPS[source.map];
  return { title, ...create() };
}

/** Chooses the game in play, on a map or a file. Each of those keeps a game of its own, across reloads too. */
export class Lobby {
  current: Session;
  /** The games that were left with something to lose, by key. They keep their view and undo, and need no storage. */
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

  /** Takes up the game in play from another tab, if that has saved it since. Returns whether it has. */
  catchUp(): boolean {
    const { current } = this;
    if (!current.slot.isBehind) return false;
    current.putDown();
    if (!current.slot.load()) return false;
    tell(CAUGHT_UP);
    return true;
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
    const fresh = new Session(source, scenario ?? scenarioOf(source), this.#backend());
    const session = this.#waiting.get(fresh.slot.key) ?? fresh;
    this.#waiting.delete(fresh.slot.key);
    session.source = source;
    session.scenario = fresh.scenario;
    const { slot, game, history } = session;
    const wentOnElsewhere = slot.isBehind && session !== fresh;
    const isLost = slot.isBehind && !slot.load();
    if (wentOnElsewhere) tell(CAUGHT_UP);
    if (!game.isUnderWay && history.replaced.length > 0) tell("Undo brings back the game from before the restart.");
    showNotice(session.scenario.remark, isLost && "Your saved game here could not be read, so this is a new one.");
    return session;
  }

  #switchTo(source: Source, scenario?: Scenario): void {
    const left = this.current;
    const planOutcome = left.putDown();
    showToast(planOutcome ? `${left.scenario.title}: ${planOutcome}` : "");
    left.slot.save();
    if (left.game.isUnderWay || left.history.canUndo) this.#waiting.set(left.slot.key, left);
    this.current = this.#open(source, scenario);
    const isSameFile = "file" in source && "file" in left.source && source.file.name === left.source.file.name;
    if (isSameFile && left.game.isUnderWay && !this.current.game.isUnderWay) {
      tell("The level has changed, so this is a new game. The last one is kept for the level as it was.");
    }
    rememberSource(source);
    this.#showSource();
    this.#onSwitch();
  }

  #showSource(): void {
    const { source } = this.current;
    this.#map.select("map" in source ? source.map : undefined);
    this.#picker.followGame();
  }
}
