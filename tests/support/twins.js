/** The same field or board on a wasm backend and on the reference, and random things to do to both. */

import assert from "node:assert/strict";
import { reference } from "mazefield";
import { lazyGeometry, randomFence, randomPortal } from "./links.js";
import { randomCells, randomCost } from "./mazes.js";
import { assertSameBytes } from "./validate.js";

/** Half the time on a route, where edits matter most. */
function cellsNear(random, grid, route) {
  if (route.length === 0 || random.chance(0.5)) return randomCells(random, grid);
  const { x, y } = grid.coords(random.pick(route));
  return grid.rect(x, y, random.pick([1, 1, 2]), random.pick([1, 1, 2])).filter((cell) => cell >= 0);
}

export class TwinFields {
  constructor(pathing, maze) {
    this.pathing = pathing;
    this.maze = maze;
    this.fast = pathing.createField(maze);
    // Edits are written straight into the reference, which is rebuilt only when it is next asked something.
    this.plain = reference.createField({ ...maze, solver: "queue" });
    this.isStale = false;
    this.walled = [];
    this.verify();
  }

  /** Makes an edit, and checks the result against a fresh solve. */
  edit(random) {
    const { fast, plain } = this;
    const { grid } = fast;
    const cells = cellsNear(random, grid, fast.path(random.below(grid.size)));
    const write = (layer, targets, value) => {
      for (const cell of targets) plain[layer][cell] = value;
    };
    const roll = random.fraction();
    if (roll < 0.4) {
      fast.block(cells);
      write("blocked", cells, 1);
      this.walled.push(cells);
    } else if (roll < 0.85) {
      const freed = roll < 0.82 ? (this.walled.pop() ?? cells) : cells;
      fast.unblock(freed);
      write("blocked", freed, 0);
    } else if (roll < 0.97) {
      // A field without costs keeps none, or the solver for those would soon never run.
      const cost = plain.costs.some((value) => value > 1) ? randomCost(random) : 1;
      fast.setCost(cells, cost);
      write("costs", cells, cost);
    } else {
      fast.setExits(cells);
      plain.setExits(cells);
    }
    this.isStale = true;
    this.#compareWithFresh();
  }

  /** Adds or takes away a fence or a portal, near a walk half of the time. */
  editLinks(random) {
    const { fast, plain } = this;
    const { grid } = fast;
    const [cell] = cellsNear(random, grid, fast.path(random.below(grid.size)));
    const [method, link] = random.pick([
      ["addFences", randomFence(random, lazyGeometry(grid), cell)],
      ["addPortals", randomPortal(random, lazyGeometry(grid), cell)],
      ["removeFences", random.pick(fast.fences)],
      ["removePortals", random.pick(fast.portals)],
    ]);
    if (!link) return;
    this.#refresh();
    for (const field of [fast, plain]) field[method]([link]);
    assertSameBytes(fast.distances, plain.distances, `distances after ${method}`);
  }

  #compareWithFresh() {
    const { fast, plain } = this;
    const { grid, fences, portals } = fast;
    const { blocked, costs, exits } = plain;
    const fresh =
      this.maze.bodySize || fences.length + portals.length > 0
        ? this.pathing.createField({ ...this.maze, blocked, costs, exits, fences, portals }).distances
        : this.pathing.mazeField(grid, blocked, exits, { costs });
    assertSameBytes(fast.distances, fresh, "repaired and fresh distances");
  }

  query(random) {
    const { fast, plain } = this;
    const [from, to] = [random.below(fast.grid.size), random.below(fast.grid.size)];
    const [method, ...args] = random.pick([
      ["next", from],
      ["path", from],
      ["waypoints", from],
      ["reaches", from],
      ["reaches", randomCells(random, fast.grid)],
      ["findPath", from, to],
      ["findPath", from, to, { closest: true }],
      ["findPath", from, to, { closest: true, fewestTurns: true }],
      [
        "findPath",
        from,
        randomCells(random, fast.grid),
        { reach: random.pick([0, 1, 2.5]), maxCost: random.pick([9, Infinity]) },
      ],
      ["findPath", from, [to, random.below(fast.grid.size)], { avoid: randomCells(random, fast.grid), closest: true }],
      ["connected", from, to],
      ["regions", { avoid: random.pick([[], randomCells(random, fast.grid)]) }],
      ["exitOf", from],
      ["reachable", from, random.pick([3, 20, 600, Infinity])],
      ["findPath", from, random.pick(fast.grid.neighbors(from).flatMap((cell) => fast.grid.neighbors(cell))) ?? to],
    ]);
    this.#refresh();
    assert.deepEqual(fast[method](...args), plain[method](...args), `${method}(${args})`);
  }

  verify() {
    this.#refresh();
    for (const layer of ["blocked", "costs", "distances"]) assertSameBytes(this.fast[layer], this.plain[layer], layer);
    assertSameBytes(this.fast.flow(), this.plain.flow(), "flows");
  }

  #refresh() {
    if (this.isStale) this.plain.rebuild();
    this.isStale = false;
  }
}

export class TwinBoards {
  /** Undefined if the maze has no cell that could be a spawn. */
  static of(pathing, maze, random) {
    const { distances } = reference.createField({ ...maze, maxCost: undefined });
    const connected = [...distances.keys()].filter((cell) => distances[cell] < Infinity);
    if (connected.length === 0) return undefined;
    const spawns = Array.from({ length: random.pick([1, 1, 3, 12]) }, () => random.pick(connected));
    const { maxCost: _, ...options } = { ...maze, spawns };
    if (maze.bodySize) {
      const breach = random.pick(["when-sealed", "when-cheaper"]);
      const { path } = reference.createBoard(options).lanes[0];
      // Past a one-way step there may be no way back.
      const checkpoints = maze.fences ? [random.pick(path), path.at(-1)] : [path.at(-1), random.pick(path)];
      options.routes = { ram: { breach }, tour: { spawns: spawns[0], checkpoints } };
    }
    return new TwinBoards(pathing.createBoard(options), reference.createBoard(options));
  }

  constructor(fast, plain) {
    this.fast = fast;
    this.plain = plain;
  }

  edit(random) {
    const { towers } = this.fast;
    if (towers.length > 0 && random.chance(0.4)) this.#both("remove", [random.pick(towers), random.pick(towers)]);
    else this.#both("place", ...this.#footprint(random));
  }

  query(random) {
    this.#both(random.pick(["check", "preview"]), ...this.#footprint(random));
  }

  verify() {
    for (const layer of ["blocked", "costs", "distances"]) {
      assertSameBytes(this.fast.field[layer], this.plain.field[layer], layer);
    }
    assert.deepEqual(this.fast.lanes, this.plain.lanes);
  }

  #footprint(random) {
    const { grid, lanes } = this.fast;
    const enemies = Array.from({ length: random.pick([0, 3, 30]) }, () => random.below(grid.size));
    return [cellsNear(random, grid, random.pick(lanes).path), { enemies, strength: random.pick([1, 20, 255]) }];
  }

  #both(method, ...args) {
    assert.deepEqual(this.fast[method](...args), this.plain[method](...args), `${method}(${JSON.stringify(args)})`);
  }
}
