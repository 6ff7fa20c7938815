package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/toolchain/source"
)

// This file says what code writes to.

// isTarget reports whether o is assigned to, so that only a variable can take its place.
func isTarget(o operand) bool {
	switch parent := o.parent.(type) {
	case *ast.AssignStmt:
		return slices.Contains(parent.Lhs, o.e)
	case *ast.IncDecStmt:
		return true
	case *ast.UnaryExpr:
		return parent.Op == token.AND
	}
	return false
}

// targetsIn returns all that is a target in n.
func targetsIn(n ast.Node) (targets []ast.Expr) {
	ast.PreorderStack(n, nil, func(n ast.Node, stack []ast.Node) bool {
		if e, ok := n.(ast.Expr); ok && len(stack) > 0 && isTarget(operand{e: e, parent: stack[len(stack)-1]}) {
			targets = append(targets, e)
		}
		return true
	})
	return targets
}

// writesTo reports whether a target in n is one of vars, or a part of one.
func (l *lister) writesTo(n ast.Node, vars ...*types.Var) bool {
	return slices.ContainsFunc(targetsIn(n), func(e ast.Expr) bool { return l.leadsThrough(e, vars...) })
}

func (l *lister) leadsThrough(e ast.Expr, vars ...*types.Var) bool {
	return slices.ContainsFunc(l.Route(e), func(v *types.Var) bool { return slices.Contains(vars, v) })
}

// changesPartOf reports whether v has parts, and one of them is a target or a method may change it.
func (l *lister) changesPartOf(v *types.Var) bool {
	file := l.Syntax[l.FileOf(v.Pos())]
	return hasParts(v.Type()) && (l.lends(file, v) || slices.ContainsFunc(targetsIn(file), func(e ast.Expr) bool {
		_, whole := e.(*ast.Ident)
		return !whole && l.leadsThrough(e, v)
	}))
}

// lends reports whether n calls a method that takes the address of v, or of a part of it, with no & written.
func (l *lister) lends(n ast.Node, v *types.Var) bool {
	return source.Any(n, func(e *ast.SelectorExpr) bool {
		method, ok := l.Info.Uses[e.Sel].(*types.Func)
		return ok && l.leadsThrough(e.X, v) && !isPointer(l.typeOf(e.X)) && method.Signature().Recv() != nil && isPointer(method.Signature().Recv().Type())
	})
}

// targetOf returns the text of the first thing that a statement sets, or "".
func (l *lister) targetOf(stmt ast.Stmt) string {
	if target := firstTarget(stmt); target != nil {
		return l.Text(target)
	}
	return ""
}

// assigns reports whether target is the text of any of the targets of stmt.
func (l *lister) assigns(stmt ast.Stmt, target string) bool {
	return slices.ContainsFunc(directTargets(stmt), func(e ast.Expr) bool { return l.Text(e) == target })
}

func firstTarget(stmt ast.Stmt) ast.Expr {
	if all := directTargets(stmt); all != nil {
		return all[0]
	}
	return nil
}

// directTargets returns what a simple statement changes, and not what it declares.
func directTargets(stmt ast.Stmt) []ast.Expr {
	switch stmt := stmt.(type) {
	case *ast.IncDecStmt:
		return []ast.Expr{stmt.X}
	case *ast.AssignStmt:
		if stmt.Tok != token.DEFINE {
			return stmt.Lhs
		}
	}
	return nil
}

// deletedBy returns the entry of a map that a statement deletes, or nil. Only its parts stand in the source.
func (l *lister) deletedBy(stmt ast.Stmt) *ast.IndexExpr {
	if call, ok := stmt.(*ast.ExprStmt); ok {
		if deletion := l.BuiltinCall(call.X, "delete"); deletion != nil {
			return &ast.IndexExpr{X: deletion.Args[0], Index: deletion.Args[1]}
		}
	}
	return nil
}

// entriesOf returns the entries of tables that a statement sets or deletes.
func (l *lister) entriesOf(stmt ast.Stmt) (entries []*ast.IndexExpr) {
	if entry := l.deletedBy(stmt); entry != nil {
		return []*ast.IndexExpr{entry}
	}
	for _, target := range directTargets(stmt) {
		if entry, ok := target.(*ast.IndexExpr); ok {
			entries = append(entries, entry)
		}
	}
	return entries
}
