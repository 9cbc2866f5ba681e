/** A distance field by relaxing every step until none improves, and the walker on it. Diagonals keep off `onTower`. */
export function solve({ cells, steps }, blocked, costs, exits, onTower = [], ownCost = () => 0) {
  const isLegal = (from, { to, beside }) =>
    [from, to, ...beside].every((cell) => !blocked[cell] && !(beside.length > 0 && onTower[cell]));
  const legal = cells.map((cell) => steps[cell].filter((step) => isLegal(cell, step)));
  const toFinish = cells.map((cell) => (exits.includes(cell) && !blocked[cell] ? ownCost(cell) : Infinity));
  const distances = [...toFinish];
  const via = ({ to, length }) => distances[to] + length * costs[to];
  for (let improved = true; improved; ) {
    improved = false;
    for (const cell of cells) {
      for (const step of legal[cell]) {
        if (via(step) >= distances[cell]) continue;
        distances[cell] = via(step);
        improved = true;
      }
    }
  }

  const stepFrom = (cell) =>
    distances[cell] === toFinish[cell] ? undefined : legal[cell].find((step) => via(step) === distances[cell]);
  const path = (from) => {
    if (distances[from] === Infinity) return [];
    return distances[from] === toFinish[from] ? [from] : [from, ...path(stepFrom(from).to)];
  };
  const waypoints = (from) =>
    path(from).filter((cell, index, all) => {
      return (
        index === 0 || stepFrom(cell)?.isPortal || stepFrom(cell)?.direction !== stepFrom(all[index - 1]).direction
      );
    });
  return { distances, blocked, costs, onTower, legal, stepFrom, path, waypoints };
}
