package page

import (
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/value"
)

// data is a trace as the scripts read it.
type data struct {
	Model   bool    `json:"model"`
	Crashed bool    `json:"crashed"`
	Path    string  `json:"path"`
	Files   []file  `json:"files"`
	Values  []entry `json:"values"`
	Events  []event `json:"events"`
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

type event struct {
	Kind    trace.Kind `json:"kind"`
	File    int        `json:"file,omitzero"`
	Line    int        `json:"line,omitzero"`
	Func    string     `json:"func,omitzero"`
	Why     string     `json:"why,omitzero"`
	Args    ref        `json:"args,omitzero"`
	Choice  ref        `json:"choice,omitzero"`
	Value   ref        `json:"value,omitzero"`
	Changed ref        `json:"changed,omitzero"`
}

func pack(t *trace.Trace) data {
	d := data{Model: t.Model, Crashed: t.Crash != nil, Path: t.Path, Files: []file{}, Events: []event{}}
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
	return d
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
