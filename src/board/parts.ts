import type { Cell } from "../core/cells.js";
import { ChangeLock } from "../core/change-lock.js";
import { geometryOf } from "../core/grid/base.js";
import type { Grid } from "../core/grid/types.js";
import { loadCrowd, saveCrowd } from "../crowd/state.js";
import { type CrowdSnapshot, EnemyStore } from "../crowd/store.js";
import type { Kernels } from "../kernel/kernels.js";
import type { LayerEdit } from "../layers/layer-set.js";
import { checkWalkable } from "../routes/walkable.js";
import { changesBetween, changesOf, changesOfEdit } from "./edit/changes.js";
import type { Displacement } from "./edit/displace.js";
import type { MapPatch } from "./edit/map-patch.js";
import { type MapSnapshot, MapSnapshots } from "./edit/map-snapshots.js";
import type { EditPlan } from "./edit/plan.js";
import { Lanes } from "./lanes/lanes.js";
import { Listeners } from "./listeners.js";
import { BoardMap } from "./map.js";
import { PlacementRules } from "./placement/rules.js";
import { rebindViews, viewRoutes } from "./route-views.js";
import type { BoardState } from "./state.js";
import type { BoardChange, Route } from "./types.js";

export interface PartsSnapshot {
  readonly map: MapSnapshot;
  readonly crowd: CrowdSnapshot;
}

/** The parts of a board, and the one path by which a change to the map reaches them all. It has no rules of play. */
export class BoardParts<G extends Grid = Grid> {
  readonly kernels: Kernels;
  readonly map: BoardMap;
  readonly crowd: EnemyStore;
  readonly lanes: Lanes;
  readonly routeViews: readonly Route<G>[];
  readonly listeners = new Listeners();
  readonly lock = new ChangeLock();
  rules: PlacementRules;
  /** Raised by every change to the map. */
  revision = 0;
  /** Made by the first snapshot, so that other games do not pay for them. */
  #snapshots: MapSnapshots | undefined;

  constructor(kernels: Kernels, state: BoardState) {
    this.kernels = kernels;
    this.map = new BoardMap(kernels, state);
    checkWalkable(state.grid, this.map.routes);
    this.lanes = new Lanes(this.map);
    this.routeViews = viewRoutes(this.map, this.lanes, this.lock);
    this.crowd = new EnemyStore(kernels, state.grid, this.map.routes);
    loadCrowd(this.crowd, state.crowd);
    this.rules = new PlacementRules(this.map, this.crowd);
  }

  /** The board as it is now. It shares arrays with the board, so use it at once. */
  state(): BoardState {
    return { ...this.map.state(), crowd: saveCrowd(this.crowd) };
  }

  /** Builds on, restrengthens or, with 0, sells these cells, which ascend. */
  setTowers(type: BoardChange["type"], cells: readonly Cell[], strength: number): void {
    this.#writeEverywhere(type, cells, undefined, strength);
  }

  /** On every route, for these cells, which ascend. */
  setCosts(cells: readonly Cell[], cost: number): void {
    this.#writeEverywhere("cost", cells, cost, undefined);
  }

  /** The caller has checked the lock, before it judged the edit. */
  apply(plan: EditPlan, displacement: Displacement | undefined): void {
    const changes = changesOfEdit(geometryOf(this.map.grid), plan);
    if (changes.length === 0) return;
    this.#write(plan.after);
    displacement?.moveAside(this.crowd);
    this.listeners.announce(changes);
  }

  snapshot(): PartsSnapshot {
    this.#snapshots ??= new MapSnapshots(this.map);
    return { map: this.#snapshots.take(), crowd: this.crowd.snapshot() };
  }

  /** For one that `snapshot` gave. */
  restore(snapshot: PartsSnapshot): void {
    this.lock.assertUnlocked("the board");
    const snapshots = this.#snapshots as MapSnapshots;
    const { before, after } = snapshots.differenceTo(snapshot.map);
    const changes = changesBetween(geometryOf(this.map.grid), before, after);
    this.crowd.makeRoomFor(snapshot.crowd);
    if (changes.length > 0) this.#write(after);
    snapshots.markRestored(snapshot.map);
    this.crowd.restore(snapshot.crowd);
    this.listeners.announce(changes);
  }

  #writeEverywhere(type: BoardChange["type"], cells: readonly Cell[], cost?: number, strength?: number): void {
    this.lock.assertUnlocked("the board");
    if (cells.length === 0) return;
    const needsInverse = this.crowd.boardWillChange(cells.length, true);
    this.#mapChanged(cells, this.map.writeEverywhere(cells, cost, strength, needsInverse));
    if (type !== "cost") this.rules.wallsChanged();
    if (this.listeners.hasAny) this.listeners.announce(changesOf({ [type]: cells }));
  }

  #write(patch: MapPatch): void {
    const { map, crowd } = this;
    const keepsRoutes = map.keepsRoutes(patch);
    crowd.boardWillChange(patch.cells.length, keepsRoutes);
    this.#mapChanged(patch.cells, map.write(patch));
    this.rules.wallsChanged();
    if (keepsRoutes) return;
    crowd.routesChanged(map.routes);
    this.rules = new PlacementRules(map, crowd);
    rebindViews(this.routeViews, map.routes);
  }

  #mapChanged(cells: readonly Cell[], inverse: LayerEdit): void {
    this.revision++;
    this.#snapshots?.mapChanged(cells);
    this.lanes.boardChanged();
    this.crowd.boardChanged(cells, this.map.layers, inverse);
  }
}
