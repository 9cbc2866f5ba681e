// Edits, by making the whole board again from changed options.

import { OracleBoard, sorted } from "./board.js";
import { cellsOfStep } from "./crowd.js";
import { editLinks } from "./links.js";

const sameSet = (a, b) => String(sorted(a)) === String(sorted(b));
const refusal = (reason, cells, routes = []) => ({ ok: false, reason, cells: sorted(cells), routes });

/** All that a board's map is made from, in arrays of its own. */
function optionsOf(board) {
  const routes = board.routes.map(
    ({ name, spawns, exits, checkpoints, bodySize, reach, reachThroughWalls, breach, spread, walls, costs }) => ({
      ...{ name, spawns, exits, checkpoints, bodySize, reach, reachThroughWalls, breach, spread },
      ...{ blocked: [...walls], costs: [...costs] },
    }),
  );
  const mask = (values) => board.geometry.cells.map((cell) => Boolean(values[cell]));
  return { routes, ...board.links, highGround: mask(board.highGround), unbuildable: mask(board.unbuildable) };
}

function remade(board, { routes: [main, ...others], ...masks }, strengths) {
  const routes = Object.fromEntries(others.map((route) => [route.name, route]));
  const copy = new OracleBoard({ grid: board.grid, ...masks, ...main, routes }, new Map(strengths));
  copy.crowd.lastId = board.crowd.lastId;
  copy.crowd.enemies = board.crowd.enemies.map((enemy) => board.crowd.underWay(enemy));
  return copy;
}

export function copyOf(board) {
  return remade(board, optionsOf(board), board.strengths);
}

function editedOptions(board, edit) {
  const options = optionsOf(board);
  for (const { cells, blocked, highGround, unbuildable, cost, route: only } of edit.terrain ?? []) {
    const routes = options.routes.filter(({ name }) => name === (only ?? name));
    for (const cell of cells) {
      for (const route of routes) {
        if (blocked !== undefined) route.blocked[cell] = Number(blocked);
        if (highGround) route.blocked[cell] = 1;
        route.costs[cell] = cost ?? route.costs[cell];
      }
      if (blocked !== undefined && (only ?? "main") === "main") options.highGround[cell] = false;
      options.highGround[cell] = highGround ?? options.highGround[cell];
      options.unbuildable[cell] = unbuildable ?? options.unbuildable[cell];
    }
  }
  for (const key of ["spawns", "exits"]) {
    for (const route of options.routes) {
      const shared = sameSet(route[key], board.routes[0][key]) ? edit[key] : undefined;
      route[key] = [...new Set(edit.routes?.[route.name]?.[key] ?? shared ?? route[key])];
    }
  }
  return { ...options, ...editLinks(board.links, edit) };
}

const wallDiffers = (a, b, cell) =>
  !a.highGround[cell] !== !b.highGround[cell] ||
  a.routes.some(({ walls }, at) => walls[cell] !== b.routes[at].walls[cell]);

/** The cells of a "cost" change between two boards, strengths apart. */
function changedGround(a, b) {
  const movedEnds = a.routes.flatMap((route, at) =>
    ["spawns", "exits"].flatMap((key) => {
      const [was, is] = [route[key], b.routes[at][key]];
      if (sameSet(was, is)) return is.filter((cell, index) => cell !== was[index]);
      return [...was, ...is].filter((cell) => was.includes(cell) !== is.includes(cell));
    }),
  );
  const differs = (cell) =>
    wallDiffers(a, b, cell) ||
    !a.unbuildable[cell] !== !b.unbuildable[cell] ||
    a.routes.some(({ costs }, at) => costs[cell] !== b.routes[at].costs[cell]);
  const [was, is] = [a, b].map(({ links }) => [...links.fences, ...links.portals].map((link) => JSON.stringify(link)));
  const relinked = [...was, ...is]
    .filter((link) => was.includes(link) !== is.includes(link))
    .map((link) => JSON.parse(link));
  return sorted([...movedEnds, ...relinked.flatMap(({ from, to }) => [from, to]), ...a.geometry.cells.filter(differs)]);
}

/** What listeners hear when one board is restored to another. */
export function changesBetween(a, b) {
  const restrengthened = a.towers.filter(
    (cell) => (b.strengths.get(cell) ?? a.strengths.get(cell)) !== a.strengths.get(cell),
  );
  return {
    remove: a.towers.filter((cell) => !b.strengths.has(cell)),
    cost: sorted([...restrengthened, ...changedGround(a, b)]),
    place: b.towers.filter((cell) => !a.strengths.has(cell)),
  };
}

function refusalOfTowers(board, after, kept, place) {
  const isUnder = (key, cell) =>
    after.routes.some((route) => route[key].flat().some((at) => route.body(at).includes(cell)));
  const isExit = (cell) => after.routes.some(({ exits }) => exits.includes(cell));
  const blocked = [
    ...kept.filter((cell) => wallDiffers(board, after, cell) || isExit(cell) || isUnder("spawns", cell)),
    ...place.filter((cell) => kept.includes(cell) || (after.routes[0].walls[cell] && !after.highGround[cell])),
  ];
  return [
    refusal("blocked", blocked),
    refusal(
      "spawn",
      place.filter((cell) => isUnder("spawns", cell)),
    ),
    refusal("exit", place.filter(isExit)),
    refusal(
      "unbuildable",
      place.filter((cell) => after.unbuildable[cell] || isUnder("checkpoints", cell)),
    ),
  ].find(({ cells }) => cells.length > 0);
}

