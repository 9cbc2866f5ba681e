// Questions about the walks from one cell, over the `legal` steps and `costs` of an oracle's field.

/** The cost of the cheapest walk to each cell, by relaxing every step until none improves. */
export function costsFrom({ legal, costs }, from) {
  const spent = legal.map((_, cell) => (cell === from ? 0 : Infinity));
  for (let improved = true; improved; ) {
    improved = false;
    for (const [cell, steps] of legal.entries()) {
      for (const { to, length } of steps) {
        if (spent[cell] + length * costs[to] >= spent[to]) continue;
        spent[to] = spent[cell] + length * costs[to];
        improved = true;
      }
    }
  }
  return spent;
}

/** The step that a walker takes between two cells: the shortest, and of equals the ordinary one. */
const stepBetween = ({ legal }, from, to) =>
  legal[from].filter((step) => step.to === to).sort((a, b) => a.length - b.length)[0];

const isTurn = (before, step) =>
  Boolean(before) && !before.isPortal && !step.isPortal && before.direction !== step.direction;

/** Throws if the path has a step that is not legal. */
export function measurePath(field, path) {
  const steps = path.slice(1).map((cell, index) => stepBetween(field, path[index], cell));
  return {
    cost: steps.reduce((sum, { to, length }) => sum + length * field.costs[to], 0),
    turns: steps.filter((step, index) => isTurn(steps[index - 1], step)).length,
  };
}

/** The fewest turns of any cheapest path, by trying every step after every step. */
export function fewestTurns(field, from, to) {
  const spent = costsFrom(field, from);
  const known = new Map();
  const turnsAfter = (before, cell) => {
    if (cell === to) return 0;
    if (!known.has(before)) {
      const onward = field.legal[cell]
        .map((step) => stepBetween(field, cell, step.to))
        .filter((step) => spent[cell] + step.length * field.costs[step.to] === spent[step.to]);
      known.set(before, Math.min(...onward.map((step) => Number(isTurn(before, step)) + turnsAfter(step, step.to))));
    }
    return known.get(before);
  };
  return turnsAfter(undefined, from);
}
