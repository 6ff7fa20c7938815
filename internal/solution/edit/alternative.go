package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the edits that try every choice, where an else or a switch lets only one be tried, and the other way round.

func (l *lister) alternativeEdits(s *site, stmt ast.Stmt) {
	if !l.forRepairs() || !l.copyable(stmt) {
		return
	}
	switch stmt := stmt.(type) {
	case *ast.IfStmt:
		l.given(elseExcludes, func() { l.elseEdit(s, stmt) })
		l.onlyChoiceEdit(s, stmt)
	case *ast.SwitchStmt:
		l.given(casesExclude, func() { l.caseEdit(s, stmt) })
	}
}

// elseEdit offers to run what follows an else in either case.
func (l *lister) elseEdit(s *site, stmt *ast.IfStmt) {
	indent, _ := l.indentAt(stmt.Pos())
	switch next := stmt.Else.(type) {
	case *ast.IfStmt:
		apart := source.Edit{Pos: stmt.Body.End(), End: next.Pos(), Text: "\n" + indent}
		l.offer(s, judge.WrongFlow, swap, apart)
		if body := stmt.Body.List; len(body) == 1 && firstTarget(body[0]) != nil && is(l.typeOf(firstTarget(body[0])), types.IsBoolean) { // or a success is overwritten
			l.offer(s, judge.WrongFlow, other, apart, replace(next.Cond, "!"+l.targetOf(body[0])+" && "+l.operandText(next.Cond, token.LAND)))
		}
	case *ast.BlockStmt:
		if len(next.List) > 0 && !leavesAtEnd(stmt.Body) {
			always := source.Edit{Pos: stmt.Body.End(), End: next.Pos(), Text: "\n"}
			plain := source.Edit{Pos: stmt.Body.End(), End: next.End(), Text: "\n" + indent + l.outdented(next.List)}
			l.offerAs(l.variant(s, always), judge.WrongFlow, other, next.Pos(), plain)
		}
	}
}

// onlyChoiceEdit offers, for "if forced && search() { return true }", to return also when that search fails.
func (l *lister) onlyChoiceEdit(s *site, stmt *ast.IfStmt) {
	both, ok := stmt.Cond.(*ast.BinaryExpr)
	if ok && both.Op == token.LAND && l.callsOwn(both.Y) && stmt.Else == nil && len(stmt.Body.List) == 1 && l.Text(stmt.Body.List[0]) == "return true" {
		l.offer(s, judge.WrongExit, other, source.Edit{Pos: both.X.End(), End: both.End()}, replace(stmt.Body.List[0], "return "+l.Text(both.Y)))
	}
}

// caseEdit offers an if for each case of a switch on conditions, and runs its default whatever they are.
func (l *lister) caseEdit(s *site, stmt *ast.SwitchStmt) {
	if stmt.Init != nil || stmt.Tag != nil || len(stmt.Body.List) < 2 || jumps(stmt, token.BREAK, token.FALLTHROUGH) {
		return // those jumps would mean something else in an if
	}
	indent, _ := l.indentAt(stmt.Pos())
	var plain, metered []string
	for _, clause := range stmt.Body.List {
		clause := clause.(*ast.CaseClause)
		if clause.Body == nil {
			return // it is there only to keep the later cases from running
		}
		var conditions []string
		for _, e := range clause.List {
			conditions = append(conditions, l.Text(e))
		}
		head, text := "", l.outdented(clause.Body)
		if conditions != nil {
			head = "if " + strings.Join(conditions, " || ")
			text = l.block(stmt.Pos(), head, l.textOf(clause.Body))
		}
		plain = append(plain, text)
		metered = append(metered, l.copyOf(clause, source.Edit{Pos: clause.Pos(), End: clause.Colon + 1, Text: head + " {"})+"\n}")
	}
	ifs := l.variant(s, replace(stmt, strings.Join(metered, "\n")))
	l.offerAs(ifs, judge.WrongFlow, other, stmt.Pos(), replace(stmt, strings.Join(plain, "\n"+indent)))
}

func (l *lister) textOf(list []ast.Stmt) string {
	return l.Between(list[0].Pos(), list[len(list)-1].End())
}

// outdented returns the text of some statements for a place one block further out.
func (l *lister) outdented(list []ast.Stmt) string {
	return strings.ReplaceAll(l.textOf(list), "\n\t", "\n")
}
