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
	byCaller                        // if … { f(); undo of f's own choice; here }, and not on return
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
	if slices.ContainsFunc(q.search.Funcs, func(f *instrument.Func) bool { return len(branchBlocks(f)) > 1 }) {
		styles = append(styles, byCaller)
	}
	return styles
}

// branchBlocks returns the bodies of the if statements that hold a recursive call.
func branchBlocks(f *instrument.Func) (blocks []*ast.BlockStmt) {
	walkOwn(f, func(n ast.Node, _ []ast.Node) {
		if branch, ok := n.(*ast.IfStmt); ok && recursesWithin(f, branch.Body) {
			blocks = append(blocks, branch.Body)
		}
	})
	return blocks
}

// branchEnds returns the statements after which one branch is over and another is still to come.
func branchEnds(f *instrument.Func, style branchStyle) (ends []ast.Stmt) {
	if style != afterCall && style != beforeNext {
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
