package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

func (a *analysis) findGuards(f *Func) {
	f.Walk(func(n ast.Node, stack []ast.Node) {
		switch n := n.(type) {
		case *ast.IfStmt:
			switch {
			case a.fromBelow(n.Cond) || f.RecursesIn(n.Init) || f.forks(n):
			case n.Else == nil && f.RecursesIn(n.Body):
				f.Guards = append(f.Guards, Guard{Encloses, n, n.Cond, source.Negated(n.Cond, a.text), a.choice(stack, n.Body.Lbrace)})
			case a.turnsAway(f, n, loops(stack)):
				f.Guards = append(f.Guards, Guard{Leaves, n, n.Cond, a.text(n.Cond), a.choice(stack, n.Body.Lbrace)})
			}
		case *ast.BinaryExpr:
			t, _ := a.p.Info.TypeOf(n.X).(*types.Basic)
			if n.Op == token.LAND && t != nil && f.RecursesIn(n.Y) && !a.fromBelow(n.X) {
				f.Guards = append(f.Guards, Guard{Precedes, nil, n.X, source.Negated(n.X, a.text), a.choice(stack, n.Pos())})
			}
		}
	})
}

// forks reports whether n is an if with an else in all but name: it recurses and jumps away, and what follows it recurses too.
func (f *Func) forks(n *ast.IfStmt) bool {
	if !f.RecursesIn(n.Body) {
		return false
	}
	last := n.Body.List[len(n.Body.List)-1]
	return (is[*ast.ReturnStmt](last) || is[*ast.BranchStmt](last)) &&
		slices.ContainsFunc(f.Calls, func(c Call) bool { return c.Node.Pos() > n.End() })
}

// turnsAway reports whether n jumps past a recursive call with nothing to show for it.
func (a *analysis) turnsAway(f *Func, n *ast.IfStmt, around []ast.Stmt) bool {
	if len(n.Body.List) == 0 || f.RecursesIn(n.Body) || a.answersIn(f, n.Body) {
		return false
	}
	var left ast.Node = f.Body
	switch last := n.Body.List[len(n.Body.List)-1].(type) {
	case *ast.BranchStmt:
		if around == nil {
			return false
		}
		if left = around[0]; last.Label == nil {
			left = around[len(around)-1]
		}
	case *ast.ReturnStmt:
		if slices.ContainsFunc(last.Results, a.mayBeAnswer) {
			return false
		}
		// Where no answer was recognised, this may well be the end condition.
		if around == nil && !a.answersIn(f, f.Body) {
			return false
		}
	default:
		return false
	}
	return slices.ContainsFunc(f.Calls, func(c Call) bool { return c.Node.Pos() > n.Body.End() && source.Encloses(left, c.Node.Pos()) })
}

func (a *analysis) mayBeAnswer(e ast.Expr) bool {
	return !slices.Contains([]string{"false", "nil", "0", "-1", `""`}, a.constant(e))
}

// answersIn reports whether n records an answer, itself or through a helper.
func (a *analysis) answersIn(f *Func, n ast.Node) bool {
	for inner := range ast.Preorder(n) {
		if slices.ContainsFunc(f.Answers, func(x Answer) bool { return x.Node == inner }) {
			return true
		}
		if targets := a.targets(inner); targets != nil && slices.ContainsFunc(a.reach(targets, a.Funcs), func(h *Func) bool { return len(h.Answers) > 0 }) {
			return true
		}
	}
	return false
}

// choice returns the variables of the loops in stack that can be named at pos.
func (a *analysis) choice(stack []ast.Node, pos token.Pos) (found []*types.Var) {
	for _, loop := range loops(stack) {
		for _, name := range turns(loop) {
			if v := a.p.Holder(name); v != nil && a.p.Visible(v, pos) {
				found = add(found, v)
			}
		}
	}
	return found
}

// text returns the source of e on one line.
func (a *analysis) text(e ast.Expr) string {
	lines := strings.Split(a.p.Text(e), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return strings.Join(lines, " ")
}
