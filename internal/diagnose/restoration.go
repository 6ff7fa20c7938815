package diagnose

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/source"
)

// A restoration is the making of one repair.
type restoration struct {
	*inquiry
	*instrument.Script
	names   []string
	between bool // also between recursive calls that follow each other with no loop
}

func (q *inquiry) restoreRepair(names []string, between bool) guess {
	r := restoration{q, instrument.NewScript(q.code), names, between}
	foil, entry := "", q.search.Entry
	if !slices.Contains(q.search.Funcs, entry) {
		r.Insert(entry.Body.Lbrace+1, "§call := §probe.Restoring(nil, nil); defer §call.Close();")
		r.startingLoops(entry)
	}
	for _, f := range q.search.Funcs {
		states := slices.DeleteFunc(q.undoable(f), func(s instrument.State) bool { return !slices.Contains(names, s.Name) })
		r.function(f, states)
		if len(names) == 1 && len(states) == 1 && slices.Contains(f.State, states[0]) && mayBeMemo(states[0]) {
			foil = r.Code("§forget")
		}
	}
	if foil != "" {
		r.Insert(q.code.Syntax[q.code.FileOf(entry.Body.Pos())].End(), "; func §forget() { §probe.Forget() }")
	}
	// Were only one of several at fault, it would have come right alone.
	return guess{script: r.Script, foil: foil, leastNotes: min(len(names), 2), finding: q.undoFinding}
}

// mayBeMemo reports whether s is a table. Restoring a faulty memo mends it, but so does never filling it.
func mayBeMemo(s instrument.State) bool {
	switch s.Object().Type().Underlying().(type) {
	case *types.Map, *types.Slice, *types.Array, *types.Pointer:
		return true
	}
	return false
}

func (r restoration) function(f *instrument.Func, states []instrument.State) {
	if len(states) == 0 && f != r.search.Entry {
		return
	}
	onReturn := r.visibleAt(states, f.Body.Lbrace)
	r.Insert(f.Body.Lbrace+1, "§call := §probe.Restoring(%s, %s); defer §call.Close(); §call.Exit = %d; §mark := §call.Mark; _ = §mark;",
		pointers(r.Script, onReturn), r.successFlags(f), f.Body.Rbrace)
	for _, s := range onReturn {
		if s.Field == nil && slices.Contains(f.Args, s.Var) { // what a call assigns to its own copy needs no undo as it returns
			r.Insert(f.Body.Lbrace+1, "defer §probe.Assign(&%s, %[1]s);", s.Var.Name())
		}
	}
	f.Walk(func(n ast.Node, stack []ast.Node) {
		if ret, ok := n.(*ast.ReturnStmt); ok {
			r.exit(f, ret)
		} else if source.LoopBody(n) != nil && f.RecursesIn(source.LoopBody(n)) {
			r.turns(f, n, stack, pointers(r.Script, r.visibleAt(states, n.Pos())))
		}
	})
	if !r.between {
		return
	}
	for _, stmt := range branchEnds(f) {
		r.Insert(stmt.End(), "; §call.Back(§mark, %d)", stmt.End()-1)
	}
}

func (r restoration) visibleAt(states []instrument.State, pos token.Pos) []instrument.State {
	return slices.DeleteFunc(slices.Clone(states), func(s instrument.State) bool { return !r.code.Visible(s.Var, pos) })
}

// endsAtSuccess reports whether a call that succeeds may leave its choices in place. In a game the search goes on.
func (r restoration) endsAtSuccess() bool { return r.rules.Goal.Single() && !r.Spec.Game }

// successFlags writes a function that reads the flags by which a search for one answer may tell of it.
func (r restoration) successFlags(f *instrument.Func) string {
	var flags []string
	for _, s := range f.State {
		if t := s.Object().Type(); t == types.Typ[types.Bool] {
			flags = append(flags, stateExpr(s))
		} else if isFlagType(t) {
			flags = append(flags, "*"+stateExpr(s))
		}
	}
	if flags == nil || !r.endsAtSuccess() {
		return "nil"
	}
	return "func() bool { return " + strings.Join(flags, " || ") + " }"
}

