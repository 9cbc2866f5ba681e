/**
 * The queue of a search by jump points. An _offer_ says that a jump point's best known walk to a goal may go by way of a parent.
 * Every offer that ties is kept, since any may be the walker's.
 *
 * Offers wait in a ring of buckets, by their estimate of the whole walk, and come out of a bucket in any order. So a jump point
 * may be expanded before its cost is final, and is then expanded again. That is rare, and far cheaper than a heap.
 */

import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { JumpPoint } from "./graph";

/** The number of buckets, which is a power of two. An offer beyond them goes in the last, and is merely taken too soon. */
const RING = 256;
/** A bucket holds the estimates within this range. */
const BUCKET_WIDTH: f64 = 2;

@unmanaged
export class Offer {
  /** The jump point's address plus the direction of arrival, as in a list of successors. */
  entry: usize;
  /** The next jump point towards the goal. A goal's own offer has none. */
  parent: JumpPoint;
  /** The addresses of the next offer to the same jump point at the same cost, and of the next in the bucket; or 0. */
  nextTied: usize;
  nextQueued: usize;

  @inline
  get point(): JumpPoint {
    return changetype<JumpPoint>(this.entry & ~3);
  }

  @inline
  get arrival(): i32 {
    return (this.entry & 3) as i32;
  }
}

export const OFFER_BYTES: usize = offsetof<Offer>();

export class Offers {
  /** The offers that have been made lie from `first` up to `end`. */
  static first: usize;
  static end: usize;
  static queuedCount: i32;
  static buckets: Span<usize> = changetype<Span<usize>>(0);
  /** The bucket that is being emptied, and the lowest estimate that belongs in it. */
  static bucket: i32;
  static lowestEstimate: f64;

  /** Starts an empty queue, whose offers go on the stack past its top. No estimate may be below `lowestEstimate`. */
  static open(lowestEstimate: f64): void {
    Offers.buckets = Stack.take<usize>(RING);
    memory.fill(Offers.buckets.addressOf(0), 0, 4 * RING);
    Offers.first = Offers.end = Stack.top;
    Offers.queuedCount = 0;
    Offers.bucket = 0;
    Offers.lowestEstimate = lowestEstimate;
  }

  /** Records a cost that is no higher than the jump point's own. Returns the offer if its direction is new at that cost, or 0. */
  @inline
  static make(entry: usize, parent: JumpPoint, cost: f64): usize {
    const address = Offers.end;
    const offer = changetype<Offer>(address);
    Offers.end += OFFER_BYTES;
    offer.entry = entry;
    offer.parent = parent;
    const point = offer.point;
    const arrival: u8 = 1 << (offer.arrival as u8);
    if (cost < point.cost) {
      offer.nextTied = 0;
      point.cost = cost;
      point.firstOffer = address;
      point.arrivals = arrival;
      return address;
    }
    const first = changetype<Offer>(point.firstOffer);
    offer.nextTied = first.nextTied;
    first.nextTied = address;
    const isNew = (point.arrivals & arrival) === 0;
    point.arrivals |= arrival;
    return isNew ? address : 0;
  }

  @inline
  static enqueue(offer: usize, estimate: f64): void {
    const ahead = (estimate - Offers.lowestEstimate) * (1 / BUCKET_WIDTH);
    const bucket = (Offers.bucket + (ahead < RING - 1 ? (ahead as i32) : RING - 1)) & (RING - 1);
    changetype<Offer>(offer).nextQueued = Offers.buckets[bucket];
    Offers.buckets[bucket] = offer;
    Offers.queuedCount++;
  }

  /** Takes the next offer out, or returns 0 if none is left whose estimate may be within `bound`. */
  @inline
  static dequeue(bound: f64): usize {
    if (Offers.queuedCount === 0) return 0;
    while (Offers.buckets[Offers.bucket] === 0) {
      Offers.bucket = (Offers.bucket + 1) & (RING - 1);
      Offers.lowestEstimate += BUCKET_WIDTH;
    }
    if (Offers.lowestEstimate > bound) return 0;
    const offer = Offers.buckets[Offers.bucket];
    Offers.buckets[Offers.bucket] = changetype<Offer>(offer).nextQueued;
    Offers.queuedCount--;
    return offer;
  }
}
