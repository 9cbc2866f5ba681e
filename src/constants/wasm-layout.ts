/** The layouts and codes that cross the wasm boundary. assembly/ imports this file, so it must be valid there too. */

/** The 32-bit words of what `cutOffBy` writes. */
export const enum CutOffWord {
  FirstCell,
  ByteCount,
  TookFlood,
  /** From this word on, there is a bit for each cell. It is a multiple of two, since a flood writes 64 bits at a time. */
  Bits = 4,
}

/** The kinds of grid. assembly/layers/steps.ts tests the bits of these numbers, so their order matters. */
export const enum Topology {
  FourWay,
  EightWay,
  OddRows,
  EvenRows,
  OddColumns,
  EvenColumns,
}

/** `reserve` returns a list of the addresses at which these parts of an arena start. */
export const enum ArenaPart {
  Input,
  Output,
  Layers,
}

/** `repair` takes this in place of a log's address if nobody wants to know what changed. */
export const NO_LOG = 0;
/** `repair` returns this if it solved the whole field, so that any distance may have changed. */
export const SOLVED_AFRESH = -1;
/** A search returns this in place of a length if its budget runs out. */
export const GAVE_UP = -1;

/** The start of a steering memory is left to the module's static data, which all its instances share. */
export const STATIC_DATA_BYTES = 16384;

/** The byte offsets within the data of one instance of the steering module. */
export const enum InstanceData {
  /** `steer` leaves its heading here. */
  Heading = 0,
  /** The bindings write the unit vector out through each of up to six sides here. */
  Normals = 16,
  /** The module keeps two tables of steps here, the second for shifted hexagons. */
  Steps = Normals + 6 * 16,
  Bytes = Steps + 2 * 64,
}

/** A group's memory starts with a header of this many bytes: see assembly/steering/horde/group.ts. */
export const GROUP_HEADER_BYTES = 512;

/** These columns follow the header. A column's offset is this number times the group's capacity, made even. */
export const enum HordeColumn {
  Contacts = 0,
  X = Contacts + 16,
  Y = X + 8,
  Speed = Y + 8,
  Entries = Speed + 8,
  Buckets = Entries + 20,
  Arrivals = Buckets + 4,
  Attacking = Arrivals + 4,
  Radius = Attacking + 4,
  RadiusSum = Radius + 4,
  Leg = RadiusSum + 4,
  Guide = Leg + 1,
  End = Guide + 1,
}

/** The wavefront searches grids of up to this many columns and rows, since it has a word for each row. */
export const MAX_WAVEFRONT_SIDE = 32;

/** The offsets, in 32-bit words, of the bitmaps of one search by the wavefront. */
export const enum Bitmap {
  /** Each bitmap has a word for each row that a grid may have, and a spare vector of four. */
  Words = 36,
  Goals = 0,
  Starts = Words,
  Unreached = 2 * Words,
  /** The three fronts hold the cells reached, by their distance modulo 3, which shows the way downhill. */
  Fronts = 3 * Words,
  End = 6 * Words,
}

/** What a search by jump points returns in place of the address of a `RunList`. */
export const enum JumpOutcome {
  NoPath,
  GaveUp,
}

/** The words of a path as runs. From `FirstRun` on, each run is two: what a step adds to a cell, and how many steps. */
export const enum RunList {
  CellCount,
  FirstRun,
}
