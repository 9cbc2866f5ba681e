/**
 * The passes of one step of a horde. Every move is planned from where the agents stood at the start, before any is made.
 *
 *     headings ──► spatial hash ──► contacts ──► planned moves ──► a fast move, or else a slow one
 *         └────────── with no radius ────────────────┘
 */

import { Contact, Entry, Separation } from "../../../constants/steering.js";
import type { AgentGroup, Coordinates, GroupSetup, MoveSettings, SteeringSetup } from "../../../kernel/steering.js";
import { CellPosition } from "../cell-position.js";
import { findContacts } from "./contacts.js";
import type { Motions, MoveContext } from "./context.js";
import { makeFastMove } from "./fast-move.js";
import { findHeadings } from "./headings.js";
import { findMixedContacts } from "./mixed-contacts.js";
import { Neighbors } from "./neighbors.js";
import { planMoves, planMovesWithContacts } from "./plan-moves.js";
import type { RouteFollower } from "./route.js";
import { makeSlowMove, shove } from "./slow-move.js";

export class ReferenceGroup implements AgentGroup {
  readonly x: Coordinates;
  readonly y: Coordinates;
  readonly speed: Float64Array;
  readonly attacking: Int32Array;
  readonly leg: Uint8Array;
  readonly guide: Uint8Array;
  readonly radius: Float32Array;
  readonly radiusSums: Float32Array;
  readonly entries: Float32Array;
  readonly contacts: Float32Array;
  readonly #context: MoveContext;
  readonly #motions: Motions;
  #arrivals: number[] = [];

  constructor(steering: SteeringSetup, group: GroupSetup, settings: MoveSettings, route: RouteFollower) {
    const { count, capacity } = group;
    const { cellSize } = steering.grid;
    this.x = new (settings.isFloat32X ? Float32Array : Float64Array)(count);
    this.y = new (settings.isFloat32Y ? Float32Array : Float64Array)(count);
    this.speed = new Float64Array(count);
    this.attacking = new Int32Array(count);
    this.leg = new Uint8Array(capacity);
    this.guide = new Uint8Array(capacity);
    this.radius = new Float32Array(capacity);
    this.radiusSums = new Float32Array(capacity);
    this.entries = new Float32Array(Entry.Length * capacity);
    this.contacts = new Float32Array(Contact.Length * capacity);
    this.#motions = { x: new Float64Array(count), y: new Float64Array(count) };
    const position = new CellPosition(steering);
    const toMiddle = steering.bodyOffset / cellSize;
    this.#context = { route, cellSize, toMiddle, position, agents: this, group, settings };
  }

  start(): boolean {
    return this.x.every(Number.isFinite) && this.y.every(Number.isFinite);
  }

  shove(agent: number, dx: number, dy: number): void {
    shove(this.#context, agent, dx, dy);
  }

  findHeadings(): void {
    findHeadings(this.#context, this.#motions);
  }

  findContacts(): void {
    const { settings } = this.#context;
    const neighbors = new Neighbors(this);
    this.contacts.fill(0);
    if (settings.separation === Separation.MixedRadii) findMixedContacts(neighbors, this);
    else findContacts(neighbors, settings, this.contacts);
  }

  moveAgents(): void {
    const context = this.#context;
    const motions = this.#motions;
    if (context.settings.separation === Separation.None) planMoves(context, motions);
    else planMovesWithContacts(context, motions);
    this.#arrivals = [];
    for (let agent = 0; agent < this.x.length; agent++) {
      if (!makeFastMove(context, motions, agent) && makeSlowMove(context, motions, agent)) this.#arrivals.push(agent);
    }
  }

  finish(): number[] {
    return this.#arrivals;
  }
}
