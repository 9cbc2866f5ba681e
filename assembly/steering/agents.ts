import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";

/** The horde that is being moved, as an array for each property. Each has room for an even number. */
export class Agents {
  static count: i32;
  // bindings/steering.ts writes these three, in world units and cells a second.
  static xs: Span<f64> = spanAt<f64>(0);
  static ys: Span<f64> = spanAt<f64>(0);
  static speeds: Span<f64> = spanAt<f64>(0);
  /** All bits are set in the lane of an axis that the game keeps in a Float32Array. */
  static singles: v128;
  static courses: usize;

  static lay(room: usize, count: i32, isSingleX: bool, isSingleY: bool): void {
    const even = (count + 1) & ~1;
    Agents.count = count;
    Agents.xs = spanAt<f64>(room);
    Agents.ys = Agents.xs.from(even);
    Agents.speeds = Agents.ys.from(even);
    Agents.singles = i64x2(-i64(isSingleX), -i64(isSingleY));
    Stack.top = (Agents.speeds.addressOf(even) + 63) & ~63;
    Agents.courses = Stack.takeBytes((even as usize) * (offsetof<Course>() / 2));
  }
}

/** Where two agents are going. */
@unmanaged
export class Course {
  /** Their headings, and later their first moves of the frame. */
  xs: v128;
  ys: v128;
  /** From the centres of their cells, as four singles: both x, then both y. NaN on a wall or a goal. */
  offsets: v128;
}

/** `agent` is even. */
export function courseAt(courses: usize, agent: i32): Course {
  return changetype<Course>(courses + (agent as usize) * (offsetof<Course>() / 2));
}

/** World coordinates as the game's arrays will hold them. */
export function asStored(world: v128, singles: v128): v128 {
  return v128.bitselect(f64x2.promote_low_f32x4(f32x4.demote_f64x2_zero(world)), world, singles);
}
