import { type CellSet, cellSetOf, contains, Matches } from "../cell-set.js";
import { ascending, type Cell } from "../cells.js";
import type { Roster } from "../crowd/roster.js";
import type { FieldView } from "../field/types.js";
import type { FieldKernel } from "../kernel.js";
import type { Ground } from "./ground.js";
import { wholeRects } from "./placeable/rects.js";
import { refuseSealingRects } from "./placeable/sealing.js";
import type { Refusal, Verdict } from "./types.js";
import { ACCEPTED, refuse, refuseIfAny } from "./verdicts.js";

/** What the walls alone say of a footprint. It holds until the board is next edited, however enemies move. */
export interface Survey {
  /** Empty if it is refused for where it stands. */
  readonly footprint: readonly Cell[];
  /** The verdict on a board without enemies, unless that is to accept. */
  readonly refusal: Refusal | undefined;
  readonly cutOff: CellSet | undefined;
}

/** Decides where towers may go. */
export class Rules {
  readonly #field: FieldView;
  readonly #kernel: FieldKernel;
  readonly #ground: Ground;
  readonly #spawns: readonly Cell[];
  readonly #crowd: Roster;

  constructor(field: FieldView, kernel: FieldKernel, ground: Ground, spawns: readonly Cell[], crowd: Roster) {
    this.#field = field;
    this.#kernel = kernel;
    this.#ground = ground;
    this.#spawns = ascending(spawns);
    this.#crowd = crowd;
  }

  /** `footprint` is undefined if it leaves the grid. */
  survey(footprint: readonly Cell[] | undefined): Survey {
    const refusal = footprint ? this.#ground.refusal(footprint) : refuse("outside", []);
    if (refusal || !footprint) return { footprint: [], refusal, cutOff: undefined };
    const cutOff = this.#kernel.cutOffBy(footprint);
    const sealed = cutOff ? this.#spawns.filter((spawn) => contains(cutOff, spawn)) : [];
    return { footprint, refusal: refuseIfAny("seals-route", sealed), cutOff };
  }

  verdict({ footprint, refusal, cutOff }: Survey, enemies: ArrayLike<Cell>): Verdict {
    if (enemies.length + this.#crowd.size === 0 || footprint.length === 0) return refusal ?? ACCEPTED;
    return (
      refuseIfAny("enemy", this.#enemiesOn(footprint, enemies)) ??
      refusal ??
      refuseIfAny("traps-enemy", cutOff ? this.#enemiesIn(cutOff, enemies) : []) ??
      ACCEPTED
    );
  }

  /** `verdict` for every `width` x `height` rect at once. With `enemies` undefined, the crowd does not count either. */
  placeable(width: number, height: number, enemies: ArrayLike<Cell> | undefined): Uint8Array {
    const free = this.#ground.vacant.slice();
    const mustGetOut = [...this.#spawns];
    if (enemies) {
      for (let index = 0; index < enemies.length; index++) {
        if (enemies[index] < 0) continue;
        free[enemies[index]] = 0;
        mustGetOut.push(enemies[index]);
      }
      this.#crowd.offerHeldCells({ offer: (cell) => (free[cell] = 0) });
      this.#crowd.offerDestinations({ offer: (cell) => mustGetOut.push(cell) });
    }
    const anchors = wholeRects(this.#field.grid, free, width, height);
    refuseSealingRects(this.#field, mustGetOut, anchors, width, height);
    return anchors;
  }

  #enemiesOn(footprint: readonly Cell[], enemies: ArrayLike<Cell>): Cell[] {
    const matches = new Matches(cellSetOf(footprint));
    const oneStep = this.#field.grid.width + 1;
    matches.offerAll(enemies);
    this.#crowd.offerHeldCells(matches, footprint[0] - oneStep, footprint[footprint.length - 1] + oneStep);
    return matches.cells();
  }

  #enemiesIn(cutOff: CellSet, enemies: ArrayLike<Cell>): Cell[] {
    const matches = new Matches(cutOff);
    matches.offerAll(enemies);
    this.#crowd.offerDestinations(matches);
    return matches.cells().filter((cell) => this.#field.distances[cell] !== Infinity);
  }
}
