// A Search is a trace as a tree, with the state at any step. A step is an index into the events.
//
// A node is a call, a skipped choice or a cut. It spans the steps from start to end,
// and its own event is at the step named at.

class Search {
  constructor(data) {
    const values = unpackValues(data.values);
    this.model = data.model;
    this.path = data.path;
    this.events = data.events;
    this.nodes = []; // parents come first
    this.answers = []; // steps
    this.history = new Map(); // for each variable, the steps that changed it and its values
    this.top = { kind: "top", depth: -1, children: [] }; // the entry function may start many searches

    let open = this.top;
    this.events.forEach((event, step) => {
      for (const key of ["args", "choice", "value", "changed"]) event[key] = values[event[key] ?? 0];
      this.remember(event.changed, step);
      open = this.grow(open, event, step);
    });
    if (data.crashed && open !== this.top) open.crashed = true;
  }

  remember(changed, step) {
    for (const [name, value] of fields(changed)) {
      if (!this.history.has(name)) this.history.set(name, { steps: [], values: [] });
      this.history.get(name).steps.push(step);
      this.history.get(name).values.push(value);
    }
  }

  // grow gives an event its node, and returns the call that is open after it.
  grow(open, event, step) {
    event.node = open;
    switch (event.kind) {
      case "call": {
        const node = this.add(open, event, step, Infinity);
        const before = this.events[step - 1];
        if (before?.kind === "choose") {
          before.node = node;
          node.start--;
          node.choice = before.choice;
        }
        return node;
      }
      case "skip":
      case "cut":
        this.add(open, event, step, step);
        break;
      case "answer":
        open.answerAt ??= step;
        this.answers.push(step);
        break;
      case "return":
        open.end = step;
        // A leaf that returns true or a count has found something, though it records no answer.
        open.dead = open.answerAt === undefined && open.children.every(child => child.kind === "skip") &&
          (!event.value || isZero(event.value));
        return open.parent ?? open;
    }
    return open;
  }

  add(parent, event, step, end) {
    const node = { kind: event.kind, event, parent, depth: parent.depth + 1, children: [], start: step, at: step, end, size: 0 };
    parent.children.push(node);
    this.nodes.push(node);
    if (node.kind === "call") for (let above = parent; above !== this.top; above = above.parent) above.size++;
    return event.node = node;
  }

  // stateAt returns the shared variables just after a step, the path first.
  stateAt(step) {
    const state = new Map();
    for (const name of new Set([this.path, ...this.history.keys()])) {
      const past = this.history.get(name);
      const value = past?.values[countUpTo(past.steps, step) - 1];
      if (value) state.set(name, value);
    }
    return state;
  }

  // collects reports whether a shared variable changes only as answers are recorded.
  collects(name) {
    const past = this.history.get(name);
    return past && (past.collects ??= past.steps.length > 1 && past.steps.slice(1).every(step => this.events[step].kind === "answer"));
  }

  // keepsItsRows reports whether a shared variable is a board of one height throughout.
  keepsItsRows(name) {
    const past = this.history.get(name);
    return past && (past.steady ??= past.values.every(value => boardOf(value) && value.items.length === past.values[0].items.length));
  }

  // scopeOf returns what a call starts from: its arguments and the shared variables.
  scopeOf(node) {
    return node === this.top ? new Map() : new Map([...fields(node.event.args), ...this.stateAt(node.at)]);
  }

  // outcome says what is known of a node at a step.
  outcome(node, step) {
    if (node.kind !== "call") return node.kind;
    if (node.answerAt <= step) return "answer";
    if (node.crashed && step === this.events.length - 1) return "crash";
    return node.dead && node.end <= step ? "dead" : "call";
  }

  answersIn(node) {
    return countUpTo(this.answers, node.end) - countUpTo(this.answers, node.start - 1);
  }
}

// countUpTo returns how many of the ascending numbers are at most limit.
function countUpTo(numbers, limit) {
  let low = 0, high = numbers.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
