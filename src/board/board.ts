import { callback, flag, withKeys, wrongType } from "../core/arguments.js";
import { cellsSetIn, readCost } from "../core/cell-arrays.js";
import { ascending, type Cell, type Cells, NO_CELL, readCell, readCells } from "../core/cells.js";
import { type Rect, readRect } from "../core/grid/rects.js";
import type { Grid, Point } from "../core/grid/types.js";
import { BoardCrowd } from "../crowd/crowd.js";
import type { FieldView } from "../field/types.js";
import type { Kernels } from "../kernel/kernels.js";
import type { TowerKind } from "../kernel/layers.js";
import { judgeEdit } from "./edit/judge.js";
import { type CheckedEdit, EMPTY_EDIT, isEdit, readEdit } from "./edit/options.js";
import { planEdit } from "./edit/plan.js";
import { BoardParts, type PartsSnapshot } from "./parts.js";
import { CellUse } from "./placement/build-mask.js";
import { readFootprint } from "./placement/footprint.js";
import { gainsOf } from "./placement/gains.js";
import { readRouteName, readStrength, readTraffic, type Traffic } from "./placement/options.js";
import type { WallCheck } from "./placement/rules.js";
import { previewOf, refuse } from "./placement/verdicts.js";
import { writeSave } from "./save/write.js";
import { sees } from "./sight.js";
import { type BoardState, MAX_STRENGTH } from "./state.js";
import type {
  Board,
  BoardChange,
  BoardTile,
  BuildOptions,
  Edit,
  Lane,
  PlaceOptions,
  Preview,
  Route,
  SavedBoard,
  Snapshot,
  Verdict,
} from "./types.js";

const PLACE_KEYS = ["enemies", "enemiesByRoute", "displace", "strength"];
const NO_LANES: readonly Lane[] = /* @__PURE__ */ Object.freeze([]);

/** The last tower previewed, and all of the answer that enemies have no part in. */
interface Hover {
  /** Of the board. */
  readonly revision: number;
  readonly footprint: readonly Cell[] | undefined;
  readonly strength: number;
  readonly wallCheck: WallCheck;
  readonly lanes: readonly Lane[];
  readonly gain: number;
}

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
  }
}

/**
 * The board as a game sees it. Each call reads all of its arguments before it looks at the board, since reading one may
 * run the game's own code. A tower alone is judged by `PlacementRules`, and anything else by `judgeEdit`.
 */
export class TowerBoard<G extends Grid> implements Board<G> {
  readonly grid: G;
  readonly field: FieldView<G>;
  readonly routes: readonly Route<G>[];
  readonly crowd: BoardCrowd;
  readonly #parts: BoardParts<G>;
  readonly #routeNames: readonly string[];
  #hover: Hover | undefined;

