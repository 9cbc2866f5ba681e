// Time against grid size, log-log, as an SVG with a panel for each kind of work.

import { describeMachine, formatTime } from "../../shared/report.js";
import type { Contender } from "./contender.js";
import { CONTENDERS } from "./contenders.js";
import { type Heat, wasOptimal } from "./heats.js";

// There is no background, so every colour is a middle tone that shows on white and on black.
const INK = "#7b838d";
const LINES = [
  'stroke="#2f81f7" stroke-width="3.5"',
  'stroke="#2f81f7" stroke-dasharray="6 4"',
  'stroke="#2da44e"',
  'stroke="#e5534b"',
  'stroke="#e5534b" stroke-dasharray="6 4"',
  'stroke="#c69026"',
  'stroke="#a371f7"',
  'stroke="#1b9e9e"',
  'stroke="#1b9e9e" stroke-dasharray="6 4"',
];

const COLUMNS = 3;
const PANEL = { width: 300, height: 270 };
const PLOT = { left: 56, right: 276, top: 34, bottom: 224 };

/** Maps `low` to `start` and `high` to `end`, logarithmically. */
function logScale(low: number, high: number, start: number, end: number): (value: number) => number {
  return (value) => Math.round(start + ((end - start) * Math.log(value / low)) / (Math.log(high / low) || 1));
}

function text(x: number, y: number, content: string, attributes = ""): string {
  return `<text x="${x}" y="${y}" ${attributes}>${content}</text>`;
}

function gridLine(path: string): string {
  return `<path d="${path}" stroke="${INK}" stroke-opacity="0.3"/>`;
}

function series(contender: Contender, points: string[]): string {
  const style = LINES[CONTENDERS.indexOf(contender)];
  return `<g stroke-width="2" stroke-linejoin="round" fill="none"><polyline points="${points.join(" ")}" ${style}/></g>`;
}

/** `heats` are one kind of work, by ascending size. */
function panel(heats: readonly Heat[]): string[] {
  const decades = heats.flatMap(({ results }) => [...results.values()].map(({ ms }) => Math.log10(ms)));
  const [lowest, highest] = [Math.floor(Math.min(...decades)), Math.ceil(Math.max(...decades))];
  const ticks = Array.from({ length: highest - lowest + 1 }, (_, index) => 10 ** (lowest + index));
  const x = logScale(heats[0].cells, heats[heats.length - 1].cells, PLOT.left, PLOT.right);
  const y = logScale(10 ** lowest, 10 ** highest, PLOT.bottom, PLOT.top);
  const sizeLabel = ({ cells, source }: Heat): string =>
    Number.isInteger(Math.log2(cells)) ? `${Math.sqrt(cells)}²` : source.name.replace(`${source.kind} `, "");
  const pointsOf = (contender: Contender): string[] =>
    heats.flatMap(({ cells, results }) => {
      const result = results.get(contender);
      return result ? `${x(cells)},${y(result.ms)}` : [];
    });
  return [
    text(PLOT.left, PLOT.top - 14, heats[0].work.title, 'font-size="14" font-weight="bold"'),
    ...ticks.map(
      (ms) =>
        gridLine(`M${PLOT.left} ${y(ms)}H${PLOT.right}`) +
        text(PLOT.left - 6, y(ms) + 4, formatTime(ms), 'text-anchor="end"'),
    ),
    ...heats.map(
      (heat) =>
        gridLine(`M${x(heat.cells)} ${PLOT.top}V${PLOT.bottom}`) +
        text(x(heat.cells), PLOT.bottom + 18, sizeLabel(heat), 'text-anchor="middle"'),
    ),
    ...CONTENDERS.map((contender) => series(contender, pointsOf(contender))),
  ];
}

function legend(heats: readonly Heat[]): string[] {
  return CONTENDERS.map((contender, index) => {
    const y = PLOT.top + 10 + 24 * index;
    const strays = heats.some((heat) => heat.results.has(contender) && !wasOptimal(contender, heat));
    const label = strays ? `${contender.name} (not optimal)` : contender.name;
    return series(contender, [`30,${y}`, `64,${y}`]) + text(74, y + 5, label, 'font-size="14"');
  });
}

/** `heats` are on one kind of map, by ascending size. */
export function drawChart(heats: readonly Heat[]): string {
  const works = [...new Set(heats.map(({ work }) => work))];
  const panels = [...works.map((work) => panel(heats.filter((heat) => heat.work === work))), legend(heats)];
  const width = COLUMNS * PANEL.width;
  const height = Math.ceil(panels.length / COLUMNS) * PANEL.height + 16;
  const caption = `Time for one call against grid size on ${heats[0].source.kind} maps, log-log; lower is faster.`;
  const corner = (index: number): string =>
    `${(index % COLUMNS) * PANEL.width} ${Math.floor(index / COLUMNS) * PANEL.height}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    `  role="img" font-family="system-ui, sans-serif" font-size="11" fill="${INK}">`,
    `<title>${caption}</title>`,
    ...panels.flatMap((parts, index) => [`<g transform="translate(${corner(index)})">`, ...parts, "</g>"]),
    text(width / 2, height - 10, `${caption} ${describeMachine()}.`, 'text-anchor="middle"'),
    "</svg>\n",
  ].join("\n");
}
