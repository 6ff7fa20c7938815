package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/spec"
)

// A search either walks, and then each call's parameters say where it stands,
// or chooses, and then the statements before a call say what it took.

// standpoint returns the positions of the parameters that say where a call of f stands, or nil.
func (l *locator) standpoint(f *Func) []int {
	var ofInput, ofOthers [][]int
	indexesInput := false
	f.Walk(func(n ast.Node, _ []ast.Node) {
		switch whole, parts := l.lookup(n); {
		case parts == nil:
		case l.isInput(whole):
			ofInput, indexesInput = append(ofInput, positions(f, parts)...), true
		case l.scene.As == spec.AsGrid: // a table of visited cells
			ofOthers = append(ofOthers, positions(f, parts)...)
		}
	})
	if !indexesInput {
		ofInput = ofOthers
	}
	if len(ofInput) == 0 || slices.ContainsFunc(ofInput, func(other []int) bool { return !slices.Equal(other, ofInput[0]) }) {
		return nil
	}
	return ofInput[0]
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
func positions(f *Func, parts []ast.Expr) (found [][]int) {
	params := paramNames(f)
	lists := [][]ast.Expr{params}
	for _, c := range f.Calls {
		if call, ok := c.Node.(*ast.CallExpr); ok && len(call.Args) == len(params) {
			lists = append(lists, call.Args)
		}
	}
	for _, list := range lists {
		var at []int
		for _, part := range parts {
			at = add(at, slices.IndexFunc(list, alike(part)))
		}
		if len(at) == len(parts) && !slices.Contains(at, -1) {
			found = append(found, at)
		}
	}
	return found
}

func alike(a ast.Expr) func(ast.Expr) bool {
	return func(b ast.Expr) bool { return b != nil && types.ExprString(a) == types.ExprString(b) }
}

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
		if assign, ok := n.(*ast.AssignStmt); ok && assign.Tok == token.ASSIGN && len(assign.Lhs) == len(assign.Rhs) {
			for i, target := range assign.Lhs {
				if is[*ast.IndexExpr](target) {
					c.stores = append(c.stores, [2]ast.Expr{target, assign.Rhs[i]})
				}
			}
		}
		if call, ok := n.(*ast.CallExpr); ok && l.isBuiltin(call.Fun, "append") && !call.Ellipsis.IsValid() {
			c.added = append(c.added, call.Args[1:]...)
		}
	}
	switch as := l.scene.As; {
	case as == spec.AsBoard && l.scene.Piece != "":
		return only(c.pieces())
	case as == spec.AsBoard, as == spec.AsGrid:
		return only(c.cells())
	case as == spec.AsGraph:
		return only(c.vertices())
	case as == spec.AsCuts:
		return only(firstOf(c.pieceTaken, c.restPassed, c.startPassed))
	case as == spec.AsList:
		return only(firstOf(c.itemAppended, c.itemSwapped, c.itemUsed))
	}
	return place{}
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

// cells reads board[r][c] = digit.
func (c choice) cells() (found []place) {
	for _, store := range c.stores {
		table, at := cellOf(store[0])
		switch {
		case at == nil || !c.scene.Sized() && !c.isInput(table):
		case c.scene.As == spec.AsBoard:
			found = append(found, place{at: at, puts: store[1]})
		case slices.ContainsFunc(at, c.declaredInLoop): // or else it may be the cell that is being left
			found = append(found, place{at: at})
		}
	}
	return found
}

func (c choice) declaredInLoop(e ast.Expr) bool {
	id, ok := e.(*ast.Ident)
	return ok && c.loops != nil && c.p.Info.ObjectOf(id) != nil && c.p.Info.ObjectOf(id).Pos() > c.loops[0].Pos()
}

// pieces reads board[row][col] = 'Q' or, failing that, the list or set in which the loop's column is kept.
func (c choice) pieces() (found []place) {
	for _, store := range c.stores {
		if _, at := cellOf(store[0]); slices.ContainsFunc(at, c.declaredInLoop) && is[*ast.Ident](at[0]) && is[*ast.Ident](at[1]) {
			found = append(found, place{at: at})
		}
	}
	if found != nil || len(c.loops) != 1 {
		return found
	}
	for _, store := range c.stores {
		if index := store[0].(*ast.IndexExpr).Index; c.isLoopVariable(store[1]) {
			return []place{{at: []ast.Expr{index, store[1]}}}
		} else if c.isLoopVariable(index) && c.constant(store[1]) == "true" {
			found = append(found, place{at: append(c.counter(), index)})
		}
	}
	for _, column := range c.added {
		if c.isLoopVariable(column) {
			found = append(found, place{at: append(c.counter(), column)})
		}
	}
	return found
}

// counter returns the one parameter that the call passes on as one more or less. Without it, a piece's row is its turn.
func (c choice) counter() (found []ast.Expr) {
	for i, param := range paramNames(c.f) {
		if i >= len(c.call.Args) {
			break
		}
		if next, ok := c.call.Args[i].(*ast.BinaryExpr); ok && (next.Op == token.ADD || next.Op == token.SUB) && alike(param)(next.X) && c.constant(next.Y) == "1" {
			found = append(found, next.X)
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found
}

func (c choice) isLoopVariable(e ast.Expr) bool {
	return slices.ContainsFunc(c.loops, func(loop ast.Stmt) bool {
		if over, ok := loop.(*ast.RangeStmt); ok {
			return alike(e)(over.Key) || alike(e)(over.Value)
		}
		init, ok := loop.(*ast.ForStmt).Init.(*ast.AssignStmt)
		return ok && slices.ContainsFunc(init.Lhs, alike(e))
	})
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
