import { GROUP_HEADER_BYTES, HordeColumn } from "../../../src/constants/wasm-layout";
import { Span, spanAt } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { firstHalf, xOf, yOf } from "../vector";
import { Group } from "./group";

/** The group that is being moved. Agents go through most loops in pairs, so each array holds an even number. */
export class AgentArrays {
  static count: i32;
  // src/kernel/steering.ts says what these columns hold.
  static xs: Span<f64> = spanAt<f64>(0);
  static ys: Span<f64> = spanAt<f64>(0);
  static speeds: Span<f64> = spanAt<f64>(0);
  /** The agents that need a slow move, and in the end the agents that have arrived. */
  static list: Span<i32> = spanAt<i32>(0);
  static attacking: Span<i32> = spanAt<i32>(0);
  static radii: Span<f32> = spanAt<f32>(0);
  static radiusSums: Span<f32> = spanAt<f32>(0);
  static legs: Span<u8> = spanAt<u8>(0);
  static guides: Span<u8> = spanAt<u8>(0);
  /** The address of a HashEntry for each agent. */
  static entries: usize;
  static buckets: Span<i32> = spanAt<i32>(0);
  static contacts: Span<v128> = spanAt<v128>(0);
  /** A lane for x and a lane for y, with all bits set if the game keeps that axis in a Float32Array. */
  static float32Mask: v128;
  /** The address of a PairMotion for each pair. */
  static motions: usize;

  /** Lays the arrays out after a group's header. The rest of its `bytes` become the stack. */
  static layOut(group: Group, bytes: usize): void {
    const columns = changetype<usize>(group) + GROUP_HEADER_BYTES;
    const evenCount = ((group.capacity + 1) & ~1) as usize;
    AgentArrays.count = group.count;
    AgentArrays.xs = spanAt<f64>(columns + evenCount * HordeColumn.X);
    AgentArrays.ys = spanAt<f64>(columns + evenCount * HordeColumn.Y);
    AgentArrays.speeds = spanAt<f64>(columns + evenCount * HordeColumn.Speed);
    AgentArrays.list = spanAt<i32>(columns + evenCount * HordeColumn.Arrivals);
    AgentArrays.attacking = spanAt<i32>(columns + evenCount * HordeColumn.Attacking);
    AgentArrays.radii = spanAt<f32>(columns + evenCount * HordeColumn.Radius);
    AgentArrays.legs = spanAt<u8>(columns + evenCount * HordeColumn.Leg);
    AgentArrays.radiusSums = spanAt<f32>(columns + evenCount * HordeColumn.RadiusSum);
    AgentArrays.guides = spanAt<u8>(columns + evenCount * HordeColumn.Guide);
    AgentArrays.entries = columns + evenCount * HordeColumn.Entries;
    AgentArrays.buckets = spanAt<i32>(columns + evenCount * HordeColumn.Buckets);
    AgentArrays.contacts = spanAt<v128>(columns + evenCount * HordeColumn.Contacts);
    AgentArrays.float32Mask = i64x2(-i64(group.isFloat32X), -i64(group.isFloat32Y));
    Stack.end = changetype<usize>(group) + bytes;
    Stack.top = (columns + evenCount * HordeColumn.End + 63) & ~63;
    AgentArrays.motions = Stack.takeBytes(evenCount * (offsetof<PairMotion>() / 2));
  }
}

/** Where two agents are going, in cell sizes. */
@unmanaged
export class PairMotion {
  /** headings.ts writes their headings here, which plan-moves.ts replaces with their planned moves. */
  xs: v128;
  ys: v128;
  /**
   * The offsets from the centres of their cells, as four f32: both x, then both y. An agent whose cell allows no fast
   * move has NaN, which fails the test in fast-move.ts with no branch.
   */
  offsets: v128;

  /** The x and y of the first of the pair (0) or the second (1). */
  @inline
  vectorOf(lane: i32): v128 {
    const doubles = changetype<Span<f64>>(this).from(lane);
    return f64x2(doubles[0], doubles[2]);
  }

  setVector(lane: i32, vector: v128): void {
    const doubles = changetype<Span<f64>>(this).from(lane);
    doubles[0] = xOf(vector);
    doubles[2] = yOf(vector);
  }
}

/** `agent` is the first of its pair. */
export function motionAt(motions: usize, agent: i32): PairMotion {
  return changetype<PairMotion>(motions + (agent as usize) * (offsetof<PairMotion>() / 2));
}

/** The values of `agent` and of the agent after it. */
export function pairAt(values: Span<f64>, agent: i32): v128 {
  return v128.load(values.addressOf(agent));
}

/** World coordinates as the game's arrays will hold them. */
export function asStored(world: v128, float32Mask: v128): v128 {
  return v128.bitselect(firstHalf(f32x4.demote_f64x2_zero(world)), world, float32Mask);
}
