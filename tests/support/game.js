import assert from "node:assert/strict";
import { NO_CELL, reference, wasm } from "mazefield";
import { OracleBoard } from "../oracle/board.js";
import { changesBetween, copyOf, tryEdit } from "../oracle/edit.js";
import { randomEdit } from "./edits.js";
import { assertColumns, assertEnemy, assertFilteredQueries, assertQueries, COLUMNS } from "./enemies.js";
import { randomCells, randomShape } from "./levels.js";
import { distanceToOutline, pointIn, surroundings } from "./positions.js";

// Node's assertions, since a game makes thousands and they cost a fraction of what `expect` does.

function assertVerdict({ message, ...verdict }, expected) {
  assert.deepEqual(verdict, expected);
  if (!verdict.ok) assert.match(message, /^[A-Z].+\.$/);
}

/** The oracle's answer is undefined where the board must throw. */
function assertAnswer(act, expected) {
  if (expected === undefined) assert.throws(act, RangeError);
  else assert.equal(act(), expected);
}

const arraysOf = ({ routes }) =>
  routes.map(({ fields }) => fields.flatMap(({ blocked, costs, distances }) => [blocked, costs, distances]));

/** Each route must have the arrays that it had, unless an edit `mayPart` it from an earlier route that it shared any with. */
function assertArraysStay(board, before, mayPart) {
  for (const [route, arrays] of arraysOf(board).entries()) {
    if (mayPart && before.slice(0, route).some(([blocked]) => blocked === before[route][0])) continue;
    assert.ok(
      arrays.every((array, index) => array === before[route][index]),
      `route ${route} has new arrays`,
    );
  }
}

/** Random moves made on a board and on the oracle, which must agree on every answer. */
export class Game {
  /** How often each reason, and each other event worth having, has come up. */
  seen;
  #changes = [];
  #expectedChanges = [];
  #hover = [0];
  /** The last frame, and the enemies as they were then. */
  #lastFrame;
  /** Each with the oracle and the save of its time. */
  #snapshots = [];

  constructor(pathing, level, random, seen) {
    Object.assign(this, { pathing, random, seen, grid: level.grid, oracle: new OracleBoard(level) });
    this.#adopt(pathing.createBoard({ ...level, solver: random.pick(["queue", "queue", "scan"]) }));
  }

  build() {
    this.#tryToBuild(this.#footprint(), this.#ownEnemies());
  }

