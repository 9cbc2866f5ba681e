import { formatRatio, formatTime, NOT_RUN, printRow, startTable } from "../../shared/report.js";
import type { Contender } from "./contender.js";
import { CONTENDERS, PEERS } from "./contenders.js";
import { type Heat, ownResult, wasOptimal } from "./heats.js";
import type { Work } from "./works.js";

export const LEGEND =
  "Each cell is the time for one call, and the summed cost of the routes. † cut corners; ‡ other routes than the " +
  `shortest; ${NOT_RUN} too slow at this size. The lead is mazefield's over the fastest peer without a mark.`;

/** Undefined if no peer gave optimal routes. */
function leadIn(heat: Heat): number | undefined {
  const rivals = PEERS.filter((peer) => wasOptimal(peer, heat)).flatMap((peer) => heat.results.get(peer) ?? []);
  return rivals.length > 0 ? Math.min(...rivals.map(({ ms }) => ms)) / ownResult(heat).ms : undefined;
}

function describe(heat: Heat, contender: Contender): string {
  const result = heat.results.get(contender);
  if (!result) return NOT_RUN;
  const { ms, summary } = result;
  const fault = summary.breaksRules ? " †" : " ‡";
  return `${formatTime(ms)} (${summary.cost.toFixed(1)}${wasOptimal(contender, heat) ? "" : fault})`;
}

export function printHeats(work: Work, heats: readonly Heat[]): void {
  const rows = heats.filter((heat) => heat.work === work);
  if (rows.length === 0) return;
  const contenders = CONTENDERS.filter(({ maxSide }) => work.name in maxSide);
  startTable(work.title, work.note, ["map", ...contenders.map(({ name }) => name), "lead"]);
  for (const heat of rows) {
    const lead = leadIn(heat);
    printRow([
      heat.source.name,
      ...contenders.map((contender) => describe(heat, contender)),
      lead === undefined ? NOT_RUN : `**${formatRatio(lead)}**`,
    ]);
  }
}

/** A row counts only if every peer that keeps the rules ran, or the fastest might be among those left out. */
export function printFindPathLead(heats: readonly Heat[]): void {
  const contested = heats.filter(({ results }) =>
    PEERS.every((peer) => peer.flaw === "cuts corners" || results.has(peer)),
  );
  const rows = [["short"], ["long"], ["short", "long"]].flatMap((names) => {
    const leads = contested.filter(({ work }) => names.includes(work.name)).flatMap((heat) => leadIn(heat) ?? []);
    if (leads.length === 0) return [];
    const mean = Math.exp(leads.reduce((sum, lead) => sum + Math.log(lead), 0) / leads.length);
    return [[names.join(" and "), String(leads.length), formatRatio(Math.min(...leads)), `**${formatRatio(mean)}**`]];
  });
  if (rows.length === 0) return;
  startTable(
    "The lead of findPath",
    "Over the fastest peer with optimal paths, in the rows where every peer that keeps the movement rules ran.",
    ["queries", "rows", "least", "geometric mean"],
  );
  rows.forEach(printRow);
}
