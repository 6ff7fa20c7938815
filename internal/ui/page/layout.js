// A Layout gives each node a face and a place. Subtrees stand as close as their outlines allow.

const gap = 10, rowGap = 44, square = 8, labelLimit = 30, pathLimit = 22;
const noteSize = 11, noteLeading = 13; // of the lines below a skipped choice

class Layout {
  // measure returns the width of a label.
  constructor(search, measure) {
    this.search = search;
    this.skips = true;
    this.widest = 0;
    for (const node of search.nodes) {
      ({ label: node.label, pattern: node.pattern, note: node.note } = faceOf(search, node));
      if (node.pattern) {
        node.width = node.pattern[0].length * square + 14;
        node.height = node.pattern.length * square + 14;
      } else {
        node.width = node.kind === "skip" ? 12 : Math.max(30, measure(node.label) + 18);
        node.height = node.kind === "skip" ? 12 : 26;
      }
      node.room = node.note ? Math.max(node.width, ...node.note.map(measure)) * noteSize / 12 : node.width;
      this.widest = Math.max(this.widest, node.room);
    }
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

    this.pitch = nodes.reduce((most, node) => node.note && !this.skips ? most : Math.max(most, pitchFor(node)), rowGap);
    this.rows = [];
    this.afar = null;
    this.left = this.right = top.x = top.y = 0;
    for (const node of placed) {
      node.x = node.parent.x + node.offset;
      node.y = node.depth * this.pitch;
      (this.rows[node.depth] ??= []).push(node);
      this.left = Math.min(this.left, node.x - node.room / 2);
      this.right = Math.max(this.right, node.x + node.room / 2);
    }
    this.height = Math.max(1, this.rows.length) * this.pitch;
  }

  // fromAfar returns the rows as they show at a small scale, and keeps them for the next frame of a drag.
  fromAfar(scale) {
    if (this.afar?.scale !== scale) this.afar = { scale, rows: this.rows.map(row => this.thin(row, scale)) };
    return this.afar.rows;
  }

  // thin drops the skips, and keeps one node of each final outcome in a pixel.
  thin(row, scale) {
    const lastPixel = new Map();
    return row.filter(node => {
      if (node.kind === "skip") return false;
      const outcome = this.search.outcome(node, Infinity), pixel = Math.floor(node.x * scale);
      if (lastPixel.get(outcome) === pixel) return false;
      lastPixel.set(outcome, pixel);
      return true;
    });
  }

  // between returns the nodes of rows that may show between two corners, or whose edges may.
  between(from, to, rows) {
    const level = rows.slice(Math.max(0, Math.floor(from.y / this.pitch)), Math.max(0, Math.ceil(to.y / this.pitch) + 2));
    const margin = this.widest / 2 + 40;
    return level.flatMap(row => row.slice(
      countWhile(row, node => Math.max(node.x, node.parent.x) < from.x - margin),
      countWhile(row, node => Math.min(node.x, node.parent.x) < to.x + margin)));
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

// pitchFor returns the distance between rows that a node needs. A note must end above the edges that lead to the next row.
function pitchFor({ note, height }) {
  return note ? 2 * note.length * noteLeading + 20 : height + rowGap;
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
  if (node.missing) return { label: brief(node.missing, labelLimit) };
  if (node.kind === "cut") return { label: "⋯" };
  if (node.kind === "skip") return { label: "", note: noteOf(node.event) };

  const scope = search.scopeOf(node), before = search.scopeOf(node.parent);
  const changed = [...scope].filter(([name, value]) => value !== before.get(name) && !search.collectors.has(name));
  const path = scope.get(search.path);
  const boards = (path ? [[search.path, path]] : changed).filter(([name]) => search.tables.has(name)).map(([, value]) => boardOf(value));
  if (boards.length && boards.every(isPattern)) return { pattern: boards[0] };

  const assignment = ([name, value]) => name + (onePart(value, before.get(name)) ?? `=${show(value)}`);
  const step = path && pathLabel(node, path, before.get(search.path), search.valueAt(search.path, node.start - 1));
  let words = [];
  if (step && search.model) {
    words = [step];
  } else if (step) {
    // A learner's path may not say how far the search has come, as a tree's node or an index does.
    const args = changed.filter(([name]) => name !== search.path && node.event.args?.names.includes(name));
    const tree = args.find(([, value]) => isTree(value)), index = args.find(([, value]) => value.atom);
    words = [tree ? `${tree[0]}=${rootOf(tree[1])}` : index && assignment(index), step].filter(Boolean);
  } else if (node.depth > 0) {
    // Tables of flags only repeat what the other variables say.
    const telling = changed.filter(([, value]) => !isFlags(value));
    words = (telling.length ? telling : changed).map(assignment);
  }
  return { label: brief(words.join(" ") || showFields(node.choice) || callLabel(node), labelLimit) };
}

// noteOf returns the lines that say which choice was skipped, and why.
function noteOf({ choice, why = "" }) {
  const reason = brief(why, 3 * labelLimit);
  return [brief(showFields(choice), labelLimit), ...wrap(reason, Math.max(12, reason.length / 2))].filter(Boolean);
}

// wrap breaks text at spaces into lines of a width, which only a long word exceeds.
function wrap(text, width) {
  const lines = [];
  for (const word of text.split(/\s+/)) {
    if (lines.length && lines.at(-1).length + word.length < width) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}

// pathLabel is the path if that is short, else its newest part, or "" if it has none.
// A path that is overwritten and never undone differs less from the step before than from the caller's.
function pathLabel(node, path, callers, previous) {
  const whole = show(path);
  if (whole.length <= pathLimit) return whole;
  if (!callers || path === callers) return "";
  return onePart(path, callers) ?? onePart(path, previous) ?? (showFields(node.choice) || tail(whole));
}

function callLabel({ event }) {
  return `${event.func}(${showFields(event.args)})`;
}

// onePart writes a change to a single cell of a board or item of a list as an assignment, and otherwise returns null.
function onePart(value, before) {
  if (!isList(value) || !isList(before) || value.items.length < before.items.length) return null;
  const board = boardOf(value), old = boardOf(before);
  const cells = board && old ? changedCells(board, old) : [];
  if (cells.length === 1) {
    const [[r, c]] = cells;
    return `[${r}][${c}]=${board[r][c]}`;
  }
  const differs = (item, i) => item !== before.items[i], i = value.items.findIndex(differs);
  return i >= 0 && i === value.items.findLastIndex(differs) ? `[${i}]=${show(value.items[i])}` : null;
}

// tail keeps the end of a long path, where the newest choices are.
function tail(text) {
  return "…" + [...text].slice(1 - pathLimit).join("");
}
