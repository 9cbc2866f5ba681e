import type { Cell, Point } from "mazefield";
import { type Aim, aimFromPreview, centerOf, refusedAim } from "./aim.js";
import type { Battlefield } from "./battlefield.js";
import { ENEMIES, type EnemyKind, refundFor, TOWERS, type Tool, type TowerKind } from "./catalog.js";
import type { Stroke } from "./stroke.js";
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

  /** Whether there is anything to lose by starting another game. */
  get isUnderWay(): boolean {
    return !this.isOver && (this.wave > 0 || this.towers.size > 0);
  }

  get canSendWave(): boolean {
    return !this.isOver && this.#waiting.length === 0;
  }

  sendWave(): void {
    if (!this.canSendWave) return;
    this.#waiting = recruitWave(++this.wave, this.time);
    this.cash += WAVE_BONUS;
  }

  /** Cells along each side of what the tool is aimed at. */
  sizeOf(tool: Tool): number {
    return tool === "sell" ? 1 : TOWERS[tool].size;
  }

  aim(tool: Tool, point: Point): Aim | undefined {
    const cells = this.battlefield.footprintAt(point, this.sizeOf(tool));
    if (this.isOver || cells.length === 0) return undefined;
    if (tool === "sell") {
      const tower = this.#towerOn.get(cells[0]);
      if (!tower) return { ok: false, cells, message: "Nothing to sell here." };
      return { ok: true, cells: tower.cells, message: `Sell for $${refundFor(tower.kind)}` };
    }
    const aim = aimFromPreview(cells, this.battlefield.preview(cells));
    const shortfall = TOWERS[tool].price - this.cash;
    return aim.ok && shortfall > 0
      ? { ...aim, ok: false, reason: "cash", message: `You need $${shortfall} more.` }
      : aim;
  }

  use(tool: Tool, point: Point): Aim | undefined {
    const aim = this.aim(tool, point);
    if (!aim?.ok) return aim;
    return tool === "sell" ? this.#sell(aim.cells[0]) : this.#build(tool, aim.cells);
  }

  /** Only barriers are cheap enough to lay by dragging. */
  drag(tool: Tool, points: readonly Point[], stroke: Stroke): void {
    if (tool !== "barrier") return;
    for (const point of points) if (!stroke.hasStopped) stroke.note(this.use(tool, point));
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

  #build(kind: TowerKind, cells: readonly Cell[]): Aim {
    const verdict = this.battlefield.place(cells);
    if (!verdict.ok) return refusedAim(cells, verdict);
    const tower = { kind, cells, center: centerOf(this.battlefield.board.grid, cells) };
    this.cash -= TOWERS[kind].price;
    this.towers.add(tower);
    for (const cell of cells) this.#towerOn.set(cell, tower);
    return { ok: true, cells, message: `Built a ${kind}.` };
  }

  #sell(cell: Cell): Aim | undefined {
    const tower = this.#towerOn.get(cell);
    if (!tower) return undefined;
    this.battlefield.board.remove(tower.cells);
    this.cash += refundFor(tower.kind);
    this.towers.delete(tower);
    for (const freed of tower.cells) this.#towerOn.delete(freed);
    return { ok: true, cells: tower.cells, message: `Sold a ${tower.kind}.` };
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
