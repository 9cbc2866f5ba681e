import { callback, flag, notSaveable, withKeys, wrongType } from "../core/arguments.js";
import { readCost } from "../core/cell-arrays.js";
import { ascending, type Cell, type Cells, NO_CELL, readCell, readCells, refuseSurplus } from "../core/cells.js";
import { geometryOf } from "../core/grid/base.js";
import type { Grid, Point } from "../core/grid/types.js";
import { BoardCrowd } from "../crowd/crowd.js";
import { isInSight } from "../field/lines/lines.js";
import type { FieldView } from "../field/types.js";
import type { Kernels } from "../kernel/kernels.js";
import { eventsOfEdit } from "./change/events.js";
import { type Judgement, judge } from "./change/judge.js";
import { Occupants } from "./change/occupants.js";
import {
  type BuildSettings,
  NOT_LISTED,
  PLACE_KEYS,
  readBuildOptions,
  readRouteName,
  readStrength,
  requireEnemies,
} from "./change/options.js";
import { type Outlook, outlookOf } from "./change/outlook.js";
import { type Change, isEdit, readEdit, readTower, sameChange } from "./change/read.js";
import { previewOf } from "./change/verdicts.js";
import { CellUse } from "./map/build-mask.js";
import { BoardParts, type PartsSnapshot } from "./parts.js";
import { writeSave } from "./save/write.js";
import type { BoardState } from "./state.js";
import { readTowerForm, type Surveyed, surveyAnchors } from "./survey/anchors.js";
import { gainsOf } from "./survey/gains.js";
import { placeableAmong, placeableOf } from "./survey/placeable.js";
import type {
  Board,
  BoardChange,
  BoardTile,
  BuildOptions,
  Edit,
  Lane,
  Preview,
  Route,
  SavedBoard,
  Snapshot,
  Verdict,
} from "./types.js";

const PLACEABLE_KEYS = [...PLACE_KEYS, "width", "height", "shape", "crowd"];
const GAINS_KEYS = ["width", "height", "shape", "strength"];
const SIGHT_KEYS = ["overTowers"];
const NO_LANES: readonly Lane[] = /* @__PURE__ */ Object.freeze([]);

/** Keeps a snapshot's parts from the game, and knows whose they are. */
class BoardSnapshot {
  readonly #owner: object;
  readonly #parts: PartsSnapshot;

  static open(snapshot: unknown, owner: object): PartsSnapshot {
    if (!(snapshot instanceof BoardSnapshot))
      throw wrongType("snapshot", "one that board.snapshot() returned", snapshot);
    if (snapshot.#owner === owner) return snapshot.#parts;
    throw new RangeError("snapshot must be one of this board's; got another board's. To copy a board, use loadBoard.");
  }

  constructor(owner: object, parts: PartsSnapshot) {
    this.#owner = owner;
    this.#parts = parts;
    Object.freeze(this);
  }

  toJSON(): never {
    throw notSaveable("a snapshot", "Save the board: JSON.stringify(board).");
  }
}

/**
 * The board as a game sees it. Every tower and every edit goes the same way:
 *
 *     cells or an edit ── read ──► Change ──► Outlook ── judge, with the Occupants ──► Verdict ── commit
 *
 * Each call reads all of its arguments before it looks at the board, since reading one may run the game's own code.
 */
export class TowerBoard<G extends Grid> implements Board<G> {
  readonly grid: G;
  readonly field: FieldView<G>;
  readonly routes: readonly Route<G>[];
  readonly crowd: BoardCrowd;
  readonly #parts: BoardParts<G>;
  readonly #routeNames: readonly string[];

  /** Gives the rest of the library a board's parts. */
  static partsOf(board: Board): BoardParts {
    if (board instanceof TowerBoard) return board.#parts;
    throw wrongType("board", "a board from createBoard or loadBoard", board);
  }