  /** Walls in one of the game's own enemies, which chance alone seldom does. */
  corner() {
    const [cell] = this.#cells(1);
    this.#tryToBuild(this.#ringAround(cell), {
      enemiesByRoute: { [this.random.pick(this.oracle.routes).name]: [cell] },
    });
  }

  editLinks() {
    this.edit(0.4);
  }

  edit(linkChance = 0) {
    const edit = randomEdit(this.random, this.oracle, this.#strength(), linkChance);
    const options = { ...this.#ownEnemies(), displace: this.random.chance(0.5) };
    this.#tryToEdit(edit, edit, options, () => this.board.apply(edit, options));
  }

  /** Builds on a walker, who is to be moved aside. */
  displace() {
    const { random, oracle } = this;
    const anchor = random.pick(oracle.crowd.destinations()) ?? 0;
    const place = oracle.geometry.rect(anchor, random.between(1, 2), random.between(1, 2));
    const options = { ...this.#ownEnemies(), displace: true, strength: this.#strength() };
    this.#tryToEdit(place, { place, strength: options.strength }, options, () => this.board.place(place, options));
  }

  placeableWithDisplacing() {
    const { geometry } = this.oracle;
    const [width, options] = [this.random.between(1, 2), { ...this.#ownEnemies(), displace: true }];
    const isOk = (cell) => this.board.check(geometry.rect(cell, width, 1), options).ok;
    assert.deepEqual(
      [...this.board.placeable({ ...options, width })],
      geometry.cells.map((cell) => Number(isOk(cell))),
    );
  }

  snapshot() {
    this.#snapshots.push([this.board.snapshot(), copyOf(this.oracle), JSON.stringify(this.board)]);
  }

  restore() {
    const [snapshot, oracle, text] = this.random.pick(this.#snapshots) ?? [];
    if (!snapshot) return;
    const before = arraysOf(this.board);
    this.board.restore(snapshot);
    assertArraysStay(this.board, before, false);
    assert.equal(JSON.stringify(this.board), text);
    this.#become(copyOf(oracle), changesBetween(this.oracle, oracle));
    this.#saw("restored");
  }

  sell() {
    const cells = [...this.oracle.towers.filter(() => this.random.chance(0.15)), ...this.#cells(2), NO_CELL];
    const sold = this.oracle.sell(cells);
    assert.equal(this.board.remove(cells), sold.length);
    this.#expectChange("remove", sold);
  }

  setCost() {
    const [cells, cost] = [this.#cells(this.random.below(5)), this.random.pick([1, 1, 2, 7, 255])];
    this.board.setCost(cells, cost);
    this.#expectChange("cost", this.oracle.setCost(cells, cost));
  }

  setStrength() {
    const [cells, strength] = [
      [...this.oracle.towers.filter(() => this.random.chance(0.3)), ...this.#cells(1)],
      this.#strength(),
    ];
    this.board.setStrength(cells, strength);
    this.#expectChange("cost", this.oracle.setStrength(cells, strength));
  }

  laneFrom() {
    const route = this.random.pick(this.oracle.routes);
    const [cell, leg] = [this.#cells(1)[0], this.random.below(route.legs.length)];
    assert.deepEqual(
      this.board.route(route.name).laneFrom(cell, leg),
      route.laneFrom(cell, leg, this.oracle.strengths),
    );
  }

  gains() {
    const rect = { width: this.random.between(1, 2), height: this.random.between(1, 2) };
    assert.deepEqual([...this.board.gains(rect)], this.oracle.gains(rect));
  }

  surveyShape() {
    const { random, board, oracle } = this;
    const [shape, strength, own] = [randomShape(random), this.#strength(), this.#ownEnemies()];
    assert.deepEqual([...board.placeable({ shape, ...own })], oracle.placeable({ shape, ...own }));
    const gains = oracle.gains({ shape, strength });
    assert.deepEqual([...board.gains({ shape, strength })], gains);
    assert.deepEqual(
      [...board.placeable({ shape, displace: true })],
      oracle.footprints({ shape }).map((cells) => Number(board.check(cells, { displace: true }).ok)),
    );
    if (gains.some(Boolean)) this.#saw("shape that gains");
  }

  /** Walls a cell of a checkpoint, or clears one. */
  editCheckpoint() {
    const { random } = this;
    const cell = random.pick(this.oracle.routes.flatMap(({ areas }) => areas.flat())) ?? 0;
    const edit = { terrain: [{ cells: [cell], blocked: random.chance(0.5) }] };
    const options = { displace: random.chance(0.5) };
    this.#tryToEdit(edit, edit, options, () => this.board.apply(edit, options));
  }

  knockBack() {
    const [id, length] = [this.#anyId(), this.random.pick([0, 0.25, 1, 1.5, 3 * this.random.fraction(), 99])];
    const [gone, expected] = [this.board.crowd.knockBack(id, length), this.oracle.crowd.knockBack(id, length)];
    // The oracle measures a way in by other arithmetic.
    assert.ok(Math.abs(gone - expected) < 1e-9, `enemy ${id} went ${gone} of ${length}, and not ${expected}`);
    if (gone > 1) this.#saw(gone === length ? "knocked back" : "stopped short");
  }

  /** Half of the time the pointer has not moved, so that a stale answer would show. */
  preview() {
    if (this.random.chance(0.5)) this.#hover = this.#footprint();
    const [own, strength] = [this.#ownEnemies(), this.#strength()];
    const verdict = this.oracle.check(this.#hover, own.enemies, own.enemiesByRoute);
    const expected = { ...verdict, ...this.oracle.outlook(this.#hover, strength) };
    assertVerdict(this.board.preview(this.#hover, { ...own, strength }), expected);
    if (expected.gain > 0) this.#saw("detour");
    if (expected.lanes.some(({ breaches }) => breaches.length > 0)) this.#saw("breach");
  }

  placeable() {
    const { random } = this;
    const options = {
      width: random.between(1, 3),
      height: random.between(1, 2),
      crowd: random.chance(0.8),
      ...this.#ownEnemies(),
    };
    assert.deepEqual([...this.board.placeable(options)], this.oracle.placeable(options));
  }

  spawn() {
    const { random, oracle } = this;
    const { route, leg } = random.chance(0.5) ? this.#anyLeg() : {};
    const { spawns, checkpoints } = oracle.route(route);
    const cell = random.chance(0.4)
      ? (random.pick([...spawns, ...checkpoints.flat()]) ?? 0)
      : random.below(this.grid.size);
    const from = random.chance(0.1) ? this.#near(cell, 4) : undefined;
    const enemy = { cell, speed: this.#speed(), flying: random.chance(0.2), route, leg, from };
    assertAnswer(() => this.board.crowd.add(enemy), oracle.crowd.add(enemy));
  }

  shoot() {
    const { crowd } = this.oracle;
    const [slowed, killed, speed] = [this.#anyId(), this.#anyId(), this.#speed()];
    assert.equal(this.board.crowd.setSpeed(slowed, speed), crowd.setSpeed(slowed, speed));
    assert.equal(this.board.crowd.remove(killed), crowd.remove(killed));
  }

  move() {
    const { route, leg } = this.#anyLeg();
    const [id, to] = [this.#anyId(), this.random.pick([{}, { leg: 0 }, { route }, { route, leg }])];
    if (this.random.chance(0.4)) [to.cell] = this.#cells(1);
    const expected = this.oracle.crowd.move(id, to);
    assertAnswer(() => this.board.crowd.move(id, to), expected);
    if (expected !== false) this.#saw(expected ? "moved" : "not moved");
  }

  aim() {
    const { random, grid } = this;
    const circle = { ...this.#near(random.below(grid.size), 1), radius: 6 * random.fraction() * grid.cellSize };
    const flying = random.pick([undefined, undefined, true, false]);
    if (assertQueries(this.board.crowd, this.#enemies(), { ...circle, flying }) > 1) this.#saw("choice of targets");
  }

  /** Aims with `where` and `keep`. */
  aimFiltered() {
    const { random, grid } = this;
    const enemies = this.#enemies();
    const circle = { ...this.#near(random.below(grid.size), 1), radius: 9 * random.fraction() * grid.cellSize };
    const query = { ...circle, flying: random.pick([undefined, undefined, true, false]), keep: this.#anyId() };
    const accepted = new Set(enemies.filter(() => random.chance(0.4)).map(({ id }) => id));
    const asked = assertFilteredQueries(this.board.crowd, enemies, query, accepted);
    if (asked.at(-1) === query.keep && accepted.has(query.keep)) this.#saw("kept");
    if (asked.length > 2) this.#saw("passed over");
  }

  /** Holds `sees` to the distance from the line to the outline of every cell. */
  look() {
    const { random, grid, oracle } = this;
    const ends = [random.pick(oracle.towers) ?? random.below(grid.size), random.below(grid.size)];
    const [a, b] = ends.map((cell) => pointIn(random, { grid }, cell));
    const touches = (outline) => distanceToOutline(outline, a, b) < 1e-9;
    // A line may run along the jagged edge of a hex grid, but not over it.
    const leavesGrid = surroundings(grid, 1 - 1e-6).some(touches);
    const walls = oracle.geometry.cells.filter(
      (cell) => oracle.blocked[cell] && !ends.includes(cell) && touches(grid.outline(cell)),
    );
    const isLow = (cell) => oracle.highGround[cell] || oracle.strengths.has(cell);
    const [plain, overTowers] = [!leavesGrid && walls.length === 0, !leavesGrid && walls.every(isLow)];
    assert.deepEqual([this.board.sees(a, b), this.board.sees(b, a)], [plain, plain]);
    assert.equal(this.board.sees(a, b, { overTowers: true }), overTowers);
    this.#saw(plain ? "seen" : overTowers ? "seen over towers" : "hidden");
  }

  /** Builds right in front of a walker, which is how one comes to attack. */
  ambush() {
    const { oracle } = this;
    const walker = this.random.pick(oracle.crowd.walkers);
    if (!walker) return;
    const ring = oracle
      .route(walker.route)
      .body(walker.step?.to ?? walker.from)
      .flatMap((cell) => this.#ringAround(cell));
    const held = oracle.crowd.heldCells();
    for (const cell of new Set(ring)) if (!held.includes(cell)) this.#tryToBuild([cell], {});
  }

  advance() {
    const seconds = this.random.pick([0, 1 / 60, 0.25, 0.5, 1, 2 * this.random.fraction()]);
    const predicted = this.oracle.crowd.enemies.map(({ id }) => ({ id, ...this.board.crowd.predict(id, seconds) }));
    const frame = this.board.crowd.advance(
      seconds,
      seconds === 0.5 || seconds === 1 ? this.#lastFrame?.[0] : undefined,
    );
    const moved = Array.from(frame.ids, (id, row) => ({ id, x: frame.x[row], y: frame.y[row] }));
    const ended = [...moved, ...frame.arrived.map(({ id, x, y }) => ({ id, x, y }))];
    assert.deepEqual(
      predicted,
      ended.sort((a, b) => a.id - b.id),
    );
    const arrived = this.oracle.crowd.advance(seconds);
    assert.equal(frame.arrived.length, arrived.length);
    for (const [index, enemy] of arrived.entries()) {
      assertEnemy(frame.arrived[index], this.oracle.crowd, enemy);
      this.#saw(enemy.flying ? "landed" : "arrived");
    }
    assert.deepEqual(frame.passed, this.oracle.crowd.passed);
    if (frame.passed.length > 0) this.#saw("passed");
    this.#lastFrame = [frame, this.#enemies()];
    assertColumns(...this.#lastFrame, this.random.chance(0.03) ? undefined : ["ids", "x", "y"]);
  }

  /** One column at a time, so that each is sometimes first read after kills, moves and edits. */
  readLastFrame() {
    if (this.#lastFrame) assertColumns(...this.#lastFrame, [this.random.pick(Object.keys(COLUMNS))]);
  }

  /** Play goes on on the other backend. */
  saveAndLoad() {
    const text = JSON.stringify(this.board);
    this.pathing = this.pathing.backend === "wasm" ? reference : wasm;
    this.#adopt(this.pathing.loadBoard(JSON.parse(text)));
    assert.equal(JSON.stringify(this.board), text);
  }

  assertInStep() {
    const { board, oracle } = this;
    assert.deepEqual([...board.field.blocked], oracle.blocked);
    assert.deepEqual([...board.field.costs], oracle.costs);
    assert.deepEqual([...board.field.distances], oracle.field.distances);
    assert.deepEqual(
      board.routes.map(({ fields }) => fields.map(({ distances }) => [...distances])),
      oracle.routes.map(({ legs }) => legs.map(({ field }) => field.distances)),
    );
    assert.deepEqual(
      board.routes.map(({ spawns, exits, fields }) => [spawns, exits, fields.at(-1).exits, [...fields[0].costs]]),
      oracle.routes.map(({ spawns, exits, costs }) => [spawns, exits, exits, costs]),
    );
    assert.deepEqual({ fences: board.field.fences, portals: board.field.portals }, oracle.links);
    assert.deepEqual(board.towers, oracle.towers);
    assert.deepEqual(board.lanes, oracle.lanes());
    assert.deepEqual(this.#changes.splice(0), this.#expectedChanges.splice(0));
    assert.equal(board.crowd.size, oracle.crowd.enemies.length);
    for (const enemy of oracle.crowd.enemies) {
      const actual = board.crowd.get(enemy.id);
      assertEnemy(actual, oracle.crowd, enemy);
      assert.ok(oracle.crowd.mayBe(enemy), `enemy ${enemy.id} is in a wall or shut in`);
      if (enemy.step?.isPortal) this.#saw("in a portal");
      if (actual.attacking !== NO_CELL) this.#saw("attacking");
    }
  }

  /** `change` is the edit, or the footprint that stands for it. */
  #tryToEdit(change, edit, options, make) {
    const { board } = this;
    const { verdict, lanes, gain, after, displaced, changes } = tryEdit(this.oracle, edit, options);
    const before = arraysOf(board);
    assertVerdict(board.check(change, options), verdict);
    assertVerdict(board.preview(change, options), { ...verdict, lanes, gain });
    assertArraysStay(board, before, false);
    assertVerdict(make(), verdict);
    assertArraysStay(board, before, verdict.ok);
    this.#saw(verdict.reason ?? "edited");
    if (!verdict.ok) return;
    this.#become(after, changes);
    if (displaced > 0) this.#saw("displaced");
    for (const cell of changes.cost) {
      const { blocked, highGround, unbuildable, cost, strength } = board.tile(cell);
      assert.deepEqual(
        [blocked, highGround, unbuildable, cost, strength],
        [
          after.routes[0].walls[cell] === 1,
          after.highGround[cell],
          after.unbuildable[cell],
          after.costs[cell],
          after.strengths.get(cell) ?? 0,
        ],
      );
    }
  }

  #become(oracle, changes) {
    this.oracle = oracle;
    for (const [type, cells] of Object.entries(changes)) this.#expectChange(type, cells);
  }

  #tryToBuild(footprint, own) {
    const strength = this.#strength();
    const expected = this.oracle.check(footprint, own.enemies, own.enemiesByRoute);
    assertVerdict(this.board.check(footprint, own), expected);
    assertVerdict(this.board.place(footprint, { ...own, strength }), expected);
    this.#saw(expected.reason ?? "built");
    if (expected.ok) this.#expectChange("place", this.oracle.build(footprint, strength));
  }

  #enemies() {
    return this.oracle.crowd.enemies.map(({ id }) => this.board.crowd.get(id));
  }

  #anyId() {
    return this.oracle.crowd.lastId + 1 - this.random.below(8);
  }

  #anyLeg() {
    const { name, legs } = this.random.pick(this.oracle.routes);
    return { route: name, leg: this.random.below(legs.length) };
  }

  /** A world position up to this many cells from a centre. */
  #near(cell, cells) {
    const { x, y } = this.grid.center(cell);
    const offset = () => (2 * this.random.fraction() - 1) * cells * this.grid.cellSize;
    return { x: x + offset(), y: y + offset() };
  }

  #adopt(board) {
    this.board = board;
    this.#snapshots = [];
    board.onChange((change) => this.#changes.push(change));
  }

  #expectChange(type, cells) {
    if (cells.length > 0) this.#expectedChanges.push({ type, cells });
  }

  #saw(event) {
    this.seen[event] = (this.seen[event] ?? 0) + 1;
  }

  #speed() {
    return this.random.pick([0, 0.5, 1, 1, Math.SQRT2, 4 * this.random.fraction()]);
  }

  #cells(count) {
    return randomCells(this.random, this.grid.size, count);
  }

  #ownEnemies() {
    const { random } = this;
    const some = () => [...this.#cells(random.below(4)), NO_CELL];
    return {
      enemies: random.chance(0.5) ? undefined : some(),
      enemiesByRoute: random.chance(0.7) ? undefined : { [random.pick(this.oracle.routes).name]: some() },
    };
  }

  /** A board where nobody breaches is left to save no strengths. */
  #strength() {
    return this.oracle.routes.every(({ breach }) => breach === "never") ? 255 : this.random.pick([1, 2, 6, 40, 255]);
  }

  #footprint() {
    const { random, oracle } = this;
    const [anywhere] = this.#cells(1);
    return random.pick([
      () => [anywhere],
      () => [random.pick(random.pick(oracle.lanes()).path)],
      () => oracle.geometry.rect(anywhere, random.between(1, 3), random.between(1, 3)),
      () => this.#cells(random.between(2, 4)),
      () => [anywhere, ...this.#ringAround(anywhere)],
      () => this.#ringAround(random.pick(oracle.crowd.destinations()) ?? anywhere),
    ])();
  }

  /** The free cells around one, which is how enemies get shut in. */
  #ringAround(cell) {
    const ring = this.oracle.geometry.steps[cell].filter(({ to, span }) => span === 1 && !this.oracle.blocked[to]);
    return ring.length > 0 ? ring.map(({ to }) => to) : [cell];
  }
}
