// A Layout gives each node a face and a place. Subtrees stand as close as their outlines allow.

const gap = 10, rowGap = 44, square = 8, labelLimit = 30, pathLimit = 22;

class Layout {
  // measure returns the width of a label.
  constructor(search, measure) {
    this.search = search;
    this.skips = true;
    let tallest = 0;
    for (const node of search.nodes) {
      ({ label: node.label, pattern: node.pattern } = faceOf(search, node));
      if (node.pattern) {
        node.width = node.pattern[0].length * square + 14;
        node.height = node.pattern.length * square + 14;
      } else {
        node.width = node.kind === "skip" ? 12 : Math.max(30, measure(node.label) + 18);
        node.height = node.kind === "skip" ? 12 : 26;
      }
      // A skipped choice has its label below it, in smaller letters.
      node.room = node.kind === "skip" ? Math.max(node.width, measure(node.label) * 0.75 - 4) : node.width;
      tallest = Math.max(tallest, node.height);
    }
    this.pitch = tallest + rowGap;
    this.arrange();
  }

  // arrange places the nodes that are not hidden, in rows by depth.
  arrange() {
    const { top, nodes } = this.search;
    const placed = nodes.filter(node => {
      node.hidden = Boolean(node.parent.hidden || node.parent.folded || (node.kind === "skip" && !this.skips));
      return !node.hidden;
    });
    const outlines = new Map();
    for (const node of [top, ...placed].reverse()) outlines.set(node, packChildren(node, outlines));

    this.rows = [];
    this.left = this.right = top.x = 0;
    for (const node of placed) {
      node.x = node.parent.x + node.offset;
      node.y = node.depth * this.pitch;
      (this.rows[node.depth] ??= []).push(node);
      this.left = Math.min(this.left, node.x - node.width / 2);
      this.right = Math.max(this.right, node.x + node.width / 2);
    }
    this.height = Math.max(1, this.rows.length) * this.pitch;
  }

  // standIn returns the node, or the nearest of its callers that is drawn.
  standIn(node) {
    while (node.hidden) node = node.parent;
    return node;
  }

  // hit returns the node at a point, and whether the point is on its folding handle.
  hit({ x, y }) {
    for (const node of this.rows[Math.max(0, Math.round(y / this.pitch))] ?? []) {
      if (node.children.length && Math.hypot(x - node.x, y - handleY(node)) < 9) return { node, handle: true };
      if (Math.abs(x - node.x) < node.width / 2 + 4 && Math.abs(y - node.y) < node.height / 2 + 4) return { node };
    }
    return {};
  }
}

function handleY(node) {
  return node.y + node.height / 2 + 11;
}

// packChildren sets each child's offset from node, and returns the subtree's [left, right] at each depth.
function packChildren(node, outlines) {
  node.drawn = node.children.filter(child => !child.hidden);
  const below = [];
  for (const child of node.drawn) {
    const outline = outlines.get(child);
    outlines.delete(child);
    child.offset = outline.reduce((least, [left], i) => below[i] ? Math.max(least, below[i][1] + gap - left) : least, 0);
    outline.forEach(([left, right], i) => below[i] = [below[i]?.[0] ?? left + child.offset, right + child.offset]);
  }
  const middle = (node.drawn.at(-1)?.offset ?? 0) / 2;
  for (const child of node.drawn) child.offset -= middle;
  const half = Math.max(node.room ?? 0, node.folded ? 84 : 0) / 2;
  return [[-half, half], ...below.map(([left, right]) => [left - middle, right - middle])];
}

// faceOf returns what best tells a node from its caller: a small picture of a board, or a label.
function faceOf(search, node) {
  if (node.kind === "cut") return { label: "⋯" };
  if (node.kind === "skip") return { label: brief(showFields(node.event.choice), 12) };

  const scope = search.scopeOf(node), before = search.scopeOf(node.parent);
  const changed = [...scope].filter(([name, value]) => value !== before.get(name) && !search.collects(name));
  const path = scope.get(search.path);
  // A list of words or pairs may look like a board, but it grows.
  const boards = (path ? [[search.path, path]] : changed).filter(([name]) => search.keepsItsRows(name)).map(([, value]) => boardOf(value));
  if (boards.length && boards.every(isPattern)) return { pattern: boards[0] };

  const assignment = ([name, value]) => name + (onePart(value, before.get(name)) ?? `=${show(value)}`);
  const step = path && pathLabel(node, path, before.get(search.path), search.stateAt(node.start - 1).get(search.path));
  let words = [];
  if (step && search.model) {
    words = [step];
  } else if (step) {
    // A learner's path may not say how far the search has come, as an index does.
    const index = changed.find(([name, value]) => name !== search.path && value.atom && node.event.args?.names.includes(name));
    words = index ? [assignment(index), step] : [step];
  } else if (node.depth > 0) {
    // Tables of flags only repeat what the other variables say.
    const telling = changed.filter(([, value]) => !isFlags(value));
    words = (telling.length ? telling : changed).map(assignment);
  }
  return { label: brief(words.join(" ") || showFields(node.choice) || callLabel(node), labelLimit) };
}

// pathLabel is the path if that is short, else its newest part, or "" if it has none.
// A path that is overwritten and never undone differs less from the step before than from the caller's.
function pathLabel(node, path, callers, previous) {
  if (show(path).length <= pathLimit) return show(path);
  if (!callers || path === callers) return "";
  return onePart(path, callers) ?? onePart(path, previous) ?? (showFields(node.choice) || tail(show(path)));
}

function callLabel({ event }) {
  return `${event.func}(${showFields(event.args)})`;
}

// onePart writes a change to a single cell of a board or item of a list as an assignment, and otherwise returns null.
function onePart(value, before) {
  if (!isList(value) || !isList(before) || value.items.length < before.items.length) return null;
  const board = boardOf(value), old = boardOf(before);
  const cells = board && old ? changedCells(board, old).map(([r, c]) => `[${r}][${c}]=${board[r][c]}`) : [];
  const items = value.items.flatMap((item, i) => item === before.items[i] ? [] : [`[${i}]=${show(item)}`]);
  return [cells, items].find(parts => parts.length === 1)?.[0] ?? null;
}

// tail keeps the end of a long path, where the newest choices are.
function tail(text) {
  return "…" + [...text].slice(1 - pathLimit).join("");
}