/** Where a walker is put, or undefined. */
function roomFor(board, after, walker) {
  const route = board.route(walker.route);
  const standsOn = (cell) => ({ ...walker, from: cell, step: undefined, travelled: 0 });
  const isClear = (cell) => route.body(cell).every((under) => !board.strengths.has(under));
  const seen = [board.crowd.describe(walker).cell];
  for (let ring = [...seen]; ring.length > 0; seen.push(...ring)) {
    const costLeft = (cell) => after.route(walker.route).fieldFrom(cell, walker.leg).distances[cell];
    const room = ring.filter((cell) => after.crowd.mayBe(standsOn(cell)));
    if (room.length > 0) return standsOn(room.sort((a, b) => costLeft(b) - costLeft(a) || a - b)[0]);
    const steps = ring.flatMap((cell) => route.legs[walker.leg].field.legal[cell]);
    ring = sorted(steps.map(({ to }) => to)).filter((cell) => isClear(cell) && !seen.includes(cell));
  }
}

function refusalOfCutOff(reason, after, suspects) {
  const lost = suspects.filter(
    ({ cell, route, leg }) => after.route(route).fieldFrom(cell, leg).distances[cell] === Infinity,
  );
  const routes = after.routes.map(({ name }) => name).filter((name) => lost.some(({ route }) => route === name));
  return lost.length > 0
    ? refusal(
        reason,
        lost.map(({ cell }) => cell),
        routes,
      )
    : undefined;
}

/** The verdict on an edit and its preview; and, if it is accepted, the board after it and what listeners hear. */
export function tryEdit(board, edit, { enemies = [], enemiesByRoute = {}, displace = false }) {
  const refused = (verdict) => ({ verdict, lanes: [], gain: NaN });
  const place = sorted(edit.place ?? []);
  const touched = [...place, ...(edit.terrain ?? []).flatMap(({ cells }) => cells)];
  if (touched.some((cell) => !(cell in board.blocked))) return refused(refusal("outside", []));
  const sold = board.towers.filter((cell) => edit.remove?.includes(cell));
  const kept = board.towers.filter((cell) => !sold.includes(cell));
  const strengths = [
    ...kept.map((cell) => [cell, board.strengths.get(cell)]),
    ...place.map((cell) => [cell, edit.strength ?? 255]),
  ];
  const after = remade(board, editedOptions(board, edit), strengths);
  const misplaced = refusalOfTowers(board, after, kept, place);
  if (misplaced) return refused(misplaced);

  const closedUnder = (route, cells) =>
    cells
      .flatMap((cell) => board.route(route).body(cell))
      .filter((cell) => place.includes(cell) || board.route(route).walls[cell] < after.route(route).walls[cell]);
  const own = [["main", enemies], ...Object.entries(enemiesByRoute)].flatMap(([route, cells]) =>
    cells.filter((cell) => cell !== -1).map((cell) => ({ cell, route, leg: board.route(route).legOfOwnEnemy(cell) })),
  );
  const fits = ({ legs }, cell) => !legs[0].field.blocked[cell];
  const isNewlySplit = (route, cell) => fits(board.route(route), cell) && after.route(route).linked.isSplit(cell);
  const held = own.flatMap(({ cell, route }) => [
    ...closedUnder(route, [cell]),
    ...(isNewlySplit(route, cell) ? [cell] : []),
  ]);
  const heading = own.filter(
    ({ cell, route, leg }) => board.route(route).fieldFrom(cell, leg).distances[cell] < Infinity,
  );
  let displaced = 0;
  for (const walker of after.crowd.walkers) {
    const inTheWay = closedUnder(walker.route, cellsOfStep(walker));
    if (!after.crowd.hasStep(walker)) inTheWay.push(walker.from, walker.step?.to ?? walker.from);
    const moved = inTheWay.length > 0 && displace && roomFor(board, after, walker);
    if (moved) {
      Object.assign(walker, moved);
      displaced++;
    } else held.push(...inTheWay);
    heading.push({ ...walker, cell: walker.step?.to ?? walker.from });
  }

  const starts = after.routes.flatMap(({ name, starts }) =>
    starts.flatMap((cells, leg) => cells.map((cell) => ({ cell, route: name, leg }))),
  );
  const sealing = refusalOfCutOff("seals-route", after, starts);
  const inTheWay = held.length > 0 ? refusal("enemy", held) : undefined;
  if (sealing) return refused(inTheWay ?? sealing);
  const total = (lanes) => lanes.reduce((sum, { cost }) => sum + cost, 0);
  return {
    verdict: inTheWay ?? refusalOfCutOff("traps-enemy", after, heading) ?? { ok: true },
    lanes: after.lanes(),
    gain: total(after.lanes()) - total(board.lanes()),
    ...{ after, displaced },
    changes: { remove: sold, cost: changedGround(board, after), place },
  };
}
