// A Layout gives each node a face and a place. Subtrees stand as close as their outlines allow.

const gap = 10, rowGap = 44, square = 8, labelLimit = 24;

class Layout {
  // measure returns the width of a label.
  constructor(search, measure) {
    this.search = search;
    this.skips = true;
    let tallest = 0;
    for (const node of search.nodes) {
      Object.assign(node, faceOf(search, node));
      if (node.pattern) {
        node.width = node.pattern[0].length * square + 14;
        node.height = node.pattern.length * square + 14;
      } else {
        node.width = node.kind === "skip" ? 12 : Math.max(30, measure(node.label) + 18);
        node.height = node.kind === "skip" ? 12 : 26;
      }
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
  const half = Math.max(node.width ?? 0, node.folded ? 84 : 0) / 2;
  return [[-half, half], ...below.map(([left, right]) => [left - middle, right - middle])];
}

// faceOf returns what best tells a node from its caller: a small picture of a board, or a label.
function faceOf(search, node) {
  if (node.kind === "cut") return { label: "⋯" };
  if (node.kind === "skip") return { label: brief(fields(node.event.choice).map(([, item]) => show(item)).join(","), 3) };

  const scope = search.scopeOf(node), before = search.scopeOf(node.parent);
  const changed = [...scope].filter(([name, value]) => value !== before.get(name));
  const path = scope.get(search.path);
  const pattern = (path ? [path] : changed.map(([, value]) => value)).map(boardOf).find(isPattern);
  if (pattern) return { pattern };
  if (path && show(path).length <= labelLimit) return { label: show(path) };
  if (before.size === 0) return { label: brief(`${node.event.func}(${showFields(node.event.args)})`, labelLimit) };
  if (path) return { label: brief(oneCell(path, before.get(search.path)) ?? (showFields(node.choice) || tail(show(path))), labelLimit) };

  const parts = changed.map(([name, value]) => name + (oneCell(value, before.get(name)) ?? `=${show(value)}`));
  return { label: brief(parts.join(" ") || showFields(node.choice) || node.event.func, labelLimit) };
}

// oneCell writes a change to a single cell of a board as an assignment.
function oneCell(value, before) {
  const board = boardOf(value);
  const cells = board ? changedCells(board, boardOf(before)) : [];
  if (cells.length !== 1) return null;
  const [[r, c]] = cells;
  return `[${r}][${c}]=${board[r][c]}`;
}

// tail keeps the end of a long path, where the newest choices are.
function tail(text) {
  return "…" + [...text].slice(1 - labelLimit).join("");
}
