package page

import (
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/trace/scene"
)

// data is a trace as the scripts read it.
type data struct {
	Scene  *scene.Scene          `json:"scene,omitzero"`
	Tables map[string]scene.Size `json:"tables"`

	Model      bool     `json:"model"`
	Path       string   `json:"path"`
	Answers    int      `json:"answers,omitzero"`    // those beyond the limits included
	Unfinished bool     `json:"unfinished,omitzero"` // the call did not return, so there may be more
	Files      []file   `json:"files"`
	Values     []entry  `json:"values"`
	Events     []event  `json:"events"`
	Nodes      []node   `json:"nodes"`
	Collectors []string `json:"collectors,omitzero"`
	Finding    *finding `json:"finding,omitzero"`
}

type file struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// A ref is an index into data.Values. Zero stands for no value.
type ref int

// An entry is a value whose parts are refs. Equal values share an entry, so a board that
// changes one cell costs one row, and the page compares parts by identity.
// Numbers are text because JavaScript would round the large ones.
type entry struct {
	Atom  string   `json:"atom,omitzero"` // a number, a truth value or null
	Text  *string  `json:"text,omitzero"`
	Names []string `json:"names,omitzero"` // of an object
	Items []ref    `json:"items,omitzero"`
}

// A node is a call, a skipped choice, a cut or a missing answer. Nodes are numbered from 1, parents first, and 0 is the kata's own function.
type node struct {
	Parent   int        `json:"parent"`
	Mark     trace.Mark `json:"mark,omitzero"`
	At       int        `json:"at"`                // the index of its own event
	Start    int        `json:"start"`             // of the choice that led to it, or else At
	End      int        `json:"end"`               // of its return, or past the last event if that never came
	AnswerAt *int       `json:"answerAt,omitzero"` // of its first answer
	Size     int        `json:"size,omitzero"`     // how many calls are below it
	Missing  string     `json:"missing,omitzero"`  // the answer, of a branch that was never taken
}

type event struct {
	Node    int        `json:"node"` // the one that it belongs to
	Kind    trace.Kind `json:"kind"`
	File    int        `json:"file,omitzero"`
	Line    int        `json:"line,omitzero"`
	Func    string     `json:"func,omitzero"`
	Why     string     `json:"why,omitzero"`
	Args    ref        `json:"args,omitzero"`
	Choice  ref        `json:"choice,omitzero"`
	Value   ref        `json:"value,omitzero"`
	Changed ref        `json:"changed,omitzero"`

	Mark trace.Mark `json:"mark,omitzero"` // of an answer or a return
	Left []string   `json:"left,omitzero"` // the variables that a return has not restored
}

func pack(t *trace.Trace) data {
	tree := t.Tree()
	d := data{Answers: t.Answers, Unfinished: t.Crash != nil, Model: t.Model, Path: t.Path, Collectors: tree.Collectors, Files: []file{}, Events: []event{}, Nodes: []node{}}
	for _, f := range t.Files {
		d.Files = append(d.Files, file{f.Name, string(f.Data)})
	}
	p := pool{entries: []entry{{}}, refs: map[value.Value]ref{"": 0}}
	for _, e := range t.Events {
		d.Events = append(d.Events, event{
			Kind: e.Kind, File: e.File, Line: e.Line, Func: e.Func, Why: e.Why,
			Args: p.add(e.Args), Choice: p.add(e.Choice), Value: p.add(e.Value), Changed: p.add(e.Changed),
		})
	}
	d.Values = p.entries
	d.Scene, d.Tables = scene.Of(t), scene.Tables(t)
	d.place(tree.Root, 0)
	d.addMistake(t, tree)
	return d
}

// place adds the nodes below call, whose own number is id, and returns how many of them are calls.
func (d *data) place(call *trace.Step, id int) (calls int) {
	for _, s := range call.Children {
		d.Events[s.Index].Node = id
		if s.Kind != trace.Call && s.Kind != trace.Skip && s.Kind != trace.Cut {
			continue
		}
		d.Nodes = append(d.Nodes, d.nodeOf(s, id))
		own := len(d.Nodes)
		d.Events[d.Nodes[own-1].Start].Node, d.Events[s.Index].Node = own, own
		if s.Kind == trace.Call {
			below := d.place(s, own)
			d.Nodes[own-1].Size, calls = below, calls+1+below
		}
	}
	d.addMissing(call, id)
	return calls
}

func (d *data) nodeOf(s *trace.Step, parent int) node {
	n := node{Parent: parent, Mark: s.Mark, At: s.Index, Start: s.Index, End: s.Index}
	if s.Kind != trace.Call {
		return n
	}
	if n.End = len(d.Events); s.Index > 0 && d.Events[s.Index-1].Kind == trace.Choose {
		n.Start--
	}
	for _, child := range s.Children {
		switch {
		case child.Kind == trace.Return:
			n.End = child.Index
		case child.Kind == trace.Answer && n.AnswerAt == nil:
			n.AnswerAt = &child.Index
		}
	}
	return n
}

// A pool holds each value once, after its parts.
type pool struct {
	entries []entry
	refs    map[value.Value]ref
}

func (p *pool) add(v value.Value) ref {
	if r, ok := p.refs[v]; ok {
		return r
	}
	var e entry
	switch {
	case v.IsString():
		e.Text = new(v.Text())
	case v.IsList(), v.IsObject():
		names, items := v.Fields()
		if v.IsObject() {
			e.Names = append([]string{}, names...) // never nil, which would make it a list
		}
		e.Items = make([]ref, len(items))
		for i, item := range items {
			e.Items[i] = p.add(item)
		}
	default:
		e.Atom = string(v)
	}
	p.refs[v] = ref(len(p.entries))
	p.entries = append(p.entries, e)
	return p.refs[v]
}
