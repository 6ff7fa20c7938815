package gen

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// A fragment is a snippet that has been parsed as the body of a function literal.
type fragment struct {
	source string
	body   []ast.Stmt
}

// parseFragment returns no statements for bad syntax, which the loader has reported.
func parseFragment(statements string) fragment {
	f := fragment{source: "func() {\n" + statements + "\n}"}
	if literal, err := parser.ParseExpr(f.source); err == nil {
		f.body = literal.(*ast.FuncLit).Body.List
	}
	return f
}

func (f fragment) text(n ast.Node) string { return f.source[n.Pos()-1 : n.End()-1] }

func texts[N ast.Node](f fragment, nodes []N) (all []string) {
	for _, n := range nodes {
		all = append(all, f.text(n))
	}
	return all
}

// without returns list less its element i, leaving list as it is.
func without(list []string, i int) []string { return slices.Concat(list[:i], list[i+1:]) }

// An omission is statements with one step left out.
type omission struct{ dropped, rest string }

// omissions counts each part of a, b = x, y as a step, unless it is a swap.
func omissions(statements string) (all []omission) {
	f := parseFragment(statements)
	steps := texts(f, f.body)
	for i, stmt := range f.body {
		assign, _ := stmt.(*ast.AssignStmt)
		if _, declares := stmt.(*ast.DeclStmt); declares || assign != nil && assign.Tok == token.DEFINE {
			continue
		}
		var left, right []string
		if assign != nil {
			left, right = texts(f, assign.Lhs), texts(f, assign.Rhs)
		}
		if len(left) < 2 || len(left) != len(right) || slices.Contains(right, left[0]) {
			all = append(all, omission{steps[i], strings.Join(without(steps, i), "\n")})
			continue
		}
		for j := range left {
			rest := slices.Clone(steps)
			rest[i] = strings.Join(without(left, j), ", ") + " = " + strings.Join(without(right, j), ", ")
			all = append(all, omission{left[j] + " = " + right[j], strings.Join(rest, "\n")})
		}
	}
	return all
}

// parseCall returns nil unless expression is a call.
func parseCall(expression string) (fragment, *ast.CallExpr) {
	f := parseFragment("_ = " + expression)
	if len(f.body) != 1 {
		return f, nil
	}
	call, _ := f.body[0].(*ast.AssignStmt).Rhs[0].(*ast.CallExpr)
	return f, call
}

// copied returns what an expression may be a copy of: x in append(nothing, x...) or in f(x).
// Only a compiler can tell whether f copies, as opposed to converts.
func copied(expression string) (original string, ok bool) {
	f, call := parseCall(expression)
	switch {
	case call == nil:
		return "", false
	case len(call.Args) == 1:
		return f.text(call.Args[0]), true
	case len(call.Args) == 2 && f.text(call.Fun) == "append" && call.Ellipsis.IsValid():
		return f.text(call.Args[1]), true
	case len(call.Args) > 1 && f.text(call.Fun) == "append": // append(slices.Clone(x), last)
		inner, ok := copied(f.text(call.Args[0]))
		return "append(" + inner + ", " + strings.Join(texts(f, call.Args[1:]), ", ") + ")", ok
	}
	return "", false
}

func splitArguments(arguments string) []string {
	f, call := parseCall("f(" + arguments + ")")
	if call == nil || call.Ellipsis.IsValid() {
		return nil
	}
	return texts(f, call.Args)
}

func parameterTypes(parameters string) (all []string) {
	parsed, err := parser.ParseExpr("func(" + parameters + ")")
	if err != nil {
		return nil
	}
	for _, field := range parsed.(*ast.FuncType).Params.List {
		all = append(all, slices.Repeat([]string{types.ExprString(field.Type)}, max(1, len(field.Names)))...)
	}
	return all
}

func isInteger(name string) bool {
	obj, ok := types.Universe.Lookup(name).(*types.TypeName)
	if !ok {
		return false
	}
	basic, ok := obj.Type().(*types.Basic)
	return ok && basic.Info()&types.IsInteger != 0
}

// offByOne writes the slip as a person would make it: i for i+1, not i+1-1.
func offByOne(expression, sign string) string {
	parsed, _ := parser.ParseExpr(expression)
	if sum, ok := parsed.(*ast.BinaryExpr); ok && types.ExprString(sum.Y) == "1" && (sum.Op == token.ADD || sum.Op == token.SUB) {
		if sum.Op.String() == sign {
			return expression[:sum.Y.Pos()-1] + "2"
		}
		return expression[:sum.X.End()-1]
	}
	return expression + " " + sign + " 1"
}

// written returns the variables that statements may change: those that they
// assign to or into, and those that a call standing alone is given.
func written(statements string) (names []string) {
	f := parseFragment(statements)
	root := func(expressions ...ast.Expr) {
		for _, e := range expressions {
			if mentioned := source.Idents(f.text(e)); len(mentioned) > 0 {
				names = append(names, mentioned[0])
			}
		}
	}
	for _, stmt := range f.body {
		ast.Inspect(stmt, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.AssignStmt:
				if n.Tok != token.DEFINE {
					root(n.Lhs...)
				}
			case *ast.IncDecStmt:
				root(n.X)
			case *ast.ExprStmt:
				if call, ok := n.X.(*ast.CallExpr); ok {
					root(call.Fun)
					root(call.Args...)
				}
			}
			return true
		})
	}
	return names
}

// A push is a statement of the form stack = append(stack, values).
type push struct{ stack, values string }

func appends(statements string) (all []push) {
	f := parseFragment(statements)
	for _, stmt := range f.body {
		assign, ok := stmt.(*ast.AssignStmt)
		if !ok {
			continue
		}
		if call, ok := assign.Rhs[0].(*ast.CallExpr); ok && f.text(call.Fun) == "append" && len(call.Args) > 1 {
			all = append(all, push{f.text(assign.Lhs[0]), strings.Join(texts(f, call.Args[1:]), ", ")})
		}
	}
	return all
}
