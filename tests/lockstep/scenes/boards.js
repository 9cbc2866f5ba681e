import { hexGrid, squareGrid } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { mazeOn } from "./maze.js";

export const BOARD_SCENES = {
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
    note(board.placeable({ width: 2, height: 2 }), board.gains(), JSON.stringify(board), board.checksum());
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

  "pieces, areas, and walkers that spread and are knocked back"({ pathing, grid, random, note }) {
    const checkpoints = [grid.rect(8, 5, 3, 4), [grid.cell(16, 2), grid.cell(15, 13)]];
    let board = pathing.createBoard({ ...mazeOn(grid, random), checkpoints, spread: true });
    let shape = [0, 1, 2, 1].map((x, index) => ({ x, y: Number(index === 3) }));
    for (let turn = 1; turn <= 60; turn++) {
      const { crowd } = board;
      crowd.add({ cell: random.pick(board.spawns), speed: 1 + 9 * random.fraction(), flying: random.chance(0.2) });
      shape = grid.rotate(shape, random.below(6));
      const piece = grid.footprint(random.pick(random.pick(board.lanes).path), shape);
      if (turn % 3 === 0) note(board.preview(piece), board.place(piece));
      const { x, y } = grid.center(random.below(grid.size));
      const target = crowd.target(x, y, 400, { prefer: (id) => (id * 7) % 5 }) ?? 0;
      note(target, crowd.knockBack(target, 4 * random.fraction()), crowd.predict(target, 2), crowd.advance(1 / 3));
      if (turn % 25 === 0) board = pathing.loadBoard(JSON.parse(JSON.stringify(board)));
    }
    note(board.placeable({ shape }), board.gains({ shape }), JSON.stringify(board));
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
    note(createPlanner(pathing.createBoard({ ...plain, checkpoints: [[22, 31, 49]] }), { towers: 12 }).run(1000));
  },
};
