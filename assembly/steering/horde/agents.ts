import { Span, spanAt } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { firstHalf } from "../vector";

/** The horde that is being moved. Agents go through most loops in pairs, so each array has room for an even number. */
export class Agents {
  static count: i32;
  // bindings/steering.ts knows where these four are. Positions are in world units.
  static xs: Span<f64> = spanAt<f64>(0);
  static ys: Span<f64> = spanAt<f64>(0);
  static speeds: Span<f64> = spanAt<f64>(0);
  /** Those that need care, and in the end those that have arrived. */
  static listed: Span<i32> = spanAt<i32>(0);
  /** All bits are set in the lane of an axis that the game keeps in a Float32Array. */
  static singles: v128;
  static courses: usize;

  /** What is left of the room becomes the stack. */
  static lay(room: usize, count: i32, isSingleX: bool, isSingleY: bool): void {
    const even = (count + 1) & ~1;
    Agents.count = count;
    Agents.xs = spanAt<f64>(room);
    Agents.ys = Agents.xs.from(even);
    Agents.speeds = Agents.ys.from(even);
    Agents.listed = spanAt<i32>(Agents.speeds.addressOf(even));
    Agents.singles = i64x2(-i64(isSingleX), -i64(isSingleY));
    Stack.top = (Agents.listed.addressOf(even) + 63) & ~63;
    Agents.courses = Stack.takeBytes((even as usize) * (offsetof<Course>() / 2));
  }
}

/** Where a pair of agents is going. */
@unmanaged
export class Course {
  /** Their headings, and later their first moves of the frame. */
  xs: v128;
  ys: v128;
  /** From the centres of their cells, as four singles: both x, then both y. NaN on a wall or a goal. */
  offsets: v128;

  /** The x and y of the first of the pair (0) or the second (1). */
  @inline
  vectorOf(lane: i32): v128 {
    const doubles = changetype<Span<f64>>(this).from(lane);
    return f64x2(doubles[0], doubles[2]);
  }
}

/** `agent` is the first of its pair. */
export function courseAt(courses: usize, agent: i32): Course {
  return changetype<Course>(courses + (agent as usize) * (offsetof<Course>() / 2));
}

/** The numbers of a pair. */
export function pairAt(values: Span<f64>, agent: i32): v128 {
  return v128.load(values.addressOf(agent));
}

/** World coordinates as the game's arrays will hold them. */
export function asStored(world: v128, singles: v128): v128 {
  return v128.bitselect(firstHalf(f32x4.demote_f64x2_zero(world)), world, singles);
}
