/** A byte offset into linear memory. The module returns one past 2 GiB as a negative number, which `>>> 0` mends. */
export type Address = number;

/** What assembly/index.ts exports. A boolean goes in and comes out as 0 or 1. */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  reserve(capacity: number, layerBytes: number): Address;

  byteArrayBytes(size: number): number;
  terrainBytes(size: number): number;
  initTerrain(terrain: Address, size: number): void;
  // These three take a terrain or a mover.
  blockedOf(terrain: Address): Address;
  costsOf(terrain: Address): Address;
  towersOf(terrain: Address): Address;

  moverBytes(size: number, bodySize: number, breaching: number): number;
  initMover(
    mover: Address,
    terrain: Address,
    width: number,
    height: number,
    topology: number,
    diagonalCost: number,
    bodySize: number,
    breaching: number,
  ): void;
  rebuildMover(mover: Address): number;
  updateMover(mover: Address, cells: Address, count: number): void;
  setLinks(
    mover: Address,
    bytes: Address,
    hasFences: number,
    spareMoves: Address,
    portalCount: number,
    byFrom: Address,
    byTo: Address,
  ): void;
  movesFrom(mover: Address, cell: number): number;
  findPathByAStar(
    mover: Address,
    from: number,
    goals: Address,
    count: number,
    maxCost: number,
    budget: number,
    path: Address,
  ): number;
  findPathBySolving(
    mover: Address,
    from: number,
    goals: Address,
    count: number,
    maxCost: number,
    path: Address,
  ): number;
  findPathWithFewestTurns(
    mover: Address,
    from: number,
    goals: Address,
    count: number,
    cost: number,
    path: Address,
  ): number;
  listReachable(mover: Address, from: number, maxCost: number, out: Address): number;
  regionWithout(mover: Address, from: number, to: number, first: number, end: number, bits: Address): number;

  jumpGraphBytes(width: number, height: number, cacheBytes: number): number;
  initJumpGraph(graph: Address, width: number, height: number, diagonalCost: number, cacheBytes: number): void;
  copyJumpRow(graph: Address, y: number, row: Address): number;
  jumpWorkOf(graph: Address): number;
  findPathByJumps(graph: Address, from: number, goals: Address, count: number, maxCost: number, budget: number): number;

  fieldBytes(size: number): number;
  initField(field: Address, mover: Address, usesScan: number, maxCost: number): void;
  distancesOf(field: Address): Address;
  setGoals(field: Address, cells: Address, count: number): void;
  setGoalCosts(field: Address, cells: Address, costs: Address, costsByCell: Address): void;
  solveField(field: Address): void;
  repair(field: Address, edited: Address, count: number, expected: number, log: Address): number;

  directionFrom(field: Address, cell: number): number;
  endsWalk(field: Address, cell: number): number;
  next(field: Address, cell: number): number;
  walk(field: Address, from: number, path: Address): number;
  mergeRuns(path: Address, length: number): number;
  flow(field: Address, directions: Address): void;
  reaches(field: Address, cells: Address, count: number): number;

  cutOffBy(field: Address, footprint: Address, count: number, result: Address): void;
  findDominators(field: Address, nextInGroup: Address, out: Address): void;
  listWalks(field: Address, cells: Address, footprint: number, strength: number, starts: number, out: Address): number;
  listWalksTo(mover: Address, cells: Address, starts: number, out: Address): number;
  listDetours(
    field: Address,
    start: number,
    allowed: Address,
    width: number,
    height: number,
    offsetCount: number,
    strength: number,
    out: Address,
  ): number;

  crowdBytes(capacity: number): number;
  initCrowd(crowd: Address, capacity: number, xBits: number): void;
  travel(crowd: Address, first: number, count: number, seconds: number): number;
  closeGaps(crowd: Address, first: number, count: number): number;
  repack(crowd: Address, count: number): void;
  startIndex(crowd: Address, count: number): void;
  indexBlock(crowd: Address, first: number, count: number): void;
  finishIndex(crowd: Address): void;
  reindexSlot(crowd: Address, slot: number): number;
  within(crowd: Address, x: number, y: number, radius: number, kinds: number): number;
  target(crowd: Address, x: number, y: number, radius: number, kinds: number, prefer: number): number;
  shortlist(crowd: Address, x: number, y: number, radius: number, kinds: number, prefer: number, count: number): number;

  spreadWave(bitmaps: Address, free: Address, vectors: number, width: number, starts: number, out: Address): number;

  // Only the steering module calls these.
  distanceAt(field: Address, cell: number): number;
  costAt(field: Address, cell: number): number;
  bodyFits(field: Address, cell: number): number;
  crossingCost(field: Address, cell: number): number;
  fencedSides(field: Address, cell: number): number;
  ordinaryNext(field: Address, cell: number): number;
  traceLine(field: Address, from: number, target: number, limit: number): number;
}

/** The release build of the modules, or the checked one. */
export interface WasmBuild {
  instantiate(): Exports;
  /** The release build leaves this to steering.ts, so that the main entry does not carry the steering module. */
  readonly instantiateSteering?: (imports: WebAssembly.Imports) => WebAssembly.Exports;
}
