package edit

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/toolchain/source"
)

// This file finds the places where code is plainly missing, which are leads when no edit can say what.

// hollow returns what shows that something is missing in a gap, or "".
func (l *lister) hollow(g gap) string {
	switch {
	case !l.forRepairs():
	case g.next != nil && slices.Contains(l.inverses(g.prev, g.scope), l.Text(g.next)) && !l.callsOwn(g.next):
		return "The choice is taken back here before anything is done with it."
	case g.next != nil || g.pos == g.fn.body.Rbrace:
	case g.loop != nil && g.pos == g.loop.Rbrace:
		counts := slices.ContainsFunc(g.scope.vars, func(v *types.Var) bool { return v.Pos() < g.loop.Pos() && v.Parent().End() == g.loop.End() })
		innermost := !slices.ContainsFunc(g.before, func(stmt ast.Stmt) bool { return source.LoopBody(stmt) != nil && len(source.LoopBody(stmt).List) == 0 })
		if counts && innermost && !l.acts(g.loop) { // without a variable of its own, a loop may do its work in its head
			return "A turn of this loop that gets this far has done nothing."
		}
	case g.prev == nil && l.Between(g.pos, g.pos+1) == "}":
		return "The run gets into this block, which is empty."
	}
	return ""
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
