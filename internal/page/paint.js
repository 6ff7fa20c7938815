// A Painter draws the part of the tree that the camera sees.

const marks = { answer: "✓", dead: "✕", crash: "!" };
const tones = { answer: "answer", dead: "dead", crash: "dead", skip: "skip", cut: "skip" };
const unvisited = 0.35; // the opacity of what is still to come

class Painter {
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
    this.widths = new Map();
    this.readTheme();
  }

  readTheme() {
    const style = getComputedStyle(this.canvas), known = {};
    this.theme = name => known[name] ??= style.getPropertyValue(`--${name}`);
  }

  measure(label) {
    if (!this.widths.has(label)) {
      this.pen.font = `12px ${this.theme("mono")}`;
      this.widths.set(label, this.pen.measureText(label).width);
    }
    return this.widths.get(label);
  }

  paint(layout, camera, step, current) {
    Object.assign(this, { layout, step, scale: camera.scale, scaleY: camera.scaleY });
    this.reset(camera);
    const from = camera.toTree(0, 0), to = camera.toTree(this.canvas.clientWidth, this.canvas.clientHeight);
    const rows = layout.rows.slice(Math.max(0, Math.floor(from.y / layout.pitch)), Math.max(0, Math.ceil(to.y / layout.pitch) + 2));
    const sees = (a, b, margin) => Math.max(a, b) + margin > from.x && Math.min(a, b) - margin < to.x;
    const path = new Set();
    for (let node = current; node?.parent; node = node.parent) path.add(node);

    const near = rows.flatMap(row => row.filter(node => sees(node.x, node.parent.x, node.width + 40)));
    const nodes = this.scale < legible ? near.filter(node => node.kind !== "skip") : near;
    this.edges(nodes.filter(node => node.start > step), "rule", 1);
    this.edges(nodes.filter(node => node.start <= step), "edge", 1);
    this.edges([...path], "call", 2.5);
    for (const node of nodes) if (sees(node.x, node.x, node.width + 40)) this.node(node, path.has(node));
    if (current?.parent) this.ring(current);
  }

  reset(camera) {
    const { canvas, pen } = this, ratio = devicePixelRatio;
    const width = Math.round(canvas.clientWidth * ratio), height = Math.round(canvas.clientHeight * ratio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.translate(width / 2, height / 2);
    pen.scale(camera.scale * ratio, camera.scaleY * ratio);
    pen.translate(-camera.x, -camera.y);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
  }

  edges(nodes, colour, width) {
    const { pen } = this;
    pen.beginPath();
    for (const node of nodes) {
      if (node.depth === 0) continue;
      const bend = node.y - this.layout.pitch / 2 + 6;
      pen.moveTo(node.parent.x, node.parent.y + node.parent.height / 2);
      pen.lineTo(node.parent.x, bend);
      pen.lineTo(node.x, bend);
      pen.lineTo(node.x, node.y - node.height / 2);
    }
    this.stroke(colour, width);
  }

  // stroke draws the traced line equally thick in both directions, and never too thin to see.
  stroke(colour, width, opacity = 1) {
    const { pen } = this;
    pen.save();
    pen.resetTransform();
    pen.globalAlpha = opacity;
    pen.strokeStyle = this.theme(colour);
    pen.lineWidth = width * Math.max(this.scale, 0.6) * devicePixelRatio;
    pen.stroke();
    pen.restore();
  }

  node(node, onPath) {
    const { pen } = this;
    const outcome = this.layout.search.outcome(node, this.step);
    const tone = tones[outcome] ?? (onPath ? "call" : null);
    pen.globalAlpha = node.start > this.step ? unvisited : 1;
    if (this.scale < legible) {
      const least = outcome === "answer" ? 4 : 1;
      const width = Math.max(node.width, least / this.scale), height = Math.max(node.height, least / this.scaleY);
      pen.fillStyle = this.theme(tone ?? "edge");
      pen.fillRect(node.x - width / 2, node.y - height / 2, width, height);
    } else {
      this.outline(node, outcome, 0);
      this.ink(tone ? `${tone}-fill` : "panel", tone ?? "edge", tone ? 1.5 : 1);
      if (node.pattern) this.pattern(node, tone ?? "ink");
      else if (node.kind === "skip") this.text(node.label, node.x, node.y + 16, "muted", 9);
      else this.text(node.label, node.x, node.y + 1, "ink", 12);
      if (marks[outcome]) this.badge(marks[outcome], node.x + node.width / 2 - 1, node.y - node.height / 2, tone, tone, "panel");
      if (node.drawn.length || node.folded) this.handle(node);
    }
    pen.globalAlpha = 1;
  }

  // outline traces a node's shape: a diamond if skipped, a pill for an answer, sharp corners for a dead end.
  outline({ x, y, width, height }, outcome, margin) {
    const { pen } = this, w = width / 2 + margin, h = height / 2 + margin;
    pen.beginPath();
    if (outcome === "skip") {
      for (const [dx, dy] of [[0, -h], [w, 0], [0, h], [-w, 0]]) pen.lineTo(x + dx, y + dy);
      pen.closePath();
    } else {
      const radius = { answer: 13, dead: 0, crash: 0 }[outcome] ?? 5;
      pen.roundRect(x - w, y - h, 2 * w, 2 * h, radius && radius + margin);
    }
  }

  ring(node) {
    const outcome = this.layout.search.outcome(node, this.step);
    if (this.scale < legible) {
      this.pen.beginPath();
      this.pen.ellipse(node.x, node.y, 14 / this.scale, 14 / this.scaleY, 0, 0, 2 * Math.PI);
    } else {
      this.outline(node, outcome, 4);
    }
    this.stroke(tones[outcome] ?? "call", 3, 0.55);
  }

  pattern({ x, y, pattern }, colour) {
    const { pen } = this, left = x - pattern[0].length * square / 2, top = y - pattern.length * square / 2;
    pattern.forEach((row, r) => row.forEach((cell, c) => {
      pen.fillStyle = this.theme(blanks.has(cell) ? "rule" : colour);
      pen.fillRect(left + c * square + 0.5, top + r * square + 0.5, square - 1, square - 1);
    }));
  }

  handle(node) {
    this.badge(node.folded ? "+" : "−", node.x, handleY(node), "panel", "edge", "muted", 5);
    if (!node.folded) return;
    const answers = this.layout.search.answersIn(node);
    this.text(count(node.size, "call"), node.x, handleY(node) + 14, "muted", 10);
    if (answers) this.text(count(answers, "answer"), node.x, handleY(node) + 26, "answer", 10);
  }

  badge(mark, x, y, fill, stroke, colour, radius = 6) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.ink(fill, stroke, 1);
    this.text(mark, x, y + 0.5, colour, 10);
  }

  ink(fill, stroke, lineWidth) {
    Object.assign(this.pen, { fillStyle: this.theme(fill), strokeStyle: this.theme(stroke), lineWidth });
    this.pen.fill();
    this.pen.stroke();
  }

  text(text, x, y, colour, size) {
    Object.assign(this.pen, { fillStyle: this.theme(colour), font: `${size}px ${this.theme("mono")}` });
    this.pen.fillText(text, x, y);
  }
}

function count(n, noun) {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}
