import { isBytes, overlap, wrongType } from "../core/arguments.js";
import { readCost, readCosts, readLayer } from "../core/cell-arrays.js";
import { type Cell, type Cells, NO_CELL, readCell, readCells, refuseSurplus, withinGridLength } from "../core/cells.js";
import { ChangeLock } from "../core/change-lock.js";
import { type Fence, readFences } from "../core/fences.js";
import { geometryOf } from "../core/grid/base.js";
import type { Grid, Point } from "../core/grid/types.js";
import { type Portal, readPortals } from "../core/portals.js";
import type { Kernels } from "../kernel/kernels.js";
import type { FieldKernel, Reachable, Terrain } from "../kernel/layers.js";
import { type Destination, goalFinder } from "../layers/goals.js";
import { type GoalPlan, LayerSet } from "../layers/layer-set.js";
import { type LinkEdit, linkPatchFor, NO_LINK_EDIT } from "../layers/link-edit.js";
import { exitAt } from "../layers/sight/exit-of.js";
import { goalsInSight, wallsCanHide } from "../layers/sight/goals-in-sight.js";
import { type CostedExits, GoalCostFinder, readCostedExits } from "./exit-costs.js";
import { isClearLine, smoothPath } from "./lines/lines.js";
import { FenceList, PortalList } from "./link-lists.js";
import type { FieldSetup } from "./options.js";
import { pathsFrom } from "./paths.js";
import { Trips } from "./trips.js";
import type { AvoidOptions, Field, FieldView, PathOptions } from "./types.js";

/** The cells that a search must reach, with NO_CELL left in for the kernel to skip. */
export function readTargets(cells: unknown, size: number): ArrayLike<Cell> {
  return withinGridLength(readCells("cells", cells, size, NO_CELL), size);
}

/** The reading half of a field. A board hands this out, so that its rules cannot be bypassed. */
export class ReadOnlyField<G extends Grid> implements FieldView<G> {
  readonly grid: G;
  blocked!: Uint8Array;
  costs!: Uint8Array;
  distances!: Float64Array;
  exits!: readonly Cell[];
  readonly #lock: ChangeLock;
  #kernel!: FieldKernel;
  #destination!: Destination;
  #trips!: Trips;
  #fenceList: FenceList | undefined;
  #portalList: PortalList | undefined;

