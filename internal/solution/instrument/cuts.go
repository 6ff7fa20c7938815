package instrument

import (
	"go/ast"
	"slices"
)

// These read the piece that a choice cuts from a string. The scene checks what they report against the input.

// pieceTaken reads s[start:end].
func (c choice) pieceTaken() (found []place) {
	for _, n := range c.nodes {
		if piece, ok := n.(*ast.SliceExpr); ok && piece.High != nil && c.isInput(piece.X) {
			found = append(found, place{at: []ast.Expr{piece}})
		}
	}
	return found
}

// restPassed reads a call on s[end:].
func (c choice) restPassed() (found []place) {
	for _, arg := range c.call.Args {
		if rest, ok := arg.(*ast.SliceExpr); ok && rest.Low != nil && rest.High == nil && c.isInput(rest.X) {
			found = append(found, place{at: []ast.Expr{&ast.SliceExpr{X: rest.X, High: rest.Low}}})
		}
	}
	return found
}

// startPassed reads a call that moves on the parameter from which s is read.
func (c choice) startPassed() (found []place) {
	params := paramNames(c.f)
	c.f.Walk(func(n ast.Node, stack []ast.Node) {
		var whole, start ast.Expr
		switch n := n.(type) {
		case *ast.SliceExpr:
			whole, start = n.X, n.Low
		case *ast.IndexExpr:
			whole, start = n.X, firstValue(n.Index, loops(stack))
		}
		if start == nil || !c.isInput(whole) || len(params) != len(c.call.Args) {
			return
		}
		if i := slices.IndexFunc(params, alike(start)); i >= 0 {
			found = append(found, place{at: []ast.Expr{&ast.SliceExpr{X: whole, Low: params[i], High: c.call.Args[i]}}})
		}
	})
	return found
}

// firstValue returns what e starts from if it counts one of loops, or else e.
func firstValue(e ast.Expr, loops []ast.Stmt) ast.Expr {
	for _, loop := range loops {
		if counting, ok := loop.(*ast.ForStmt); ok {
			if init, ok := counting.Init.(*ast.AssignStmt); ok && alike(e)(init.Lhs[0]) {
				return init.Rhs[0]
			}
		}
	}
	return e
}
