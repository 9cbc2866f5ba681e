import { type Board, type Cell, type Frame, type Lane, NO_CELL, pathing } from "mazefield";
import { levelFromTiled } from "mazefield/tiled";
import Phaser from "phaser";
import { onPress, showTexts } from "./hud.js";
import { isAnyLevelSaved, SaveSlot, type State } from "./save.js";

const TILE = 48;
const ART = { plinth: 12, gun: 13, beetle: 14, wasp: 15 };
const TOWER = { price: 10, refund: 7, range: 2.4 * TILE, reload: 0.6 };
const ENEMY = { speed: 1.8, bounty: 2 };
const WAVES = 8;
const NOTICE_SECONDS = 3;
const DOUBLE_TAP_MS = 400;

const fullHealth = (wave: number) => 2 + 2 * wave;

/** The board holds the rules and moves the enemies, in the map's pixels. The sprites only follow it. */
export class Defense extends Phaser.Scene {
  board!: Board;
  state!: State;
  slot!: SaveSlot;
  towers!: Map<Cell, { plinth: Phaser.GameObjects.Image; gun: Phaser.GameObjects.Image; reload: number }>;
  enemies!: Map<number, { sprite: Phaser.GameObjects.Image; health: number }>;
  pen!: Phaser.GameObjects.Graphics;
  /** Shown in place of the hint, for a while. */
  notice?: { text: string; secondsLeft: number };

  preload() {
    // Phaser needs the tileset embedded in the map.
    this.load.tilemapTiledJSON("map", "glade.tmj");
    this.load.spritesheet("art", "art.png", { frameWidth: TILE });
  }

  create({ isNewGame = false, isFromOtherTab = false }) {
    const map = this.make.tilemap({ key: "map" });
    map.addTilesetImage("art");
    for (const { name } of map.layers) map.createLayer(name, "art");

    // Walls, mud, the spawn and the exit are all marked in Tiled. The keep is solid, so enemies arrive beside it.
    const level = levelFromTiled(this.cache.tilemap.get("map").data);
    this.board = pathing.createBoard({ ...level, reach: 1 });
    this.state = { cash: 60, lives: 10, wave: 0 };
    this.slot = new SaveSlot(this.board);
    this.notice = undefined;
    if (isNewGame) this.save();
    else this.resume(isFromOtherTab ? "Another tab played on, so this is its game." : "Your saved game is back.");

    this.towers = new Map();
    this.enemies = new Map();
    for (const cell of this.board.towers) this.addTower(cell);
    this.pen = this.add.graphics().setDepth(1);
    onPress("wave", () => (this.state.lives === 0 ? this.scene.restart({}) : this.sendWave()));
    onPress("new-game", () => confirm("Give up this game for a new one?") && this.scene.restart({ isNewGame: true }));
    let last = { cell: NO_CELL as Cell, time: 0 };
    this.input.on("pointerdown", ({ worldX, worldY, button, event, wasTouch }: Phaser.Input.Pointer) => {
      const cell = this.board.grid.cellAt(worldX, worldY);
      // The second of a double click would sell what the first built. A browser counts clicks, but not taps.
      const isDoubleTap = wasTouch && cell === last.cell && event.timeStamp - last.time < DOUBLE_TAP_MS;
      last = { cell, time: event.timeStamp };
      if (button === 0 && event.detail <= 1 && !isDoubleTap) this.buildOrSell(cell);
    });
  }

  override update(_time: number, delta: number) {
    const { board, state } = this;
    const seconds = this.ending ? 0 : delta / 1000;
    const wasInWave = board.crowd.size > 0;
    const frame = board.crowd.advance(seconds);
    for (const { id } of frame.arrived) {
      this.removeEnemy(id);
      state.lives = Math.max(0, state.lives - 1);
      this.cameras.main.shake(150, 0.004);
    }
    this.pen.clear();
    this.followEnemies(frame);
    if (!this.ending) this.shoot(seconds);
    if (wasInWave) this.save();

    const { event, worldX, worldY } = this.input.activePointer;
    const pointed = event && this.input.isOver ? board.grid.cellAt(worldX, worldY) : NO_CELL;
    const hint = this.ending ?? this.hover(pointed);
    if (this.notice) this.notice.secondsLeft -= delta / 1000;
    showTexts({
      hint: this.notice && this.notice.secondsLeft > 0 ? this.notice.text : hint,
      status: `Gold ${state.cash}    Lives ${state.lives}    Wave ${state.wave} of ${WAVES}`,
      wave: state.lives === 0 ? "Try again" : "Next wave",
    });
  }

  get ending() {
    if (this.state.lives === 0) return "The keep has fallen.";
    return this.state.wave === WAVES && this.board.crowd.size === 0 ? "The keep is safe. You win!" : undefined;
  }

  notify(text: string) {
    this.notice = { text, secondsLeft: NOTICE_SECONDS };
  }

  /** The game is saved only between waves, so a defeat or a reload goes back to just before the wave. */
  save() {
    if (this.board.crowd.size > 0 || this.state.lives === 0) return;
    if (!this.slot.write(this.board, this.state)) this.notify("This browser will not save your game.");
  }

  resume(greeting: string) {
    try {
      const saved = this.slot.read();
      if (saved) {
        this.board = saved.board;
        this.state = saved.state;
        this.notify(greeting);
      } else if (isAnyLevelSaved()) {
        this.notify("Your saved game is for another map, so this is a new one.");
      }
    } catch {
      this.notify("No saved game could be read, so this is a new one.");
    }
  }

