package instrument

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// changes are the variables and fields that some functions write.
type changes struct{ all, deep []*types.Var }

// changesBy follows writes through parameters and local variables back to what these share memory with.
func (a *analysis) changesBy(funcs []*Func) (c changes) {
	for _, w := range a.writes(funcs) {
		c.all = add(c.all, a.p.Route(w.target)...)
		if w.deep {
			c.deep = add(c.deep, a.p.Route(w.target)...)
		}
	}
	for i := 0; i < len(c.deep); i++ {
		for _, fl := range a.flows {
			if fl.to == c.deep[i] && refers(fl.to.Type()) && !a.copies(fl) && a.inSearch(fl.from.Pos()) {
				c.deep = add(c.deep, a.p.Route(fl.from)...)
			}
		}
	}
	c.all = add(c.all, c.deep...)
	return c
}

// copies reports whether fl moves a plain value into a part of its variable, which shares nothing.
func (a *analysis) copies(fl flow) bool {
	return fl.to.Kind() != types.RecvVar && !refers(a.underlying(fl.from)) || a.copied[fl.from]
}

func (a *analysis) findState() {
	results := a.collections()
	var shared []State
	for _, f := range a.Funcs {
		c := a.changesBy(a.reach([]*Func{f}, nil))
		for _, v := range c.all {
			if !v.IsField() && !source.Encloses(f.Node, v.Pos()) && a.p.Visible(v, f.Body.Lbrace) {
				f.addState(v, c, results)
			}
		}
		for _, v := range f.inputs() {
			switch {
			case !a.p.Visible(v, f.Body.Lbrace) || slices.Contains(results, v) || is[*types.Signature](v.Type().Underlying()):
			case slices.Contains(c.deep, v) && refers(v.Type()) && a.handedOn(f, v):
				f.addState(v, c, results)
			case v.Kind() != types.RecvVar || !a.handedOn(f, v):
				f.Args = append(f.Args, v)
			}
		}
		slices.SortStableFunc(f.State, func(x, y State) int { return int(x.Var.Pos() - y.Var.Pos()) })
		shared = add(shared, f.State...)
	}
	for _, f := range a.Helpers {
		f.State = slices.DeleteFunc(slices.Clone(shared), func(s State) bool { return !a.p.Visible(s.Var, f.Body.Lbrace) })
	}
}

// inputs returns f's parameters, after those of the function that makes it if it has no name, as with an iterator.
func (f *Func) inputs() []*types.Var {
	if !f.named && f.Parent != nil {
		return append(f.Parent.params(), f.params()...)
	}
	return f.params()
}

// handedOn reports whether the parameter v is the same in every call: the search neither assigns to it nor passes anything but a parameter.
func (a *analysis) handedOn(f *Func, v *types.Var) bool {
	for _, w := range a.writes([]*Func{f}) {
		if !w.deep && a.p.Holder(w.target) == v {
			return false
		}
	}
	for _, caller := range a.within {
		for _, c := range caller.Calls {
			call, ok := c.Node.(*ast.CallExpr)
			if ok && slices.Contains(a.values(call.Fun), f) && slices.ContainsFunc(a.bindings(call, f), func(fl flow) bool {
				return fl.to == v && !(is[*ast.Ident](fl.from) && slices.Contains(caller.inputs(), a.p.Holder(fl.from)))
			}) {
				return false
			}
		}
	}
	return true
}

// addState adds v or, if it is a struct that gathers the search's variables, its fields that change.
func (f *Func) addState(v *types.Var, c changes, results []*types.Var) {
	shown := func(v *types.Var) bool {
		return !slices.Contains(results, v) && !is[*types.Signature](v.Type().Underlying())
	}
	if !shown(v) {
		return
	}
	fields := ownFields(v)
	if !slices.ContainsFunc(fields, func(field *types.Var) bool { return slices.Contains(c.all, field) }) {
		f.State = append(f.State, State{Name: v.Name(), Var: v})
		return
	}
	for _, field := range fields {
		if slices.Contains(c.all, field) && shown(field) {
			name := v.Name() + "." + field.Name()
			if v.Kind() == types.RecvVar || v.Kind() == types.ParamVar {
				name = field.Name() // each function may have its own name for the struct
			}
			if slices.ContainsFunc(f.State, func(s State) bool { return s.Name == name }) {
				name = v.Name() + "." + field.Name()
			}
			f.State = append(f.State, State{name, v, field})
		}
	}
}

// ownFields returns the fields of a struct of the learner's, with those of the structs that it embeds.
func ownFields(v *types.Var) (found []*types.Var) {
	queue := []*types.Var{v}
	for i := 0; i < len(queue); i++ {
		fields, ok := pointee(queue[i].Type()).(*types.Struct)
		if !ok || fields.NumFields() == 0 || fields.Field(0).Pkg() != v.Pkg() {
			found = append(found, queue[i])
			continue
		}
		for field := range fields.Fields() {
			if field.Embedded() {
				queue = add(queue, field.Origin())
			} else {
				found = append(found, field.Origin())
			}
		}
	}
	return slices.DeleteFunc(found, func(field *types.Var) bool { return field == v })
}

// collections returns the variables in which answers pile up.
func (a *analysis) collections() (found []*types.Var) {
	var recorded []ast.Expr // the x of total += x flows into a collection, and is none
	for _, f := range a.within {
		for _, answer := range f.Answers {
			if answer.Into != nil && answer.Kind != Keep {
				found, recorded = add(found, answer.Into), append(recorded, answer.Value)
			}
		}
	}
	for i := 0; i < len(found); i++ {
		for _, fl := range a.flows {
			if from := a.p.Holder(fl.from); fl.to == found[i] && from != nil && !slices.Contains(recorded, fl.from) && types.Identical(pointee(from.Type()), pointee(fl.to.Type())) {
				found = add(found, from)
			}
		}
	}
	return a.aliases(found)
}

// path returns the name of the only state, numbers and maps aside, that the answers are made from.
func (a *analysis) path() string {
	states := map[*types.Var]string{}
	var recorded []*types.Var
	for _, f := range a.within {
		for _, s := range f.State {
			states[s.Object()] = s.Name
		}
		for _, answer := range f.Answers {
			if answer.Kind == Success && a.rules.Goal == judge.First {
				recorded = add(recorded, a.outcome()...)
			} else if answer.Value != nil && answer.Kind != Tally && a.rules.Goal != judge.Min && a.rules.Goal != judge.Max {
				recorded = add(recorded, a.mentions(answer.Value)...)
			}
		}
	}
	var names []string
	for _, v := range a.sources(recorded, func(fl flow) bool { return states[fl.to] == "" && a.inSearch(fl.from.Pos()) }) {
		t := pointee(v.Type())
		if states[v] != "" && !is[*types.Map](t) && (!is[*types.Basic](t) || t == types.Typ[types.String]) {
			names = add(names, states[v])
		}
	}
	if len(names) != 1 {
		return ""
	}
	return names[0]
}
