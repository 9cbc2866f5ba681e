/** The crowd as a list of objects. One with no `step` stands on the centre of `from`. */
export class OracleCrowd {
  enemies = [];
  lastId = 0;

  constructor(board) {
    this.board = board;
  }

  add({ cell, speed, flying = false }) {
    const { geometry, exits, blocked } = this.board;
    const enemy = { id: ++this.lastId, from: cell, step: undefined, travelled: 0, speed, flying };
    if (flying) {
      const flights = exits.filter((exit) => !blocked[exit]).map((to) => ({ to, span: geometry.beeline(cell, to) }));
      const [shortest] = flights.sort((a, b) => a.span - b.span || a.to - b.to);
      if (shortest.span > 0) enemy.step = shortest;
    }
    this.enemies.push(enemy);
    return enemy.id;
  }

  remove(id) {
    const before = this.enemies.length;
    this.enemies = this.enemies.filter((enemy) => enemy.id !== id);
    return this.enemies.length < before;
  }

  setSpeed(id, speed) {
    const enemy = this.enemies.find((other) => other.id === id);
    if (enemy) enemy.speed = speed;
    return enemy !== undefined;
  }

  /** Returns those who arrived. */
  advance(seconds) {
    const { field } = this.board;
    for (const enemy of this.enemies) {
      enemy.travelled += enemy.speed * seconds;
      while (enemy.travelled > 0) {
        enemy.step ??= field.stepFrom(enemy.from);
        if (!enemy.step || enemy.travelled < enemy.step.span) break;
        enemy.travelled -= enemy.step.span;
        enemy.from = enemy.step.to;
        enemy.step = undefined;
      }
    }
    const arrived = this.enemies.filter(({ from, step }) => !step && field.distances[from] === 0);
    this.enemies = this.enemies.filter((enemy) => !arrived.includes(enemy));
    return arrived;
  }

  get walkers() {
    return this.enemies.filter(({ flying }) => !flying);
  }

  heldCells() {
    return this.walkers.flatMap(({ from, step }) => (step ? [from, step.to, ...step.beside] : [from]));
  }

  destinations() {
    return this.walkers.map(({ from, step }) => step?.to ?? from);
  }

  /** As `crowd.get` gives it, but that a flyer's `cell` is left open: it may be right on an edge. */
  describe({ id, from, step, travelled, speed, flying }) {
    const { geometry, field, costs } = this.board;
    const to = step?.to ?? from;
    const t = step ? travelled / step.span : 0;
    const [x, y] = ["x", "y"].map((axis) => (1 - t) * geometry.centers[from][axis] + t * geometry.centers[to][axis]);
    let stepCost = 0;
    if (step) stepCost = flying ? step.span : step.length * costs[to];
    const remainingCost = field.distances[to] + (1 - t) * stepCost;
    return { id, x, y, speed, flying, remainingCost, ...(flying ? {} : { cell: t < 0.5 ? from : to }) };
  }
}
