package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/spec"
)

// A choice is the code around one recursive call.
type choice struct {
	*locator
	f      *Func
	call   *ast.CallExpr
	loops  []ast.Stmt
	nodes  []ast.Node    // all in the call and the statements that lead up to it
	stores [][2]ast.Expr // their assignments to an element, as target and value
	added  []ast.Expr    // what they append
}

// chosen returns the place that the statements before call take.
func (l *locator) chosen(f *Func, call *ast.CallExpr, lead []ast.Node, around []ast.Stmt) place {
	c := choice{locator: l, f: f, call: call, loops: around}
	for _, n := range append(lead, call) {
		c.nodes = slices.AppendSeq(c.nodes, ast.Preorder(n))
	}
	for _, n := range c.nodes {
		c.note(n, nil)
		if helper, args := l.helperAt(n); helper != nil {
			for _, stmt := range helper.Body.List {
				if assign, ok := stmt.(*ast.AssignStmt); ok {
					c.note(assign, args)
					c.note(assign.Rhs[0], args)
				}
			}
		}
	}
	switch as := l.scene.As; {
	case as == spec.AsBoard && l.scene.Piece != "":
		return only(firstOf(c.pieceStored, c.columnMasked, c.columnStored, c.columnLooped))
	case as == spec.AsBoard, as == spec.AsGrid:
		return only(firstOf(c.cellStored, c.cellNamed))
	case as == spec.AsGraph:
		return only(c.vertices())
	case as == spec.AsCuts:
		return only(firstOf(c.pieceTaken, c.restPassed, c.startPassed))
	case as == spec.AsList:
		return only(firstOf(c.itemSwapped, c.itemLooped, c.itemCounted, c.itemAppended, c.itemUsed))
	}
	return place{}
}

// note keeps what n stores or appends. In a helper, args says what its parameters stand for.
func (c *choice) note(n ast.Node, args arguments) {
	if assign, ok := n.(*ast.AssignStmt); ok && assign.Tok == token.ASSIGN && len(assign.Lhs) == len(assign.Rhs) {
		for i, target := range assign.Lhs {
			if is[*ast.IndexExpr](target) {
				c.stores = append(c.stores, [2]ast.Expr{c.substituted(target, args), c.substituted(assign.Rhs[i], args)})
			}
		}
	}
	if call, ok := n.(*ast.CallExpr); ok && c.builtin(call) == "append" && !call.Ellipsis.IsValid() {
		for _, item := range call.Args[1:] {
			c.added = append(c.added, c.substituted(item, args))
		}
	}
}

// only returns the place on which all readings agree, or none.
func only(readings []place) place {
	differs := func(p place) bool {
		return !slices.EqualFunc(p.at, readings[0].at, func(a, b ast.Expr) bool { return alike(a)(b) })
	}
	if len(readings) == 0 || slices.ContainsFunc(readings, differs) {
		return place{}
	}
	return readings[0]
}

// firstOf returns what the first reading that finds anything finds.
func firstOf(readings ...func() []place) (found []place) {
	for _, read := range readings {
		if found = read(); found != nil {
			break
		}
	}
	return found
}

// turns returns the variables of a loop: its counter, or its key and its value.
func turns(loop ast.Stmt) []ast.Expr {
	if over, ok := loop.(*ast.RangeStmt); ok {
		return slices.DeleteFunc([]ast.Expr{over.Key, over.Value}, func(e ast.Expr) bool { return e == nil || types.ExprString(e) == "_" })
	}
	if init, ok := loop.(*ast.ForStmt).Init.(*ast.AssignStmt); ok {
		return init.Lhs
	}
	if post, ok := loop.(*ast.ForStmt).Post.(*ast.IncDecStmt); ok {
		return []ast.Expr{post.X}
	}
	return nil
}

func (c choice) isLoopVariable(e ast.Expr) bool {
	return slices.ContainsFunc(c.loops, func(loop ast.Stmt) bool { return slices.ContainsFunc(turns(loop), alike(e)) })
}

// vertices reads colors[v] = color where vertices are written on, and otherwise for _, v := range graph[last].
func (c choice) vertices() (found []place) {
	if c.scene.Puts.Text != "" {
		for _, store := range c.stores {
			if c.isLoopVariable(store[1]) {
				found = append(found, place{at: []ast.Expr{store[0].(*ast.IndexExpr).Index}, puts: store[1]})
			}
		}
		return found
	}
	for _, loop := range c.loops {
		if over, ok := loop.(*ast.RangeStmt); ok && over.Value != nil {
			if row, ok := over.X.(*ast.IndexExpr); ok && c.isInput(row.X) {
				found = append(found, place{at: []ast.Expr{over.Value}})
			}
		}
	}
	return found
}
