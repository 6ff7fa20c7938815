// A Search is the tree that data.go packs, with the state at any step. A step is an index into the events.

class Search {
  constructor(data) {
    const values = unpackValues(data.values);
    this.model = data.model;
    this.scene = data.scene;
    this.tables = new Map(Object.entries(data.tables));
    this.path = data.path;
    this.events = data.events;
    this.nodes = data.nodes; // parents come first
    this.collectors = new Set(data.collectors);
    this.answers = []; // steps
    this.allAnswers = data.answers ?? 0; // those beyond a cut included
    this.unfinished = data.unfinished;
    this.history = new Map(); // for each variable, the steps that changed it and its values
    this.top = { kind: "top", depth: -1, children: [] }; // the entry function may start many searches

    const numbered = [this.top, ...this.nodes];
    this.events.forEach((event, step) => {
      for (const key of ["args", "choice", "value", "changed"]) event[key] = values[event[key] ?? 0];
      event.node = numbered[event.node];
      this.remember(event.changed, step);
      if (event.kind === "answer") this.answers.push(step);
    });
    this.names = [...new Set([this.path, ...this.history.keys()])];
    for (const node of this.nodes) {
      const event = this.events[node.at], parent = numbered[node.parent];
      Object.assign(node, { event, parent, kind: node.missing ? "missing" : event.kind, depth: parent.depth + 1, children: [], choice: this.events[node.start].choice });
      parent.children.push(node);
    }
  }

  remember(changed, step) {
    for (const [name, value] of fields(changed)) {
      if (!this.history.has(name)) this.history.set(name, { steps: [], values: [] });
      value.table ??= this.tables.get(name);
      this.history.get(name).steps.push(step);
      this.history.get(name).values.push(value);
    }
  }

  // stateAt returns the shared variables just after a step, the path first, added to state if that is given.
  stateAt(step, state = new Map()) {
    for (const name of this.names) {
      const value = this.valueAt(name, step);
      if (value) state.set(name, value);
    }
    return state;
  }

  valueAt(name, step) {
    const past = this.history.get(name);
    return past?.values[countUpTo(past.steps, step) - 1];
  }

  // scopeOf returns what a call starts from: its arguments and the shared variables.
  scopeOf(node) {
    return node === this.top ? new Map() : this.stateAt(node.at, new Map(fields(node.event.args)));
  }

  // outcome returns a node's mark once the steps have come to it.
  outcome(node, step) {
    if (node.kind !== "call") return node.kind;
    if (node.mark && step >= Math.min(node.end, this.events.length - 1)) return node.mark;
    return node.answerAt <= step ? this.events[node.answerAt].mark ?? "answer" : "call";
  }

  answersIn(node) {
    return countUpTo(this.answers, node.end) - countUpTo(this.answers, node.start - 1);
  }
}

// countUpTo returns how many of the ascending numbers are at most limit.
function countUpTo(numbers, limit) {
  return countWhile(numbers, n => n <= limit);
}

// countWhile returns how many items pass a test, given that those come first.
function countWhile(items, test) {
  let low = 0, high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
