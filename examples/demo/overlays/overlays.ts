import type { FieldView, Grid } from "mazefield";
import { footprintStart } from "../game/aim.js";
import type { Battlefield } from "../game/battlefield.js";
import type { TowerKind } from "../game/catalog.js";
import { type Game, isLarge } from "../game/game.js";
import { type Footprint, GainsSurveyor } from "./gains.js";

export type OverlayKind = "none" | "distance" | "flow" | "forbidden" | "gains";

export interface Overlay {
  readonly kind: OverlayKind;
  /** Cells along each side of the tower that "forbidden" and "gains" are about. */
  readonly size: number;
  /** One number a cell: its distance or direction, or whether a tower aimed at it may be built or what that gains. */
  readonly values: ArrayLike<number>;
  /** While it is "working", `values` are empty or from before the last edit. */
  readonly state: "ready" | "working" | "failed";
}

const SETTLE_MS = 200;

/** The board answers by a tower's top-left cell, but the player aims at its middle. */
function byAimedCell({ width, height, size: cells }: Grid, size: number, byCorner: ArrayLike<number>): Float64Array {
  return new Float64Array(cells).map((_, cell) => {
    const left = footprintStart(cell % width, size, width);
    return byCorner[footprintStart(Math.floor(cell / width), size, height) * width + left];
  });
}

/** The field of those who break through: entering a tower costs its strength. Undefined if nobody does. */
function breachField({ board, level, pathing }: Battlefield): FieldView | undefined {
  const { breach, exits, reach } = board.route("main");
  if (breach === "never") return undefined;
  const costs = Uint8Array.from(level.costs);
  for (const cell of board.towers) costs[cell] = board.tile(cell).strength;
  return pathing.createField({ grid: board.grid, blocked: level.blocked, costs, exits, reach });
}

/** What `read` gives for each cell: from the board's field, or where that is sealed off, from the breach field. */
function readFields(battlefield: Battlefield, read: (field: FieldView) => ArrayLike<number>): ArrayLike<number> {
  const { field } = battlefield.board;
  const breached = breachField(battlefield);
  if (!breached) return read(field);
  const [open, sealed] = [read(field), read(breached)];
  return field.distances.map((distance, cell) => (distance < Infinity || field.blocked[cell] ? open : sealed)[cell]);
}

/** Computes the overlay on show, and again only when the board or the choice changes. */
export class Overlays {
  readonly #surveyor = new GainsSurveyor();
  #current: Overlay = { kind: "none", size: 1, values: [], state: "ready" };
  #battlefield: Battlefield | undefined;
  #revision = 0;
  #tower: TowerKind | undefined;
  /** When to start on the latest question, if that is still to do. */
  #due = Infinity;

  /** The same object as last time, unless there is something new to show. */
  update({ battlefield, specs, mode }: Game, kind: OverlayKind, inHand: TowerKind): Overlay {
    const isAboutTowers = kind === "forbidden" || kind === "gains";
    const tower = isAboutTowers ? inHand : "barrier";
    const { size, strength } = specs[tower];
    const isSameChoice = battlefield === this.#battlefield && kind === this.#current.kind && tower === this.#tower;
    if (!isSameChoice || battlefield.revision !== this.#revision) {
      this.#battlefield = battlefield;
      this.#revision = battlefield.revision;
      this.#tower = tower;
      this.#surveyor.cancel();
      this.#current = { kind, size, values: isSameChoice ? this.#current.values : [], state: "working" };
      // A drag changes the board every frame, so the costly overlays wait for it to end.
      const isCostly = kind === "gains" || (isAboutTowers && isLarge(battlefield.board.grid));
      this.#due = isCostly && isSameChoice ? performance.now() + SETTLE_MS : 0;
    }
    if (performance.now() >= this.#due) {
      this.#due = Infinity;
      this.#survey(battlefield, { size, strength, isBrush: mode === "swarm" && tower === "barrier" });
    }
    return this.#current;
  }

  #survey(battlefield: Battlefield, footprint: Footprint): void {
    const { board, pathing, guarded } = battlefield;
    const { kind, size } = this.#current;
    const show = (values: ArrayLike<number> | undefined) => {
      this.#current = { kind, size, values: values ?? [], state: values ? "ready" : "failed" };
    };
    switch (kind) {
      case "none":
        show([]);
        break;
      case "distance":
        show(readFields(battlefield, (field) => field.distances));
        break;
      case "flow":
        show(readFields(battlefield, (field) => field.flow()));
        break;
      case "forbidden":
        // Enemies are left out, or the map would flicker with the traffic.
        show(byAimedCell(board.grid, size, board.placeable({ width: size, height: size, crowd: false, ...guarded })));
        break;
      case "gains":
        this.#surveyor.ask({ save: board.toJSON(), backend: pathing.backend, footprint, ...guarded }, (gains) =>
          show(gains && byAimedCell(board.grid, size, gains)),
        );
    }
  }
}

/** The cells where a tower would lengthen the route, from the least gain to the best. */
export function gainfulCells(gains: ArrayLike<number>): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < gains.length; cell++) if (gains[cell] > 0) cells.push(cell);
  return cells.sort((a, b) => gains[a] - gains[b]);
}
