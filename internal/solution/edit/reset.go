package edit

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the statements that give a variable a fresh start within a call.

// clearings offers to empty a map, or a row of marks, that the recursing loop after a gap fills.
func (l *lister) clearings(g gap, offer func(judge.Mistake, int, string)) {
	if source.LoopBody(g.next) == nil || !l.callsOwn(g.next) {
		return
	}
	for _, p := range l.placed {
		store, ok := p.Stmt.(*ast.AssignStmt)
		if !ok || !source.Encloses(g.next, p.Pos()) {
			continue
		}
		entry, ok := store.Lhs[0].(*ast.IndexExpr)
		if !ok {
			continue
		}
		_, isRow := entry.X.(*ast.IndexExpr)
		marks := isRow && is(l.typeOf(entry), types.IsBoolean)
		switch t := l.typeOf(entry.X); {
		case isMap(t) || marks && isSlice(t):
			offer(judge.MissingStatement, Slip+1, "clear("+l.Text(entry.X)+")")
		case marks:
			offer(judge.MissingStatement, Slip+1, "clear("+l.Text(entry.X)+"[:])")
		}
	}
}

// resets offers to empty a builder or a buffer that the statement before a gap has used.
func (l *lister) resets(g gap, offer func(judge.Mistake, int, string)) {
	if g.prev == nil {
		return
	}
	for _, v := range l.varsIn(g.prev) {
		if method, _, _ := types.LookupFieldOrMethod(v.Type(), true, l.Types, "Reset"); method != nil {
			offer(judge.MissingStatement, Slip, v.Name()+".Reset()")
		}
	}
}

// rewinds offers their first values again to the variables that a loop tests, where an earlier loop has moved them on.
func (l *lister) rewinds(g gap, offer func(judge.Mistake, int, string)) {
	loop, ok := g.next.(*ast.ForStmt)
	if !ok || loop.Cond == nil {
		return
	}
	tested := l.varsIn(loop.Cond)
	var pending, rewound []string
	for _, stmt := range g.before {
		if first, ok := stmt.(*ast.AssignStmt); ok && l.copyable(first) && slices.ContainsFunc(l.declaredBy(first), func(v *types.Var) bool { return slices.Contains(tested, v) }) {
			pending = append(pending, strings.Replace(l.Text(first), ":=", "=", 1))
		} else if source.LoopBody(stmt) != nil {
			rewound = pending
		}
	}
	if rewound != nil {
		offer(judge.MissingStatement, Slip, strings.Join(rewound, "\n"))
	}
}

// restarts offers, at the start of a turn, its first value again to each variable from before the loop that the loop changes.
func (l *lister) restarts(g gap, offer func(judge.Mistake, int, string)) {
	if !g.opensTurn() {
		return
	}
	for _, p := range l.placed {
		declared := l.declaredBy(p.Stmt)
		if p.fn != g.fn || len(declared) != 1 || !l.copyable(p.Stmt) || !slices.Contains(g.scope.vars, declared[0]) || !l.mayChange(g.loop, declared[0]) {
			continue
		}
		_, first, given := strings.Cut(l.Text(p), "=")
		if !given {
			first = l.zero(declared[0].Type())
		}
		offer(judge.MissingStatement, larger, declared[0].Name()+" = "+strings.TrimSpace(first))
	}
}

// mayChange reports whether a block assigns to v or to a part of it, or hands it to one of the solution's own functions.
func (l *lister) mayChange(block *ast.BlockStmt, v *types.Var) bool {
	isV := func(e ast.Expr) bool { return l.leadsThrough(e, v) }
	return l.writesTo(block, v) || source.Any(block, func(call *ast.CallExpr) bool {
		return l.isOwnCall(call) && (isSlice(v.Type()) || isMap(v.Type())) && slices.ContainsFunc(call.Args, isV)
	})
}
