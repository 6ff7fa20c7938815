// A Scene draws the input and one step's marks on it, as package scene has worked them out.

const cellSize = 44; // pixels, at most
const baseline = 0.35; // how far below its middle a text stands, in ems

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, attributes[name]);
  made.append(...children);
  return made;
}

class Scene {
  constructor(data, figure) {
    Object.assign(this, data);
    this.round = this.as === "graph" || this.as === "tree";
    const margin = 0.12, width = this.width + 2 * margin, height = this.height + 2 * margin;
    this.marks = shape("g", {});
    this.letters = shape("g", {});
    const picture = shape("svg", {
      class: `as-${this.as}`, role: "img", "aria-label": "The input, with the path so far",
      viewBox: `${-margin} ${-margin} ${width} ${height}`, width: width * cellSize, height: height * cellSize,
    }, this.drawGround(), this.marks, this.letters);
    figure.querySelector("figcaption").textContent = this.name;
    figure.append(picture);
    figure.hidden = false;
    this.figure = figure;
  }

  drawGround() {
    const ground = shape("g", {});
    for (const { from, to, oneWay } of this.edges ?? []) ground.append(this.link(from, to, "edge", oneWay));
    for (const cell of this.cells) {
      if (!cell.beyond) ground.append(this.outline(cell, cell.wall ? "cell wall" : cell.shaded ? "cell shaded" : "cell"));
    }
    for (let y = 0; this.box && y < this.height; y += this.box) {
      for (let x = 0; x < this.width; x += this.box) ground.append(shape("rect", { class: "box", x, y, width: this.box, height: this.box }));
    }
    return ground;
  }

  // show draws a step. Its tone colours the path.
  show(step, tone) {
    const frame = this.frames[step], path = [], refused = frame.refused && this.spots[frame.refused];
    for (let at = frame.path; at; at = this.spots[at].after) path.unshift(this.spots[at]);
    this.figure.dataset.tone = tone;

    const marks = path.flatMap((spot, i) => this.cover(spot, i === path.length - 1 && !refused ? "taken newest" : "taken"));
    if (this.walk) marks.push(...path.slice(1).map((spot, i) => this.link(path[i].first, spot.first, "trail", true)));
    if (refused) marks.push(...this.cover(refused, "refused"));
    if (refused && this.walk && path.length) marks.push(this.link(path.at(-1).first, refused.first, "trail barred", true));
    this.marks.replaceChildren(...marks);
    this.letters.replaceChildren(...this.write(step, path, refused));
  }

  // write returns each cell's text. What the search puts in a cell that has one goes in its corner.
  write(step, path, refused) {
    const put = new Map(), turns = new Map();
    path.forEach((spot, i) => {
      if (spot.puts) put.set(spot.first, spot.puts);
      turns.set(spot.first, [...turns.get(spot.first) ?? [], i + 1]);
    });
    for (const { step: when, cell, text } of this.writes ?? []) {
      if (when > step) break;
      put.set(cell, text);
    }
    if (refused?.puts) put.set(refused.first, refused.puts);
    return this.cells.flatMap((cell, i) => {
      const tone = refused?.puts && refused.first === i ? "put denied" : "put";
      const texts = [];
      if (cell.text) texts.push(this.label(cell, cell.text, "given"));
      if (put.get(i)) texts.push(cell.text || this.walk ? this.note(cell, put.get(i), tone) : this.label(cell, put.get(i), tone));
      else if (this.as === "list" && turns.has(i)) texts.push(this.note(cell, brief(turns.get(i).join(","), 6), "put"));
      return texts;
    });
  }

  label({ x, y, width }, text, name) {
    const size = Math.min(0.48, 1.25 * width / [...text].length);
    return shape("text", { class: name, x, y: y + baseline * size, "font-size": size }, text);
  }

  note({ x, y, width }, text, name) {
    const [right, up, size] = this.round ? [0.66, 0.42, 0.4] : [width / 2 - 0.1, 0.28, 0.26];
    return shape("text", { class: `${name} note`, x: x + right, y: y - up + baseline * size, "font-size": size }, text);
  }

  outline({ x, y, width }, name, inset = 0) {
    if (this.round) return shape("circle", { class: name, cx: x, cy: y, r: 0.42 });
    return shape("rect", { class: name, x: x - width / 2 + inset, y: y - 0.5 + inset, width: width - 2 * inset, height: 1 - 2 * inset, rx: 2 * inset });
  }

  // cover returns one outline for each line that a spot's cells stand in.
  cover({ first, count }, name) {
    const lines = new Map();
    for (const cell of this.cells.slice(first, first + count)) {
      const left = lines.get(cell.y)?.left ?? cell.x - cell.width / 2, right = cell.x + cell.width / 2;
      lines.set(cell.y, { left, x: (left + right) / 2, y: cell.y, width: right - left });
    }
    return [...lines.values()].map(line => this.outline(line, name, 0.05));
  }

  // link joins two cells, and stops short of their texts.
  link(from, to, name, pointed) {
    const a = this.cells[from], b = this.cells[to], gap = this.round ? 0.43 : 0.28;
    const length = Math.hypot(b.x - a.x, b.y - a.y), degrees = Math.atan2(b.y - a.y, b.x - a.x) * 180 / Math.PI;
    const line = `M${gap} 0H${length - gap}`, head = pointed ? "m-.15 -.12l.15 .12l-.15 .12" : "";
    return shape("path", { class: name, d: length ? line + head : "", transform: `translate(${a.x} ${a.y}) rotate(${degrees})` });
  }
}
