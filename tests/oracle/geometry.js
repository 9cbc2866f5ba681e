// The oracle states the rules again, as plainly as it can and at any price. It imports nothing from the library and
// reads only the settings of a grid, never its methods.

import { remembered } from "./remember.js";

// biome-ignore format: one table a line
const ORDER = {
  square: [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]],
  // In axial coordinates, E SE SW W NW NE on pointy tops and SE S SW NW N NE on flat ones are the same six.
  hex: [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]],
};

const AXIAL = {
  "odd-r": (x, y) => [x - (y - (y & 1)) / 2, y],
  "even-r": (x, y) => [x - (y + (y & 1)) / 2, y],
  "odd-q": (x, y) => [x, y - (x - (x & 1)) / 2],
  "even-q": (x, y) => [x, y - (x + (x & 1)) / 2],
};

export const geometryOf = remembered(({ kind, width, height, diagonals, diagonalCost, layout, cellSize, origin }) => {
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const toLattice = kind === "hex" ? AXIAL[layout] : (x, y) => [x, y];
  const places = cells.map((cell) => toLattice(cell % width, Math.floor(cell / width)));
  const cellsByPlace = new Map(places.map(([q, r], cell) => [`${q} ${r}`, cell]));
  const at = (q, r) => cellsByPlace.get(`${q} ${r}`);
  const order = ORDER[kind].slice(0, kind === "square" && !diagonals ? 4 : undefined);

  /** For each cell, its steps in tie-break order. `beside` is what a diagonal one squeezes between. */
  const steps = places.map(([q, r]) =>
    order.flatMap(([dq, dr], direction) => {
      const to = at(q + dq, r + dr);
      if (to === undefined) return [];
      if (kind === "hex" || direction < 4) return [{ to, direction, length: 1, span: 1, beside: [] }];
      return [{ to, direction, length: diagonalCost, span: Math.SQRT2, beside: [at(q + dq, r), at(q, r + dr)] }];
    }),
  );

  const pointy = layout?.endsWith("r");
  const tall = Math.sqrt(3) / 2;
  const unplaced = places.map(([q, r]) => {
    if (kind === "square") return [q, r];
    return pointy ? [q + r / 2, r * tall] : [q * tall, r + q / 2];
  });
  const halves = [0, 1].map((axis) => (kind === "hex" && axis === Number(pointy) ? 1 / Math.sqrt(3) : 0.5));
  const [left, top] = halves.map((half, axis) => Math.min(...unplaced.map((point) => point[axis])) - half);
  const centers = unplaced.map(([x, y]) => ({
    x: origin.x + (x - left) * cellSize,
    y: origin.y + (y - top) * cellSize,
  }));

  const squared = (a, b) => {
    const dq = places[a][0] - places[b][0];
    const dr = places[a][1] - places[b][1];
    return dq * dq + dr * dr + (kind === "hex" ? dq * dr : 0);
  };
  const bodies = [];
  const bodiesOf = (size) => {
    const half = kind === "hex" ? (size - 1) / 2 : 0;
    const offsets = Array.from({ length: size * size }, (_, index) => [
      (index % size) - half,
      Math.floor(index / size) - half,
    ]);
    const inside = offsets.filter(([dq, dr]) => kind === "square" || Math.abs(dq + dr) <= half);
    return places.map(([q, r]) => inside.map(([dq, dr]) => at(q + dq, r + dr) ?? -1).sort((a, b) => a - b));
  };

  return {
    cells,
    cellSize,
    places,
    steps,
    centers,
    /** Between two centres, in cells. */
    beeline: (a, b) => Math.sqrt(squared(a, b)),
    squared,
    /** The dot product of two differences of `places`, and the differences to the places across each side. */
    product: ([q, r], [otherQ, otherR]) =>
      q * otherQ + r * otherR + (kind === "hex" ? (q * otherR + r * otherQ) / 2 : 0),
    around: ORDER[kind].slice(0, kind === "square" ? 4 : 6),
    /** Ascending, with -1 for the parts off the grid. */
    body: (cell, size) => (bodies[size] ??= bodiesOf(size))[cell],
    /** With -1 for the parts off the grid. */
    footprint: (anchor, shape) => shape.map(({ x, y }) => at(places[anchor][0] + x, places[anchor][1] + y) ?? -1),
    /** With -1 for the parts off the grid. */
    rect(anchor, columns, rows) {
      return Array.from({ length: columns * rows }, (_, index) => {
        const x = (anchor % width) + (index % columns);
        const y = Math.floor(anchor / width) + Math.floor(index / columns);
        return x < width && y < height ? y * width + x : -1;
      });
    },
  };
});
