import { callback, flag, wrongType } from "../core/arguments.js";
import { readCost } from "../core/cell-arrays.js";
import { ascending, type Cell, type Cells, NO_CELL, readCells } from "../core/cells.js";
import { type Rect, readRect } from "../core/grid/rects.js";
import type { Grid } from "../core/grid/types.js";
import { OPTIONS } from "../core/option-keys.js";
import type { OptionKeys } from "../core/stray-keys.js";
import { BoardCrowd } from "../crowd/crowd.js";
import type { FieldView } from "../field/types.js";
import type { Kernels, Solver } from "../kernel/kernels.js";
import { type LayerSet, planOf, type TerrainPlan } from "../layers/layer-set.js";
import { solveRoutes } from "../routes/solve.js";
import type { SolvedRoute } from "../routes/solved-route.js";
import { checkWalkable } from "../routes/walkable.js";
import { Lanes } from "./lanes/lanes.js";
import { Listeners } from "./listeners.js";
import { BuildMask, CellUse } from "./placement/build-mask.js";
import { readFootprint } from "./placement/footprint.js";
import { gainsOf } from "./placement/gains.js";
import { type OwnEnemies, readEnemies, readRouteName, readStrength } from "./placement/options.js";
import { PlacementRules, type WallCheck } from "./placement/rules.js";
import { viewRoutes } from "./route-views.js";
import { writeSave } from "./save/write.js";
import { type BoardState, MAX_STRENGTH } from "./state.js";
import type {
  Board,
  BoardChange,
  BuildOptions,
  Lane,
  PlaceOptions,
  Preview,
  Route,
  SavedBoard,
  Verdict,
} from "./types.js";

/** The last tower previewed, and all of the answer that enemies have no part in. */
interface Hover {
  /** Its strength and cells, as text. */
  readonly key: string;
  readonly wallCheck: WallCheck;
  readonly lanes: readonly Lane[];
  readonly gain: number;
}

/** What the rest of the library may know of a board. */
export interface BoardInternals {
  readonly kernels: Kernels;
  readonly routes: readonly SolvedRoute[];
  readonly buildMask: BuildMask;
  readonly lanes: Lanes;
  /** The board as it is now. It shares arrays with the board, so use it at once. */
  state(): BoardState;
}

export class TowerBoard<G extends Grid> implements Board<G> {
  readonly grid: G;
  readonly field: FieldView<G>;
  readonly spawns: readonly Cell[];
  readonly routes: readonly Route<G>[];
  readonly crowd: BoardCrowd;
  readonly #kernels: Kernels;
  readonly #solver: Solver;
  readonly #layers: LayerSet;
  readonly #solvedRoutes: readonly SolvedRoute[];
  readonly #routeNames: readonly string[];
  readonly #buildMask: BuildMask;
  readonly #rules: PlacementRules;
  readonly #lanes: Lanes;
  readonly #listeners = new Listeners();
  #hover: Hover | undefined;

  static internals(board: Board): BoardInternals {
    if (!(board instanceof TowerBoard)) throw wrongType("board", "a board from createBoard or loadBoard", board);
    const state = (): BoardState => board.#state();
    return {
      kernels: board.#kernels,
      routes: board.#solvedRoutes,
      buildMask: board.#buildMask,
      lanes: board.#lanes,
      state,
    };
  }

