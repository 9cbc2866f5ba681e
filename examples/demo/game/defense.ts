import type { Cell, Point } from "mazefield";
import { type Aim, aimFromPreview, centerOf, footprintAt, pointsAlong } from "./aim.js";
import type { Battlefield } from "./battlefield.js";
import { ENEMIES, type EnemyKind, refundFor, sizeOf, TOWERS, type Tool, type TowerKind } from "./catalog.js";
import { pickTarget, type Tower } from "./tower.js";
import { type Recruit, recruitWave } from "./waves.js";

const WAVE_BONUS = 15;

export interface Attacker {
  readonly kind: EnemyKind;
  readonly fullHealth: number;
  health: number;
}

/** The tower defense game. The board knows where everyone is and may go; this adds cash, lives and shooting. */
export class Defense {
  readonly mode = "defense";
  readonly battlefield: Battlefield;
  readonly towers = new Set<Tower>();
  /** By the id that the crowd gave. */
  readonly attackers = new Map<number, Attacker>();
  cash = 300;
  lives = 20;
  wave = 0;
  time = 0;
  readonly #towerOn = new Map<Cell, Tower>();
  #waiting: Recruit[] = [];
  #entered = 0;

  constructor(battlefield: Battlefield) {
    this.battlefield = battlefield;
  }

  get isOver(): boolean {
    return this.lives === 0;
  }

  get canSendWave(): boolean {
    return !this.isOver && this.#waiting.length === 0;
  }

  sendWave(): void {
    if (!this.canSendWave) return;
    this.#waiting = recruitWave(++this.wave, this.time);
    this.cash += WAVE_BONUS;
  }

  aim(tool: Tool, point: Point): Aim | undefined {
    const cells = footprintAt(this.battlefield.board.grid, point, sizeOf(tool));
    if (this.isOver || cells.length === 0) return undefined;
    if (tool === "sell") {
      const tower = this.#towerOn.get(cells[0]);
      if (!tower) return { ok: false, cells, message: "Nothing to sell here." };
      return { ok: true, cells: tower.cells, message: `Sell for $${refundFor(tower.kind)}` };
    }
    const aim = aimFromPreview(cells, this.battlefield.preview(cells));
    const shortfall = TOWERS[tool].price - this.cash;
    return aim.ok && shortfall > 0 ? { ...aim, ok: false, message: `You need $${shortfall} more.` } : aim;
  }

  use(tool: Tool, point: Point): void {
    const cells = footprintAt(this.battlefield.board.grid, point, sizeOf(tool));
    if (this.isOver || cells.length === 0) return;
    if (tool === "sell") this.#sell(cells[0]);
    else this.#build(tool, cells);
  }

  /** Only barriers are cheap enough to lay by dragging. */
  drag(tool: Tool, from: Point, to: Point): void {
    if (tool === "barrier") for (const point of pointsAlong(from, to)) this.use(tool, point);
  }

  update(seconds: number): void {
    if (this.isOver) return;
    this.time += seconds;
    while (this.#waiting.length > 0 && this.#waiting[0].due < this.time) this.#enter(this.#waiting.splice(0, 1)[0]);
    for (const { id } of this.battlefield.advance(seconds).arrived) {
      this.attackers.delete(id);
      this.lives = Math.max(0, this.lives - 1);
    }
    if (seconds > 0) for (const tower of this.towers) this.#fire(tower);
  }

  #build(kind: TowerKind, cells: readonly Cell[]): void {
    if (this.cash < TOWERS[kind].price || !this.battlefield.place(cells).ok) return;
    const tower = { kind, cells, center: centerOf(this.battlefield.board.grid, cells) };
    this.cash -= TOWERS[kind].price;
    this.towers.add(tower);
    for (const cell of cells) this.#towerOn.set(cell, tower);
  }

  #sell(cell: Cell): void {
    const tower = this.#towerOn.get(cell);
    if (!tower) return;
    this.battlefield.remove(tower.cells);
    this.cash += refundFor(tower.kind);
    this.towers.delete(tower);
    for (const freed of tower.cells) this.#towerOn.delete(freed);
  }

  #enter({ kind, health }: Recruit): void {
    const { crowd, spawns } = this.battlefield.board;
    const { speed, flying } = ENEMIES[kind];
    const id = crowd.add({ cell: spawns[this.#entered++ % spawns.length], speed, flying });
    this.attackers.set(id, { kind, health, fullHealth: health });
  }

  #fire(tower: Tower): void {
    const { weapon } = TOWERS[tower.kind];
    if (!weapon || (tower.lastShot && this.time < tower.lastShot.time + weapon.reload)) return;
    // The frame still lists those that another tower has just killed.
    const { frame } = this.battlefield;
    const row = pickTarget(frame, tower.center, weapon.range, (id) => this.attackers.has(id));
    if (row === undefined) return;
    tower.lastShot = { target: { x: frame.x[row], y: frame.y[row] }, time: this.time };
    this.#hurt(frame.ids[row], weapon.damage);
  }

  #hurt(id: number, damage: number): void {
    const attacker = this.attackers.get(id);
    if (!attacker) return;
    attacker.health -= damage;
    if (attacker.health > 0) return;
    this.battlefield.board.crowd.remove(id);
    this.attackers.delete(id);
    this.cash += ENEMIES[attacker.kind].bounty;
  }
}
