// A Painter draws the part of the tree that the camera sees.

const marks = { answer: "✓", dead: "✕", crash: "!", wrong: "×", repeated: "=", lost: "−", missing: "?" };
const tones = { answer: "answer", dead: "dead", crash: "fault", wrong: "fault", repeated: "fault", lost: "fault", missing: "fault", skip: "skip", cut: "skip" };
const unvisited = 0.45; // the opacity of shapes that are still to come; their words are only muted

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

  // measure returns the width of a label. Asking the browser is slow, and in this font all ASCII is equally wide.
  measure(label) {
    if (label.length > 1 && /^[ -~]*$/.test(label)) return label.length * this.measure("0");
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
    const path = new Set();
    for (let node = current; node?.parent; node = node.parent) path.add(node);

    const nodes = layout.between(from, to, this.scale < legible ? layout.fromAfar(this.scale) : layout.rows);
    this.edges(nodes.filter(node => !node.missing && node.start > step), "rule", 1);
    this.edges(nodes.filter(node => !node.missing && node.start <= step), "edge", 1);
    this.dashed(true, () => this.edges(nodes.filter(node => node.missing), "fault", 1));
    this.edges([...path], "call", 2.5);
    const seen = node => node.x + node.room + 40 > from.x && node.x - node.room - 40 < to.x;
    for (const node of nodes) if (seen(node)) this.node(node, path.has(node));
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
    const ahead = node.start > this.step;
    pen.globalAlpha = ahead ? unvisited : 1;
    if (this.scale < legible) {
      const least = outcome === "answer" || tone === "fault" ? 4 : 1;
      const width = Math.max(node.width, least / this.scale), height = Math.max(node.height, least / this.scaleY);
      pen.fillStyle = this.theme(tone ?? "edge");
      pen.fillRect(node.x - width / 2, node.y - height / 2, width, height);
    } else {
      this.outline(node, outcome, 0);
      this.dashed(node.missing, () => this.ink(tone ? `${tone}-fill` : "panel", tone ?? "edge", tone ? 1.5 : 1));
      pen.globalAlpha = 1;
      this.face(node, ahead ? "muted" : "ink", tone);
      if (marks[outcome]) this.badge(marks[outcome], node.x + node.width / 2 - 1, node.y - node.height / 2, tone, tone, "panel");
      if (node.end <= this.step && isUnrestored(this.layout.search, node)) this.badge("≠", node.x - node.width / 2 + 1, node.y - node.height / 2, "skip", "skip", "panel");
      if (node.drawn.length || node.folded) this.handle(node);
    }
    pen.globalAlpha = 1;
  }

  face(node, colour, tone) {
    if (node.pattern) this.pattern(node, tone ?? colour);
    else if (node.note) node.note.forEach((line, i) => this.text(line, node.x, node.y + 18 + i * noteLeading, "muted", noteSize));
    else this.text(node.label, node.x, node.y + 1, colour, 12);
  }

  // outline traces a node's shape: a diamond if skipped, a pill for an answer, sharp corners for a dead end.
  outline({ x, y, width, height }, outcome, margin) {
    const { pen } = this, w = width / 2 + margin, h = height / 2 + margin;
    pen.beginPath();
    if (outcome === "skip") {
      for (const [dx, dy] of [[0, -h], [w, 0], [0, h], [-w, 0]]) pen.lineTo(x + dx, y + dy);
      pen.closePath();
    } else {
      const radius = { answer: 13, wrong: 13, repeated: 13, lost: 13, missing: 13, dead: 0, crash: 0 }[outcome] ?? 5;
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
    this.text(count(node.size ?? 0, "call"), node.x, handleY(node) + 14, "muted", 10);
    if (answers) this.text(count(answers, "answer"), node.x, handleY(node) + 26, "answer", 10);
  }

  badge(mark, x, y, fill, stroke, colour, radius = 6) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.ink(fill, stroke, 1);
    this.text(mark, x, y + 0.5, colour, 10);
  }

  dashed(wanted, draw) {
    if (wanted) this.pen.setLineDash([4, 3]);
    draw();
    if (wanted) this.pen.setLineDash([]);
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

function isUnrestored(search, node) {
  return node.kind === "call" && search.events[node.end]?.mark === "unrestored";
}

function count(n, noun) {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}
