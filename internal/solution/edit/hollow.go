package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// This file finds the places where code is plainly missing, which are leads when no edit can say what.

// markHollows tells the watches of the gaps which of them are such places.
func (l *lister) markHollows() {
	sentences := map[*site]string{}
	for _, g := range l.gaps {
		sentences[g.site] = l.hollow(g)
	}
	for i, w := range l.watches {
		l.watches[i].Hollow = sentences[w.variant.site]
	}
}

// hollow returns what shows that something is missing in a gap, or "".
func (l *lister) hollow(g gap) string {
	switch unfilled := l.firstRead(g); {
	case g.next != nil && l.takesBack(g, g.prev):
		return "The choice is taken back here before anything is done with it."
	case l.recordsNothing(g):
		return "A path ends here, and is not recorded."
	case l.inEntry(g) && l.returnsNothing(g) && !slices.ContainsFunc(l.gaps, l.recordsNothing):
		return "The result is returned here just as it was made, with nothing put into it."
	case unfilled != nil:
		return unfilled.Name() + " is first used here, just as it was made."
	case g.pos == g.fn.body.Rbrace && l.lacksSearch(g):
		return "The function ends here, and no function of the solution calls itself."
	case g.next != nil || g.pos == g.fn.body.Rbrace:
	case g.loop != nil && g.pos == g.loop.Rbrace:
		counts := slices.ContainsFunc(g.scope.vars, func(v *types.Var) bool { return v.Pos() < g.loop.Pos() && v.Parent().End() == g.loop.End() })
		if counts && !hasEmptyBlock(g.loop) && !l.acts(g.loop) { // without a variable of its own, a loop may do its work in its head
			return "A turn of this loop that gets this far has done nothing."
		}
	case g.prev == nil && l.Between(g.pos, g.pos+1) == "}":
		return "The run gets into this block, which is empty."
	}
	return ""
}

// hasEmptyBlock reports whether one lies inside outer, and so is the likelier place.
func hasEmptyBlock(outer *ast.BlockStmt) bool {
	return source.Any(outer, func(inner *ast.BlockStmt) bool { return inner != outer && len(inner.List) == 0 })
}

// recordsNothing reports whether g comes before the exit of a base case that does nothing else, while nothing ever sets the result.
// A base case tests for an end that is reached exactly; a bound or a missing node ends a path that is no answer.
func (l *lister) recordsNothing(g gap) bool {
	isBare := len(g.after) == 1 && (l.Text(g.next) == "return" || l.Text(g.next) == "continue")
	if !isBare || !slices.ContainsFunc(l.gaps, l.returnsUnset) {
		return false
	}
	return source.Any(g.fn.body, func(test *ast.IfStmt) bool {
		end, ok := test.Cond.(*ast.BinaryExpr)
		return ok && slices.Contains(test.Body.List, g.next) && matchesOnly(end) && !l.Info.Types[end.Y].IsNil() && !hasEmptyBlock(test.Body) &&
			!l.acts(&ast.BlockStmt{Lbrace: test.Body.Lbrace, List: g.before, Rbrace: g.pos})
	})
}

// returnsUnset reports whether the kata's function ends after g, with a variable that nothing sets.
func (l *lister) returnsUnset(g gap) bool {
	exit, ok := g.next.(*ast.ReturnStmt)
	return ok && len(exit.Results) == 1 && slices.Contains(l.Unset, l.Named(exit.Results[0])) && l.inEntry(g)
}

// matchesOnly reports whether a condition is one test for equality, or several that must all hold.
func matchesOnly(cond ast.Expr) bool {
	e, ok := cond.(*ast.BinaryExpr)
	return ok && (e.Op == token.EQL || e.Op == token.LAND && matchesOnly(e.X) && matchesOnly(e.Y))
}

