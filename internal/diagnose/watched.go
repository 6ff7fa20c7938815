package diagnose

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/instrument"
	"github.com/kata/kata/internal/probe"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/value"
)

// This file has what the two experiments that watch the search's state share.

// A probeScript collects edits that call probes. In its formats, § stands for a fresh prefix.
type probeScript struct {
	*inquiry
	prefix string
	edits  []source.Edit
}

func (q *inquiry) newProbeScript() *probeScript {
	return &probeScript{inquiry: q, prefix: q.search.Fresh()}
}

func (s *probeScript) format(format string, args ...any) string {
	return fmt.Sprintf(strings.ReplaceAll(format, "§", s.prefix), args...)
}

func (s *probeScript) put(pos token.Pos, format string, args ...any) {
	s.edits = append(s.edits, source.Insert(pos, s.format(format, args...)))
}

// pointers writes the probe.Vars that hold the addresses of states.
func (s *probeScript) pointers(states []instrument.State) string {
	var pairs []string
	for _, state := range states {
		pairs = append(pairs, fmt.Sprintf("%q, &%s", state.Name, stateExpr(state)))
	}
	return s.format("§probe.Vars{%s}", strings.Join(pairs, ", "))
}

func (s *probeScript) done() []source.Edit {
	for i, file := range s.code.Syntax {
		if slices.ContainsFunc(s.edits, func(e source.Edit) bool { return s.code.FileOf(e.Pos) == i }) {
			s.put(file.Name.End(), "; import §probe %q", probe.ImportPath)
		}
	}
	return s.edits
}

func stateExpr(s instrument.State) string {
	if s.Field != nil {
		return s.Var.Name() + "." + s.Field.Name()
	}
	return s.Var.Name()
}

// stateObject returns the field, or else the variable, that s is.
func stateObject(s instrument.State) *types.Var {
	if s.Field != nil {
		return s.Field
	}
	return s.Var
}

func isFlagType(t types.Type) bool {
	if p, ok := t.(*types.Pointer); ok {
		t = p.Elem()
	}
	return t == types.Typ[types.Bool]
}

// walkOwn visits f's nodes, each with those around it, but none inside a function literal.
func walkOwn(f *instrument.Func, visit func(n ast.Node, stack []ast.Node)) {
	ast.PreorderStack(f.Body, nil, func(n ast.Node, stack []ast.Node) bool {
		visit(n, stack)
		_, literal := n.(*ast.FuncLit)
		return !literal
	})
}

// statementsOf returns the list of statements that n holds directly, if any.
func statementsOf(n ast.Node) []ast.Stmt {
	switch n := n.(type) {
	case *ast.BlockStmt:
		return n.List
	case *ast.CaseClause:
		return n.Body
	}
	return nil
}

func spans(n ast.Node, pos token.Pos) bool { return n.Pos() <= pos && pos < n.End() }

// recursesWithin reports whether n holds one of f's recursive calls.
func recursesWithin(f *instrument.Func, n ast.Node) bool {
	return slices.ContainsFunc(f.Calls, func(c instrument.Call) bool { return spans(n, c.Node.Pos()) })
}

// A stateChange is a probe's note that a variable was found changed at a position.
type stateChange struct {
	pos           token.Pos
	name          string
	before, after value.Value
}

func stateChanges(notes []string) (changes []stateChange) {
	for _, note := range notes {
		if fields := strings.Split(note, "\t"); len(fields) == 4 {
			pos, _ := strconv.Atoi(fields[0])
			changes = append(changes, stateChange{token.Pos(pos), fields[1], value.Value(fields[2]), value.Value(fields[3])})
		}
	}
	return changes
}

// shown returns the change in words that fit a line. Of a large value it gives the first part that differs.
func (c stateChange) shown() (name, before, after string) {
	const width = 28
	for {
		before, after = showState(c.before), showState(c.after)
		names, was := c.before.Fields()
		namesNow, is := c.after.Fields()
		if max(len(before), len(after)) <= width || len(was) == 0 || len(was) != len(is) || !slices.Equal(names, namesNow) {
			return c.name, value.Cut(before, 2*width), value.Cut(after, 2*width)
		}
		i := 0
		for i < len(was)-1 && was[i] == is[i] {
			i++
		}
		key := strconv.Itoa(i)
		if names != nil {
			key = names[i]
		}
		c.name, c.before, c.after = c.name+"["+key+"]", was[i], is[i]
	}
}

// showState writes a map that serves as a set by its members: {1, 2}.
func showState(v value.Value) string {
	names, items := v.Fields()
	if v.IsObject() && !slices.ContainsFunc(items, func(item value.Value) bool { return item != "true" && item != "{}" }) {
		return "{" + strings.Join(names, ", ") + "}"
	}
	return v.Show()
}
