// The Player owns the current step, and ties the controls to the tree and the panels.

const stride = 120; // pixels that a key moves the tree

class Player {
  constructor(data) {
    const canvas = byId("tree");
    this.search = new Search(data);
    this.last = this.search.events.length - 1;
    this.panels = new Panels(this.search, data.files);
    this.finding = new Finding(data.finding, this.search, this.panels);
    this.painter = new Painter(canvas);
    this.layout = new Layout(this.search, label => this.painter.measure(label));
    this.camera = new Camera(canvas, this.layout, { moved: () => this.repaint(), tapped: point => this.tap(point) });
    byId("slider").max = this.last;
    byId("next").disabled = this.search.answers.length === 0;
    this.listen(canvas);
    this.camera.fit(readable);
    this.bookmark = new Bookmark(this.last);
    this.seek(this.bookmark.read());
  }

  listen(canvas) {
    const actions = [
      { button: "back", key: "ArrowLeft", run: () => this.go(this.neighbour(this.step, -1)) },
      { button: "forward", key: "ArrowRight", run: () => this.go(this.neighbour(this.step, 1)) },
      { key: "ArrowDown", run: () => this.go(this.call.end > this.step ? this.call.end : this.neighbour(this.step, 1)) },
      { key: "ArrowUp", run: () => this.go(this.current.parent?.at ?? 0) },
      { key: "Shift+ArrowLeft", run: () => this.camera.pan(-stride, 0) },
      { key: "Shift+ArrowRight", run: () => this.camera.pan(stride, 0) },
      { key: "Shift+ArrowUp", run: () => this.camera.pan(0, -stride) },
      { key: "Shift+ArrowDown", run: () => this.camera.pan(0, stride) },
      { key: "Home", run: () => this.go(0) },
      { key: "End", run: () => this.go(this.last) },
      { button: "play", key: " ", run: () => this.playing ? this.pause() : this.play() },
      { button: "next", key: "a", run: () => this.go(this.search.answers.find(step => step > this.step) ?? this.search.answers[0] ?? this.step) },
      { button: "mistake", key: "m", run: () => this.showMistake() },
      { button: "fold", key: "f", run: () => this.fold(this.call) },
      { button: "unfold", key: "u", run: () => this.rearrange(() => this.search.nodes.forEach(node => node.folded = false)) },
      { button: "skips", key: "s", run: () => this.rearrange(() => byId("skips").ariaPressed = this.layout.skips = !this.layout.skips) },
      { button: "in", key: "+", run: () => this.camera.zoom(1.4, this.focus) },
      { key: "=", run: () => this.camera.zoom(1.4, this.focus) },
      { button: "out", key: "-", run: () => this.camera.zoom(1 / 1.4, this.focus) },
      { button: "fit", key: "0", run: () => this.camera.fit() },
      { button: "here", key: "c", run: () => this.locate() },
    ];
    for (const { button, run } of actions) {
      byId(button)?.addEventListener("click", event => {
        if (event.detail) event.target.blur(); // after a click, Space means play again
        run();
      });
    }
    addEventListener("keydown", event => {
      const action = actions.find(({ key }) => key.toLowerCase() === keyName(event).toLowerCase());
      if (!action || keepsKey(event.target, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action.run();
    });
    byId("slider").addEventListener("input", event => {
      this.pause();
      this.seek(event.target.valueAsNumber); // sliding past a fold leaves it shut
    });
    addEventListener("pagehide", () => this.bookmark.write(this.step));
    canvas.addEventListener("mousemove", event => {
      const { node } = this.layout.hit(this.camera.toTree(event.offsetX, event.offsetY));
      canvas.classList.toggle("pointing", Boolean(node));
      canvas.title = node ? describe(this.search, node.start) : "";
    });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.painter.readTheme();
      this.repaint();
    });
    new ResizeObserver(() => this.seek(this.step)).observe(canvas);
  }

  // current is the drawn node that stands for this step.
  get current() {
    return this.layout.standIn(this.search.events[this.step].node);
  }

  // call is the nearest node that can be folded or stepped over.
  get call() {
    return this.current.children.length ? this.current : this.current.parent ?? this.current;
  }

  get focus() {
    return this.current.parent ? this.current : this.camera;
  }

  // neighbour returns the nearest step in a direction that is not folded away or hidden.
  neighbour(step, direction) {
    const unseen = node => node && (node.hidden || (node.folded && node.at < step && step < node.end));
    do step += direction;
    while (unseen(this.search.events[step]?.node));
    return clamp(step, 0, this.last);
  }

