package instrument

import (
	"go/ast"
	"go/types"

	"github.com/kata/kata/internal/toolchain/source"
)

// A call such as place(row, col, digit) is read as if the helper's statements stood there.

// arguments are what a call passes, by the parameter.
type arguments map[*types.Var]ast.Expr

// helperAt returns the function that n calls, if that is one and does not recurse.
func (l *locator) helperAt(n ast.Node) (*Func, arguments) {
	call, ok := n.(*ast.CallExpr)
	if !ok {
		return nil, nil
	}
	called := l.values(call.Fun)
	if len(called) != 1 || l.isRecursive(called[0]) {
		return nil, nil
	}
	args := arguments{}
	for _, bound := range l.bindings(call, called[0]) {
		if bound.to != called[0].Sig.Recv() {
			args[bound.to] = bound.from
		}
	}
	return called[0], args
}

// substituted returns e with args in place of their parameters. What has none stays the same node, and so keeps its type.
func (l *locator) substituted(e ast.Expr, args arguments) ast.Expr {
	in := func(part ast.Expr) ast.Expr { return l.substituted(part, args) }
	if !source.Any(e, func(id *ast.Ident) bool { return args[l.p.Holder(id)] != nil }) {
		return e
	}
	switch e := e.(type) {
	case *ast.Ident:
		return args[l.p.Holder(e)]
	case *ast.ParenExpr:
		return in(e.X)
	case *ast.SelectorExpr:
		return &ast.SelectorExpr{X: operand(in(e.X)), Sel: e.Sel}
	case *ast.IndexExpr:
		return &ast.IndexExpr{X: operand(in(e.X)), Index: in(e.Index)}
	case *ast.BinaryExpr:
		return &ast.BinaryExpr{X: operand(in(e.X)), Op: e.Op, Y: operand(in(e.Y))}
	case *ast.CallExpr:
		if l.p.Info.Types[e.Fun].IsType() {
			return &ast.CallExpr{Fun: e.Fun, Args: []ast.Expr{in(e.Args[0])}}
		}
	}
	return e
}

// operand keeps e together beside an operator.
func operand(e ast.Expr) ast.Expr {
	if is[*ast.BinaryExpr](e) || is[*ast.UnaryExpr](e) || is[*ast.StarExpr](e) {
		return &ast.ParenExpr{X: e}
	}
	return e
}