  constructor(kernels: Kernels, state: BoardState) {
    this.#parts = new BoardParts(kernels, state);
    this.#routeNames = state.routes.map(({ name }) => name);
    this.grid = state.grid as G;
    this.routes = this.#parts.routeViews;
    this.field = this.routes[0].fields[this.routes[0].checkpoints.length];
    this.crowd = new BoardCrowd(this.#parts.crowd, this.#parts.lock, this.#parts.lanes);
    // Vue wraps any object that can be extended in a Proxy, through which private members cannot be read.
    Object.freeze(this);
  }

  get spawns(): readonly Cell[] {
    return this.#parts.map.routes[0].spawns;
  }

  get towers(): readonly Cell[] {
    return this.#parts.map.buildMask.towers;
  }

  get lanes(): readonly Lane[] {
    return this.#parts.lanes.current;
  }

  route(name: string): Route<G> {
    return this.routes[readRouteName("route", name, this.#routeNames)];
  }

  tile(cell: Cell, surplus?: unknown, list?: unknown): BoardTile {
    refuseSurplus("tile", surplus, list);
    const { uses, strengths, terrains } = this.#parts.map.read([readCell("cell", cell, this.grid.size)]);
    return {
      blocked: terrains[0].walls[0] !== 0,
      highGround: (uses[0] & CellUse.HighGround) !== 0,
      unbuildable: (uses[0] & CellUse.Unbuildable) !== 0,
      cost: terrains[0].costs[0],
      strength: strengths[0],
    };
  }

  /** Only the board's own walls hide anything: those of a single route stop its enemies, and not a shot. */
  sees(a: Point, b: Point, options: { overTowers?: boolean } = {}): boolean {
    const { overTowers = false } = withKeys("options", options, SIGHT_KEYS);
    const opaque = flag("overTowers", overTowers) ? CellUse.Wall : CellUse.Wall | CellUse.Tower | CellUse.HighGround;
    const { uses } = this.#parts.map.buildMask;
    return isInSight(this.grid, a, b, (cell) => (uses[cell] & opaque) !== 0);
  }

  check(given: Cells | Edit, options?: BuildOptions, surplus?: unknown): Verdict {
    const settings = this.#readOptions("check", options, surplus);
    return this.#judge(outlookOf(this.#parts, this.#readChange(given, settings), false), settings).verdict;
  }

  preview(given: Cells | Edit, options?: BuildOptions, surplus?: unknown): Preview {
    const settings = this.#readOptions("preview", options, surplus);
    const change = this.#readChange(given, settings);
    const parts = this.#parts;
    if (!parts.lastPreview || !sameChange(parts.lastPreview.change, change)) {
      parts.lastPreview = outlookOf(parts, change, true);
    }
    const { lanes } = parts.lastPreview;
    const { verdict } = this.#judge(parts.lastPreview, settings);
    return previewOf(verdict, lanes ?? NO_LANES, lanes ? parts.lanes.gainOf(lanes) : NaN);
  }

  place(cells: Cells, options?: BuildOptions, surplus?: unknown): Verdict {
    const settings = this.#readOptions("place", options, surplus);
    return this.#make(readTower(cells, settings.strength, this.grid), settings);
  }

  apply(edit: Edit, options?: BuildOptions, surplus?: unknown): Verdict {
    const settings = this.#readOptions("apply", options, surplus);
    return this.#make(readEdit(edit, settings.strength, this.#routeNames, this.grid), settings);
  }

  remove(cells: Cells, surplus?: unknown, list?: unknown): number {
    refuseSurplus("remove", surplus, list);
    const asked = ascending(readCells("cells", cells, this.grid.size, NO_CELL));
    const sold = asked.filter((cell) => this.#parts.map.buildMask.strengths.has(cell));
    this.#parts.commit({ cells: sold, strengths: 0 }, { remove: sold });
    return sold.length;
  }

  setStrength(cells: Cells, strength: number, surplus?: unknown): void {
    refuseSurplus("setStrength", surplus);
    const asked = ascending(readCells("cells", cells, this.grid.size, NO_CELL));
    readStrength(strength);
    const changed = asked.filter((cell) => (this.#parts.map.buildMask.strengths.get(cell) ?? strength) !== strength);
    this.#parts.commit({ cells: changed, strengths: strength }, { cost: changed });
  }

  setCost(cells: Cells, cost: number, surplus?: unknown): void {
    refuseSurplus("setCost", surplus);
    const asked = ascending(readCells("cells", cells, this.grid.size));
    readCost("cost", cost);
    const { terrains } = this.#parts.map.layers;
    const changed = asked.filter((cell) => terrains.some(({ costs }) => costs[cell] !== cost));
    this.#parts.commit({ cells: changed, cost }, { cost: changed });
  }

  placeable(options: NonNullable<Parameters<Board["placeable"]>[0]> = {}): Uint8Array {
    const { grid } = this;
    const settings = readBuildOptions(options, this.#routeNames, grid.size, PLACEABLE_KEYS);
    const { crowd = true } = options;
    const form = readTowerForm(options);
    const countsCrowd = flag("crowd", crowd);
    return surveyAnchors(
      grid,
      form,
      () => new Uint8Array(grid.size),
      (towers) => placeableOf(this.#parts, towers, settings, countsCrowd),
    );
  }

  gains(options: NonNullable<Parameters<Board["gains"]>[0]> = {}): Float64Array {
    const { grid } = this;
    const { strength } = readBuildOptions(options, this.#routeNames, grid.size, GAINS_KEYS);
    const form = readTowerForm(options);
    const parts = this.#parts;
    const survey = (towers: Surveyed): Float64Array =>
      gainsOf(parts, placeableAmong(parts, towers, new Occupants(parts.map, undefined, NOT_LISTED)), {
        ...towers.stencil,
        strength,
      });
    return surveyAnchors(grid, form, () => new Float64Array(grid.size).fill(NaN), survey);
  }

  onChange(listener: (change: BoardChange) => void, surplus?: unknown): () => void {
    refuseSurplus("onChange", surplus);
    return this.#parts.listeners.subscribe(callback("listener", listener));
  }

  snapshot(): Snapshot {
    return new BoardSnapshot(this, this.#parts.snapshot());
  }

  restore(snapshot: Snapshot, surplus?: unknown, list?: unknown): void {
    refuseSurplus("restore", surplus, list);
    this.#parts.restore(BoardSnapshot.open(snapshot, this));
  }

  checksum(): number {
    return this.#parts.checksum();
  }

  toJSON(): SavedBoard {
    return writeSave(this.#parts.state());
  }

  #readOptions(call: string, options: BuildOptions | undefined, surplus: unknown): BuildSettings {
    if (typeof options === "number" || surplus !== undefined)
      refuseSurplus(call, typeof options === "number" ? options : surplus);
    return readBuildOptions(options, this.#routeNames, this.grid.size);
  }

  #readChange(given: Cells | Edit, { strength }: BuildSettings): Change {
    return isEdit(given)
      ? readEdit(given, strength, this.#routeNames, this.grid)
      : readTower(given, strength, this.grid);
  }

  #judge(outlook: Outlook, { listed, displace }: BuildSettings): Judgement {
    const { map, crowd } = this.#parts;
    const occupants = new Occupants(map, crowd, listed, displace ? outlook.change.footprint : undefined);
    return judge(map, outlook, occupants, displace);
  }

  /** Commits a change if it is accepted. */
  #make(change: Change, settings: BuildSettings): Verdict {
    const parts = this.#parts;
    parts.lock.assertUnlocked("the board");
    requireEnemies(settings, parts.routeWithHorde);
    const outlook = outlookOf(parts, change, false);
    const { verdict, displacement } = this.#judge(outlook, settings);
    if (!verdict.ok) return verdict;
    const { plan } = outlook;
    const patch = plan?.after ?? { cells: change.footprint, strengths: change.strength };
    const events = plan ? eventsOfEdit(geometryOf(this.grid), plan) : { place: change.footprint };
    parts.commit(patch, events, displacement && (() => displacement.moveAside(parts.crowd)));
    return verdict;
  }
}
