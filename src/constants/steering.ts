/**
 * The numbers that decide how agents steer, on both backends. assembly/ imports this file, so it must be valid there too:
 * a constant is a float there only if it is written with a decimal point.
 */

// Positions

export const NO_SIDE = -1;
/** A position farther out than this many cells, 2^29, is taken to be this far, so that its square is finite. */
export const FARTHEST = 536870912.0;
/** A move that nears a side by less than this runs along that side. */
export const LEAST_RATE = 1e-12;

// Lookaheads

/**
 * As a trace's limit, this ends the trace on the next stop band. The cell there is its trace stop, whose cached answer
 * the caller takes for the rest of the line. All traces share those few cells, so refilling the cache costs a horde one
 * short trace an agent.
 */
export const UP_TO_STOP_BAND = 0;
/** Stop bands are those whose number is a multiple of this. */
export const STOP_SPACING = 8;
/** A trace that starts on a stop band goes on to a multiple of this, since each stop bends the line a little. */
export const LONG_STOP_SPACING = 32;
/** A line towards a bend is traced for this many cells. The rest of it is traced from the cells nearer the bend. */
export const BEND_TRACE_LIMIT = 4;

// Headings

/** A heading is safe to follow for this many cells. */
export const STRIDE = 0.5;
/** A heading that passes this near to a corner counts as touching the cell beyond the corner. */
export const CLEARANCE = 0.05;
/** A position or a heading that is this near to a side is on the side, as far as rounding goes. */
export const ON_SIDE = 1e-6;
// Along the normal of a side, centres lie at multiples of 0.5, and the side itself at 0.5. A stride can run along the side
// if its lookahead is at 0.5, and cross it if at 1 or more. Each bound is halfway between two multiples, clear of rounding.
export const LEAST_TO_TOUCH = 0.25;
export const LEAST_TO_CROSS = 0.75;
/** A ray of this length leaves its cell from anywhere within. */
export const RAY_LENGTH = 2.0;

// Contacts

export const enum Separation {
  /** Agents pass through each other. */
  None,
  OneRadius,
  MixedRadii,
}

/** The 32-bit floats that contacts are worked out from, for one agent. */
export const enum Entry {
  /** The position is that of the middle of the body, in diameters. */
  X,
  Y,
  /** The heading is 0, 0 with no speed. */
  HeadingX,
  HeadingY,
  /**
   * The distance is the cost to the end of the route. Of two agents, the one with less has right of way. It is Infinity
   * for an agent that holds its ground, and -Infinity for one that goes on to an end point. Neither steps aside.
   */
  Distance,
  Length,
}

/** An agent with no way out has this distance, 2^127, since Infinity has another meaning. */
export const NO_WAY_OUT = 1.7014118346046923e38;

/** The 32-bit floats of one agent's contact, which is what the neighbours that overlap it do to it. */
export const enum Contact {
  /** The push is the sum of a vector away from each neighbour, as long as their overlap. */
  PushX,
  PushY,
  /** This is the sum of those vectors' parts against the agent's heading. */
  Ahead,
  /**
   * This counts the agents that are on the very same point, itself included, which are in neither sum. It is negative if the
   * agent is _passing_ another: it steps aside from it, or overlaps one that holds its ground.
   */
  Coincident,
  Length,
}

/** Each agent that is passed adds this to `Coincident`, and so outweighs any count. A fifth number would not fit a contact's SIMD vector. */
export const PASSING = -64.0;
/** An agent beside a holder that is far larger brakes as for at least this overlap ahead, so that it keeps farther off. */
export const LARGE_HOLDER_AHEAD = 0.125;
/** With mixed radii, a holder pushes this many times as hard as an equal, whatever its size, so that agents turn in time. */
export const HOLDER_SHARE = 8.0;

/** The spatial hash offsets its rows by this fraction of its table: 2^32 over the golden ratio. */
export const GOLDEN_FRACTION = 0x9e3779b9;
/** An agent is compared with at most this many agents of three buckets in a row. */
export const MOST_IN_ROW = 12;
/** A fuller row gives a sample of this many. So deep in a crush, any neighbours push about as well. */
export const SAMPLE_SIZE = 4;
// With mixed radii both limits are higher, since the smallest agents of a size class are half as wide as its buckets.
export const MIXED_MOST_IN_ROW = 32;
export const MIXED_SAMPLE_SIZE = 8;
/** An agent with right of way may press to this many diameters from another. */
export const SQUEEZE_GAP = 0.75;
/** It may press to this many cells if that is nearer, so that two agents pass even in a door of one hexagon. */
export const DOOR_SQUEEZE_GAP = 0.45;
/** An agent with a radius is at least this many cells wide, since positions in diameters must not overflow. */
export const LEAST_DIAMETER = 1.0 / 1024;
/** An agent whose radius is more than this many times another's has right of way, wherever the two are. */
export const FAR_LARGER = 1.5;
/** Agents of two guides or legs meet head-on if the cosine between their headings is below this. */
export const HEAD_ON_COSINE = -0.5;
/** Such an agent steps to its right, unless the sine of the other's bearing to that side is above this; or 0, if either rests. */
export const KEEP_RIGHT_SINE = 0.25;

// Moves

// The share of its stride that an agent loses is its overlap ahead, in diameters, times BRAKING + BRAKING_PER_CELL x stride,
// and at most all. So a slow agent stops at an overlap of 0.4. A fast one must stop at less, since one stride adds more.
export const BRAKING = 2.5;
export const BRAKING_PER_CELL = 10.0;
/** Agents in single file would stay so, if braking did not nudge each in a direction of its own: its jitter. */
export const NUDGE = 0.25;
// The jitter is the R2 low-discrepancy sequence, so agents with near indexes get directions far apart.
export const JITTER_STEP_X = 0xc13fa9a9;
export const JITTER_STEP_Y = 0x91e10da5;
/** A fast move ends this near its cell's centre: short of the side, at 0.5, by more than rounding, even 2^40 cells out. */
export const WELL_INSIDE = 0.499;
/** An agent leaves a wall at no less than this many cells a second. */
export const ESCAPE_SPEED = 2.0;
/** An agent's centre stops this many cells short of a wall. */
export const WALL_GAP = 1.0 / 1024;
/** The 64-bit floats of a point that agents go on to, once their walk has ended in its cell. It is in cell sizes. */
export const enum EndPoint {
  Cell,
  X,
  Y,
  Length,
}
/** A move that hits more sides than this is wedged in a corner. */
export const MOST_SIDE_HITS = 8;
