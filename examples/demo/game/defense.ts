import { type Cell, type Frame, NO_CELL, type Point } from "mazefield";
import { type Aim, aimFromPreview, centerOf, refusedAim } from "./aim.js";
import type { Battlefield } from "./battlefield.js";
import { ENEMIES, type EnemyKind, PRICES, refundFor, TOWERS, type Tool, type TowerKind } from "./catalog.js";
import { alongFence, orderBlast, orderFence, orderFenceSale } from "./earthworks.js";
import type { GameState } from "./game.js";
import type { Order } from "./order.js";
import { routeNames } from "./routes.js";
import type { Stroke } from "./stroke.js";
import { isLoaded, strengthOf, type Tower, Towers } from "./towers.js";
import { type Recruit, recruitWave } from "./waves.js";

const STARTING_CASH = 300;
const WAVE_BONUS = 15;
const SECONDS_BETWEEN_BLOWS = 0.6;

export interface Attacker {
  readonly kind: EnemyKind;
  readonly fullHealth: number;
  health: number;
  /** Game time at which it last struck a tower. */
  lastBlow?: number;
}

export interface DefenseState extends Pick<Defense, "mode" | "cash" | "lives" | "wave" | "time"> {
  readonly towers: Tower[];
  readonly attackers: [number, Attacker][];
  readonly waiting: Recruit[];
  readonly entered: number;
}

/** A tower that the player has picked up, and the cell by which they hold it. */
export interface Grip {
  readonly tower: Tower;
  readonly cell: Cell;
}

/** An order that may also take a tower down, put one up, or both. */
type TowerOrder = Order & { readonly removes?: Tower; readonly builds?: TowerKind };

/** The tower defense game. The board knows where everyone is and may go; this adds cash, lives and shooting. */
export class Defense {
  readonly mode = "defense";
  readonly specs = TOWERS;
  readonly battlefield: Battlefield;
  towers = new Towers();
  /** By the id that the crowd gave. */
  attackers = new Map<number, Attacker>();
  cash = STARTING_CASH;
  lives = 20;
  wave = 0;
  time = 0;
  /** Goes up whenever the maze changes shape. */
  edits = 0;
  frame: Frame;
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

  /** Whether there is anything to lose by starting afresh. */
  get isUnderWay(): boolean {
    return !this.isOver && (this.wave > 0 || this.cash !== STARTING_CASH);
  }

  get isInWave(): boolean {
    return this.enemyCount > 0 || this.#waiting.length > 0;
  }

  get canSendWave(): boolean {
    return !this.isOver && this.#waiting.length === 0;
  }

