// The game that every engine must play to the same bits. To cover a new feature, add a scene.
// It is bundled and runs in bare engines: import only the library, and use nothing of Node or the DOM.

import { hexGrid, squareGrid } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { createHorde } from "mazefield/steering";

const PLACING = { cellSize: 37.3, origin: { x: -0.1, y: 1e6 / 3 } };

/** Each scene is played on each of these, on both backends. */
export const GRIDS = {
  "8-way": squareGrid(70, 33, { ...PLACING, diagonalCost: Math.SQRT2 }),
  "4-way": squareGrid(32, 18, { ...PLACING, diagonals: false }),
  "odd-r": hexGrid(21, 17, PLACING),
  "even-q": hexGrid(33, 20, { ...PLACING, layout: "even-q" }),
};

function mazeOn(grid, random) {
  const costs = new Uint8Array(grid.size).map(() => (random.chance(0.1) ? random.between(2, 9) : 1));
  return { grid, costs, spawns: [0, grid.cell(0, 12)], exits: [grid.size - 1, grid.width - 1] };
}

/** `note` takes numbers, text, typed arrays and plain objects, and adds every bit of them to the scene's hash. */
export const SCENES = {
  geometry({ grid, random, note }) {
    for (let turn = 0; turn < 100; turn++) {
      const cell = random.below(grid.size);
      const { x, y } = grid.center(cell);
      note(x, y, grid.outline(cell), grid.cellAt(x + 99 * random.fraction(), y - 99 * random.fraction()));
    }
  },

  fields({ pathing, grid, random, note }) {
    const field = pathing.createField(mazeOn(grid, random));
    const anyCell = () => random.below(grid.size);
    for (let turn = 0; turn < 40; turn++) {
      field.block([anyCell(), anyCell(), anyCell()]);
      field.unblock(anyCell());
      field.setCost(anyCell(), random.between(1, 255));
      note(field.waypoints(anyCell()), field.findPath(anyCell(), anyCell()), field.reaches(anyCell()));
    }
    note(field.distances, field.flow(), pathing.mazeField(grid, field.blocked, field.exits));
  },

  "a horde after a moving goal"({ pathing, grid, random, note }) {
    const blocked = new Uint8Array(grid.size).map(() => random.chance(0.12));
    const field = pathing.createField({ ...mazeOn(grid, random), blocked, maxCost: 40 });
    const anyCell = () => random.below(grid.size);
    const starts = Array.from({ length: 150 }, (_, agent) => grid.center(agent < 60 ? 99 : anyCell()));
    const x = Float32Array.from(starts, (start) => start.x);
    const y = Float64Array.from(starts, (start) => start.y);
    const horde = createHorde(field);
    const agents = { x, y, speed: starts.map(() => 9 * random.fraction()), radius: 0.3 * grid.cellSize };
    for (let turn = 0; turn < 40; turn++) {
      if (turn % 8 === 0) field.setExits(anyCell());
      field.block(anyCell());
      note(horde.move(agents, turn % 10 === 9 ? 0.6 : 1 / 30), x, y, horde.steer(x[turn] - 50, y[turn]));
      note(field.smooth(field.findPath(anyCell(), anyCell(), { closest: true }), 5));
      note(field.clearLine(starts[60 + turn], { x: x[60 + turn], y: y[60 + turn] }, 7));
    }
  },

  "a horde of all sizes in a siege, under fire"({ pathing, grid, random, note }) {
    const checkpoints = [grid.cell(9, 9), grid.cell(4, 14)];
    const board = pathing.createBoard({ ...mazeOn(grid, random), checkpoints, breach: "when-sealed" });
    for (const cell of grid.rect(7, 0, 1, grid.height)) board.place(cell, { strength: random.between(2, 9) });
    const horde = createHorde(board.route("main"));
    const starts = Array.from({ length: 90 }, () => grid.center(grid.cell(random.below(7), random.below(17))));
    const x = Float64Array.from(starts, (start) => start.x);
    const y = Float32Array.from(starts, (start) => start.y);
    const radii = starts.map(() => random.pick([0, 0.1, 0.2, 0.3, 0.9]) * grid.cellSize);
    const leg = new Uint8Array(starts.length);
    let keep;
    for (let turn = 0; turn < 80; turn++) {
      const { arrived, attacking } = horde.move({ x, y, speed: 6, radius: turn % 2 ? radii : 9, leg }, 1 / 15);
      const tower = attacking.find((cell) => cell >= 0) ?? board.towers[0];
      const center = grid.center(tower);
      const prefer = random.pick(["first", "last", "nearest"]);
      keep = horde.target(center.x, center.y, 150, {
        prefer,
        keep: turn % 4 ? keep : undefined,
        where: (agent) => agent % 3 > 0,
      });
      note(arrived, attacking, x, y, leg, keep ?? -1, horde.within(center.x, center.y, 150));
      if (turn % 20 === 19) board.remove(tower);
      else board.setStrength(tower, random.between(1, 9));
    }
  },

  "a wave among towers, saved and loaded"({ pathing, grid, random, note }) {
    let board = pathing.createBoard(mazeOn(grid, random));
    for (let turn = 1; turn <= 120; turn++) {
      const speed = 1 + 9 * random.fraction();
      board.crowd.add({ cell: random.pick(board.spawns), speed, flying: random.chance(0.2) });
      const cell = random.pick(random.pick(board.lanes).path);
      note(board.preview(cell), board.place(cell));
      if (turn % 9 === 0) note(board.remove(board.towers.slice(0, 2)));
      const { arrived, ids, x, y, remainingCost } = board.crowd.advance(1 / 7);
      note(arrived, ids, x, y, remainingCost);
      if (turn % 50 === 0) board = pathing.loadBoard(JSON.parse(JSON.stringify(board)));
    }
    note(board.placeable({ width: 2, height: 2 }), board.gains(), JSON.stringify(board));
  },

  "enemies on routes, under fire"({ pathing, grid, random, note }) {
    const routes = {
      boss: { bodySize: 3, spawns: grid.cell(2, 2), reach: 3, breach: "when-sealed" },
      ram: { checkpoints: [], breach: "when-cheaper" },
    };
    const checkpoints = [grid.cell(9, 9), grid.cell(14, 4)];
    let board = pathing.createBoard({ ...mazeOn(grid, random), checkpoints, routes });
    for (let turn = 1; turn <= 120; turn++) {
      const { crowd } = board;
      const { name: route, spawns } = random.pick(board.routes);
      const from = random.chance(0.3) ? { x: -99 * random.fraction(), y: grid.origin.y } : undefined;
      const speed = 1 + 9 * random.fraction();
      crowd.add({ cell: random.pick(spawns), speed, flying: random.chance(0.2), route, from });
      const cell = random.pick(random.pick(board.lanes).path);
      note(board.place(cell, { strength: 1 }));
      const frame = crowd.advance(1 / 7);
      const { x, y } = grid.center(cell);
      const target = crowd.target(x, y, 200, { prefer: random.pick(["first", "last", "nearest"]) }) ?? 0;
      note(crowd.within(x, y, 200), crowd.get(target));
      if (turn % 3 === 0) note(crowd.move(target, { route: "ram" }));
      if (turn % 7 === 0) note(crowd.remove(target), board.remove(frame.attacking));
      note(frame);
      if (turn % 50 === 0) board = pathing.loadBoard(JSON.parse(JSON.stringify(board)));
    }
    note(JSON.stringify(board));
  },

  "towers that aim"({ pathing, grid, random, note }) {
    const highGround = new Uint8Array(grid.size).map(
      (_, cell) => grid.coords(cell).x % 5 === 2 && grid.coords(cell).y % 4 === 2,
    );
    const checkpoints = [grid.cell(9, 14)];
    const board = pathing.createBoard({ ...mazeOn(grid, random), highGround, checkpoints, breach: "when-cheaper" });
    const { crowd } = board;
    const towers = [];
    for (let turn = 0; turn < 60; turn++) {
      crowd.add({ cell: random.pick(board.spawns), speed: 1 + 9 * random.fraction(), flying: random.chance(0.2) });
      const cell = random.pick(random.pick(board.lanes).path);
      if (turn % 6 === 0 && board.place(cell, { strength: 2 }).ok) towers.push(grid.center(cell));
      crowd.advance(1 / 7);
      for (const tower of towers) {
        const overTowers = random.chance(0.3);
        const where = (id) => {
          note(id);
          return id % 4 > 0 && board.sees(tower, crowd.get(id), { overTowers });
        };
        const prefer = random.pick(["first", "last", "nearest"]);
        tower.target = crowd.target(tower.x, tower.y, 300, { where, prefer, keep: tower.target });
        note(crowd.within(tower.x, tower.y, 150, { where }), crowd.predict(tower.target ?? 0, 3 * random.fraction()));
      }
    }
  },

  "a map that changes, rolled back"({ pathing, grid, random, note }) {
    const board = pathing.createBoard({ ...mazeOn(grid, random), routes: { late: { spawns: [], reach: 1.5 } } });
    const anyCell = () => random.below(grid.size);
    const snapshots = [];
    board.onChange(note);
    for (let turn = 0; turn < 80; turn++) {
      snapshots.push(board.snapshot());
      const { spawn, route, path } = random.pick(board.lanes);
      board.crowd.add({ cell: spawn, route, speed: 1 + 9 * random.fraction(), flying: random.chance(0.2) });
      const edit = random.pick([
        { remove: board.towers.slice(0, 1), place: path[random.below(6)] ?? spawn },
        {
          terrain: [
            { cells: random.pick(path), blocked: true },
            { cells: anyCell(), cost: 7, route },
          ],
        },
        { routes: { late: { spawns: anyCell(), exits: anyCell() } } },
        { exits: anyCell() },
      ]);
      note(board.preview(edit, { displace: true }), board.apply(edit, { displace: true }), board.crowd.advance(1 / 7));
      if (turn % 9 === 8) board.restore(random.pick(snapshots.slice(-6)));
    }
    note(JSON.stringify(board));
  },

  "fences and portals that come and go"({ pathing, grid, random, note }) {
    const anyCell = () => random.below(grid.size);
    const fenceAt = (from) => ({
      from,
      to: from + (from < grid.width ? 1 : -1) * grid.width,
      oneWay: random.chance(0.5),
    });
    const portalAt = (from) => ({
      from,
      to: (from + random.between(1, grid.size - 1)) % grid.size,
      length: random.between(1, 5),
      oneWay: random.chance(0.5),
    });
    const routes = { ram: { breach: "when-cheaper", checkpoints: [grid.cell(9, 9)] } };
    const portals = [{ from: grid.cell(2, 11), to: grid.size - 4, length: 3 }];
    let board = pathing.createBoard({ ...mazeOn(grid, random), routes, portals, fences: [fenceAt(5)] });
    for (let turn = 1; turn <= 60; turn++) {
      const { spawn, route, path } = random.pick(board.lanes);
      const { crowd, field } = board;
      const id = crowd.add({ cell: spawn, route, speed: 1 + 9 * random.fraction() });
      const edit = random.pick([
        { addFences: [fenceAt(random.pick(path)), fenceAt(anyCell())] },
        { addPortals: [portalAt(random.pick(path))] },
        { removeFences: field.fences.slice(0, 1), removePortals: field.portals.slice(0, 1) },
        { place: random.pick(path), strength: 2 },
      ]);
      note(board.preview(edit), board.apply(edit, { displace: true }), crowd.advance(1 / 7), crowd.predict(id, 1.3));
      note(field.smooth(field.findPath(anyCell(), anyCell(), { closest: true })));
      if (turn % 25 === 0) board = pathing.loadBoard(JSON.parse(JSON.stringify(board)));
    }
    note(board.field.flow(), board.placeable(), board.gains(), JSON.stringify(board));
  },

  plans({ pathing, grid, random, note }) {
    // Small, so that the trials get well past the openings; the plain board is the one that wasm scores as bits.
    const { layout, diagonals, diagonalCost, cellSize } = grid;
    const small =
      grid.kind === "hex"
        ? hexGrid(9, 7, { layout, cellSize })
        : squareGrid(9, 7, { diagonals, diagonalCost, cellSize });
    const plain = { grid: small, spawns: [0, 54], checkpoints: [31], exits: [8] };
    const costs = new Uint8Array(small.size).map(() => random.between(1, 3));
    note(createPlanner(pathing.createBoard(plain), { towers: 30, measure: "shortest" }).run(2500));
    note(createPlanner(pathing.createBoard({ ...plain, costs }), { towers: 5, width: 2, seed: 7 }).run(1500));
  },
};