  /** For the rest of the library. */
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
    this.crowd = new BoardCrowd(this.#parts.crowd, this.#parts.lock);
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

  tile(cell: Cell): BoardTile {
    const { uses, strengths, terrains } = this.#parts.map.read([readCell("cell", cell, this.grid.size)]);
    return {
      blocked: terrains[0].walls[0] !== 0,
      highGround: (uses[0] & CellUse.HighGround) !== 0,
      unbuildable: (uses[0] & CellUse.Unbuildable) !== 0,
      cost: terrains[0].costs[0],
      strength: strengths[0],
    };
  }

  sees(a: Point, b: Point, options?: { overTowers?: boolean }): boolean {
    return sees(this.#parts.map, a, b, options);
  }

  check(change: Cells | Edit, options: PlaceOptions = {}): Verdict {
    const edit = isEdit(change) ? this.#readEdit(change, MAX_STRENGTH) : undefined;
    const footprint = edit ? undefined : readFootprint(change, this.grid.size);
    const traffic = this.#readTraffic(withKeys("options", options, PLACE_KEYS));
    return edit ? this.#checkEdit(edit, traffic) : this.#checkTower(footprint, traffic);
  }

  preview(change: Cells | Edit, options: BuildOptions = {}): Preview {
    const traffic = this.#readTraffic(withKeys("options", options, PLACE_KEYS));
    const strength = readStrengthOption(options);
    if (isEdit(change)) return this.#previewEdit(this.#readEdit(change, strength), traffic);
    const footprint = readFootprint(change, this.grid.size);
    const { wallCheck, lanes, gain } = this.#hoverOver(footprint, strength);
    const verdict =
      footprint && this.#displaces(footprint, traffic)
        ? this.#checkTower(footprint, traffic)
        : this.#parts.rules.verdict(wallCheck, traffic.own);
    return previewOf(verdict, lanes, gain);
  }

  place(cells: Cells, options: BuildOptions = {}): Verdict {
    this.#parts.lock.assertUnlocked("the board");
    const footprint = readFootprint(cells, this.grid.size);
    const traffic = this.#readTraffic(withKeys("options", options, PLACE_KEYS));
    const strength = readStrengthOption(options);
    if (footprint && this.#displaces(footprint, traffic))
      return this.#applyEdit({ ...EMPTY_EDIT, place: footprint, strength }, traffic);
    const verdict = this.#checkTower(footprint, traffic);
    if (footprint && verdict.ok) this.#parts.setTowers("place", footprint, strength);
    return verdict;
  }

  apply(edit: Edit, options: PlaceOptions = {}): Verdict {
    this.#parts.lock.assertUnlocked("the board");
    const checked = this.#readEdit(edit, MAX_STRENGTH);
    return this.#applyEdit(checked, this.#readTraffic(withKeys("options", options, PLACE_KEYS)));
  }

  remove(cells: Cells): number {
    const asked = ascending(readCells("cells", cells, this.grid.size, NO_CELL));
    const sold = asked.filter((cell) => this.#parts.map.buildMask.strengths.has(cell));
    this.#parts.setTowers("remove", sold, 0);
    return sold.length;
  }

  setStrength(cells: Cells, strength: number): void {
    const asked = ascending(readCells("cells", cells, this.grid.size, NO_CELL));
    readStrength(strength);
    const changed = asked.filter((cell) => (this.#parts.map.buildMask.strengths.get(cell) ?? strength) !== strength);
    this.#parts.setTowers("cost", changed, strength);
  }

  setCost(cells: Cells, cost: number): void {
    const asked = ascending(readCells("cells", cells, this.grid.size));
    readCost("cost", cost);
    const { terrains } = this.#parts.map.layers;
    const changed = asked.filter((cell) => terrains.some(({ costs }) => costs[cell] !== cost));
    this.#parts.setCosts(changed, cost);
  }

  placeable(options: PlaceOptions & Partial<Rect> & { crowd?: boolean } = {}): Uint8Array {
    const traffic = this.#readTraffic(
      withKeys("options", options, ["enemies", "enemiesByRoute", "displace", "width", "height", "crowd"]),
    );
    const { crowd = true } = options;
    const rect = readRect(options);
    const { rules } = this.#parts;
    const anchors = rules.placeable(rect, traffic.own, flag("crowd", crowd));
    if (!crowd || !traffic.displace) return anchors;
    // Only a rect that the crowd alone stands in the way of can become allowed.
    for (const anchor of cellsSetIn(rules.placeable(rect, traffic.own, false))) {
      if (anchors[anchor] === 1) continue;
      const { x, y } = this.grid.coords(anchor);
      const footprint = this.grid.rect(x, y, rect.width, rect.height);
      if (this.#displaces(footprint, traffic)) anchors[anchor] = Number(this.#checkTower(footprint, traffic).ok);
    }
    return anchors;
  }

  gains(options: Partial<TowerKind> = {}): Float64Array {
    const rect = readRect(withKeys("options", options, ["width", "height", "strength"]));
    const tower = { ...rect, strength: readStrengthOption(options) };
    const { map, rules } = this.#parts;
    return gainsOf(map.routes, rules.placeable(rect, [], false), tower);
  }

  onChange(listener: (change: BoardChange) => void): () => void {
    return this.#parts.listeners.subscribe(callback("listener", listener));
  }

  snapshot(): Snapshot {
    return new BoardSnapshot(this, this.#parts.snapshot());
  }

  restore(snapshot: Snapshot): void {
    this.#parts.restore(BoardSnapshot.open(snapshot, this));
  }

  toJSON(): SavedBoard {
    return writeSave(this.#parts.state());
  }

  #readTraffic(options: PlaceOptions): Traffic {
    return readTraffic(options, this.#routeNames, this.grid.size);
  }

  #readEdit(edit: Edit, defaultStrength: number): CheckedEdit {
    return readEdit(edit, defaultStrength, this.#routeNames, this.grid);
  }

  /** Whether a tower would move anybody aside. */
  #displaces(footprint: readonly Cell[], { displace }: Traffic): boolean {
    return displace && this.#parts.crowd.heldCells.among(footprint).length > 0;
  }

  /** A footprint is undefined if it leaves the grid. */
  #checkTower(footprint: readonly Cell[] | undefined, traffic: Traffic): Verdict {
    if (footprint && this.#displaces(footprint, traffic))
      return this.#checkEdit({ ...EMPTY_EDIT, place: footprint }, traffic);
    const { rules } = this.#parts;
    return rules.verdict(rules.checkWalls(footprint), traffic.own);
  }

  #hoverOver(footprint: readonly Cell[] | undefined, strength: number): Hover {
    const { rules, lanes: allLanes, revision } = this.#parts;
    const last = this.#hover;
    if (last?.revision === revision && last.strength === strength && sameCells(last.footprint, footprint)) return last;
    const wallCheck = rules.checkWalls(footprint);
    const lanes = wallCheck.refusal ? NO_LANES : allLanes.around({ footprint: wallCheck.footprint, strength });
    const gain = wallCheck.refusal ? NaN : allLanes.gainOf(lanes);
    return (this.#hover = { revision, footprint, strength, wallCheck, lanes, gain });
  }

  #checkEdit(edit: CheckedEdit, traffic: Traffic): Verdict {
    if (edit.isOutside) return refuse("outside", []);
    const { map, crowd } = this.#parts;
    return judgeEdit(map, crowd, planEdit(map, edit), traffic).verdict;
  }

  #previewEdit(edit: CheckedEdit, traffic: Traffic): Preview {
    if (edit.isOutside) return previewOf(refuse("outside", []), NO_LANES, NaN);
    const { map, crowd, lanes: allLanes } = this.#parts;
    const plan = planEdit(map, edit);
    let lanes = NO_LANES;
    const { verdict } = judgeEdit(map, crowd, plan, traffic, ({ routes, tower }) => {
      lanes = allLanes.during(routes, tower, plan.sold, plan.placed);
    });
    return previewOf(verdict, lanes, lanes === NO_LANES ? NaN : allLanes.gainOf(lanes));
  }

  #applyEdit(edit: CheckedEdit, traffic: Traffic): Verdict {
    if (edit.isOutside) return refuse("outside", []);
    const { map, crowd } = this.#parts;
    const plan = planEdit(map, edit);
    const { verdict, displacement } = judgeEdit(map, crowd, plan, traffic);
    if (verdict.ok) this.#parts.apply(plan, displacement);
    return verdict;
  }
}

function sameCells(a: readonly Cell[] | undefined, b: readonly Cell[] | undefined): boolean {
  return a && b ? a.length === b.length && a.every((cell, index) => cell === b[index]) : a === b;
}

function readStrengthOption({ strength = MAX_STRENGTH }: BuildOptions): number {
  return readStrength(strength);
}
