package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// Examined is Traced for a diagnosis: a call tells the line that made it, and
// each of Loops how long it has run. Skips, which are most of a trace, are left out.
func (s *Search) Examined() []source.File {
	e := s.newEditor()
	e.examining = true
	for i, loop := range s.Loops() {
		e.countTurns(i, loop)
	}
	e.trace()
	return e.Files()
}

// A Loop is a for statement anywhere in the package.
type Loop struct {
	Stmt    ast.Stmt
	Body    *ast.BlockStmt
	Bounded bool              // it ranges over something of a fixed size
	Tests   []*ast.BinaryExpr // comparisons that hold at each turn, and that can be read again without effect

	start token.Pos      // of its label, if it has one
	owner *ast.BlockStmt // the body of the function that it is in
	after []token.Pos    // in that function, the statements that can be the first to run when it is over
}

// Loops returns the package's loops in source order.
func (s *Search) Loops() (found []Loop) {
	s.Package.Walk(func(n ast.Node, stack []ast.Node) {
		switch n := n.(type) {
		case *ast.ForStmt:
			found = append(found, Loop{Stmt: n, Body: n.Body, Tests: s.tests(n.Cond)}.within(stack))
		case *ast.RangeStmt:
			over := s.Package.Info.TypeOf(n.X).Underlying()
			open := is[*types.Chan](over) || is[*types.Signature](over) || is[*types.Map](over)
			found = append(found, Loop{Stmt: n, Body: n.Body, Bounded: !open}.within(stack))
		}
	})
	return found
}

func (l Loop) within(stack []ast.Node) Loop {
	l.start = l.Stmt.Pos()
	for _, n := range stack {
		switch n := n.(type) {
		case *ast.FuncDecl:
			l.owner = n.Body
		case *ast.FuncLit:
			l.owner, l.after = n.Body, nil
		case *ast.LabeledStmt:
			if n.Stmt == l.Stmt {
				l.start = n.Pos()
			}
		}
		list := source.Statements(n)
		next := slices.IndexFunc(list, func(stmt ast.Stmt) bool { return stmt.Pos() >= l.Stmt.End() })
		if next >= 0 && !is[*ast.CaseClause](list[next]) && !is[*ast.CommClause](list[next]) {
			l.after = append(l.after, list[next].Pos())
		}
	}
	return l
}

func (s *Search) tests(cond ast.Expr) []*ast.BinaryExpr {
	test, ok := ast.Unparen(cond).(*ast.BinaryExpr)
	if !ok {
		return nil
	}
	if test.Op == token.LAND {
		return append(s.tests(test.X), s.tests(test.Y)...)
	}
	t, _ := s.Package.Info.TypeOf(test.X).Underlying().(*types.Basic)
	if !source.Compares(test.Op) || t == nil || t.Info()&types.IsInteger == 0 || !s.pure(test) {
		return nil
	}
	return []*ast.BinaryExpr{test}
}

// pure reports whether evaluating x can do nothing, other than panic, and x fits on a line.
func (s *Search) pure(x ast.Expr) bool {
	for n := range ast.Preorder(x) {
		switch n := n.(type) {
		case *ast.CallExpr:
			if fun := s.Package.Info.Types[n.Fun]; !fun.IsType() && !(fun.IsBuiltin() && types.ExprString(n.Fun) == "len") {
				return false
			}
		case *ast.UnaryExpr:
			if n.Op == token.ARROW {
				return false
			}
		}
	}
	return !strings.Contains(s.Package.Text(x), "\n")
}

// countTurns keeps the count in the loop's function, so that each call has its own.
// A run ends at a statement after the loop, or with that function.
func (e *editor) countTurns(i int, loop Loop) {
	var pairs []string
	for _, test := range loop.Tests {
		for _, operand := range []ast.Expr{test.X, test.Y} {
			text := e.Package.Text(operand)
			read := text
			if constant := e.Package.Info.Types[operand].Value; constant != nil {
				read = strconv.Quote(constant.String()) // it may not fit an int
			}
			pairs = append(pairs, strconv.Quote(text), read)
		}
	}
	turns := e.Code("§turns%d", i)
	e.Insert(loop.owner.Lbrace+1, "%s := 0;", turns)
	e.Insert(loop.start, "%s = 0;", turns)
	e.Insert(loop.Body.Lbrace+1, "if %[1]s++; §probe.Milestone(%[1]s) && §probe.Turned(%[2]d, %[1]s, %[3]s) { defer §probe.LeftLoop(%[2]d, %[1]s) };", turns, i, e.scope(pairs))
	for _, next := range loop.after {
		e.Insert(next, "§probe.LeftLoop(%d, %s);", i, turns)
	}
}
