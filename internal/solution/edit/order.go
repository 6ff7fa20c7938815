package edit

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the edits that put a list in another order, other than before the search begins.

func isSortable(t types.Type) bool {
	list, ok := source.Core(t).(*types.Slice)
	return ok && is(list.Elem(), types.IsOrdered)
}

// SparesSort reports whether e keeps a list from being sorted: it drops the sort, or gives that a copy.
func (e Edit) SparesSort() bool { return e.Fact == sortsAreInPlace }

// lateSorts offers to sort or reverse a list where it is complete: just before a loop goes over it, or it is stored or returned.
func (l *lister) lateSorts(g gap, offer func(judge.Mistake, int, string)) {
	var used []ast.Expr
	switch next := g.next.(type) {
	case *ast.RangeStmt:
		used = []ast.Expr{next.X}
	case *ast.ReturnStmt:
		used = next.Results
	case *ast.AssignStmt:
		if call := l.BuiltinCall(next.Rhs[0], "append"); call != nil {
			used = call.Args[1:]
		}
	}
	for _, list := range used {
		if v := l.Named(list); v != nil && v.Kind() == types.LocalVar && source.Encloses(g.fn.body, v.Pos()) && isSortable(v.Type()) {
			offer(judge.MissingSort, Slip+1, "slices.Sort("+v.Name()+")")
			offer(judge.MissingStatement, Slip+1, "slices.Reverse("+v.Name()+")")
		}
	}
}

// sortedEdit offers the same for a list that has no name, as a call gives it.
func (l *lister) sortedEdit(o operand, call *ast.CallExpr) {
	_, returned := o.parent.(*ast.ReturnStmt)
	ranged := o.parent == nil && o.mends == judge.LoopBound
	stored := l.BuiltinCall(o.parent, "append") != nil && l.IsFuncCall(call)
	if (ranged || stored || returned && l.isEntry(o.fn)) && isSortable(l.typeOf(call)) {
		sorted := l.variant(o.site, replace(call, l.code("§trial.Sorted(%s)", l.Text(call))))
		l.offerAs(sorted, judge.MissingSort, larger, call.Pos(), replace(call, "slices.Sorted(slices.Values("+l.Text(call)+"))"))
	}
}

// postorderEdit offers to record an item when its search is over, in front of those recorded since, where a function records it first.
func (l *lister) postorderEdit(g gap, p placed) {
	record, ok := p.Stmt.(*ast.AssignStmt)
	if !ok || p.removed == nil || g.pos != g.fn.body.Rbrace || !slices.Contains(g.before, p.Stmt) || !l.callsBetween(p.End(), g.pos) {
		return
	}
	if call := l.BuiltinCall(record.Rhs[0], "append"); call != nil && len(call.Args) == 2 && !call.Ellipsis.IsValid() {
		inFront := fmt.Sprintf("append(%s{%s}, %s...)", l.spell(l.typeOf(call)), l.Text(call.Args[1]), l.Text(call.Args[0]))
		added, plain := l.copyInto(g, record, replace(call, inFront))
		l.add(judge.MisplacedStatement, larger, p.Pos(), func() []source.Edit { return []source.Edit{l.removal(p), plain()} }, turn{variant: p.removed}, added)
	}
}
