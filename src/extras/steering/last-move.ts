import type { HordeOnBoard, VisitAgent } from "../../board/change/hordes.js";
import type { BoardMap } from "../../board/map/map.js";
import type { CellSet } from "../../core/cell-set.js";
import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Coordinates } from "../../kernel/steering.js";
import { agentsIn, boxAround } from "./boxes.js";
import type { Guide } from "./guide.js";
import { canLeaveTower, landingFrom, mayBeShutIn, WallActivity } from "./landings.js";
import { type CheckedAgents, firstOf } from "./read-agents.js";

/** Arrays that a horde outgrows are replaced by ones this many times as long as it needs. */
export const GROWTH = 1.25;

/** Copies the first `count` of a column, into `spare` if that suits them. Keeping their type makes it a copy of bytes. */
function copyOf<Column extends Coordinates | Uint8Array>(column: Column, count: number, spare?: Column): Column {
  const bytes = column.BYTES_PER_ELEMENT;
  const suits = spare !== undefined && spare.length >= count && spare.BYTES_PER_ELEMENT === bytes;
  const copy = suits
    ? spare
    : new (bytes === 1 ? Uint8Array : bytes === 4 ? Float32Array : Float64Array)(Math.ceil(GROWTH * count));
  copy.set(firstOf(column, count));
  return copy as Column;
}

/** Where the last move left a horde's agents. It has copies, since a game reorders its own arrays as agents die. */
export class LastMove implements HordeOnBoard {
  readonly canLeaveTower = canLeaveTower;
  count = 0;
  x: Coordinates = new Float32Array(0);
  y: Coordinates = new Float32Array(0);
  #leg: Uint8Array | undefined;
  #guide: Uint8Array | undefined;
  readonly #geometry: Geometry;
  readonly #wallActivity: WallActivity;
  /** The agents that are in walls or towers, with their landings. */
  #landings: (readonly [agent: number, landing: Cell])[] = [];

  constructor(readonly guides: readonly Guide[]) {
    this.#geometry = geometryOf(guides[0].grid);
    this.#wallActivity = new WallActivity(guides);
  }

  record({ x, y, leg, guide, count }: CheckedAgents): void {
    this.count = count;
    this.#landings = [];
    this.x = copyOf(x, count, this.x);
    this.y = copyOf(y, count, this.y);
    this.#leg = leg && copyOf(leg, count, this.#leg);
    this.#guide = guide && copyOf(guide, count, this.#guide);
  }

  guideOf(agent: number): number {
    return this.#guide ? this.#guide[agent] : 0;
  }

  legOf(agent: number): number {
    return this.#leg ? this.#leg[agent] : 0;
  }

  /** The cell of a guide's body whose middle is at a world position, or NO_CELL off the grid. */
  cellAt(guide: number, x: number, y: number): Cell {
    const { grid, bodyOffset } = this.guides[guide];
    const { origin, cellSize } = grid;
    return this.#geometry.cellAt((x - bodyOffset - origin.x) / cellSize, (y - bodyOffset - origin.y) / cellSize);
  }

  follows(map: BoardMap): boolean {
    return this.guides.some(({ home }) => home?.board.map === map);
  }

  forEach(map: BoardMap, visit: VisitAgent): void {
    for (let agent = 0; agent < this.count; agent++) this.#visit(map, agent, this.#cellOf(agent), visit);
    this.#visitLandings(map, visit);
  }

  forEachNear(map: BoardMap, sets: readonly CellSet[], visit: VisitAgent): void {
    const box = boxAround(sets, map.grid, Math.max(...this.guides.map((guide) => guide.bodyOffset)));
    if (!box) return;
    for (const agent of agentsIn(box, this.x, this.y, this.count)) this.#visit(map, agent, this.#cellOf(agent), visit);
    this.#visitLandings(map, visit);
  }

  #cellOf(agent: number): Cell {
    return this.cellAt(this.guideOf(agent), this.x[agent], this.y[agent]);
  }

  #visit(map: BoardMap, agent: number, cell: Cell, visit: VisitAgent): void {
    const { home } = this.guides[this.guideOf(agent)];
    if (home?.board.map === map && cell !== NO_CELL) visit(cell, home.route, this.legOf(agent));
  }

  #visitLandings(map: BoardMap, visit: VisitAgent): void {
    if (this.#wallActivity.take()) {
      this.#findLandings();
      // Finding them has asked the way out of walls too.
      this.#wallActivity.take();
    }
    for (const [agent, landing] of this.#landings) this.#visit(map, agent, landing, visit);
  }

  #findLandings(): void {
    const legsByGuide = this.guides.map((guide) => (mayBeShutIn(guide) ? guide.legs() : undefined));
    this.#landings = [];
    for (let agent = 0; agent < this.count; agent++) {
      const guide = this.guideOf(agent);
      const leg = legsByGuide[guide]?.[this.legOf(agent)];
      const landing = leg ? landingFrom(this.guides[guide].grid, leg.field, this.#cellOf(agent)) : NO_CELL;
      if (landing !== NO_CELL) this.#landings.push([agent, landing]);
    }
  }
}