// firstRead returns the variable that nothing ever sets, if it is declared just before g and the statement after g works with it at once.
// What should fill it can then stand nowhere else. A search may be given an empty path on purpose, and a loop may fill what it reads.
func (l *lister) firstRead(g gap) *types.Var {
	var head ast.Node
	switch next := g.next.(type) {
	case *ast.IfStmt:
		head = next.Cond
	case *ast.RangeStmt:
		head = next.X
	case *ast.AssignStmt, *ast.ExprStmt:
		head = next
	}
	if head == nil || l.callsOwn(head) || holds[*ast.FuncLit](head) {
		return nil
	}
	for _, v := range l.declaredBy(g.prev) {
		if slices.Contains(l.Unset, v) && slices.Contains(l.varsIn(head), v) && !l.isKept(head, v) {
			return v
		}
	}
	return nil
}

// isKept reports whether n puts v into a literal, from where it may be filled later.
func (l *lister) isKept(n ast.Node, v *types.Var) bool {
	return source.Any(n, func(literal *ast.CompositeLit) bool { return slices.Contains(l.varsIn(literal), v) })
}

// lacksSearch reports whether a function that returns and calls nothing ends with its base case, in a solution without recursion.
func (l *lister) lacksSearch(g gap) bool {
	return g.fn.Results().Len() == 0 && isBaseCase(g.prev) && !l.callsOwn(g.fn.body) && !l.anyRecurses()
}

// returnsNothing reports whether the statement after a gap returns a variable that was made empty
// before it, and that nothing since can have filled. After a return of something else, that may be meant.
func (l *lister) returnsNothing(g gap) bool {
	exit, ok := g.next.(*ast.ReturnStmt)
	if !ok || len(exit.Results) != 1 {
		return false
	}
	name, _ := exit.Results[0].(*ast.Ident)
	result, ok := l.Info.Uses[name].(*types.Var)
	if !ok {
		return false
	}
	mayFill := func(id *ast.Ident) bool {
		used := l.Info.Uses[id]
		return used == result || used != nil && used.Pkg() == l.Types && isFunc(used.Type())
	}
	returnsMore := func(early *ast.ReturnStmt) bool {
		return slices.ContainsFunc(l.varsIn(early), func(v *types.Var) bool { return v != result })
	}
	empty := false
	for _, stmt := range g.before {
		switch {
		case definesFunc(stmt):
		case source.Any(stmt, returnsMore):
			return false
		case l.empties(stmt, result):
			empty = true
		case source.Any(stmt, mayFill):
			empty = false
		}
	}
	return empty
}

func definesFunc(stmt ast.Stmt) bool {
	assign, ok := stmt.(*ast.AssignStmt)
	if ok {
		_, ok = assign.Rhs[0].(*ast.FuncLit)
	}
	return ok
}

// empties reports whether stmt leaves v at zero, or with no items.
func (l *lister) empties(stmt ast.Stmt, v *types.Var) bool {
	assign, ok := stmt.(*ast.AssignStmt)
	if !ok {
		return slices.Contains(l.declaredBy(stmt), v) && !strings.Contains(l.Text(stmt), "=")
	}
	target, _ := assign.Lhs[0].(*ast.Ident)
	if l.Info.ObjectOf(target) != v || assign.Tok != token.DEFINE && assign.Tok != token.ASSIGN {
		return false
	}
	if made := l.BuiltinCall(assign.Rhs[0], "make"); made != nil {
		return len(made.Args) > 1 && l.Text(made.Args[1]) == "0"
	}
	return slices.Contains([]string{l.zero(v.Type()), l.spell(v.Type()) + "{}"}, l.Text(assign.Rhs[0]))
}

// acts reports whether a loop's body can have any effect but to end its turn, or the loop.
func (l *lister) acts(body *ast.BlockStmt) bool {
	for n := range ast.Preorder(body) {
		switch n := n.(type) {
		case *ast.ReturnStmt, *ast.ExprStmt, *ast.DeferStmt, *ast.GoStmt:
			return true
		case *ast.BranchStmt:
			if n.Label != nil {
				return true
			}
		}
	}
	return l.callsOwn(body) || slices.ContainsFunc(targetsIn(body), func(target ast.Expr) bool {
		id, _ := target.(*ast.Ident)
		return l.Info.ObjectOf(id) == nil || !source.Encloses(body, l.Info.ObjectOf(id).Pos())
	})
}
