package instrument

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/toolchain/source"
)

// Walk visits f's own nodes, each with those around it. It does not enter function literals.
func (f *Func) Walk(visit func(n ast.Node, stack []ast.Node)) {
	ast.PreorderStack(f.Body, nil, func(n ast.Node, stack []ast.Node) bool {
		visit(n, stack)
		return !is[*ast.FuncLit](n)
	})
}

// params returns the receiver, if any, and the parameters.
func (f *Func) params() []*types.Var {
	params := slices.Collect(f.Sig.Params().Variables())
	if recv := f.Sig.Recv(); recv != nil {
		return slices.Insert(params, 0, recv)
	}
	return params
}

func is[T any](x any) bool {
	_, ok := x.(T)
	return ok
}

func loops(stack []ast.Node) (found []ast.Stmt) {
	for _, n := range stack {
		if source.LoopBody(n) != nil {
			found = append(found, n.(ast.Stmt))
		}
	}
	return found
}

func add[T comparable](set []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(set, item) {
			set = append(set, item)
		}
	}
	return set
}

// object returns what a name or a selector refers to, as it was declared.
func (g *graph) object(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.SelectorExpr:
		return g.object(e.Sel)
	case *ast.Ident:
		switch obj := g.p.Info.ObjectOf(e).(type) {
		case *types.Var:
			return obj.Origin()
		case *types.Func:
			return obj.Origin()
		default:
			return obj
		}
	}
	return nil
}

// builtin returns the name of the built-in function that call calls, or "".
func (g *graph) builtin(call *ast.CallExpr) string {
	if b, ok := g.object(call.Fun).(*types.Builtin); ok {
		return b.Name()
	}
	return ""
}

func (g *graph) underlying(e ast.Expr) types.Type {
	if t := g.p.Info.TypeOf(e); t != nil {
		return t.Underlying()
	}
	return types.Typ[types.Invalid]
}

// constant returns the text of e's value if that is a constant or nil, and otherwise "".
func (g *graph) constant(e ast.Expr) string {
	switch tv := g.p.Info.Types[e]; {
	case tv.IsNil():
		return "nil"
	case tv.Value != nil && tv.Value.Kind() != constant.Unknown:
		return tv.Value.ExactString()
	}
	return ""
}

// refers reports whether a copy of a value of type t can change the original.
func refers(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic, *types.Signature:
		return false
	case *types.Array:
		return refers(t.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(f *types.Var) bool { return refers(f.Type()) })
	}
	return true
}

// pointee returns the underlying type of what t points to, or of t if it is no pointer.
func pointee(t types.Type) types.Type {
	if p, ok := t.Underlying().(*types.Pointer); ok {
		t = p.Elem()
	}
	return t.Underlying()
}
