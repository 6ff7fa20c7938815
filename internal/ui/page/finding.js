// A Finding says what is wrong with the solution: above the tree, in the caption and in the source. Go has decided all of it.

const faults = {
  wrong: { sign: "×", name: "wrong answer" },
  repeated: { sign: "=", name: "repeated answer" },
  lost: { sign: "−", name: "answer that the result lacks" },
  missing: { sign: "?", name: "missing answer" },
  crash: { sign: "!", name: "the run ended here" },
  unrestored: { sign: "≠", name: "not restored" },
};

class Finding {
  // found is undefined for a solution with no known mistake, whose tree may still have marks.
  constructor(found, search, panels) {
    Object.assign(this, { search, panels, step: found?.step, at: found?.at, remark: found?.remark });
    if (found) byId("notices").prepend(this.notice(found));
    const used = new Set([...search.nodes, ...search.events].map(({ mark }) => mark));
    for (const [mark, { sign, name }] of Object.entries(faults)) {
      if (!used.has(mark)) continue;
      const entry = element("li", { mark: true, [toneOf(mark)]: true }, name);
      entry.dataset.sign = sign;
      byId("legend").append(entry);
    }
  }

  notice({ headline, cause, facts }) {
    const place = this.at && `${this.panels.files[this.at.file].name}:${this.at.line}`;
    const lines = [[place, this.remark].filter(Boolean).join(": "), ...facts].filter(Boolean);
    const words = element("div", {},
      element("b", {}, headline), " ", element("code", {}, cause),
      element("ul", {}, ...lines.map(line => element("li", {}, line.trim()))));
    const notice = Object.assign(element("section", { fault: true }, words), { id: "finding" });
    if (this.step !== undefined) notice.append(Object.assign(element("button", {}, "Go to the mistake (M)"), { id: "mistake" }));
    return notice;
  }

  // show adds to what the panels show of a step.
  show(step) {
    const event = this.search.events[step], [mark, detail] = this.captionOf(event, step) ?? [];
    if (mark) {
      byId("kind").className = toneOf(mark);
      if (event.kind !== "return") byId("source").className = toneOf(mark); // a closing brace is not at fault
      byId("kind").textContent = faults[mark].name;
      byId("detail").textContent = detail;
    }
    // A crash keeps its own line, and the one at fault is marked beside it.
    if (step === this.step && this.at && event.kind !== "crash") {
      this.panels.showSource(this.at.file, this.at.line);
      byId("source").className = "fault";
    }
    this.markLine();
  }

  // captionOf returns the mark of a step and the words for it, if it has one.
  captionOf(event, step) {
    const { search } = this;
    if (event.kind === "crash") return ["crash", `${event.why}. The state shown is that of the step before, and may have changed since.`];
    if (event.kind === "answer" && event.mark) return [event.mark, describe(search, step)];
    const missing = [event.node, search.top].flatMap(node => node.children.filter(child => child.missing && child.at === step));
    const lacks = missing.length ? `the search leaves here without recording ${[...new Set(missing)].map(node => node.missing).join(", ")}` : "";
    if (event.left) {
      const before = search.stateAt(event.node.at), after = search.stateAt(step);
      const changes = event.left.map(name => `${name} is ${show(after.get(name))}` + (before.has(name) ? ` and was ${show(before.get(name))} at the call` : ""));
      return ["unrestored", `${callLabel(event.node)} returns: ${[...changes, lacks].filter(Boolean).join("; ")}`];
    }
    return lacks ? ["missing", lacks] : null;
  }

  markLine() {
    if (!this.at || this.panels.file !== this.panels.files[this.at.file]) return;
    byId("source").children[this.at.line - 1]?.classList.add("guilty");
  }
}

function toneOf(mark) {
  return mark === "unrestored" ? "unrestored" : "fault";
}
