import { type Cell, type Frame, NO_CELL, type Point } from "mazefield";
import { type Aim, aimFromPreview, centerOf, refusedAim } from "./aim.js";
import type { Battlefield } from "./battlefield.js";
import { ENEMIES, type EnemyKind, refundFor, TOWERS, type Tool, type TowerKind } from "./catalog.js";
import { routeNames } from "./routes.js";
import type { Stroke } from "./stroke.js";
import type { Tower } from "./tower.js";
import { type Recruit, recruitWave } from "./waves.js";

const WAVE_BONUS = 15;
const SECONDS_BETWEEN_BLOWS = 0.6;

export interface Attacker {
  readonly kind: EnemyKind;
  readonly fullHealth: number;
  health: number;
  /** Game time at which it last struck a tower. */
  lastBlow?: number;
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
  /** How many towers have gone up or come down. */
  edits = 0;
  frame: Frame;
  readonly #towerOn = new Map<Cell, Tower>();
  #waiting: Recruit[] = [];
  #entered = 0;

  constructor(battlefield: Battlefield) {
    this.battlefield = battlefield;
    this.frame = battlefield.board.crowd.advance(0);
  }

  get enemyCount(): number {
    return this.battlefield.board.crowd.size;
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
    this.#waiting = recruitWave(++this.wave, this.time, routeNames(this.battlefield.board));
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
    const aim = aimFromPreview(cells, this.battlefield.preview(cells, TOWERS[tool].strength));
    const shortfall = TOWERS[tool].price - this.cash;
    return aim.ok && shortfall > 0
      ? { ...aim, ok: false, reason: "cash", message: `You need $${shortfall} more.` }
      : aim;
  }

  use(tool: Tool, point: Point): Aim | undefined {
    const aim = this.aim(tool, point);
    if (!aim?.ok) return aim;
    return tool === "sell" ? this.#sell(aim.cells[0]) : this.build(tool, aim.cells);
  }

  /** Only barriers are cheap enough to lay or sell by dragging. */
  drag(tool: Tool, points: readonly Point[], stroke: Stroke): void {
    for (const point of points) {
      const isOnBarrier = this.#towerOn.get(this.battlefield.cellAt(point))?.kind === "barrier";
      const applies = tool === "sell" ? isOnBarrier : tool === "barrier";
      if (applies && !stroke.hasStopped) stroke.note(this.use(tool, point));
    }
  }

  update(seconds: number): void {
    if (this.isOver) return;
    this.time += seconds;
    while (this.#waiting.length > 0 && this.#waiting[0].due < this.time) this.#enter(this.#waiting.splice(0, 1)[0]);
    const advance = () => this.battlefield.board.crowd.advance(seconds);
    this.frame = seconds > 0 && this.enemyCount > 0 ? this.battlefield.step(advance) : advance();
    for (const { id } of this.frame.arrived) {
      this.attackers.delete(id);
      this.lives = Math.max(0, this.lives - 1);
    }
    if (seconds === 0) return;
    for (const tower of this.towers) this.#fire(tower);
    this.frame.attacking.forEach((cell, row) => {
      if (cell !== NO_CELL) this.#strike(this.frame.ids[row], cell);
    });
  }

  /** The caller has seen that the cash is there. */
  build(kind: TowerKind, cells: readonly Cell[]): Aim {
    const { price, strength } = TOWERS[kind];
    const verdict = this.battlefield.place(cells, strength);
    if (!verdict.ok) return refusedAim(cells, verdict);
    const tower = { kind, cells, strength, center: centerOf(this.battlefield.board.grid, cells) };
    this.cash -= price;
    this.edits++;
    this.towers.add(tower);
    for (const cell of cells) this.#towerOn.set(cell, tower);
    return { ok: true, cells, message: `Built a ${kind}.` };
  }

  #sell(cell: Cell): Aim | undefined {
    const tower = this.#towerOn.get(cell);
    if (!tower) return undefined;
    this.#remove(tower);
    this.cash += refundFor(tower.kind);
    return { ok: true, cells: tower.cells, message: `Sold a ${tower.kind}.` };
  }

  #remove(tower: Tower): void {
    this.battlefield.board.remove(tower.cells);
    this.edits++;
    this.towers.delete(tower);
    for (const freed of tower.cells) this.#towerOn.delete(freed);
  }

  #enter({ kind, health }: Recruit): void {
    const { board } = this.battlefield;
    const { speed, flying, route } = ENEMIES[kind];
    const { spawns } = board.route(route);
    const id = board.crowd.add({ cell: spawns[this.#entered++ % spawns.length], speed, flying, route });
    this.attackers.set(id, { kind, health, fullHealth: health });
  }

  /** The board learns what is left of the tower, so that others make for the weak spot. */
  #strike(id: number, cell: Cell): void {
    // Since the frame was taken, the one may have been shot and the other broken.
    const [attacker, tower] = [this.attackers.get(id), this.#towerOn.get(cell)];
    if (!attacker || !tower || this.time < (attacker.lastBlow ?? -Infinity) + SECONDS_BETWEEN_BLOWS) return;
    attacker.lastBlow = this.time;
    tower.strength -= ENEMIES[attacker.kind].blow;
    if (tower.strength > 0) this.battlefield.board.setStrength(tower.cells, tower.strength);
    else this.#remove(tower);
  }

  #fire(tower: Tower): void {
    const { weapon } = TOWERS[tower.kind];
    if (!weapon || (tower.lastShot && this.time < tower.lastShot.time + weapon.reload)) return;
    const { board } = this.battlefield;
    const { crowd } = board;
    const isInSight = (id: number) => {
      const enemy = crowd.get(id);
      return enemy !== undefined && (enemy.flying || board.sees(tower.center, enemy, { overTowers: true }));
    };
    const id = crowd.target(tower.center.x, tower.center.y, weapon.range, { where: isInSight, keep: tower.targetId });
    tower.targetId = id;
    const target = id === undefined ? undefined : crowd.get(id);
    if (!target) return;
    tower.lastShot = { target, time: this.time };
    const victims = weapon.splash ? crowd.within(target.x, target.y, weapon.splash) : [target.id];
    for (const victim of victims) this.#hurt(victim, weapon.damage);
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
