/** A distance field by relaxing every step until none improves, and the walker on it. Diagonals keep off `onTower`. */
export function solve({ cells, steps }, blocked, costs, exits, onTower = [], ownCost = () => 0) {
  const isClear = (cell) => !blocked[cell] && !onTower[cell];
  const isLegal = (from, { to, beside }) =>
    beside.length === 0 ? !blocked[from] && !blocked[to] : isClear(from) && isClear(to) && beside.every(isClear);
  const legal = cells.map((cell) => steps[cell].filter((step) => isLegal(cell, step)));
  const toFinish = cells.map(() => Infinity);
  for (const exit of exits) if (!blocked[exit]) toFinish[exit] = ownCost(exit);
  const distances = [...toFinish];
  const via = ({ to, length }) => distances[to] + length * costs[to];
  // Any order of cells gives the same distances. Going to and fro takes the fewest sweeps.
  for (let improved = true, order = [...cells]; improved; order.reverse()) {
    improved = false;
    for (const cell of order) {
      for (const step of legal[cell]) {
        if (via(step) >= distances[cell]) continue;
        distances[cell] = via(step);
        improved = true;
      }
    }
  }

  const cheapestSteps = (cell) =>
    distances[cell] === toFinish[cell] ? [] : legal[cell].filter((step) => via(step) === distances[cell]);
  const stepFrom = (cell) => cheapestSteps(cell)[0];
  const path = (from) => {
    if (distances[from] === Infinity) return [];
    const walked = [from];
    while (distances[walked.at(-1)] !== toFinish[walked.at(-1)]) walked.push(stepFrom(walked.at(-1)).to);
    return walked;
  };
  const waypoints = (from) =>
    path(from).filter((cell, index, all) => {
      return (
        index === 0 || stepFrom(cell)?.isPortal || stepFrom(cell)?.direction !== stepFrom(all[index - 1]).direction
      );
    });
  return { distances, blocked, costs, onTower, legal, cheapestSteps, stepFrom, path, waypoints };
}
