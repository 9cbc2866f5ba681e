import { Span } from "../memory/span";
import { Mover, SHIFTED } from "./mover";

/** Tells a mover where its links now are, and lends it an array in case it has fences. Update the changed cells next. */
export function setLinks(
  mover: Mover,
  links: Span<u8>,
  hasFences: bool,
  spareMoves: Span<u8>,
  portalCount: i32,
  byFrom: usize,
  byTo: usize,
): void {
  // It keeps the second array if the fences go again, so that previewing a first fence does not copy the grid each time.
  if (hasFences && mover.movesInto === mover.moves) {
    memory.copy(spareMoves.addressOf(0), mover.moves.addressOf(0), mover.size);
    mover.movesInto = spareMoves;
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
