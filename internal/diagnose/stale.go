package diagnose

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/toolchain/source"
)

// maxStaleSuspects is how many variables get a repair of their own.
const maxStaleSuspects = 8

// staleRepairs gives package-level variables their first values on entry: one at a time, then all.
func staleRepairs(q *inquiry) (repairs []guess) {
	if q.search.Entry == nil {
		return nil
	}
	suspects := q.survivors()
	for _, v := range suspects[:min(len(suspects), maxStaleSuspects)] {
		repairs = append(repairs, q.staleRepair(v))
	}
	if len(suspects) > 1 {
		repairs = append(repairs, q.staleRepair(suspects...))
	}
	return repairs
}

// survivors returns the package-level variables that a call may inherit, those like the result first.
func (q *inquiry) survivors() []*types.Var {
	var likely, others []*types.Var
	scope := q.code.Types.Scope()
	for _, name := range scope.Names() {
		v, ok := scope.Lookup(name).(*types.Var)
		if !ok || q.setOnEntry(v) {
			continue
		}
		if _, isFunc := v.Type().Underlying().(*types.Signature); isFunc {
			continue
		}
		if q.hasResultType(v.Type()) {
			likely = append(likely, v)
		} else {
			others = append(others, v)
		}
	}
	return append(likely, others...)
}

// setOnEntry reports whether the kata's function gives v a new value before anything can read the old.
func (q *inquiry) setOnEntry(v *types.Var) bool {
	for _, stmt := range q.search.Entry.Body.List {
		set, ok := stmt.(*ast.AssignStmt)
		if !ok || slices.ContainsFunc(set.Rhs, func(e ast.Expr) bool { return q.usesOf(v, e) != nil || source.Any(e, q.code.IsFuncCall) }) {
			return false
		}
		if q.assigns(set, v) {
			return true
		}
	}
	return false
}

// assigns reports whether stmt gives the whole of v a value.
func (q *inquiry) assigns(stmt ast.Stmt, v *types.Var) bool {
	set, ok := stmt.(*ast.AssignStmt)
	return ok && slices.ContainsFunc(set.Lhs, func(target ast.Expr) bool { return q.code.Named(target) == v })
}

func (q *inquiry) staleRepair(vars ...*types.Var) guess {
	// The statements get a function of their own, where no parameter hides a variable.
	s := q.onEntry("§rewind()")
	var body strings.Builder
	for i, v := range vars {
		body.WriteString(s.Code("§probe.Rewind(%d, &%s);", i, v.Name()))
	}
	file := q.code.Syntax[q.code.FileOf(q.search.Entry.Body.Pos())]
	s.Insert(file.Decls[len(file.Decls)-1].End(), "; func §rewind() { %s }", &body)
	return guess{script: s, finding: func(seen []probe.Note) Finding { return q.staleFinding(vars, seen) }}
}

// staleFinding needs no exhibit: the judge has shown the cause, and the repair the variables.
func (q *inquiry) staleFinding(vars []*types.Var, seen []probe.Note) Finding {
	v := vars[0]
	if len(seen) > 0 {
		v = vars[seen[0].ID]
	}
	f := Finding{Cause: judge.StaleState, At: q.place(q.resetPoint(v).Pos()), Variable: v.Name()}
	f.Remark = v.Name() + " still holds what an earlier call left in it"
	// The repaired run has only what the last call left, which is all if there was no other.
	if len(seen) > 0 && seen[0].Before != seen[0].After && len(q.Failure.After) == 1 {
		f.Remark = fmt.Sprintf("%s is still %s from an earlier call", v.Name(), seen[0].After.Brief(exhibitWidth))
	}
	reset := v.Name()
	if len(vars) > 1 {
		names := make([]string, len(vars))
		for i, v := range vars {
			names[i] = v.Name()
		}
		reset = strings.Join(names, ", ")
	}
	f.Notes = []string{
		fmt.Sprintf("%s is declared outside any function (line %d), so it gets its first value once, not on every call.", v.Name(), q.place(v.Pos()).Line),
	}
	if twin := q.shadow(v); twin != nil {
		f.At = q.place(twin.Pos())
		f.Notes = append(f.Notes, fmt.Sprintf("Line %d declares a second %s, and leaves that one as it is.", f.At.Line, v.Name()))
	}
	f.tried = fmt.Sprintf("With %s reset at the start of each call", reset)
	if slices.Contains(q.search.Funcs, q.search.Entry) {
		f.tried = fmt.Sprintf("With %s reset before each outermost call", reset)
		f.caveat = q.rules.Func + " calls itself, so a reset at its top would also run in the middle of the search. Give the recursion a function of its own."
	}
	return f
}

// shadow returns a reset that misses v: a local of its name and type, in the kata's function or in one that only has effects.
func (q *inquiry) shadow(v *types.Var) (twin *ast.Ident) {
	q.code.Walk(func(n ast.Node, stack []ast.Node) {
		id, _ := n.(*ast.Ident)
		local, ok := q.code.Info.Defs[id].(*types.Var)
		if twin != nil || !ok || local.Kind() != types.LocalVar || local.Name() != v.Name() || !types.Identical(local.Type(), v.Type()) {
			return
		}
		if f, ok := innermostFunc(stack).(*ast.FuncDecl); ok && (f.Body == q.search.Entry.Body || f.Type.Results == nil && !q.inRecursion(id)) {
			twin = id
		}
	})
	return twin
}

// resetPoint returns the statement that needs v reset: one that uses it ahead of a reset that comes too late, or else the first.
func (q *inquiry) resetPoint(v *types.Var) ast.Node {
	body := q.search.Entry.Body
	if slices.ContainsFunc(body.List, func(stmt ast.Stmt) bool { return q.assigns(stmt, v) }) {
		return q.usesOf(v, body)[0]
	}
	if len(body.List) == 0 {
		return body
	}
	return body.List[0]
}
