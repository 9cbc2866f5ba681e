import type { Cell } from "../core/cells.js";
import { ChangeLock } from "../core/change-lock.js";
import type { Grid } from "../core/grid/types.js";
import { loadCrowd, saveCrowd } from "../crowd/state.js";
import { type CrowdSnapshot, EnemyStore } from "../crowd/store.js";
import type { Kernels } from "../kernel/kernels.js";
import { checkWalkable } from "../routes/walkable.js";
import { changesBetween, changesOf, changesOfEdit } from "./edit/changes.js";
import { type Displacement, moveAside } from "./edit/judge.js";
import { type MapImage, MapImages } from "./edit/map-images.js";
import type { MapPatch } from "./edit/map-patch.js";
import type { EditPlan } from "./edit/plan.js";
import { Lanes } from "./lanes/lanes.js";
import { Listeners } from "./listeners.js";
import { BoardMap } from "./map.js";
import { PlacementRules } from "./placement/rules.js";
import { rebindViews, viewRoutes } from "./route-views.js";
import type { BoardState } from "./state.js";
import type { BoardChange, Route } from "./types.js";

export interface BoardImage {
  readonly map: MapImage;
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
  #images: MapImages | undefined;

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
    this.lock.assertUnlocked("the board");
    if (cells.length === 0) return;
    const patch = this.map.read(cells);
    patch.strengths.fill(strength);
    this.#write(patch);
    this.listeners.announce(changesOf({ [type]: cells }));
  }

  /** On every route, for these cells, which ascend. */
  setCosts(cells: readonly Cell[], cost: number): void {
    this.lock.assertUnlocked("the board");
    if (cells.length === 0) return;
    const patch = this.map.read(cells);
    for (const { costs } of patch.terrains) costs.fill(cost);
    this.#write(patch);
    this.listeners.announce(changesOf({ cost: cells }));
  }

  /** The caller has checked the lock, before it judged the edit. */
  apply(plan: EditPlan, displaced: readonly Displacement[]): void {
    const changes = changesOfEdit(plan);
    if (changes.length === 0) return;
    this.#write(plan.after);
    moveAside(this.map, this.crowd, displaced);
    this.listeners.announce(changes);
  }

  snapshot(): BoardImage {
    this.#images ??= new MapImages(this.map);
    return { map: this.#images.take(), crowd: this.crowd.snapshot() };
  }

  /** For an image that `snapshot` gave. */
  restore(image: BoardImage): void {
    this.lock.assertUnlocked("the board");
    const images = this.#images as MapImages;
    const { before, after } = images.differenceTo(image.map);
    const changes = changesBetween(before, after);
    this.crowd.makeRoomFor(image.crowd);
    if (changes.length > 0) this.#write(after);
    images.mapShows(image.map);
    this.crowd.restore(image.crowd);
    this.listeners.announce(changes);
  }

  #write(patch: MapPatch): void {
    const { map, crowd } = this;
    const keepsRoutes = map.keepsRoutes(patch);
    crowd.frames.boardWillChange(patch.cells.length, keepsRoutes);
    const inverse = map.write(patch);
    this.revision++;
    this.#images?.mapChanged(patch.cells);
    this.lanes.boardChanged();
    if (keepsRoutes) {
      crowd.boardChanged(patch.cells, map.layers, inverse);
      this.rules.wallsChanged();
    } else {
      crowd.routesChanged(map.routes);
      this.rules = new PlacementRules(map, crowd);
      rebindViews(this.routeViews, map.routes);
    }
  }
}