  /** Makes a view show other exits, and perhaps another field. It is static, to keep it off the object that games get. */
  static rebind(view: ReadOnlyField<Grid>, destination: Destination, kernel: FieldKernel): void {
    view.blocked = kernel.mover.terrain.blocked;
    view.costs = kernel.mover.terrain.costs;
    view.distances = kernel.distances;
    view.exits = Object.freeze(destination.exits);
    view.#destination = destination;
    if (kernel.mover !== view.#kernel?.mover)
      view.#trips = new Trips(view.grid, kernel.mover, destination.reachThroughWalls);
    view.#kernel = kernel;
  }

  /** The field that a view shows now. */
  static kernelOf(view: ReadOnlyField<Grid>): FieldKernel {
    return view.#kernel;
  }

  /** The lock on changes to a field: its board's, or its own. */
  static lockOf(view: ReadOnlyField<Grid>): ChangeLock {
    return view.#lock;
  }

  constructor(grid: G, destination: Destination, kernel: FieldKernel, lock: ChangeLock) {
    this.grid = grid;
    this.#lock = lock;
    ReadOnlyField.rebind(this, destination, kernel);
  }

  get fences(): readonly Required<Fence>[] {
    const { links } = this.#kernel.mover;
    if (!this.#fenceList?.shows(links)) this.#fenceList = new FenceList(this.grid, links);
    return this.#fenceList.fences;
  }

  get portals(): readonly Required<Portal>[] {
    const table = this.#kernel.mover.links.portals;
    if (this.#portalList?.table !== table) this.#portalList = new PortalList(table);
    return this.#portalList.portals;
  }

  next(cell: Cell, surplus?: unknown, list?: unknown): Cell {
    refuseSurplus("next", surplus, list);
    return this.#isCell("cell", cell) ? this.#kernel.next(cell | 0) : NO_CELL;
  }

  path(from: Cell, surplus?: unknown, list?: unknown): Cell[] {
    refuseSurplus("path", surplus, list);
    return this.#isCell("from", from) ? this.#kernel.path(from | 0) : [];
  }

  paths(starts: Cells, surplus?: unknown, list?: unknown): Cell[][] {
    refuseSurplus("paths", surplus, list);
    const cells = readCells("starts", starts, this.grid.size, NO_CELL);
    return pathsFrom(this.#kernel, cells);
  }

  waypoints(from: Cell, surplus?: unknown, list?: unknown): Cell[] {
    refuseSurplus("waypoints", surplus, list);
    return this.#isCell("from", from) ? this.#kernel.waypoints(from | 0) : [];
  }

  exitOf(cell: Cell, surplus?: unknown, list?: unknown): Cell {
    refuseSurplus("exitOf", surplus, list);
    const goal = this.#isCell("cell", cell) ? this.#kernel.path(cell | 0).at(-1) : undefined;
    return goal === undefined ? NO_CELL : exitAt(this.grid, this.#kernel.mover, this.#destination, goal);
  }

  flow(out: Uint8Array = new Uint8Array(this.grid.size)): Uint8Array {
    if (!isBytes(out)) throw wrongType("out", "a Uint8Array", out);
    readLayer("out", out, this.grid.size);
    if ([this.blocked, this.costs, this.distances].some((own) => overlap(own, out))) {
      throw new RangeError("out must be an array of the caller's own; got one of the field's");
    }
    this.#kernel.flow(out);
    return out;
  }

  reaches(cells: Cells, surplus?: unknown, list?: unknown): boolean {
    refuseSurplus("reaches", surplus, list);
    const targets = readTargets(cells, this.grid.size);
    // Direct writes count, and may have hidden goals.
    const mayBeStale = wallsCanHide(this.grid, this.#destination);
    return this.#kernel.reaches(
      targets,
      mayBeStale ? goalsInSight(this.grid, this.#kernel.mover, this.#destination).goals : undefined,
    );
  }

  reachable(from: Cell, maxCost?: number, options?: AvoidOptions): Reachable {
    return this.#trips.reachable(from, maxCost, options);
  }

  findPath(from: Cell, to: Cells, options?: PathOptions): Cell[] {
    return this.#trips.findPath(from, to, options);
  }

  connected(from: Cell, to: Cell, surplus?: unknown): boolean {
    refuseSurplus("connected", surplus);
    return this.#trips.connected(from, to);
  }

  regions(options?: AvoidOptions): Int32Array {
    return this.#trips.regions(options);
  }

  clearLine(a: Point, b: Point, radius = 0): boolean {
    return isClearLine(this.grid, this.#kernel.mover, a, b, radius);
  }

  smooth(path: readonly Cell[], radius = 0): Cell[] {
    return smoothPath(this.grid, this.#kernel.mover, path, radius);
  }

  /** True for a cell and false for NO_CELL. Anything else throws. */
  #isCell(name: string, value: Cell): boolean {
    return readCell(name, value, this.grid.size, NO_CELL) !== NO_CELL;
  }
}

type ExitPlan = GoalPlan & { readonly destination: Destination };

export class EditableField<G extends Grid> extends ReadOnlyField<G> implements Field<G> {
  readonly #layers: LayerSet;
  readonly #terrain: Terrain;
  readonly #planGoals: (exits: CostedExits) => ExitPlan;
  readonly #isLimited: boolean;

  constructor(kernels: Kernels, setup: FieldSetup, maxCost: number, costed: CostedExits) {
    const { grid, bodySize, reach, reachThroughWalls } = setup;
    const goalsOf = goalFinder(grid, bodySize, reach);
    const costFinder = new GoalCostFinder(grid, bodySize, reach);
    const planGoals = ({ exits, exitCosts }: CostedExits): ExitPlan => {
      const destination = { exits, exitCosts, reach, reachThroughWalls };
      // Where walls can hide goals, the layers look for those in sight, and have no use for the rest.
      if (wallsCanHide(grid, destination)) return { goals: [], destination };
      const goals = goalsOf(exits);
      return { goals, goalCosts: costFinder.costsOf(goals, destination), destination };
    };
    const plan = { terrain: setup, bodySize, breaching: false, ...planGoals(costed) };
    const layers = new LayerSet(kernels, grid, setup.solver, maxCost);
    super(grid as G, plan.destination, layers.add([plan], setup.links)[0], new ChangeLock());
    this.#layers = layers;
    this.#terrain = layers.terrains[0];
    this.#planGoals = planGoals;
    this.#isLimited = maxCost < Infinity;
  }

  block(cells: Cells, surplus?: unknown, list?: unknown): void {
    refuseSurplus("block", surplus, list);
    this.#assertUnlocked();
    this.#layers.write([{ terrain: this.#terrain, cells: this.#read(cells), walls: 1 }]);
  }

  unblock(cells: Cells, surplus?: unknown, list?: unknown): void {
    refuseSurplus("unblock", surplus, list);
    this.#assertUnlocked();
    this.#layers.write([{ terrain: this.#terrain, cells: this.#read(cells), walls: 0 }]);
  }

  setCost(cells: Cells, cost: number, surplus?: unknown): void {
    refuseSurplus("setCost", surplus);
    this.#assertUnlocked();
    this.#layers.write([{ terrain: this.#terrain, cells: this.#read(cells), costs: readCost("cost", cost) }]);
  }

  addFences(fences: readonly Fence[], surplus?: unknown): void {
    refuseSurplus("addFences", surplus);
    this.#editLinks({ addFences: readFences("fences", fences, geometryOf(this.grid)) });
  }

  removeFences(fences: readonly Fence[], surplus?: unknown): void {
    refuseSurplus("removeFences", surplus);
    this.#editLinks({ removeFences: readFences("fences", fences, geometryOf(this.grid)) });
  }

  addPortals(portals: readonly Portal[], surplus?: unknown): void {
    refuseSurplus("addPortals", surplus);
    this.#editLinks({ addPortals: readPortals("portals", portals, this.grid.size) });
  }

  removePortals(portals: readonly Portal[], surplus?: unknown): void {
    refuseSurplus("removePortals", surplus);
    this.#editLinks({ removePortals: readPortals("portals", portals, this.grid.size) });
  }

  setExits(exits: Cells, exitCosts?: ArrayLike<number>): void {
    this.#assertUnlocked();
    if (typeof exitCosts === "number") refuseSurplus("setExits", exitCosts);
    const plan = this.#planGoals(readCostedExits(exits, exitCosts, this.grid.size));
    const kernel = ReadOnlyField.kernelOf(this);
    // Beside a whole solve, it costs little to take in direct writes too.
    if (!this.#isLimited) this.#takeInDirectWrites();
    this.#layers.setGoals(kernel, plan);
    ReadOnlyField.rebind(this, plan.destination, kernel);
    kernel.solve();
  }

  rebuild(): void {
    this.#assertUnlocked();
    this.#takeInDirectWrites();
    this.#layers.solve();
  }

  #takeInDirectWrites(): void {
    // The kernel only says that a cost is 0. Reading the costs throws the error that says where.
    if (!this.#layers.rebuildMovers()) readCosts("costs", this.costs, this.grid.size);
  }

  #editLinks(edit: Partial<LinkEdit>): void {
    this.#assertUnlocked();
    this.#layers.write([linkPatchFor(this.grid, this.#layers.links, { ...NO_LINK_EDIT, ...edit })]);
  }

  #assertUnlocked(): void {
    ReadOnlyField.lockOf(this).assertUnlocked("the field");
  }

  #read(cells: Cells): ArrayLike<Cell> {
    return withinGridLength(readCells("cells", cells, this.grid.size), this.grid.size);
  }
}
