import { type Cell, NO_CELL, type Point } from "mazefield";
import { type Aim, aimFromPreview, centerOf, refusedAim } from "./aim.js";
import type { Battlefield } from "./battlefield.js";
import { SWARM_TOWERS, type Tool, towerOf } from "./catalog.js";
import type { GameState } from "./game.js";
import { Horde } from "./horde.js";
import type { Stroke } from "./stroke.js";
import { isLoaded, type Tower, Towers } from "./towers.js";

const ERASER = 9;
/** Blows land in volleys, since each change of strength has the horde work out its headings again. */
const SECONDS_BETWEEN_BLOWS = 0.5;
const BLOW = 2;
/** Cells along each side of what falls with a broken cell. A hole of one cell could hardly be seen. */
const COLLAPSE = 5;

export interface SwarmState extends Pick<Swarm, "mode" | "time" | "kills"> {
  readonly towers: Tower[];
}

/** The sandbox for large maps: an endless horde, and free walls and towers. */
export class Swarm {
  readonly mode = "swarm";
  readonly specs = SWARM_TOWERS;
  readonly battlefield: Battlefield;
  readonly isOver = false;
  readonly isInWave = false;
  readonly horde: Horde;
  /** Guns and cannons. Walls are only cells of the board. */
  towers = new Towers();
  time = 0;
  kills = 0;
  /** The cells that the last volley of blows fell on. */
  struck: readonly Cell[] = [];
  #secondsToBlows = 0;

  constructor(battlefield: Battlefield) {
    this.battlefield = battlefield;
    this.horde = new Horde(battlefield.board);
  }

  get enemyCount(): number {
    return this.horde.count;
  }

  get isUnderWay(): boolean {
    return this.battlefield.board.towers.length > 0;
  }

  saveState(): SwarmState {
    const { mode, time, kills } = this;
    return structuredClone({ mode, time, kills, towers: [...this.towers] });
  }

  /** The board must be back at the same moment already. The horde is no part of the state. */
  loadState(state: GameState): void {
    if (state.mode !== this.mode) throw new TypeError("that is another kind of game");
    const { time, kills, towers } = structuredClone(state);
    Object.assign(this, { time, kills, towers: new Towers(towers), struck: [] });
  }

  aim(tool: Tool, point: Point): Aim | undefined {
    return this.#aimAt(tool, this.#brush(tool, [point]));
  }

  use(tool: Tool, point: Point): Aim | undefined {
    return this.#paint(tool, [point]);
  }

  /** A stretch is one edit, so the field is brought up to date once. One that is refused is tried by halves. */
  drag(tool: Tool, points: readonly Point[], stroke: Stroke): void {
    if (stroke.hasStopped || towerOf(tool) !== "barrier") return;
    const outcome = this.#paint(tool, points);
    if (outcome?.ok === false && points.length > 1) {
      this.drag(tool, points.slice(0, points.length >> 1), stroke);
      this.drag(tool, points.slice(points.length >> 1), stroke);
    } else {
      stroke.note(outcome);
    }
  }

  update(seconds: number): void {
    if (seconds === 0) return;
    this.time += seconds;
    const attacking = this.battlefield.step(() => this.horde.advance(this.battlefield.board, seconds));
    for (const tower of this.towers) this.#fire(tower);
    this.#secondsToBlows -= seconds;
    if (this.#secondsToBlows > 0) return;
    this.#secondsToBlows = SECONDS_BETWEEN_BLOWS;
    this.#strike(attacking);
  }

  /** The one ruling behind both the tooltip and the click. */
  #aimAt(tool: Tool, cells: readonly Cell[]): Aim | undefined {
    if (cells.length === 0) return undefined;
    if (tool === "sell") return { ok: true, cells, message: "Erase" };
    const preview = this.battlefield.preview(this.#editFor(tool, cells));
    return { ...aimFromPreview(cells, preview), range: SWARM_TOWERS[towerOf(tool)].weapon?.range };
  }

  /** A wall is painted on whichever of its cells are free, but a tower needs them all. */
  #editFor(tool: Tool, cells: readonly Cell[]) {
    const { blocked } = this.battlefield.board.field;
    const free = tool === "barrier" ? cells.filter((cell) => !blocked[cell]) : cells;
    return { place: free.length > 0 ? free : cells, strength: SWARM_TOWERS[towerOf(tool)].strength };
  }

  #paint(tool: Tool, points: readonly Point[]): Aim | undefined {
    const aim = this.#aimAt(tool, this.#brush(tool, points));
    if (!aim?.ok) return aim;
    const { cells } = aim;
    if (tool === "sell") {
      this.#clear(cells);
      return { ok: true, cells, message: "Erased." };
    }
    const verdict = this.battlefield.apply(this.#editFor(tool, cells));
    if (!verdict.ok) return refusedAim(cells, verdict);
    const kind = towerOf(tool);
    if (kind !== "barrier") this.towers.add({ kind, cells, center: centerOf(this.battlefield.board.grid, cells) });
    return { ok: true, cells, message: `Built a ${kind === "barrier" ? "wall" : kind}.` };
  }

  #brush(tool: Tool, points: readonly Point[]): Cell[] {
    const size = tool === "sell" ? ERASER : SWARM_TOWERS[towerOf(tool)].size;
    const cells = new Set(points.flatMap((point) => this.battlefield.footprintAt(point, size)));
    cells.delete(NO_CELL);
    return [...cells];
  }

  /** A tower that loses a cell goes whole. */
  #clear(cells: readonly Cell[]): void {
    const towers = [...new Set(cells.flatMap((cell) => this.towers.on(cell) ?? []))];
    for (const tower of towers) this.towers.delete(tower);
    this.battlefield.board.remove([...cells, ...towers.flatMap((tower) => tower.cells)]);
  }

  /** The board learns what is left of each cell, so that the horde makes for the weak spot. */
  #strike(attacking: Int32Array): void {
    const { battlefield } = this;
    const { board } = battlefield;
    const damage = new Map<Cell, number>();
    for (const cell of attacking) if (cell !== NO_CELL) damage.set(cell, (damage.get(cell) ?? 0) + BLOW);
    this.struck = [...damage.keys()];
    for (const [cell, blows] of damage) {
      const { strength } = board.tile(cell);
      if (strength > blows) board.setStrength(cell, strength - blows);
      else if (strength > 0) this.#clear(battlefield.footprintAt(board.grid.center(cell), COLLAPSE));
    }
  }

  #fire(tower: Tower): void {
    const { weapon } = SWARM_TOWERS[tower.kind];
    if (!weapon || !isLoaded(tower, weapon, this.time)) return;
    tower.target = this.horde.target(tower.center, weapon.range, tower.target);
    if (tower.target === undefined) return;
    tower.lastShot = { at: this.horde.positionOf(tower.target), time: this.time };
    this.kills += this.horde.hit(tower.target, weapon);
  }
}