// exit tells where a call leaves and, in a search for one answer, whether with success.
func (r restoration) exit(f *instrument.Func, ret *ast.ReturnStmt) {
	r.Insert(ret.Pos(), "§call.Exit = %d; ", ret.Pos())
	results := slices.Collect(f.Sig.Results().Variables())
	if !r.endsAtSuccess() || results == nil {
		return
	}
	i := max(0, slices.IndexFunc(results, func(v *types.Var) bool { return isFlagType(v.Type()) }))
	if ret.Results == nil {
		r.Insert(ret.Pos(), "§probe.Outcome(%s); ", results[i].Name())
	} else if len(ret.Results) == len(results) && !r.code.Info.Types[ret.Results[i]].IsNil() {
		r.Wrap(ret.Results[i], "§probe.Outcome(")
	}
}

// turns marks the state before a loop and returns to it however a turn ends.
//
//	for … { body }    becomes    loop := NewMark(…); for … { mark := loop; body; Back(mark) }
func (r restoration) turns(f *instrument.Func, loop ast.Node, stack []ast.Node, vars string) {
	start, body := loop.Pos(), source.LoopBody(loop)
	if label, ok := stack[len(stack)-1].(*ast.LabeledStmt); ok {
		start = label.Pos()
	}
	r.Insert(start, "§loop%d := §probe.NewMark(%s); ", loop.Pos(), vars)
	r.Insert(body.Lbrace+1, "§mark := §loop%d;", loop.Pos())
	r.Insert(body.Rbrace, "; §call.Back(§mark, %d)", body.Rbrace)
	f.Walk(func(n ast.Node, around []ast.Node) {
		jump, ok := n.(*ast.BranchStmt)
		if !ok || r.jumpTarget(jump, around) != loop {
			return
		}
		// A break after the call may be how the search stops at its answer.
		early := !slices.ContainsFunc(f.Calls, func(c instrument.Call) bool { return source.Encloses(loop, c.Node.Pos()) && c.Node.Pos() < jump.Pos() })
		if jump.Tok == token.CONTINUE || !r.endsAtSuccess() || early && f.Calls != nil {
			r.Insert(jump.Pos(), "§call.Back(§loop%d, %d); ", loop.Pos(), jump.Pos())
		}
	})
}

// jumpTarget returns the statement that a break or a continue applies to.
func (r restoration) jumpTarget(jump *ast.BranchStmt, around []ast.Node) ast.Node {
	if jump.Tok != token.BREAK && jump.Tok != token.CONTINUE {
		return nil
	}
	for _, n := range slices.Backward(around) {
		switch n := n.(type) {
		case *ast.LabeledStmt:
			if jump.Label != nil && jump.Label.Name == n.Label.Name {
				return n.Stmt
			}
		case *ast.ForStmt, *ast.RangeStmt:
			if jump.Label == nil {
				return n
			}
		case *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
			if jump.Label == nil && jump.Tok == token.BREAK {
				return n
			}
		}
	}
	return nil
}

// startingLoops treats the entry's loops that start searches like those that recurse.
func (r restoration) startingLoops(entry *instrument.Func) {
	entry.Walk(func(n ast.Node, stack []ast.Node) {
		if source.LoopBody(n) == nil {
			return
		}
		states := slices.DeleteFunc(r.startedState(source.LoopBody(n)), func(s instrument.State) bool { return !slices.Contains(r.names, s.Name) })
		if states = r.visibleAt(states, n.Pos()); len(states) > 0 {
			r.turns(entry, n, stack, pointers(r.Script, states))
		}
	})
}

// startedState returns the state of the first search that n starts, as the variables that the caller has it in.
func (q *inquiry) startedState(n ast.Node) (states []instrument.State) {
	for n := range ast.Preorder(n) {
		if call, f := q.calledAmong(n, q.search.Funcs); f != nil {
			for _, s := range f.State {
				if v := q.passedFor(call, f, s.Var); v != nil {
					s.Var = v
				}
				states = append(states, s)
			}
			break
		}
	}
	return states
}
