/** A byte offset into linear memory. A field is known by its address. */
export type Address = number;

/** What assembly/index.ts exports. `count` is how many cells were written to the input. */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  reserve(capacity: number, roomForFields: number): Address;

  fieldBytes(size: number): number;
  initField(field: Address, width: number, height: number, topology: number, diagonalCost: number, scan: number): void;
  setExits(field: Address, count: number): void;
  rebuild(field: Address): number;
  setBlocked(field: Address, count: number, blocked: number): void;
  setCost(field: Address, count: number, cost: number): void;

  next(field: Address, cell: number): number;
  walk(field: Address, from: number): number;
  mergeRuns(length: number): number;
  flow(field: Address): void;
  reaches(field: Address, count: number): number;
  findPath(field: Address, from: number, to: number): number;

  cutOffBy(field: Address, count: number): void;
  beginTrial(field: Address, count: number): void;
  trialWalk(field: Address, from: number): number;
  trialCost(): number;
  endTrial(field: Address, count: number): void;
}