  /** A tab that has fallen behind takes up the newer game, or it would save its own over it. */
  catchUp() {
    const other = this.slot.stateFromOtherTab();
    // A wave under way is ahead of a tab that has yet to finish that wave.
    const isAhead = this.board.crowd.size > 0 && other?.wave === this.state.wave - 1;
    if (other && !isAhead) this.scene.restart({ isFromOtherTab: true });
  }

  /** Draws what a click on `cell` would do, and returns it in words. */
  hover(cell: Cell) {
    const { board, pen } = this;
    this.drawLanes(board.lanes, 0xffffff);
    if (cell === NO_CELL) return "Click to build a tower, and again to sell it.";

    const preview = board.preview(cell);
    const built = this.towers.has(cell);
    const allowed = built || (preview.ok && this.state.cash >= TOWER.price);
    const { x, y } = board.grid.center(cell);
    pen.fillStyle(allowed ? 0xffffff : 0xe2503f, 0.45).fillRoundedRect(x - TILE / 2, y - TILE / 2, TILE, TILE, 9);
    if (allowed) pen.fillStyle(0xffffff, 0.12).fillCircle(x, y, TOWER.range);

    if (built) return `Sell for ${TOWER.refund} gold.`;
    if (!preview.ok) return preview.message;
    if (!allowed) return `A tower costs ${TOWER.price} gold.`;
    this.drawLanes(preview.lanes, 0xffd65c);
    return `Build for ${TOWER.price} gold. The route grows by ${preview.gain.toFixed(1)}.`;
  }

  drawLanes(lanes: readonly Lane[], color: number) {
    this.pen.lineStyle(4, color, 0.7);
    for (const { waypoints } of lanes) {
      this.pen.strokePoints(waypoints.map((cell) => new Phaser.Math.Vector2(this.board.grid.center(cell))));
    }
  }

  buildOrSell(cell: Cell) {
    const { board, state } = this;
    if (this.ending) return;
    const tower = this.towers.get(cell);
    if (tower) {
      board.remove(cell);
      state.cash += TOWER.refund;
      tower.plinth.destroy();
      tower.gun.destroy();
      this.towers.delete(cell);
    } else if (state.cash >= TOWER.price && board.place(cell).ok) {
      state.cash -= TOWER.price;
      this.addTower(cell);
    }
    this.save();
  }

  addTower(cell: Cell) {
    const { x, y } = this.board.grid.center(cell);
    this.towers.set(cell, {
      plinth: this.add.image(x, y, "art", ART.plinth),
      gun: this.add.image(x, y, "art", ART.gun),
      reload: TOWER.reload,
    });
  }

  shoot(seconds: number) {
    const { crowd } = this.board;
    for (const tower of this.towers.values()) {
      const { gun } = tower;
      tower.reload -= seconds;
      // Of the enemies in range, the one with the least way left.
      const id = crowd.target(gun.x, gun.y, TOWER.range);
      const enemy = id === undefined ? undefined : this.enemies.get(id);
      if (id === undefined || !enemy) continue;
      const { x, y } = enemy.sprite;
      gun.setRotation(Phaser.Math.Angle.Between(gun.x, gun.y, x, y));
      if (tower.reload > 0) continue;

      tower.reload = TOWER.reload;
      const shot = this.add.circle(gun.x, gun.y, 4, 0x2b3245);
      this.tweens.add({ targets: shot, x, y, duration: 90, onComplete: () => shot.destroy() });
      if (--enemy.health > 0) continue;
      this.state.cash += ENEMY.bounty;
      this.removeEnemy(id);
    }
  }

  /** The whole wave lines up off the screen and walks in, so it needs no timer. */
  sendWave() {
    const { board, state } = this;
    if (this.ending || board.crowd.size > 0) return;
    state.wave++;
    const [cell] = board.spawns;
    const { y } = board.grid.center(cell);
    for (let place = 1; place <= 4 + 2 * state.wave; place++) {
      board.crowd.add({ cell, speed: ENEMY.speed, flying: place % 7 === 0, from: { x: -place * TILE, y } });
    }
  }

  followEnemies({ ids, x, y, dx, dy, cell, flying }: Frame) {
    const { board, state, pen } = this;
    ids.forEach((id, row) => {
      const { sprite, health } = this.enemies.get(id) ?? this.addEnemy(id, flying[row] ? ART.wasp : ART.beetle);
      sprite.setPosition(x[row], y[row]).setRotation(Math.atan2(dy[row], dx[row]));
      pen.fillStyle(0x38222b).fillRect(x[row] - 14, y[row] - 23, 28, 5);
      pen.fillStyle(0xb6f26b).fillRect(x[row] - 13, y[row] - 22, (26 * health) / fullHealth(state.wave), 3);
      // A cost steers walkers round the mud. Slowing them in it is up to the game.
      if (!flying[row]) board.crowd.setSpeed(id, ENEMY.speed / board.field.costs[cell[row]]);
    });
  }

  addEnemy(id: number, art: number) {
    const enemy = { sprite: this.add.image(0, 0, "art", art).setDepth(2), health: fullHealth(this.state.wave) };
    this.enemies.set(id, enemy);
    return enemy;
  }

  removeEnemy(id: number) {
    this.board.crowd.remove(id);
    this.enemies.get(id)?.sprite.destroy();
    this.enemies.delete(id);
  }
}
