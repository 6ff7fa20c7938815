package edit

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the undos that cut a list back to the length that it had, where choices add more to it than the undo takes off.

// savedLength is a variable of every call in the switched package.
const savedLength = "§length"

// savedCuts offers to note a list's length in g, just before the list is first added to, for a cut further on.
func (l *lister) savedCuts(g gap, p placed) {
	list, length, end := l.cutBy(p.Stmt)
	if end == nil || g.next == nil || p.removed == nil || p.Pos() < g.next.End() || p.End() > g.after[len(g.after)-1].End() {
		return
	}
	uses := func(stmt ast.Stmt) bool {
		return source.Any(stmt, func(e ast.Expr) bool { return l.Text(e) == l.Text(list) })
	}
	adds := func(stmt ast.Stmt) bool { return uses(stmt) && !isBaseCase(stmt) && !l.recursesIn(g.fn, stmt) }
	if !adds(g.next) || g.prev != nil && adds(g.prev) {
		return
	}
	name := "oldLen"
	for slices.Contains(source.Idents(l.Text(g.fn.node)), name) {
		name += "2"
	}
	l.add(judge.WrongUndo, Slip, p.Pos(), func() []source.Edit { return []source.Edit{replace(end, name), l.insertion(g, name+" := "+length)} },
		turn{variant: l.variant(p.removed.site, replace(end, l.code(savedLength)))},
		turn{variant: l.variant(g.site, source.Insert(g.pos, l.code(savedLength+" = %s", length)))})
}

// cutBy takes apart a statement that shortens a slice, a string or a buffer by some amount. Otherwise end is nil.
func (l *lister) cutBy(stmt ast.Stmt) (list ast.Expr, length string, end ast.Expr) {
	switch stmt := stmt.(type) {
	case *ast.AssignStmt:
		if cut, ok := stmt.Rhs[0].(*ast.SliceExpr); ok && cut.Low == nil {
			list, length, end = stmt.Lhs[0], "len("+l.Text(stmt.Lhs[0])+")", cut.High
		}
	case *ast.ExprStmt:
		if call, ok := stmt.X.(*ast.CallExpr); ok && len(call.Args) == 1 {
			if method, ok := call.Fun.(*ast.SelectorExpr); ok {
				list, length, end = method.X, l.Text(method.X)+".Len()", call.Args[0]
			}
		}
	}
	if less, ok := end.(*ast.BinaryExpr); !ok || less.Op != token.SUB || !strings.HasPrefix(l.Text(less), length) {
		return nil, "", nil
	}
	return list, length, end
}
