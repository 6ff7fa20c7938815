// A Camera is the point of the tree in the middle of the canvas, and a scale.
// Dragging moves it; the wheel and pinching zoom.

const legible = 0.3; // the scale below which nodes are plain blocks
const readable = 0.85; // and the least at which their words can be read
const maxScale = 2.5, minScale = 0.0001;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

class Camera {
  constructor(canvas, layout, { moved, tapped }) {
    Object.assign(this, { canvas, layout, moved, x: 0, y: 0, scale: 1, goal: null });
    const pointers = new Map();
    let travelled = 0;
    canvas.addEventListener("pointerdown", event => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, event);
      travelled = pointers.size > 1 ? Infinity : 0;
    });
    canvas.addEventListener("pointermove", event => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      pointers.set(event.pointerId, event);
      travelled += distance(event, last);
      const other = [...pointers.values()].find(pointer => pointer !== event);
      if (other) this.zoom(distance(event, other) / Math.max(1, distance(last, other)));
      else this.pan(last.clientX - event.clientX, last.clientY - event.clientY);
    });
    canvas.addEventListener("pointerup", event => {
      if (pointers.delete(event.pointerId) && travelled < 5) tapped(this.toTree(event.offsetX, event.offsetY));
    });
    canvas.addEventListener("pointercancel", event => pointers.delete(event.pointerId));
    canvas.addEventListener("wheel", event => {
      event.preventDefault();
      this.pan(event.deltaX, 0);
      this.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), this.toTree(event.offsetX, event.offsetY));
    }, { passive: false });
  }

  // scaleY stops shrinking once every row is in view, or a wide tree would flatten into a line.
  get scaleY() {
    return Math.max(this.scale, Math.min(legible, (this.canvas.clientHeight - 96) / this.layout.height));
  }

  toTree(x, y) {
    return {
      x: this.x + (x - this.canvas.clientWidth / 2) / this.scale,
      y: this.y + (y - this.canvas.clientHeight / 2) / this.scaleY,
    };
  }

  pan(dx, dy) {
    this.jump(this.x + dx / this.scale, this.y + dy / this.scaleY);
  }

  // zoom keeps the point about where it is on the canvas.
  zoom(factor, about = this) {
    const across = (this.x - about.x) * this.scale, down = (this.y - about.y) * this.scaleY;
    this.scale = clamp(this.scale * factor, minScale, maxScale);
    this.jump(about.x + across / this.scale, about.y + down / this.scaleY);
  }

  // fit shows the whole tree, or its top if that would take a scale below least.
  fit(least = 0) {
    const { left, right, pitch, height: tall } = this.layout;
    const width = this.canvas.clientWidth - 32, height = this.canvas.clientHeight - 64;
    const whole = Math.min(width / (right - left), height / tall, 1.25);
    this.scale = whole < least ? 1 : Math.max(whole, minScale);
    this.jump((left + right) / 2, Math.min(tall, height / this.scaleY) / 2 - pitch / 2);
  }

  // visit goes to a node at a size that can be read, with as many of its callers above it as fit.
  visit(node) {
    this.scale = Math.max(this.scale, 1);
    const reach = Math.max(0, (this.canvas.clientHeight / 2 - 56) / this.scale - node.height / 2);
    this.jump(node.x, Math.max(reach, node.y - reach / 2));
  }

  jump(x, y) {
    Object.assign(this, { x, y, goal: null });
    this.moved();
  }

  // follow sets out for a node that is near an edge of the canvas or beyond it.
  follow(node) {
    const from = this.goal ?? this;
    const reachX = (this.canvas.clientWidth / 2 - 12) / this.scale - node.room / 2;
    const reachY = Math.max(0, (this.canvas.clientHeight / 2 - 40) / this.scaleY - node.height / 2);
    this.goal = {
      x: Math.abs(node.x - from.x) > reachX ? node.x : from.x,
      y: Math.abs(node.y - from.y) > reachY ? clamp(from.y, node.y - reachY * 0.7, node.y + reachY * 0.9) : from.y,
    };
  }

  // glide moves one frame towards the goal, and reports whether there is further to go.
  glide() {
    if (!this.goal) return false;
    const dx = this.goal.x - this.x, dy = this.goal.y - this.y, pixels = Math.hypot(dx * this.scale, dy * this.scaleY);
    const share = pixels < 1 || pixels > 2 * this.canvas.clientWidth || stillness.matches ? 1 : 0.25;
    this.x += dx * share;
    this.y += dy * share;
    if (share === 1) this.goal = null;
    return share < 1;
  }
}

function distance(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

function clamp(n, low, high) {
  return Math.max(low, Math.min(n, high));
}