  go(step) {
    this.pause();
    this.reveal(step);
    this.seek(step);
  }

  showMistake() {
    if (this.finding.step === undefined) return;
    this.go(this.finding.step);
    if (this.camera.scale < readable) this.locate();
  }

  // reveal opens the folds that hide a step.
  reveal(step) {
    const folds = [];
    for (let node = this.search.events[step]?.node.parent; node; node = node.parent) if (node.folded) folds.push(node);
    if (folds.length) this.rearrange(() => folds.forEach(node => node.folded = false), folds.at(-1));
  }

  // locate brings the current step back into view, wherever the camera has gone.
  locate() {
    this.reveal(this.step);
    const node = this.current.parent ? this.current : this.search.nodes[0];
    if (node) this.camera.visit(node);
  }

  seek(step) {
    this.step = clamp(step, 0, this.last);
    byId("slider").value = this.step;
    byId("position").textContent = `${this.step + 1} / ${this.last + 1}`;
    byId("fold").textContent = this.call.folded ? "Unfold" : "Fold";
    this.panels.show(this.step);
    this.finding.show(this.step);
    if (this.current.parent) this.camera.follow(this.current);
    this.repaint();
  }

  play() {
    if (this.step === this.last) this.seek(0);
    byId("play").textContent = "Pause";
    byId("caption").ariaLive = "off";
    let due = 1, then;
    const tick = now => {
      due += Math.min(now - (then ?? now), 250) / 1000 * byId("speed").value;
      then = now;
      let step = this.step;
      for (; due >= 1; due--) step = this.neighbour(step, 1);
      if (step !== this.step) this.seek(step);
      if (step === this.last) this.pause();
      else this.playing = requestAnimationFrame(tick);
    };
    this.playing = requestAnimationFrame(tick);
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = 0;
    byId("play").textContent = "Play";
    byId("caption").ariaLive = "polite";
  }

  tap(point) {
    const { node, handle } = this.layout.hit(point);
    if (handle) this.fold(node);
    else if (node) this.go(node.answerAt ?? node.at);
  }

  fold(node) {
    if (node.parent && node.children.length) this.rearrange(() => node.folded = !node.folded, node);
  }

  // rearrange lays the tree out again after a change, keeping anchor still on the canvas.
  rearrange(change, anchor = this.call) {
    const { x, y } = anchor;
    change();
    this.layout.arrange();
    this.camera.pan((anchor.x - x) * this.camera.scale, (anchor.y - y) * this.camera.scaleY);
    byId("fold").textContent = this.call.folded ? "Unfold" : "Fold";
  }

  repaint() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      if (this.camera.glide()) this.repaint();
      this.painter.paint(this.layout, this.camera, this.step, this.current);
    });
  }
}

// A Bookmark keeps the step across a reload. A new trace in the same file seldom has as many steps, and so starts afresh.
class Bookmark {
  constructor(steps) {
    this.key = `${location.pathname} ${steps}`;
  }

  read() {
    return Number(this.storage?.getItem(this.key) ?? 0);
  }

  write(step) {
    this.storage?.setItem(this.key, step);
  }

  get storage() {
    try {
      return sessionStorage;
    } catch {
      return null; // a browser that blocks cookies refuses this too
    }
  }
}

function keyName({ key, shiftKey }) {
  return shiftKey && key.startsWith("Arrow") ? `Shift+${key}` : key;
}

// keepsKey reports whether the focused element has its own use for a key.
function keepsKey(target, key) {
  if (!(target instanceof Element)) return false;
  switch (key) {
    case " ": return target.matches("button");
    case "ArrowUp": case "ArrowDown": case "Home": case "End": return target.matches("select, aside *");
    case "ArrowLeft": case "ArrowRight": return target.matches("aside *") && target.scrollWidth > target.clientWidth;
    default: return false;
  }
}

function start(data) {
  if (data.events.length) return new Player(data);
  byId("detail").textContent = "No call of a recursive function was made on this input.";
  byId("kind").hidden = true;
  byId("result")?.removeAttribute("hidden");
  for (const control of document.querySelectorAll("button, select, input")) control.disabled = true;
  const search = new Search(data), panels = new Panels(search, data.files);
  panels.showSource(0, 0);
  new Finding(data.finding, search, panels).markLine();
}

/* exported player -- the browser tests read it */
const player = start(JSON.parse(byId("data").textContent));
