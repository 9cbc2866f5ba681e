import { callback, integerIn, record } from "../arguments.js";
import { ascending, type Cell, type Cells, NO_CELL, readCells } from "../cells.js";
import { BoardCrowd } from "../crowd/crowd.js";
import { Roster } from "../crowd/roster.js";
import { ReadOnlyField } from "../field/field.js";
import { solvedKernel } from "../field/maze.js";
import type { FieldView } from "../field/types.js";
import { MAX_CELLS } from "../grid/base.js";
import type { Grid } from "../grid/types.js";
import type { FieldKernel, Kernels, Lane, Solver } from "../kernel.js";
import { readCost } from "../layers.js";
import { writeSave } from "../save/write.js";
import { readFootprint } from "./footprint.js";
import { Ground } from "./ground.js";
import { Lanes } from "./lanes.js";
import { Listeners } from "./listeners.js";
import { Rules, type Survey } from "./rules.js";
import type { BoardState } from "./setup.js";
import type { Board, BoardChange, PlaceOptions, Preview, SavedBoard, Verdict } from "./types.js";

/** The last footprint previewed, and all of the answer that enemies have no part in. */
interface Hover {
  /** Its cells, as text. */
  readonly key: string;
  readonly survey: Survey;
  readonly lanes: readonly Lane[];
  readonly gain: number;
}

function checkSpawnsGetOut({ grid, blocked, distances }: FieldView, spawns: readonly Cell[]): void {
  const stuck = spawns.find((spawn) => distances[spawn] === Infinity);
  if (stuck === undefined) return;
  const { x, y } = grid.coords(stuck);
  const why = blocked[stuck] ? "it is on a wall" : "every spawn needs a way out";
  throw new RangeError(`spawn ${stuck} (column ${x}, row ${y}) cannot reach an exit: ${why}`);
}

export class TowerBoard<G extends Grid> implements Board<G> {
  readonly grid: G;
  readonly field: FieldView<G>;
  readonly spawns: readonly Cell[];
  readonly crowd: BoardCrowd;
  readonly #kernel: FieldKernel;
  readonly #solver: Solver;
  readonly #ground: Ground;
  readonly #rules: Rules;
  readonly #lanes: Lanes;
  readonly #listeners = new Listeners();
  #hover: Hover | undefined;

  constructor(kernels: Kernels, state: BoardState) {
    const { maze } = state;
    const roster = new Roster();
    this.#kernel = solvedKernel(kernels, maze);
    this.#solver = maze.solver;
    this.grid = maze.grid as G;
    this.field = new ReadOnlyField(this.grid, maze.exits, this.#kernel);
    this.spawns = Object.freeze(state.spawns);
    checkSpawnsGetOut(this.field, this.spawns);
    this.#ground = new Ground(this.field, state);
    this.#rules = new Rules(this.field, this.#kernel, this.#ground, this.spawns, roster);
    this.#lanes = new Lanes(this.grid, this.#kernel, this.spawns);
    this.crowd = new BoardCrowd(this.field, roster);
    this.crowd.restore(state.crowd);
  }

  get towers(): readonly Cell[] {
    return this.#ground.towers;
  }

  get lanes(): readonly Lane[] {
    return this.#lanes.current;
  }

  check(cells: Cells, options: PlaceOptions = {}): Verdict {
    const survey = this.#rules.survey(readFootprint(cells, this.grid.size));
    return this.#rules.verdict(survey, this.#enemies(options));
  }

  preview(cells: Cells, options: PlaceOptions = {}): Preview {
    const footprint = readFootprint(cells, this.grid.size);
    const enemies = this.#enemies(options);
    const key = String(footprint);
    if (this.#hover?.key !== key) {
      const survey = this.#rules.survey(footprint);
      const lanes = survey.refusal ? Object.freeze([]) : this.#lanes.around(survey.footprint);
      this.#hover = { key, survey, lanes, gain: survey.refusal ? NaN : this.#lanes.gainOf(lanes) };
    }
    const { survey, lanes, gain } = this.#hover;
    return { ...this.#rules.verdict(survey, enemies), lanes, gain };
  }

  place(cells: Cells, options: PlaceOptions = {}): Verdict {
    const survey = this.#rules.survey(readFootprint(cells, this.grid.size));
    const verdict = this.#rules.verdict(survey, this.#enemies(options));
    if (verdict.ok) this.#setTowers(survey.footprint, 1);
    return verdict;
  }

  remove(cells: Cells): number {
    const asked = ascending(readCells("cells", cells, this.grid.size, NO_CELL));
    const sold = asked.filter((cell) => this.#ground.hasTower(cell));
    if (sold.length > 0) this.#setTowers(sold, 0);
    return sold.length;
  }

  setCost(cells: Cells, cost: number): void {
    const asked = ascending(readCells("cells", cells, this.grid.size));
    readCost("cost", cost);
    const changed = asked.filter((cell) => this.field.costs[cell] !== cost);
    if (changed.length > 0) {
      this.#kernel.setCost(changed, cost);
      this.#changed("cost", changed);
    }
  }

  placeable(options: PlaceOptions & { width?: number; height?: number } = {}): Uint8Array {
    const enemies = this.#enemies(options);
    const { width = 1, height = 1 } = options;
    return this.#rules.placeable(
      integerIn("width", width, 1, MAX_CELLS),
      integerIn("height", height, 1, MAX_CELLS),
      enemies,
    );
  }

  gains(): Float64Array {
    return this.#lanes.gains(this.#rules.placeable(1, 1, undefined));
  }

  onChange(listener: (change: BoardChange) => void): () => void {
    return this.#listeners.subscribe(callback("listener", listener));
  }

  toJSON(): SavedBoard {
    const { grid, blocked, costs, exits } = this.field;
    return writeSave({
      maze: { grid, blocked, costs, exits, solver: this.#solver },
      spawns: this.spawns,
      unbuildable: this.#ground.unbuildable,
      towers: this.towers,
      crowd: this.crowd.save(),
    });
  }

  /** The ground that a board may not build on, which the public interface does not show. For `drawBoard`. */
  get unbuildable(): Uint8Array {
    return this.#ground.unbuildable;
  }

  #enemies(options: PlaceOptions): ArrayLike<Cell> {
    const { enemies } = record("options", options);
    return enemies === undefined ? [] : readCells("enemies", enemies, this.grid.size, NO_CELL);
  }

  #setTowers(cells: readonly Cell[], built: 0 | 1): void {
    this.#ground.setTowers(cells, built);
    this.#kernel.setBlocked(cells, built);
    this.#changed(built ? "place" : "remove", cells);
  }

  #changed(type: BoardChange["type"], cells: readonly Cell[]): void {
    this.#hover = undefined;
    this.#lanes.fieldChanged();
    this.crowd.fieldChanged();
    this.#listeners.announce(Object.freeze({ type, cells: Object.freeze(cells) }));
  }
}
