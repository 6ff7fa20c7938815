package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// These read a choice on a board or a grid.

// cellStored reads board[r][c] = digit.
func (c choice) cellStored() (found []place) {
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

// cellNamed reads the cell of the input that the loop is about, as when it is only filled once the search has succeeded.
func (c choice) cellNamed() (found []place) {
	if c.loops == nil {
		return nil
	}
	for e := range source.All[*ast.IndexExpr](source.LoopBody(c.loops[len(c.loops)-1])) {
		if table, at := cellOf(e); at != nil && c.isInput(table) && (c.scene.As == spec.AsBoard || slices.ContainsFunc(at, c.declaredInLoop)) {
			found = append(found, place{at: at})
		}
	}
	return found
}

// pieceStored reads board[row][col] = 'Q'.
func (c choice) pieceStored() (found []place) {
	for _, store := range c.stores {
		if _, at := cellOf(store[0]); slices.ContainsFunc(at, c.declaredInLoop) && is[*ast.Ident](at[0]) && is[*ast.Ident](at[1]) {
			found = append(found, place{at: at})
		}
	}
	return found
}

// columnStored reads columns[row] = col.
func (c choice) columnStored() []place {
	for _, store := range c.stores {
		if len(c.loops) == 1 && c.isLoopVariable(store[1]) {
			return []place{{at: []ast.Expr{store[0].(*ast.IndexExpr).Index, store[1]}}}
		}
	}
	return nil
}

// columnMasked reads bit := free & -free.
func (c choice) columnMasked() (found []place) {
	for _, n := range c.nodes {
		if assign, ok := n.(*ast.AssignStmt); ok && takesLowestBit(assign.Rhs[0]) {
			found = append(found, place{at: append(c.counter(), assign.Lhs[0]), mask: true})
		}
	}
	return found
}

func takesLowestBit(e ast.Expr) bool {
	and, ok := ast.Unparen(e).(*ast.BinaryExpr)
	if !ok || and.Op != token.AND {
		return false
	}
	minus, ok := ast.Unparen(and.Y).(*ast.UnaryExpr)
	return ok && minus.Op == token.SUB && alike(and.X)(minus.X)
}

// columnLooped takes the one loop around the call to count the columns, however they are kept.
func (c choice) columnLooped() []place {
	if len(c.loops) != 1 || len(turns(c.loops[0])) == 0 {
		return nil
	}
	switch loop := c.loops[0].(type) {
	case *ast.ForStmt:
		if !is[*ast.IncDecStmt](loop.Post) {
			return nil
		}
	case *ast.RangeStmt:
		if len(turns(loop)) == 2 && c.isNumber(loop.Value) { // either may be the column
			return nil
		}
	}
	return []place{{at: append(c.counter(), turns(c.loops[0])[0])}}
}

func (c choice) isNumber(e ast.Expr) bool {
	t, ok := c.underlying(e).(*types.Basic)
	return ok && t.Kind() == types.Int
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
