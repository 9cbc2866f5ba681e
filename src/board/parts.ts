import { ChangeLock } from "../core/change-lock.js";
import { geometryOf } from "../core/grid/base.js";
import type { Grid } from "../core/grid/types.js";
import { loadCrowd, saveCrowd } from "../crowd/state.js";
import { type CrowdSnapshot, EnemyStore } from "../crowd/store.js";
import type { Kernels } from "../kernel/kernels.js";
import { checkWalkable } from "../routes/walkable.js";
import { eventsBetween } from "./change/events.js";
import type { Outlook } from "./change/outlook.js";
import { BoardChecksum } from "./checksum.js";
import { Lanes } from "./lanes/lanes.js";
import { type Events, Listeners } from "./listeners.js";
import { BoardMap } from "./map/map.js";
import type { PartialPatch } from "./map/patch.js";
import { type MapSnapshot, MapSnapshots } from "./map/snapshots.js";
import { rebindViews, viewRoutes } from "./route-views.js";
import { SealGuards } from "./sealing/seal-guards.js";
import type { BoardState } from "./state.js";
import type { Route } from "./types.js";

export interface PartsSnapshot {
  readonly map: MapSnapshot;
  readonly crowd: CrowdSnapshot;
}

const boardsByLock = new WeakMap<ChangeLock, BoardParts>();

/** The parts of a board, and the one commit by which a change to the map reaches them all. It has no rules of play. */
export class BoardParts<G extends Grid = Grid> {
  readonly kernels: Kernels;
  readonly map: BoardMap;
  readonly crowd: EnemyStore;
  readonly lanes: Lanes;
  readonly routeViews: readonly Route<G>[];
  readonly listeners = new Listeners();
  readonly lock = new ChangeLock();
  guards: SealGuards;
  /** The outlook of the last preview, which a resting pointer asks for again on every frame. */
  lastPreview: Outlook | undefined;
  /** The name of a route that does not breach and that a horde follows, if there is one. */
  routeWithHorde: string | undefined;
  /** The first snapshot and the first checksum make these, so that other games do not pay for them. */
  #snapshots: MapSnapshots | undefined;
  #checksum: BoardChecksum | undefined;

  /** Finds the board of a field, from the lock that they share. */
  static withLock(lock: ChangeLock): BoardParts | undefined {
    return boardsByLock.get(lock);
  }

  constructor(kernels: Kernels, state: BoardState) {
    boardsByLock.set(this.lock, this);
    this.kernels = kernels;
    this.map = new BoardMap(kernels, state);
    checkWalkable(state.grid, this.map.routes);
    this.lanes = new Lanes(this.map);
    this.routeViews = viewRoutes(this.map, this.lanes, this.lock);
    this.crowd = new EnemyStore(kernels, state.grid, this.map.routes);
    loadCrowd(this.crowd, state.crowd);
    this.guards = new SealGuards(this.map);
  }

  /** The board as it is now. It shares arrays with the board, so use it at once. */
  state(): BoardState {
    return { ...this.map.state(), crowd: saveCrowd(this.crowd) };
  }

  /** Writes a patch that makes these events, runs `afterWrite`, and only then tells the listeners. */
  commit(patch: PartialPatch, events: Events, afterWrite?: () => void): void {
    this.lock.assertUnlocked("the board");
    const movesTowers = Boolean(events.place?.length || events.remove?.length);
    if (movesTowers || events.cost?.length) this.#write(patch, movesTowers || patch.terrains !== undefined);
    afterWrite?.();
    this.listeners.announce(events);
  }

  checksum(): number {
    this.#checksum ??= new BoardChecksum(this.map);
    return this.#checksum.with(this.crowd);
  }

  snapshot(): PartsSnapshot {
    this.#snapshots ??= new MapSnapshots(this.map);
    return { map: this.#snapshots.take(), crowd: this.crowd.snapshot() };
  }

  /** Takes the board back to a moment that `snapshot` gave. */
  restore(snapshot: PartsSnapshot): void {
    this.lock.assertUnlocked("the board");
    const snapshots = this.#snapshots as MapSnapshots;
    const { before, after } = snapshots.differenceTo(snapshot.map);
    this.crowd.makeRoomFor(snapshot.crowd);
    this.commit(after, eventsBetween(geometryOf(this.map.grid), before, after), () => {
      snapshots.markRestored(snapshot.map);
      this.crowd.restore(snapshot.crowd);
    });
  }

  /** Writes the map, and invalidates every cache that follows from it. docs/architecture.md lists them. */
  #write(patch: PartialPatch, mayChangeWalls: boolean): void {
    const { map, crowd } = this;
    const { cells } = patch;
    const keepsRoutes = map.keepsRoutes(patch);
    const inverse = map.write(patch, crowd.boardWillChange(cells.length, keepsRoutes));
    crowd.boardChanged(cells, map.layers, inverse);
    this.lastPreview = undefined;
    this.lanes.boardChanged();
    this.#snapshots?.mapChanged(cells);
    this.#checksum?.mapChanged(cells);
    if (mayChangeWalls) this.guards.wallsChanged();
    if (keepsRoutes) return;
    this.guards = new SealGuards(map);
    crowd.routesChanged(map.routes);
    rebindViews(this.routeViews, map.routes);
  }
}
