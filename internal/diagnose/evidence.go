package diagnose

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/source"
)

// exhibitWidth is the most that a note shows of one value or expression.
const exhibitWidth = 48

// onEntry returns a script that runs code each time the judge calls the kata's function.
func (q *inquiry) onEntry(code string) *instrument.Script {
	s := instrument.NewScript(q.code)
	s.Insert(q.search.Entry.Body.Lbrace+1, "if §probe.Begin() { "+code+" }; defer §probe.End();")
	return s
}

// innermostFunc returns the last function on stack, or nil.
func innermostFunc(stack []ast.Node) ast.Node {
	for _, n := range slices.Backward(stack) {
		switch n.(type) {
		case *ast.FuncDecl, *ast.FuncLit:
			return n
		}
	}
	return nil
}

// root returns the variable that e is or is a part of, or nil. The part
// is direct if no pointer, slice or map leads to it, so that it is copied with the variable.
func (q *inquiry) root(e ast.Expr) (v *types.Var, direct bool) {
	var whole ast.Expr
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		v, _ = q.code.Info.ObjectOf(e).(*types.Var)
		return v, true
	case *ast.SelectorExpr:
		whole = e.X
	case *ast.IndexExpr:
		whole = e.X
	case *ast.SliceExpr:
		whole = e.X
	case *ast.StarExpr:
		whole = e.X
	default:
		return nil, false
	}
	if v, direct = q.root(whole); v == nil {
		return nil, false
	}
	switch q.code.Info.TypeOf(whole).Underlying().(type) {
	case *types.Struct, *types.Array:
		return v, direct
	}
	return v, false
}

// outlives reports whether what fn assigns to target can be seen once fn has returned.
func (q *inquiry) outlives(target ast.Expr, fn ast.Node) bool {
	v, direct := q.root(target)
	return v != nil && v.Name() != "_" && (!direct || !source.Encloses(fn, v.Pos()))
}

// usesOf returns where n refers to v.
func (q *inquiry) usesOf(v types.Object, n ast.Node) (uses []*ast.Ident) {
	for id := range source.All[*ast.Ident](n) {
		if q.code.Info.Uses[id] == v {
			uses = append(uses, id)
		}
	}
	return uses
}

// hasResultType reports whether t is, but for its name, what the kata's function returns.
func (q *inquiry) hasResultType(t types.Type) bool {
	results := q.search.Entry.Sig.Results()
	return t != nil && results.Len() == 1 && types.Identical(t.Underlying(), results.At(0).Type().Underlying())
}

// spelled returns e on one short line.
func spelled(e ast.Expr) string { return value.Cut(types.ExprString(e), exhibitWidth) }

// wrongResult reports whether the failing call returned, and was wrong with no help from an earlier call.
func (q *inquiry) wrongResult() bool {
	return q.search.Entry != nil && q.Failure.Got != ""
}
