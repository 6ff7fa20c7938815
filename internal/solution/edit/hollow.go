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

// hollow returns what shows that something is missing in a gap, or "".
func (l *lister) hollow(g gap) string {
	switch {
	case !l.forRepairs():
	case g.next != nil && l.takesBack(g, g.prev):
		return "The choice is taken back here before anything is done with it."
	case l.inEntry(g) && l.returnsNothing(g):
		return "The result is returned here just as it was made, with nothing put into it."
	case g.pos == g.fn.body.Rbrace && l.lacksSearch(g):
		return "The function ends here, and no function of the solution calls itself."
	case g.next != nil || g.pos == g.fn.body.Rbrace:
	case g.loop != nil && g.pos == g.loop.Rbrace:
		counts := slices.ContainsFunc(g.scope.vars, func(v *types.Var) bool { return v.Pos() < g.loop.Pos() && v.Parent().End() == g.loop.End() })
		innermost := !source.Any(g.loop, func(inner *ast.BlockStmt) bool { return inner != g.loop && len(inner.List) == 0 })
		if counts && innermost && !l.acts(g.loop) { // without a variable of its own, a loop may do its work in its head
			return "A turn of this loop that gets this far has done nothing."
		}
	case g.prev == nil && l.Between(g.pos, g.pos+1) == "}":
		return "The run gets into this block, which is empty."
	}
	return ""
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
