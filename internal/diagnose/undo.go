package diagnose

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/instrument"
	"github.com/kata/kata/internal/judge"
)

// undoRepairs put one variable back in place wherever an undo is due, and failing that all of them.
func undoRepairs(q *inquiry) (repairs []repair) {
	if q.Failure.Cause == judge.TooSlow || q.search.Entry == nil || q.search.Concurrent.IsValid() {
		return nil
	}
	var names, together []string
	for _, f := range q.search.Funcs {
		for _, s := range q.undoable(f) {
			if !slices.Contains(names, s.Name) {
				names = append(names, s.Name)
				if !q.keepsAnswer(s) {
					together = append(together, s.Name)
				}
			}
		}
	}
	sets := slices.Collect(slices.Chunk(names, 1))
	if len(together) > 1 {
		sets = append(sets, together)
	}
	for _, style := range q.branchStyles() {
		for _, set := range sets {
			repairs = append(repairs, q.restoreRepair(set, style))
		}
	}
	return repairs
}

// undoable returns the variables in which f may keep its choices: the shared
// state, and those of its own that it changes and hands to the next call.
func (q *inquiry) undoable(f *instrument.Func) []instrument.State {
	found := slices.DeleteFunc(slices.Clone(f.State), func(s instrument.State) bool { return isFlagType(stateObject(s).Type()) })
	own := slices.Clone(f.Args)
	for _, c := range f.Calls {
		for n := range ast.Preorder(c.Node) {
			id, _ := n.(*ast.Ident)
			v, ok := q.code.Info.Uses[id].(*types.Var)
			if ok && len(c.Loops) > 0 && spans(f.Body, v.Pos()) && v.Pos() < c.Loops[0].Pos() && !slices.Contains(own, v) {
				own = append(own, v)
			}
		}
	}
	for _, v := range own {
		s := instrument.State{Name: v.Name(), Var: v}
		if !slices.Contains(found, s) && q.firstWrite(f.Body.List, s) != nil {
			found = append(found, s)
		}
	}
	return found
}

// keepsAnswer reports whether s is where the search keeps a whole answer, such as the best so far.
func (q *inquiry) keepsAnswer(s instrument.State) bool {
	return slices.ContainsFunc(slices.Concat(q.search.Funcs, q.search.Helpers), func(f *instrument.Func) bool {
		return slices.ContainsFunc(f.Answers, func(a instrument.Answer) bool {
			if assign, ok := a.Node.(*ast.AssignStmt); ok {
				if _, part := assign.Lhs[0].(*ast.IndexExpr); part {
					return false
				}
			}
			return a.Into == stateObject(s)
		})
	})
}

// A branchStyle says where state is put back between two recursive calls that follow each other with no loop.
type branchStyle int

const (
	sharedChoice branchStyle = iota // nowhere: choose; f(); f()
	afterCall                       // choose; f(); here; choose; f()
	beforeNext                      // choose; f(); some undos; here; f()
)

func (q *inquiry) branchStyles() []branchStyle {
	styles := []branchStyle{sharedChoice}
	var last []token.Pos
	for _, style := range []branchStyle{afterCall, beforeNext} {
		var points []token.Pos
		for _, f := range q.search.Funcs {
			for _, stmt := range branchEnds(f, style) {
				points = append(points, stmt.End())
			}
		}
		if points != nil && !slices.Equal(points, last) {
			styles, last = append(styles, style), points
		}
	}
	return styles
}

// branchEnds returns the statements after which one branch is over and another is still to come.
func branchEnds(f *instrument.Func, style branchStyle) (ends []ast.Stmt) {
	if style == sharedChoice {
		return nil
	}
	walkOwn(f, func(n ast.Node, _ []ast.Node) {
		list, previous := statementsOf(n), -1
		for i, stmt := range list {
			if _, clause := stmt.(*ast.CaseClause); clause || !recursesWithin(f, stmt) {
				continue
			}
			if previous >= 0 && style == afterCall {
				ends = append(ends, list[previous])
			} else if previous >= 0 {
				ends = append(ends, list[i-1])
			}
			previous = i
		}
	})
	return ends
}

// A restoration is the making of one repair.
type restoration struct {
	*probeScript
	names []string
	style branchStyle
}

func (q *inquiry) restoreRepair(names []string, style branchStyle) repair {
	r := restoration{q.newProbeScript(), names, style}
	foil, entry := "", q.search.Entry
	if !slices.Contains(q.search.Funcs, entry) {
		r.put(entry.Body.Lbrace+1, "§call := §probe.Restoring(nil, nil); defer §call.Close();")
		r.startingLoops(entry)
	}
	for _, f := range q.search.Funcs {
		states := slices.DeleteFunc(q.undoable(f), func(s instrument.State) bool { return !slices.Contains(names, s.Name) })
		r.function(f, states)
		if len(names) == 1 && len(states) == 1 && slices.Contains(f.State, states[0]) && mayBeMemo(states[0]) {
			foil = r.format("§forget")
		}
	}
	if foil != "" {
		r.put(q.code.Syntax[q.code.FileOf(entry.Body.Pos())].End(), "; func §forget() { §probe.Forget() }")
	}
	return repair{edits: r.done(), foil: foil, finding: func(notes []string) (Finding, bool) { return q.undoFinding(stateChanges(notes), len(names)) }}
}

// mayBeMemo reports whether s is a table. Restoring a faulty memo mends it, but so does never filling it.
func mayBeMemo(s instrument.State) bool {
	switch stateObject(s).Type().Underlying().(type) {
	case *types.Map, *types.Slice, *types.Array, *types.Pointer:
		return true
	}
	return false
}

