package diagnose

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/source"
)

// undoRepairs put one variable back in place wherever an undo is due, and failing that all of them.
func undoRepairs(q *inquiry) (repairs []guess) {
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
	for _, set := range sets {
		repairs = append(repairs, q.restoreRepair(set, false))
	}
	if slices.ContainsFunc(q.search.Funcs, func(f *instrument.Func) bool { return branchEnds(f) != nil }) {
		for _, set := range sets {
			repairs = append(repairs, q.restoreRepair(set, true))
		}
	}
	return repairs
}

// undoable returns the variables in which f may keep its choices: the shared
// state, and those of its own that it changes and hands to the next call.
func (q *inquiry) undoable(f *instrument.Func) []instrument.State {
	found := slices.DeleteFunc(slices.Clone(f.State), func(s instrument.State) bool { return isFlagType(s.Object().Type()) })
	own := slices.Clone(f.Args)
	for _, c := range f.Calls {
		for n := range ast.Preorder(c.Node) {
			id, _ := n.(*ast.Ident)
			v, ok := q.code.Info.Uses[id].(*types.Var)
			if ok && len(c.Loops) > 0 && source.Encloses(f.Body, v.Pos()) && v.Pos() < c.Loops[0].Pos() && !slices.Contains(own, v) {
				own = append(own, v)
			}
		}
	}
	for _, v := range own {
		s := instrument.State{Name: v.Name(), Var: v}
		if !slices.Contains(found, s) && q.writes(f.Body, s, q.search.Helpers) {
			found = append(found, s)
		}
	}
	return slices.DeleteFunc(found, func(s instrument.State) bool { return q.holdsNoChoice(f, s) || q.isScratch(f, s) })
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
			return a.Into == s.Object()
		})
	})
}

// branchEnds returns the statements that hold a recursive call and have another such after them.
func branchEnds(f *instrument.Func) (ends []ast.Stmt) {
	f.Walk(func(n ast.Node, _ []ast.Node) {
		branches := slices.DeleteFunc(slices.Clone(source.Statements(n)), func(stmt ast.Stmt) bool {
			_, clause := stmt.(*ast.CaseClause)
			return clause || !f.RecursesIn(stmt)
		})
		ends = append(ends, branches[:max(0, len(branches)-1)]...)
	})
	return ends
}

// undoFinding tells of the first of the variables that came back changed, and keeps a remark on each.
func (q *inquiry) undoFinding(changes []probe.Note) Finding {
	f := Finding{Cause: judge.MissingUndo}
	for _, c := range changes {
		_, remark, _ := q.describeChange(c)
		f.restored, f.remarks = append(f.restored, c.Name), append(f.remarks, remark)
	}
	at, remark, unit := q.describeChange(changes[0])
	f.At, f.Variable, f.Remark = at, changes[0].Name, remark
	f.tried = fmt.Sprintf("With %s restored after each %s", prose.List(f.restored), unit)
	return f
}

// describeChange returns where the undo of c is due, what was seen, and whether that was after a "choice" or a "call".
func (q *inquiry) describeChange(c probe.Note) (at judge.Place, remark, unit string) {
	f := q.funcAround(token.Pos(c.ID))
	pos, returning := q.undoPlace(f, token.Pos(c.ID), c.Name)
	name, before, after := showChange(c)
	if returning {
		return q.place(pos), fmt.Sprintf("%s was %s when %s was called and is %s when it returns", name, before, f.Name, after), "call"
	}
	return q.place(pos), fmt.Sprintf("%s was %s before one choice, and is %s when that is over", name, before, after), "choice"
}

// funcAround returns the innermost function of the search that pos is in, or else the entry.
func (q *inquiry) funcAround(pos token.Pos) *instrument.Func {
	for _, f := range slices.Backward(q.search.Funcs) {
		if source.Encloses(f.Body, pos) {
			return f
		}
	}
	return q.search.Entry
}

// undoPlace returns where an undo is due for a change of the named variable that was found at pos in f: at the jump
// that leaves, or else at the last recursive call or an attempt at an undo after it. It also tells whether f was returning.
func (q *inquiry) undoPlace(f *instrument.Func, pos token.Pos, name string) (at token.Pos, returning bool) {
	at, returning = pos, pos == f.Body.Rbrace
	states := slices.DeleteFunc(q.undoable(f), func(s instrument.State) bool { return s.Name != name })
	f.Walk(func(n ast.Node, stack []ast.Node) {
		writes := func(s instrument.State) bool { return q.mayWrite(n, s, q.search.Helpers) }
		if at < n.Pos() && n.Pos() < pos && slices.ContainsFunc(states, writes) && !mayBeSkipped(stack, pos) {
			at = n.Pos()
		}
		switch n := n.(type) {
		case *ast.CallExpr:
			_, callee := q.calledAmong(n, q.search.Funcs)
			if n.Pos() < pos && (callee != nil || f.RecursesAt(n)) {
				at = n.Pos()
				if test, ok := stack[len(stack)-1].(*ast.IfStmt); ok {
					at = test.End() - 1
				}
			}
		case *ast.BranchStmt:
			if n.Pos() == pos {
				at = pos
			}
		case *ast.ReturnStmt:
			if n.Pos() == pos {
				returning = true
			}
			if last := len(stack) == 1 && at != pos; n.Pos() == pos && !last {
				at = pos
			}
		}
	})
	return at, returning
}

// mayBeSkipped reports whether a run can come to pos without entering the node whose ancestors are in stack.
func mayBeSkipped(stack []ast.Node, pos token.Pos) bool {
	return slices.ContainsFunc(stack, func(n ast.Node) bool {
		switch n.(type) {
		case *ast.IfStmt, *ast.CaseClause:
			return !source.Encloses(n, pos)
		}
		return false
	})
}
