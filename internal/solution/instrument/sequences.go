package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// These read a choice from a string or a list. The scene checks what they report against the input.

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

// itemAppended reads append(path, nums[i]), and append(path, v) in a loop over nums.
func (c choice) itemAppended() (found []place) {
	for _, item := range c.added {
		found = append(found, c.item(item)...)
	}
	return found
}

// itemSwapped reads nums[k], nums[i] = nums[i], nums[k], where i counts the loop. Only its value tells the item then.
func (c choice) itemSwapped() (found []place) {
	for _, store := range c.stores {
		from, ok := store[1].(*ast.IndexExpr)
		if ok && c.isInput(from.X) && alike(from.X)(store[0].(*ast.IndexExpr).X) && c.isLoopVariable(from.Index) {
			found = append(found, place{at: store[:1], before: store[1:]})
		}
	}
	return found
}

// itemUsed reads the item that the choice, its loops, or the variables that they name are worked out from.
func (c choice) itemUsed() (found []place) {
	nodes := slices.Clone(c.nodes)
	for _, loop := range c.loops {
		if over, ok := loop.(*ast.RangeStmt); ok {
			nodes = slices.AppendSeq(nodes, ast.Preorder(over.X))
		}
	}
	named := map[types.Object]bool{}
	for _, n := range nodes {
		if id, ok := n.(*ast.Ident); ok {
			named[c.p.Info.ObjectOf(id)] = true
		}
	}
	c.f.Walk(func(n ast.Node, _ []ast.Node) {
		if assign, ok := n.(*ast.AssignStmt); ok && assign.Tok == token.DEFINE && named[c.p.Info.ObjectOf(assign.Lhs[0].(*ast.Ident))] {
			nodes = slices.AppendSeq(nodes, ast.Preorder(assign.Rhs[0]))
		}
	})
	for _, n := range nodes {
		if e, ok := n.(ast.Expr); ok {
			found = append(found, c.item(e)...)
		}
	}
	return found
}

// item returns the place of e, with its index if that is known, if e is an item of the input.
func (c choice) item(e ast.Expr) []place {
	if element, ok := e.(*ast.IndexExpr); ok && c.isFixedInput(element.X) {
		return []place{{at: []ast.Expr{e, element.Index}}}
	}
	for _, loop := range c.loops {
		switch over, ok := loop.(*ast.RangeStmt); {
		case !ok || !alike(e)(over.Value) || !c.isFixedInput(over.X):
		case types.ExprString(over.Key) == "_":
			return []place{{at: []ast.Expr{e}}}
		default:
			return []place{{at: []ast.Expr{e, over.Key}}}
		}
	}
	return nil
}

// isFixedInput tells the input from a path or a table of its type, which the search writes to.
func (c choice) isFixedInput(e ast.Expr) bool {
	written := false
	c.f.Walk(func(n ast.Node, _ []ast.Node) {
		var targets []ast.Expr
		switch n := n.(type) {
		case *ast.AssignStmt:
			targets = n.Lhs
		case *ast.IncDecStmt:
			targets = []ast.Expr{n.X}
		case *ast.CallExpr:
			if c.isBuiltin(n.Fun, "append") {
				targets = n.Args[:1]
			}
		}
		written = written || slices.ContainsFunc(targets, func(target ast.Expr) bool { return slices.Equal(c.p.Route(target), c.p.Route(e)) })
	})
	return c.isInput(e) && !written
}
