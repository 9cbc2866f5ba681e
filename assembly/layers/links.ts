import { Span } from "../memory/span";
import { Mover, SHIFTED } from "./mover";

/** Tells a mover where its links now are. `room` has a byte for each cell. The changed cells are still to be updated. */
export function setLinks(
  mover: Mover,
  links: Span<u8>,
  hasFences: bool,
  room: Span<u8>,
  portalCount: i32,
  byFrom: usize,
  byTo: usize,
): void {
  // It keeps the second array if the fences go again, so that previewing a first fence does not copy the grid each time.
  if (hasFences && mover.movesInto === mover.moves) {
    memory.copy(room.addressOf(0), mover.moves.addressOf(0), mover.size);
    mover.movesInto = room;
  }
  mover.links = links;
  mover.hasFences = hasFences;
  mover.portalCount = portalCount;
  mover.portalsByFrom = byFrom;
  mover.portalsByTo = byTo;
  mover.linksRevision++;
  mover.stepsOf(0).setBehind(mover.topology, mover.isPlanar);
  mover.stepsOf(SHIFTED).setBehind(mover.topology, mover.isPlanar);
}
