package edit

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the edits of a memo that forgets what it has been told.

// markEdits offers another number for "not yet known", in the test of a list's entry and where the list is filled or made.
func (l *lister) markEdits(p placed) {
	test, ok := p.Stmt.(*ast.IfStmt)
	if !ok || len(test.Body.List) != 1 {
		return
	}
	known, ok := test.Cond.(*ast.BinaryExpr)
	if !ok || l.Text(test.Body.List[0]) != "return "+l.Text(known.X) {
		return
	}
	entry, ok := known.X.(*ast.IndexExpr)
	if !ok || isMap(l.typeOf(entry.X)) || l.typeOf(entry) != types.Typ[types.Int] {
		return
	}
	offer := func(mark int, first source.Edit) {
		l.offerPlain(judge.WrongValue, swap, replace(known, l.Text(entry)+" != "+strconv.Itoa(mark)), first)
	}
	isRow := func(list ast.Expr) bool {
		return list != nil && strings.HasSuffix(l.spell(l.typeOf(list)), l.spell(l.typeOf(entry.X)))
	}
	filled := false
	for _, g := range l.gaps {
		if list, with := l.justFilled(g); isRow(list) {
			mark, _ := l.constantOf(with)
			offer(min(mark, 0)-1, replace(with, strconv.Itoa(min(mark, 0)-1)))
			filled = true
		}
	}
	for _, g := range l.gaps {
		if list := l.justMade(g); !filled && isRow(list) {
			for _, blanking := range l.blankings(l.Text(list), l.typeOf(list)) {
				offer(-1, l.insertion(g, blanking))
			}
		}
	}
}

// lookupEdit offers to ask a map whether it has a key, where a condition takes some value to mean that it has not.
func (l *lister) lookupEdit(s *site, stmt *ast.IfStmt) {
	if !l.forRepairs() || !l.copyable(stmt) {
		return
	}
	init, _ := stmt.Init.(*ast.AssignStmt)
	switch lookup := l.lookupIn(stmt); {
	case lookup == nil:
	case init == nil:
		l.offer(s, judge.WrongCondition, Slip, replace(stmt.Cond, "_, ok := "+l.Text(lookup)+"; ok"))
		if body := stmt.Body.List; len(body) == 1 && slices.Contains([]string{"return true", "return false"}, l.Text(body[0])) {
			l.offer(s, judge.WrongCondition, Slip, replace(stmt.Cond, "known, ok := "+l.Text(lookup)+"; ok"), replace(body[0], "return known"))
		}
	case len(init.Lhs) == 1 && init.Rhs[0] == lookup:
		l.offer(s, judge.WrongCondition, Slip, source.Insert(init.Lhs[0].End(), ", ok"), replace(stmt.Cond, "ok"))
	}
}

// storedEdit offers to return what a map holds, where a lookup only asks whether it holds anything.
func (l *lister) storedEdit(s *site, stmt *ast.IfStmt) {
	init, _ := stmt.Init.(*ast.AssignStmt)
	if l.forRepairs() && l.copyable(stmt) && init != nil && l.Text(init.Lhs[0]) == "_" && init.Rhs[0] == l.lookupIn(stmt) && leavesAtEnd(stmt.Body) {
		l.offer(s, judge.WrongValue, other, replace(stmt.Body.List[len(stmt.Body.List)-1], "return "+l.Text(init.Rhs[0])))
	}
}

// lookupIn returns the first element of a map that the head of stmt reads, or nil.
func (l *lister) lookupIn(stmt *ast.IfStmt) ast.Expr {
	for e := range source.All[*ast.IndexExpr](stmt) {
		if e.Pos() < stmt.Body.Pos() && isMap(l.typeOf(e.X)) {
			return e
		}
	}
	return nil
}

// hoistEdit offers to make a table once, where each call of a search makes its own and returns what it finds there.
func (l *lister) hoistEdit(p placed) {
	declared := l.declaredBy(p.Stmt)
	if len(declared) != 1 || !hasLength(declared[0].Type()) || !slices.Contains(p.fn.body.List, p.Stmt) || !l.callsOwn(p.fn.body) {
		return
	}
	if !slices.ContainsFunc(p.fn.body.List, func(stmt ast.Stmt) bool {
		looksUp := func(e *ast.IndexExpr) bool { return source.Encloses(stmt, e.Pos()) && l.leadsThrough(e, declared[0]) }
		return isBaseCase(stmt) && slices.ContainsFunc(l.lookups, looksUp) && !l.callsOwn(stmt)
	}) {
		return
	}
	if decl, ok := p.fn.node.(*ast.FuncDecl); ok {
		global := "var " + strings.Replace(strings.TrimPrefix(l.Text(p), "var "), ":=", "=", 1)
		l.offerPlain(judge.MisplacedStatement, swap, l.removal(p), source.Insert(decl.End(), "\n\n"+global))
	}
	for _, g := range l.gaps {
		if firstTarget(g.next) != nil && source.Encloses(g.next, p.Pos()) {
			l.offerPlain(judge.MisplacedStatement, swap, l.removal(p), l.insertion(g, l.Text(p)))
		}
	}
}
