// Panels show one step in words: the caption, the state and the source.

const byId = id => document.getElementById(id);

// element makes strings into text nodes, so that nothing from a trace is ever markup.
function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  for (const name in classes) if (classes[name]) made.classList.add(name);
  made.append(...children);
  return made;
}

class Panels {
  constructor(search, files) {
    Object.assign(this, { search, files, first: search.stateAt(0) });
    this.scene = search.scene && new Scene(search.scene, byId("scene"));
  }

  show(step) {
    const { search } = this, event = search.events[step];
    const dead = event.kind === "return" && event.node.mark === "dead";
    const tone = dead ? "dead" : event.kind;
    byId("kind").className = tone;
    byId("source").className = event.kind;
    byId("kind").textContent = dead ? "dead end" : event.kind;
    byId("detail").textContent = describe(search, step);
    byId("found").textContent = answersSoFar(search, step);
    byId("result")?.toggleAttribute("hidden", step < search.events.length - 1);
    const faulty = event.kind === "answer" && event.mark;
    this.scene?.show(event.kind === "crash" ? Math.max(0, step - 1) : step, faulty ? "fault" : tone); // a crash has no frame of its own
    this.showState(event, step);
    this.showSource(event.file ?? 0, event.line);
  }

  showState(event, step) {
    const state = this.search.stateAt(step), before = this.search.stateAt(Math.max(0, step - 1));
    const rows = [];
    const add = (name, value, old, answer) => rows.push(
      element("dt", { changed: value !== old }, name),
      element("dd", { answer }, drawValue(value, old, this.first.get(name))));

    const answer = event.kind === "answer" ? event.value : undefined;
    if (answer && ![...state.values()].includes(answer)) add("answer", answer, answer, true);
    for (const [name, value] of state) add(name, value, before.get(name), value === answer);

    const call = event.node.kind === "call" && event.kind !== "choose" ? event.node : event.node.parent;
    const outer = new Map(fields((event.kind === "call" && call.parent.event ? call.parent : call)?.event?.args));
    for (const [name, value] of fields(call?.event?.args)) if (!state.has(name)) add(name, value, outer.get(name));
    byId("state").replaceChildren(...rows);
  }

  showSource(index, line) {
    const list = byId("source"), file = this.files[index];
    if (file && file !== this.file) {
      this.file = file;
      byId("file").textContent = file.name;
      list.replaceChildren();
      for (const text of file.text.trimEnd().split(/\r?\n/)) list.append(sourceLine(text));
    }
    this.marked?.removeAttribute("aria-current");
    this.marked = list.children[line - 1];
    if (!this.marked) return;
    this.marked.setAttribute("aria-current", "step");
    // scrollIntoView would also scroll a narrow window away from the tree.
    const top = this.marked.offsetTop - list.scrollTop;
    const room = Math.max(0, list.clientHeight - this.marked.offsetHeight);
    if (top < 20 || top > room - 20) list.scrollTop += top - room / 2;
  }
}

function sourceLine(text) {
  const line = element("li", { comment: /^\s*\/\//.test(text) }, text);
  line.style.setProperty("--indent", `${text.match(/^\s*/)[0].replaceAll("\t", "  ").length}ch`);
  return line;
}

function describe(search, step) {
  const event = search.events[step], path = search.stateAt(step).get(search.path);
  const shownPath = path && !boardOf(path) ? show(path) : "";
  const sentence = (...parts) => parts.filter(Boolean).join("");
  switch (event.kind) {
    case "call": return callLabel(event.node);
    case "choose": return sentence(showFields(event.choice), shownPath && ` → ${shownPath}`);
    case "undo": return sentence(showFields(search.events[step - 1]?.node.choice), shownPath && ` → back to ${shownPath}`);
    case "skip": return [showFields(event.choice), event.why].filter(Boolean).join(": ");
    case "answer": return event.value ? show(event.value) : shownPath;
    case "cut": return "the search goes on here, beyond the limits of the trace";
    default: return sentence(event.value && `${show(event.value)} `, event.node.event && `from ${callLabel(event.node)}`);
  }
}

// drawValue marks the parts of a value that differ from before. On a board it also marks those that differ from first.
function drawValue(value, before, first) {
  if (boardOf(value)) return drawBoard(value, boardOf(before), boardOf(first));
  if (!value.items || isTree(value)) return element("span", { changed: value !== before }, show(value));

  const parts = of => of?.names ? fields(of).map(([name, item]) => `${name}:${show(item)}`) : of?.items?.map(show) ?? [];
  const now = parts(value), old = parts(before);
  const cells = now.map((part, i) => element("span", { changed: value.names ? !old.includes(part) : part !== old[i], blank: part === "false" }, glyph(part)));
  const gone = value.names ? [] : old.slice(now.length).map(part => element("span", { changed: true, gone: true }, glyph(part)));
  return element("div", { cells: true }, ...cells, ...gone, now.length + gone.length ? "" : show(value));
}

function drawBoard(value, before, first) {
  const board = boardOf(value), flags = isFlags(value);
  // A square board whose side is a square number is shaded in blocks, unless it only holds pieces.
  const root = Math.sqrt(board.length);
  const block = Number.isInteger(root) && board.length === board[0].length && !isPattern(board) ? root : 1;
  return element("table", { board: true, flags }, ...board.map((row, r) => element("tr", {}, ...row.map((cell, c) =>
    element("td", {
      shaded: !flags && (Math.floor(r / block) + Math.floor(c / block)) % 2,
      blank: blanks.has(cell),
      placed: first && cell !== first[r]?.[c],
      changed: cell !== before?.[r]?.[c],
    }, cell === "." ? "·" : glyph(cell))))));
}

function glyph(cell) {
  return cell === "true" ? "●" : cell === "false" ? "·" : cell;
}

// answersSoFar counts the answers up to a step. Where the trace is cut, it also says how many there are in all.
function answersSoFar(search, step) {
  const shown = search.answers.length;
  const soFar = `${countUpTo(search.answers, step)} of ${count(shown, "answer")}`;
  if (search.allAnswers > shown) return `${soFar} shown; the search found ${search.unfinished ? "at least " : ""}${search.allAnswers}`;
  return shown ? soFar : "";
}