  constructor(kernels: Kernels, state: BoardState) {
    const { layers, routes: solvedRoutes } = solveRoutes(kernels, state);
    const grid = state.grid as G;
    checkWalkable(grid, solvedRoutes);
    this.#kernels = kernels;
    this.#solver = state.solver;
    this.#layers = layers;
    this.#solvedRoutes = solvedRoutes;
    this.#routeNames = solvedRoutes.map(({ name }) => name);
    this.#buildMask = new BuildMask(state);
    this.#lanes = new Lanes(grid, solvedRoutes, this.#buildMask);
    this.grid = grid;
    this.routes = viewRoutes(grid, solvedRoutes, this.#lanes);
    this.field = this.routes[0].fields[solvedRoutes[0].checkpoints.length];
    this.spawns = solvedRoutes[0].spawns;
    this.crowd = new BoardCrowd(kernels, grid, solvedRoutes);
    this.crowd.restore(state.crowd);
    this.#rules = new PlacementRules(grid, solvedRoutes, this.#buildMask, this.crowd);
  }

  get towers(): readonly Cell[] {
    return this.#buildMask.towers;
  }

  get lanes(): readonly Lane[] {
    return this.#lanes.current;
  }

  route(name: string): Route<G> {
    return this.routes[readRouteName("route", name, this.#routeNames)];
  }

  check(cells: Cells, options: PlaceOptions = {}): Verdict {
    const footprint = readFootprint(cells, this.grid.size);
    const enemies = this.#readEnemies(OPTIONS.check, options);
    return this.#rules.verdict(this.#rules.checkWalls(footprint), enemies);
  }

  preview(cells: Cells, options: BuildOptions = {}): Preview {
    const { footprint, enemies, strength } = this.#readBuild(cells, OPTIONS.preview, options);
    const key = `${strength} ${footprint}`;
    if (this.#hover?.key !== key) {
      const wallCheck = this.#rules.checkWalls(footprint);
      const lanes = wallCheck.refusal
        ? Object.freeze([])
        : this.#lanes.around({ footprint: wallCheck.footprint, strength });
      this.#hover = { key, wallCheck, lanes, gain: wallCheck.refusal ? NaN : this.#lanes.gainOf(lanes) };
    }
    const { wallCheck, lanes, gain } = this.#hover;
    return { ...this.#rules.verdict(wallCheck, enemies), lanes, gain };
  }

  place(cells: Cells, options: BuildOptions = {}): Verdict {
    const { footprint, enemies, strength } = this.#readBuild(cells, OPTIONS.place, options);
    const wallCheck = this.#rules.checkWalls(footprint);
    const verdict = this.#rules.verdict(wallCheck, enemies);
    if (verdict.ok) this.#setTowers("place", wallCheck.footprint, strength);
    return verdict;
  }

  remove(cells: Cells): number {
    const asked = ascending(readCells("cells", cells, this.grid.size, NO_CELL));
    const sold = asked.filter((cell) => this.#buildMask.strengths.has(cell));
    this.#setTowers("remove", sold, 0);
    return sold.length;
  }

  setStrength(cells: Cells, strength: number): void {
    const asked = ascending(readCells("cells", cells, this.grid.size, NO_CELL));
    readStrength(strength);
    const changed = asked.filter((cell) => (this.#buildMask.strengths.get(cell) ?? strength) !== strength);
    this.#setTowers("cost", changed, strength);
  }

  setCost(cells: Cells, cost: number): void {
    const asked = ascending(readCells("cells", cells, this.grid.size));
    readCost("cost", cost);
    const changed = asked.filter((cell) => this.#layers.terrains.some(({ costs }) => costs[cell] !== cost));
    if (changed.length === 0) return;
    this.crowd.boardWillChange(changed);
    this.#layers.write("costs", changed, cost);
    this.#changed("cost", changed);
  }

  placeable(options: PlaceOptions & Partial<Rect> & { crowd?: boolean } = {}): Uint8Array {
    const enemies = this.#readEnemies(OPTIONS.placeable, options);
    const { crowd = true } = options;
    return this.#rules.placeable(readRect(options), enemies, flag("crowd", crowd));
  }

  gains(options: Partial<Rect> & { strength?: number } = {}): Float64Array {
    const rect = readRect(OPTIONS.gains.read("options", options));
    const { strength = MAX_STRENGTH } = options;
    const tower = { ...rect, strength: readStrength(strength) };
    return gainsOf(this.#solvedRoutes, this.#rules.placeable(rect, [], false), tower);
  }

  onChange(listener: (change: BoardChange) => void): () => void {
    return this.#listeners.subscribe(callback("listener", listener));
  }

  toJSON(): SavedBoard {
    return writeSave(this.#state());
  }

  #state(): BoardState {
    const { uses, highGround, strengths } = this.#buildMask;
    const plans = new Map(this.#layers.terrains.map((terrain) => [terrain, planOf(terrain)]));
    return {
      grid: this.grid,
      solver: this.#solver,
      routes: this.#solvedRoutes.map((route) => ({ ...route, terrain: plans.get(route.terrain) as TerrainPlan })),
      highGround,
      unbuildable: uses.map((use) => (use & CellUse.Unbuildable ? 1 : 0)),
      towers: strengths,
      crowd: this.crowd.save(),
    };
  }

  #readEnemies(keys: OptionKeys, options: PlaceOptions): OwnEnemies {
    return readEnemies(keys.read("options", options), this.#routeNames, this.grid.size);
  }

  /** Every argument is read before the board is looked at, since reading one may run the game's own code. */
  #readBuild(cells: Cells, keys: OptionKeys, options: BuildOptions) {
    const footprint = readFootprint(cells, this.grid.size);
    const enemies = this.#readEnemies(keys, options);
    const { strength = MAX_STRENGTH } = options;
    return { footprint, enemies, strength: readStrength(strength) };
  }

  /** A strength of 0 sells. */
  #setTowers(type: BoardChange["type"], cells: readonly Cell[], strength: number): void {
    if (cells.length === 0) return;
    this.crowd.boardWillChange(cells);
    for (const cell of cells) {
      this.#buildMask.setTower(cell, strength);
      this.#layers.setTower(cell, strength);
    }
    this.#layers.catchUp(cells);
    this.#rules.wallsChanged();
    this.#changed(type, cells);
  }

  #changed(type: BoardChange["type"], cells: readonly Cell[]): void {
    this.#hover = undefined;
    this.#lanes.boardChanged();
    this.crowd.boardChanged(cells);
    this.#listeners.announce(Object.freeze({ type, cells: Object.freeze(cells) }));
  }
}
