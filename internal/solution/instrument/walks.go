package instrument

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// A search either walks, and then each call's parameters say where it stands,
// or chooses, and then the statements before a call say what it took.

// A standpoint is the parameters that say where a call stands.
type standpoint []coordinate

// A coordinate is a parameter or, if that is a point, a field or an element of it.
type coordinate struct {
	position       int
	field, element string
}

// in returns the place that a list of parameters or arguments gives.
func (s standpoint) in(list []ast.Expr) (p place) {
	for _, c := range s {
		switch e := operand(list[c.position]); {
		case c.field != "":
			p.at = append(p.at, &ast.SelectorExpr{X: e, Sel: ast.NewIdent(c.field)})
		case c.element != "":
			p.at = append(p.at, &ast.IndexExpr{X: e, Index: &ast.BasicLit{Value: c.element}})
		default:
			p.at = append(p.at, e)
		}
	}
	return p
}

// standpoint returns that of f, or nil if it does not walk.
func (l *locator) standpoint(f *Func) standpoint {
	var ofInput, ofOthers []standpoint
	indexesInput := false
	read := func(n ast.Node, args arguments) {
		whole, parts := l.lookup(n)
		for i, part := range parts {
			parts[i] = l.substituted(part, args)
		}
		switch {
		case parts == nil:
		case l.isInput(whole):
			ofInput, indexesInput = append(ofInput, positions(f, parts)...), true
		case l.scene.As == spec.AsGrid: // a table of visited cells
			ofOthers = append(ofOthers, positions(f, parts)...)
		}
	}
	f.Walk(func(n ast.Node, _ []ast.Node) { read(n, nil) })
	if len(ofInput)+len(ofOthers) == 0 && l.scene.As == spec.AsGrid {
		f.Walk(func(n ast.Node, _ []ast.Node) {
			if helper, args := l.helperAt(n); helper != nil {
				helper.Walk(func(n ast.Node, _ []ast.Node) { read(n, args) })
			}
		})
	}
	if !indexesInput {
		ofInput = ofOthers
	}
	if len(ofInput) == 0 || slices.ContainsFunc(ofInput, func(other standpoint) bool { return !slices.Equal(other, ofInput[0]) }) {
		return nil
	}
	return ofInput[0]
}

// endsBeforeLooking returns the conditions on which f returns ahead of its test of where it stands.
// Its caller has not looked either, so such a call, as that after a word's last letter, is no step of the path.
func endsBeforeLooking(f *Func, at place) (conds []ast.Expr) {
	for _, stmt := range f.Body.List {
		test, ok := stmt.(*ast.IfStmt)
		if !ok || test.Init != nil || test.Else != nil || !slices.ContainsFunc(test.Body.List, func(s ast.Stmt) bool { return is[*ast.ReturnStmt](s) }) {
			break
		}
		if source.Any(test.Cond, alike(at.at[0])) {
			return conds
		} else if source.Any(test.Body, alike(at.at[0])) {
			break
		}
		conds = append(conds, test.Cond)
	}
	return nil
}

// lookup takes apart an expression that reads one place of a walk: grid[r][c], graph[v] or node.Left.
func (l *locator) lookup(n ast.Node) (whole ast.Expr, parts []ast.Expr) {
	switch n := n.(type) {
	case *ast.SelectorExpr:
		if l.scene.As == spec.AsTree && is[*ast.Ident](n.X) {
			return n.X, []ast.Expr{n.X}
		}
	case *ast.IndexExpr:
		if l.scene.As == spec.AsGraph && l.scene.Puts.Text == "" {
			return n.X, []ast.Expr{n.Index}
		}
		if l.scene.As == spec.AsGrid {
			return cellOf(n)
		}
	}
	return nil, nil
}

func cellOf(e ast.Expr) (table ast.Expr, at []ast.Expr) {
	if cell, ok := e.(*ast.IndexExpr); ok {
		if row, ok := cell.X.(*ast.IndexExpr); ok {
			return row.X, []ast.Expr{row.Index, cell.Index}
		}
	}
	return nil, nil
}

// isInput reports whether e is a variable of the input's type.
func (l *locator) isInput(e ast.Expr) bool {
	t := l.p.Info.TypeOf(e)
	return (is[*ast.Ident](e) || is[*ast.SelectorExpr](e)) && t != nil && types.Identical(t, l.input)
}

// positions finds parts among f's parameters, and among the arguments of each recursive call.
func positions(f *Func, parts []ast.Expr) (found []standpoint) {
	params := paramNames(f)
	lists := [][]ast.Expr{params}
	for _, c := range f.Calls {
		if call, ok := c.Node.(*ast.CallExpr); ok && len(call.Args) == len(params) {
			lists = append(lists, call.Args)
		}
	}
	for _, list := range lists {
		var at standpoint
		for _, part := range parts {
			if c := coordinateOf(part, list); c.position >= 0 {
				at = add(at, c)
			}
		}
		if len(at) == len(parts) {
			found = append(found, at)
		}
	}
	return found
}

func coordinateOf(part ast.Expr, list []ast.Expr) (c coordinate) {
	if c.position = slices.IndexFunc(list, alike(part)); c.position >= 0 {
		return c
	}
	switch part := part.(type) {
	case *ast.SelectorExpr:
		return coordinate{position: slices.IndexFunc(list, alike(part.X)), field: part.Sel.Name}
	case *ast.IndexExpr:
		if index, ok := part.Index.(*ast.BasicLit); ok {
			return coordinate{position: slices.IndexFunc(list, alike(part.X)), element: index.Value}
		}
	}
	return c
}

func alike(a ast.Expr) func(ast.Expr) bool {
	return func(b ast.Expr) bool { return b != nil && types.ExprString(a) == types.ExprString(b) }
}
