import { GAIN } from "../draw/palette.js";
import { gainfulCells, type Overlay } from "../overlays/overlays.js";
import { element, setText } from "../page.js";

let shown: Overlay | undefined;

function describe({ kind, size, state }: Overlay, spots: number): string {
  const tower = `a ${size} × ${size} wall`;
  const corner = size % 2 === 0 ? ", by its top-left cell" : "";
  if (kind === "forbidden") return state === "ready" ? `For ${tower}${corner}.` : "Working out where you may build…";
  if (kind !== "gains") return "";
  if (state === "working") return "Working out the gains…";
  if (state === "failed") return "The gains could not be worked out.";
  if (spots === 0) return `There is no spot where ${tower} makes the route longer.`;
  return `${spots.toLocaleString("en")} ${spots === 1 ? "spot" : "spots"} for ${tower}${corner}.`;
}

/** What the overlay's colours cannot say: which tower it is for, its scale, and that it is empty or under way. */
export function showOverlayNote(overlay: Overlay): void {
  if (overlay === shown) return;
  shown = overlay;
  const { kind, values, state } = overlay;
  const cells = kind === "gains" && state === "ready" ? gainfulCells(values) : [];
  setText("overlay-note", describe(overlay, cells.length));
  element("overlay-progress").hidden = state !== "working";
  element("gain-scale").hidden = cells.length === 0;
  if (cells.length === 0) return;
  element("gain-colors").style.background = `linear-gradient(to right, ${GAIN})`;
  setText("best-gain", `+${values[cells[cells.length - 1]].toFixed(1)}`);
}