func (r restoration) function(f *instrument.Func, states []instrument.State) {
	if len(states) == 0 && f != r.search.Entry {
		return
	}
	r.put(f.Body.Lbrace+1, "§call := §probe.Restoring(%s, %s); defer §call.Close(); §call.Exit = %d; §mark := §call.Mark; _ = §mark;",
		r.pointers(r.visibleAt(states, f.Body.Lbrace)), r.successFlags(f), f.Body.Rbrace)
	ends := branchEnds(f, r.style)
	walkOwn(f, func(n ast.Node, stack []ast.Node) {
		if ret, ok := n.(*ast.ReturnStmt); ok {
			r.exit(f, ret)
		} else if loopBlock(n) != nil && recursesWithin(f, loopBlock(n)) {
			r.turns(f, n, stack, r.pointers(r.visibleAt(states, n.Pos())))
		}
	})
	for _, stmt := range ends {
		r.put(stmt.End(), "; §call.Back(§mark, %d)", stmt.End()-1)
	}
}

func (r restoration) visibleAt(states []instrument.State, pos token.Pos) []instrument.State {
	return slices.DeleteFunc(slices.Clone(states), func(s instrument.State) bool {
		_, obj := r.code.Types.Scope().Innermost(pos).LookupParent(s.Var.Name(), pos)
		return obj != s.Var
	})
}

// successFlags writes a function that reads the flags by which a search for one answer may tell of it.
func (r restoration) successFlags(f *instrument.Func) string {
	var flags []string
	for _, s := range f.State {
		if t := stateObject(s).Type(); t == types.Typ[types.Bool] {
			flags = append(flags, stateExpr(s))
		} else if isFlagType(t) {
			flags = append(flags, "*"+stateExpr(s))
		}
	}
	if flags == nil || !r.rules.Goal.Single() {
		return "nil"
	}
	return "func() bool { return " + strings.Join(flags, " || ") + " }"
}

// exit tells where a call leaves and, in a search for one answer, whether with success.
func (r restoration) exit(f *instrument.Func, ret *ast.ReturnStmt) {
	r.put(ret.Pos(), "§call.Exit = %d; ", ret.Pos())
	results := slices.Collect(f.Sig.Results().Variables())
	if !r.rules.Goal.Single() || results == nil {
		return
	}
	i := max(0, slices.IndexFunc(results, func(v *types.Var) bool { return isFlagType(v.Type()) }))
	if ret.Results == nil {
		r.put(ret.Pos(), "§probe.Outcome(%s); ", results[i].Name())
	} else if len(ret.Results) == len(results) && !r.code.Info.Types[ret.Results[i]].IsNil() {
		r.put(ret.Results[i].Pos(), " §probe.Outcome(")
		r.put(ret.Results[i].End(), ")")
	}
}

// turns marks the state before a loop and returns to it however a turn ends.
//
//	for … { body }    becomes    loop := NewMark(…); for … { mark := loop; body; Back(mark) }
func (r restoration) turns(f *instrument.Func, loop ast.Node, stack []ast.Node, pointers string) {
	start, body := loop.Pos(), loopBlock(loop)
	if label, ok := stack[len(stack)-1].(*ast.LabeledStmt); ok {
		start = label.Pos()
	}
	r.put(start, "§loop%d := §probe.NewMark(%s); ", loop.Pos(), pointers)
	r.put(body.Lbrace+1, "§mark := §loop%d;", loop.Pos())
	r.put(body.Rbrace, "; §call.Back(§mark, %d)", body.Rbrace)
	walkOwn(f, func(n ast.Node, around []ast.Node) {
		jump, ok := n.(*ast.BranchStmt)
		if !ok || r.jumpTarget(jump, around) != loop {
			return
		}
		// A break after the call may be how the search stops at its answer.
		early := !slices.ContainsFunc(f.Calls, func(c instrument.Call) bool { return spans(loop, c.Node.Pos()) && c.Node.Pos() < jump.Pos() })
		if jump.Tok == token.CONTINUE || !r.rules.Goal.Single() || early && f.Calls != nil {
			r.put(jump.Pos(), "§call.Back(§loop%d, %d); ", loop.Pos(), jump.Pos())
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

// loopBlock returns the body of n, if n is a loop.
func loopBlock(n ast.Node) *ast.BlockStmt {
	switch n := n.(type) {
	case *ast.ForStmt:
		return n.Body
	case *ast.RangeStmt:
		return n.Body
	}
	return nil
}

// startingLoops treats the entry's loops that start searches like those that recurse.
func (r restoration) startingLoops(entry *instrument.Func) {
	walkOwn(entry, func(n ast.Node, stack []ast.Node) {
		if loopBlock(n) == nil {
			return
		}
		states := slices.DeleteFunc(r.startedState(loopBlock(n)), func(s instrument.State) bool { return !slices.Contains(r.names, s.Name) })
		if states = r.visibleAt(states, n.Pos()); len(states) > 0 {
			r.turns(entry, n, stack, r.pointers(states))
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

func (q *inquiry) undoFinding(changes []stateChange, restored int) (Finding, bool) {
	// Were only one of several at fault, it would have come right alone.
	if len(changes) < min(restored, 2) {
		return Finding{}, false
	}
	var names []string
	for _, c := range changes {
		names = append(names, c.name)
	}
	c := changes[0]
	at, unit := q.undoPlace(c)
	name, before, after := c.shown()
	return Finding{
		Cause: judge.MissingUndo, At: q.place(at), Variable: c.name,
		Remark: fmt.Sprintf("%s was %s before this %s and is %s after it", name, before, unit, after),
		Notes:  []string{fmt.Sprintf("With %s restored here, every case passes.", strings.Join(names, " and "))},
	}, true
}