  saveState(): DefenseState {
    const { mode, cash, lives, wave, time } = this;
    const lists = { towers: [...this.towers], attackers: [...this.attackers], waiting: this.#waiting };
    return structuredClone({ mode, cash, lives, wave, time, entered: this.#entered, ...lists });
  }

  /** The board must be back at the same moment already. */
  loadState(state: GameState): void {
    if (state.mode !== this.mode) throw new TypeError("that is another kind of game");
    const { cash, lives, wave, time, towers, attackers, waiting, entered } = structuredClone(state);
    Object.assign(this, { cash, lives, wave, time, towers: new Towers(towers), attackers: new Map(attackers) });
    this.#waiting = waiting;
    this.#entered = entered;
    this.edits++;
    this.frame = this.battlefield.board.crowd.advance(0);
  }

  sendWave(): void {
    if (!this.canSendWave) return;
    const { board, closedSpawn } = this.battlefield;
    this.#waiting = recruitWave(++this.wave, this.time, routeNames(board));
    this.cash += WAVE_BONUS;
    if (closedSpawn?.wave === this.wave) board.apply({ spawns: [...board.spawns, closedSpawn.cell] });
  }

  /** With a `grip`, the aim is to put that tower down, whatever the tool. */
  aim(tool: Tool, point: Point, grip?: Grip): Aim | undefined {
    const order = this.#order(tool, point, grip);
    return order && "edit" in order ? this.#judge(order) : order;
  }

  use(tool: Tool, point: Point, grip?: Grip): Aim | undefined {
    const order = this.#order(tool, point, grip);
    if (!order || !("edit" in order)) return order;
    const aim = this.#judge(order);
    return aim.ok ? this.#carryOut(order) : aim;
  }

  /** Only barriers and fences are cheap enough to lay or sell by dragging. */
  drag(tool: Tool, points: readonly Point[], stroke: Stroke): void {
    const { battlefield } = this;
    for (const point of points) {
      if (stroke.hasStopped) return;
      if (tool === "fence") stroke.note(this.use(tool, alongFence(battlefield.board.grid, stroke.start, point)));
      else if (tool === "barrier" || (tool === "sell" && this.#sellsBarrierOrFence(point)))
        stroke.note(this.use(tool, point));
    }
  }

  /** The caller has seen that the cash is there. */
  build(kind: TowerKind, cells: readonly Cell[]): Aim {
    return this.#carryOut(this.#orderTower(kind, cells));
  }

  update(seconds: number): void {
    if (this.isOver) return;
    this.time += seconds;
    while (this.#waiting.length > 0 && this.#waiting[0].due < this.time) this.#enter(this.#waiting.splice(0, 1)[0]);
    const advance = () => this.battlefield.board.crowd.advance(seconds, this.frame);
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

  #sellsBarrierOrFence(point: Point): boolean {
    const cell = this.battlefield.cellAt(point);
    const tower = this.towers.on(cell);
    return tower ? tower.kind === "barrier" : orderFenceSale(this.battlefield, cell, point) !== undefined;
  }

  /** The edit that a tool asks for at a point. Where it asks for none, the aim that says why. */
  #order(tool: Tool, point: Point, grip: Grip | undefined): TowerOrder | Aim | undefined {
    const { battlefield } = this;
    const cell = battlefield.cellAt(point);
    if (this.isOver || cell === NO_CELL) return undefined;
    if (grip) return this.#orderMove(grip, cell);
    const tower = this.towers.on(cell);
    const nothingTo = (verb: string): Aim => ({ ok: false, cells: [cell], message: `Nothing to ${verb} here.` });
    switch (tool) {
      case "move":
        return tower ? { ok: true, cells: tower.cells, message: `Move this ${tower.kind}` } : nothingTo("move");
      case "sell":
        return tower ? this.#orderSale(tower) : (orderFenceSale(battlefield, cell, point) ?? nothingTo("sell"));
      case "fence":
        return orderFence(battlefield, cell, point);
      case "blast":
        return orderBlast(battlefield, cell);
      default:
        return this.#orderTower(tool, battlefield.footprintAt(point, TOWERS[tool].size));
    }
  }

  #orderTower(kind: TowerKind, cells: readonly Cell[]): TowerOrder {
    const { strength, weapon } = TOWERS[kind];
    const edit = { place: cells, strength };
    return { edit, cells, builds: kind, price: PRICES[kind], range: weapon?.range, report: `Built a ${kind}.` };
  }

  #orderSale(tower: Tower): TowerOrder {
    const { kind, cells } = tower;
    const refund = refundFor(kind);
    const words = { offer: `Sell for $${refund}`, report: `Sold a ${kind}.` };
    return { edit: { remove: cells }, cells, removes: tower, price: -refund, ...words };
  }

  /** One edit sells and builds, so a refused move leaves the tower standing. A damaged tower stays damaged. */
  #orderMove({ tower, cell: held }: Grip, cell: Cell): TowerOrder | Aim {
    const { battlefield } = this;
    const { grid } = battlefield.board;
    const { kind } = tower;
    if (cell === held) return { ok: true, cells: tower.cells, message: `Choose a new place for the ${kind}.` };
    const [from, to] = [grid.coords(held), grid.coords(cell)];
    const cells = tower.cells
      .map((part) => grid.coords(part))
      .map(({ x, y }) => grid.cell(x + to.x - from.x, y + to.y - from.y))
      .map((part) => (battlefield.isOnMap(part) ? part : NO_CELL));
    return {
      ...this.#orderTower(kind, cells),
      edit: { remove: tower.cells, place: cells, strength: strengthOf(battlefield.board, tower) },
      removes: tower,
      moved: tower,
      price: 0,
      report: `Moved a ${kind}.`,
    };
  }

  #judge({ edit, cells, price, offer, fence, range, moved }: Order): Aim {
    if (offer) return { ok: true, cells, fence, message: offer };
    const aim = { ...aimFromPreview(cells, this.battlefield.preview(edit)), fence, range, moved };
    const shortfall = price - this.cash;
    return aim.ok && shortfall > 0
      ? { ...aim, ok: false, reason: "cash", message: `You need $${shortfall} more.` }
      : aim;
  }

  #carryOut({ edit, cells, price, report, removes, builds }: TowerOrder): Aim {
    const verdict = this.battlefield.apply(edit);
    if (!verdict.ok) return refusedAim(cells, verdict);
    this.cash -= price;
    this.edits++;
    if (removes) this.towers.delete(removes);
    // A tower that has moved must still finish reloading.
    if (builds)
      this.towers.add({ ...removes, kind: builds, cells, center: centerOf(this.battlefield.board.grid, cells) });
    return { ok: true, cells, message: report };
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
    const [attacker, tower] = [this.attackers.get(id), this.towers.on(cell)];
    if (!attacker || !tower || this.time < (attacker.lastBlow ?? -Infinity) + SECONDS_BETWEEN_BLOWS) return;
    attacker.lastBlow = this.time;
    const { board } = this.battlefield;
    const left = strengthOf(board, tower) - ENEMIES[attacker.kind].blow;
    if (left > 0) {
      board.setStrength(tower.cells, left);
    } else {
      board.remove(tower.cells);
      this.towers.delete(tower);
      this.edits++;
    }
  }

  #fire(tower: Tower): void {
    const { weapon } = TOWERS[tower.kind];
    if (!weapon || !isLoaded(tower, weapon, this.time)) return;
    const { board } = this.battlefield;
    const { crowd } = board;
    const isInSight = (id: number) => {
      const enemy = crowd.get(id);
      return enemy !== undefined && (enemy.flying || board.sees(tower.center, enemy, { overTowers: true }));
    };
    tower.target = crowd.target(tower.center.x, tower.center.y, weapon.range, { where: isInSight, keep: tower.target });
    const target = tower.target === undefined ? undefined : crowd.get(tower.target);
    if (!target) return;
    tower.lastShot = { at: { x: target.x, y: target.y }, time: this.time };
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
