package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// digitEdits offers all the digits of a number, where a call writes it as one letter.
func (l *lister) digitEdits(o operand, call *ast.CallExpr) {
	if len(call.Args) == 0 || call.Ellipsis.IsValid() {
		return
	}
	letter := call.Args[len(call.Args)-1]
	n, fun := l.numberBehind(letter), l.Text(call.Fun)
	if !is(l.typeOf(n), types.IsInteger) || isLetter(l.typeOf(n)) || l.Info.Types[n].Value != nil || fun != "string" && !isLetter(l.typeOf(letter)) {
		return
	}
	var form string
	switch {
	case fun == "string":
		form = "…"
	case fun == "append":
		form = l.Between(call.Pos(), letter.Pos()) + "…...)"
	case strings.HasSuffix(fun, ".WriteByte"), strings.HasSuffix(fun, ".WriteRune"):
		form = fun[:len(fun)-len("Byte")] + "String(…)"
	default:
		return
	}
	number := l.Text(n)
	if l.typeOf(n) != types.Typ[types.Int] {
		number = "int(" + number + ")"
	}
	with := func(itoa string) source.Edit {
		return replace(call, strings.Replace(form, "…", itoa+"("+number+")", 1))
	}
	l.offerAs(l.variant(o.site, with(l.code("§trial.Itoa"))), o.mends, other, call.Pos(), with("strconv.Itoa"))
}

// letterEdit offers a letter itself, where a library writes out its code.
func (l *lister) letterEdit(o operand, call *ast.CallExpr) {
	if l.Callee(call) == nil || l.Callee(call).Pkg() == nil || l.isOwnCall(call) || !is(l.typeOf(call), types.IsString) || len(call.Args) != 1 {
		return
	}
	for n := range ast.Preorder(call.Args[0]) { // through any conversion
		if e, ok := n.(ast.Expr); ok && l.Info.Types[e].IsValue() && isLetter(l.typeOf(e)) {
			l.put(o, other, "string("+l.Text(e)+")")
			return
		}
	}
}

// numberBehind takes the conversions off a letter, and the '0' that is added to it.
func (l *lister) numberBehind(letter ast.Expr) ast.Expr {
	switch e := ast.Unparen(letter).(type) {
	case *ast.CallExpr:
		if l.Info.Types[e.Fun].IsType() {
			return l.numberBehind(e.Args[0])
		}
	case *ast.BinaryExpr:
		if k, _ := l.constantOf(e.X); e.Op == token.ADD && k == '0' {
			return l.numberBehind(e.Y)
		} else if k, _ := l.constantOf(e.Y); e.Op == token.ADD && k == '0' {
			return l.numberBehind(e.X)
		}
	}
	return letter
}
