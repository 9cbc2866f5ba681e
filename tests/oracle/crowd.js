function scramble(value) {
  const first = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** Which of some ties a walker takes. Saves replay by this, so it must never change. */
const shareOut = (ties, id, cell) => ties[Math.floor(((scramble(scramble(id) + cell) >>> 16) * ties.length) / 2 ** 16)];

/**
 * The crowd as a list of objects. One with no `step` stands on the centre of `from`; one on its way in has a `step` with
 * a `start`.
 */
export class OracleCrowd {
  enemies = [];
  lastId = 0;
  /** In the last advance. */
  passed = [];

  constructor(board) {
    this.board = board;
  }

  /** Returns undefined if it is refused. */
  add({ cell, speed, flying = false, route = "main", leg = 0, from: start }) {
    const enemy = { id: this.lastId + 1, from: cell, step: undefined, travelled: 0, speed, flying, route, leg };
    if (!this.mayBe(enemy)) return undefined;
    if (start) Object.assign(enemy, { entered: true, step: this.#wayIn(enemy, start) });
    this.enemies.push(enemy);
    return ++this.lastId;
  }

  remove(id) {
    const before = this.enemies.length;
    this.enemies = this.enemies.filter((enemy) => enemy.id !== id);
    return this.enemies.length < before;
  }

  /** Returns undefined if it is refused. */
  move(id, { cell, route, leg }) {
    const enemy = this.enemies.find((other) => other.id === id);
    if (!enemy) return false;
    const moved = { ...enemy, route: route ?? enemy.route };
    moved.leg = leg ?? (moved.route === enemy.route ? enemy.leg : 0);
    if (moved.travelled === 0 && !moved.step?.start) moved.step = undefined;
    if (cell !== undefined) Object.assign(moved, { from: cell, step: undefined, travelled: 0 });
    if (!this.mayBe(moved)) return undefined;
    if (moved.step?.start) {
      moved.step = this.#wayIn(moved, enemy.step.start);
      moved.travelled *= moved.step.span / enemy.step.span;
    }
    Object.assign(enemy, moved);
    return true;
  }

  knockBack(id, length) {
    const enemy = this.enemies.find((other) => other.id === id);
    if (!enemy) return 0;
    const { step, travelled } = enemy;
    const goesStraight = enemy.flying || step?.start;
    const isThrough = !goesStraight && step && travelled >= step.span / 2 && !this.#canUndo(enemy, enemy.from, step);
    if (goesStraight || isThrough || length < travelled) {
      const gone = Math.min(length, isThrough ? travelled - step.span / 2 : travelled);
      enemy.travelled -= gone;
      return gone;
    }
    let heading = (step ?? this.#nextStep(enemy, enemy.leg, enemy.from))?.direction;
    let left = length - travelled;
    Object.assign(enemy, { step: undefined, travelled: 0 });
    while (left > 0) {
      const behind = this.#stepBehind(enemy, heading);
      if (!behind) break;
      if (left < behind.span) {
        if (behind.span - left < behind.span)
          Object.assign(enemy, { from: behind.from, step: behind, travelled: behind.span - left });
        return length;
      }
      [enemy.from, heading, left] = [behind.from, behind.direction, left - behind.span];
    }
    return length - left;
  }

  setSpeed(id, speed) {
    const enemy = this.enemies.find((other) => other.id === id);
    if (enemy) enemy.speed = speed;
    return enemy !== undefined;
  }

  /** Returns those who arrived. */
  advance(seconds) {
    this.passed = [];
    const arrived = this.enemies.filter((enemy) => this.#travel(enemy, enemy.speed * seconds));
    this.enemies = this.enemies.filter((enemy) => !arrived.includes(enemy));
    return arrived;
  }

  /** A copy of an enemy. A flyer sets off at once, so it keeps its flight through an edit even if it has yet to move. */
  underWay(enemy) {
    return { ...enemy, step: enemy.step ?? (enemy.flying ? this.#nextStep(enemy, enemy.leg, enemy.from) : undefined) };
  }

  get walkers() {
    return this.enemies.filter(({ flying }) => !flying);
  }

  heldCells() {
    return this.walkers.flatMap((enemy) => cellsOfStep(enemy).flatMap((cell) => this.#routeOf(enemy).body(cell)));
  }

  destinations() {
    return this.walkers.map(({ from, step }) => step?.to ?? from);
  }

  /** As `crowd.get` gives it, but that a flyer's `cell` is undefined: it may be right on an edge. */
  describe(enemy) {
    const { id, from, step, travelled, speed, flying, route, leg } = enemy;
    const road = this.#routeOf(enemy);
    const to = step?.to ?? from;
    const t = step ? travelled / step.span : 0;
    const shown = step?.isPortal ? Math.round(t) : t;
    const [start, end] = [step?.start ?? this.#middle(enemy, from), this.#middle(enemy, to)];
    const [x, y] = ["x", "y"].map((axis) => (1 - shown) * start[axis] + shown * end[axis]);

    let [cost, length] = [0, 0];
    for (let later = leg, legStart = to; later < road.legs.length; later++) {
      const field = flying ? undefined : road.fieldFrom(legStart, later);
      const steps = flying ? [this.#nextStep(enemy, later, legStart)] : field.path(legStart).map(field.stepFrom);
      const legLength = steps.reduce((sum, next) => sum + (next?.length ?? 0), 0);
      cost += flying ? legLength : field.distances[legStart];
      length += legLength;
      legStart = steps.findLast(Boolean)?.to ?? legStart;
    }
    const stepLength = step?.length ?? 0;
    const stepCost =
      flying || step?.start ? stepLength : stepLength * Math.max(...road.body(to).map((cell) => road.costs[cell]));

    let next = step;
    for (let later = leg; !next && later <= road.checkpoints.length; later++) next = this.#nextStep(enemy, later, from);
    const aim = next?.isPortal ? start : this.#middle(enemy, next?.to ?? from);
    const away = Math.hypot(aim.x - start.x, aim.y - start.y) || 1;
    return {
      id,
      x,
      y,
      speed,
      flying,
      route,
      leg,
      dx: (aim.x - start.x) / away,
      dy: (aim.y - start.y) / away,
      remainingCost: cost + (1 - t) * stepCost,
      remainingLength: length + (1 - t) * stepLength,
      attacking: flying || !next ? -1 : (this.#towersUnder(enemy, next.to)[0] ?? -1),
      cell: flying && !step?.start ? undefined : t < 0.5 ? from : to,
    };
  }

  /** Returns true if it arrives. */
  #travel(enemy, distance) {
    const road = this.#routeOf(enemy);
    enemy.travelled += distance;
    while (true) {
      if (enemy.step) {
        if (enemy.travelled < enemy.step.span) return false;
        Object.assign(enemy, { from: enemy.step.to, step: undefined, travelled: enemy.travelled - enemy.step.span });
      }
      const step = this.#nextStep(enemy, enemy.leg, enemy.from);
      if (!step && enemy.leg < road.checkpoints.length) {
        this.passed.push({ id: enemy.id, route: enemy.route, checkpoint: enemy.leg++ });
      } else if (!step || enemy.travelled === 0 || (!enemy.flying && this.#towersUnder(enemy, step.to).length > 0)) {
        enemy.travelled = 0;
        return !step;
      } else {
        enemy.step = step;
      }
    }
  }

  /** Undefined at the end of the leg. */
  #nextStep(enemy, leg, cell) {
    const road = this.#routeOf(enemy);
    if (!enemy.flying) return shareOut(this.#choices(enemy, leg, cell), enemy.id, cell);
    const { areas, exits, reach, walls } = road;
    const openExits = exits.filter((exit) => reach >= 1 || !walls[exit]);
    const targets = areas[leg]?.filter((at) => !walls[at]) ?? (openExits.length > 0 ? openExits : exits);
    const flights = targets.map((to) => ({ to, span: this.board.geometry.beeline(cell, to) }));
    const [{ to, span }] = flights.sort((a, b) => a.span - b.span || a.to - b.to);
    return span > 0 ? { to, span, length: span } : undefined;
  }

  /** The steps that some walker of the route takes from a cell. */
  #choices(enemy, leg, cell) {
    const road = this.#routeOf(enemy);
    const { distances, cheapestSteps } = road.fieldFrom(cell, leg);
    return distances[cell] === Infinity ? [] : cheapestSteps(cell).slice(0, road.spread ? undefined : 1);
  }

  /** The step into `enemy.from` that a knock-back undoes next, with its `from`; or undefined. */
  #stepBehind(enemy, heading) {
    const { from: here, leg } = enemy;
    const road = this.#routeOf(enemy);
    const walks = road.walksOf(leg);
    if (walks.some(([start]) => start === here)) return undefined;
    const { cells, steps } = this.board.geometry;
    const isOnLane = (cell) => walks.some((walk) => walk.includes(cell));
    const isOwn = ({ from, to, direction }) => {
      const own = this.#nextStep(enemy, leg, from);
      return own.to === to && own.direction === direction;
    };
    const into = cells
      .flatMap((from) => this.#choices(enemy, leg, from).map((step) => ({ ...step, from })))
      .filter((step) => step.to === here && (!step.isPortal || (isOwn(step) && isOnLane(step.from))));
    const order = ({ from, isPortal }) => (isPortal ? 9 : steps[here].findIndex(({ to }) => to === from));
    const [best] = into.sort(
      (a, b) =>
        isOwn(b) - isOwn(a) ||
        isOnLane(b.from) - isOnLane(a.from) ||
        (b.direction === heading && !b.isPortal) - (a.direction === heading && !a.isPortal) ||
        order(a) - order(b),
    );
    return best && this.#canUndo(enemy, best.from, best) ? best : undefined;
  }

  #canUndo(enemy, from, step) {
    const back = this.board.geometry.steps[step.to].find(({ to }) => to === from);
    return !step.isPortal && this.mayBe({ ...enemy, from: step.to, step: back });
  }

  #wayIn(enemy, start) {
    const { x, y } = this.#middle(enemy, enemy.from);
    const span = Math.hypot(x - start.x, y - start.y) / this.board.geometry.cellSize;
    return { start, to: enemy.from, span, length: span, beside: [] };
  }

  /** Whether it is clear of walls and towers, with a way out. */
  mayBe(enemy) {
    const distanceFrom = (cell) => this.#routeOf(enemy).fieldFrom(cell, enemy.leg).distances[cell];
    const isOpen = (cell) => distanceFrom(cell) < Infinity && this.#towersUnder(enemy, cell).length === 0;
    return enemy.flying || (cellsOfStep(enemy).every(isOpen) && this.hasStep(enemy));
  }

  /** Whether the fences and portals allow a walker's step, or its standing where it is. */
  hasStep(enemy) {
    const { from, step } = enemy;
    const { steps, isSplit } = this.#routeOf(enemy).linked;
    if (!step || step.start) return !isSplit(from);
    const isSame = ({ to, direction, length }) =>
      to === step.to && direction === step.direction && length === step.length;
    return steps[from].some(isSame) && !cellsOfStep(enemy).some(isSplit);
  }

  #middle(enemy, cell) {
    const under = (enemy.flying ? [cell] : this.#routeOf(enemy).body(cell)).map(
      (at) => this.board.geometry.centers[at],
    );
    const mean = (axis) => under.reduce((sum, center) => sum + center[axis], 0) / under.length;
    return { x: mean("x"), y: mean("y") };
  }

  #routeOf({ route }) {
    return this.board.route(route);
  }

  #towersUnder(enemy, cell) {
    return this.#routeOf(enemy)
      .body(cell)
      .filter((under) => this.board.strengths.has(under));
  }
}

export function cellsOfStep({ from, step }) {
  return step ? [from, step.to, ...step.beside] : [from];
}
