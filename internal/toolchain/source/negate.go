package source

import (
	"go/ast"
	"go/token"
)

var negations = map[token.Token]token.Token{
	token.EQL: token.NEQ, token.NEQ: token.EQL, token.LSS: token.GEQ, token.GEQ: token.LSS, token.GTR: token.LEQ, token.LEQ: token.GTR,
}

// Compares reports whether op is a comparison.
func Compares(op token.Token) bool { return negations[op] != token.ILLEGAL }

// Negated writes the opposite of cond as a person would, given the text of its parts.
func Negated(cond ast.Expr, text func(ast.Expr) string) string {
	switch e := ast.Unparen(cond).(type) {
	case *ast.UnaryExpr:
		if e.Op == token.NOT {
			return text(ast.Unparen(e.X))
		}
	case *ast.BinaryExpr:
		if Compares(e.Op) {
			return text(e.X) + " " + negations[e.Op].String() + " " + text(e.Y)
		}
		return "!(" + text(e) + ")"
	}
	return "!" + text(cond)
}
