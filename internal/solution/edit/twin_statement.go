package edit

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file does for statements what twin.go does for expressions.

// twinStatement offers, beside a statement for one side, the same for the other.
func (l *lister) twinStatement(g gap, offer func(judge.Mistake, int, string)) {
	for _, stmt := range slices.Concat(lastOf(g.before, 1), g.after[:min(1, len(g.after))]) {
		if !l.copyable(stmt) || source.LoopBody(stmt) != nil || l.declaredBy(stmt) != nil {
			continue
		}
		twins := []string{oppositeNames.Replace(l.Text(stmt))}
		if stmt == g.prev {
			twins = append(twins, l.twinBranches(g.fn, stmt)...)
		}
		for _, twin := range twins {
			if !strings.Contains(l.Text(g.fn.body), twin) {
				offer(judge.MissingStatement, Slip, l.unindented(stmt, twin))
			}
		}
	}
}

// twinBranches returns, for an if whose condition is a recursive call, the same with each twin of that call.
func (l *lister) twinBranches(fn *function, stmt ast.Stmt) (branches []string) {
	test, ok := stmt.(*ast.IfStmt)
	if !ok {
		return nil
	}
	if call, ok := test.Cond.(*ast.CallExpr); ok && l.recurses(fn, call) {
		for _, twin := range l.twinsOf(call) {
			branches = append(branches, l.copyOf(stmt, replace(call, twin)))
		}
	}
	return branches
}

// twinRuns offers, after some statements that each set an entry of a table, one for another table:
// one that is read and never set, or that is set beside those elsewhere.
func (l *lister) twinRuns(g gap, offer func(judge.Mistake, int, string)) {
	last, isEntry := firstTarget(g.prev).(*ast.IndexExpr)
	if _, goesOn := firstTarget(g.next).(*ast.IndexExpr); !isEntry || goesOn || !l.copyable(g.prev) {
		return
	}
	for _, entry := range l.lookups {
		if fact := l.Unset.Fact(l.Holder(entry)); fact != "" && types.Identical(l.typeOf(entry), l.typeOf(last)) {
			l.given(fact, func() { offer(judge.MissingStatement, swap, l.copyOf(g.prev, replace(last, l.Text(entry)))) })
		}
	}
	for _, end := range l.gaps {
		if end.next != nil || slices.Contains(end.before, g.prev) {
			continue
		}
		for _, entry := range l.lackedEntries(g.before, end.before, l.typeOf(last)) {
			offer(judge.MissingStatement, other, l.copyOf(g.prev, replace(last, entry)))
		}
	}
}

// lackedEntries returns the entries of type t that twin sets in tables which run does not, written with the names that run has.
// There are none unless the two have a table in common.
func (l *lister) lackedEntries(run, twin []ast.Stmt, t types.Type) (entries []string) {
	names, lacking := map[string]string{}, []ast.Expr{}
	for _, stmt := range twin {
		entry, ok := firstTarget(stmt).(*ast.IndexExpr)
		if !ok || !types.Identical(l.typeOf(entry), t) {
			continue
		}
		i := slices.IndexFunc(run, func(own ast.Stmt) bool { return l.leadsThrough(firstTarget(own), l.Holder(entry)) })
		if i < 0 {
			lacking = append(lacking, entry)
			continue
		}
		theirs, ours := l.varsIn(entry), l.varsIn(firstTarget(run[i]))
		for k := range min(len(theirs), len(ours)) {
			names[theirs[k].Name()] = ours[k].Name()
		}
	}
	if len(names) == 0 {
		return nil
	}
	for _, entry := range lacking {
		entries = append(entries, l.copyOf(entry, l.substituted(entry, names)...))
	}
	return entries
}

// twinForms offers the values of a range for its indexes and the other way round, the keys of a map for
// those values, and two counters in each other's parts.
func (l *lister) twinForms(s *site, stmt ast.Stmt) {
	if !l.forRepairs() || !l.copyable(stmt) {
		return
	}
	switch stmt := stmt.(type) {
	case *ast.RangeStmt:
		if stmt.Key != nil && stmt.Value == nil && hasLength(l.typeOf(stmt.X)) {
			l.given(rangeGivesIndex, func() { l.offer(s, judge.WrongDeclaration, swap, source.Insert(stmt.Key.Pos(), "_, ")) })
		} else if stmt.Value != nil && l.Text(stmt.Key) == "_" && is(l.typeOf(stmt.Value), types.IsInteger) {
			l.offer(s, judge.WrongDeclaration, swap, source.Edit{Pos: stmt.Key.Pos(), End: stmt.Value.Pos()})
		}
		for _, t := range s.scope.terms {
			if m, ok := t.typ.Underlying().(*types.Map); ok && stmt.Value != nil && types.Identical(m.Key(), l.typeOf(stmt.Value)) {
				l.keysEdit(s, Slip+1, stmt.Key.Pos(), stmt.Body, l.Text(stmt.Value), t)
			}
		}
	case *ast.ForStmt:
		l.keysForCount(s, stmt)
		l.given(outerIsShared, func() { l.ownCounterEdit(s, stmt) })
		if counters := l.declaredBy(stmt.Init); len(counters) == 2 && stmt.Cond != nil && stmt.Post != nil {
			if changes := l.exchanged(counters[0], counters[1], stmt.Cond, stmt.Post); changes != nil {
				l.offer(s, judge.LoopBound, Slip+1, changes...)
			}
		}
	}
}

// keysForCount offers to range over a map, where a loop counts up to its length as if it were a list.
func (l *lister) keysForCount(s *site, loop *ast.ForStmt) {
	counters := l.declaredBy(loop.Init)
	if len(counters) != 1 || loop.Cond == nil {
		return
	}
	for _, t := range s.scope.terms {
		if isMap(t.typ) && strings.HasSuffix(l.Text(loop.Cond), "len("+t.text+")") {
			l.keysEdit(s, swap, loop.Init.Pos(), loop.Body, counters[0].Name(), t)
		}
	}
}

// keysEdit offers, for the head of a loop, one that goes over the keys of a map.
func (l *lister) keysEdit(s *site, cost int, head token.Pos, body *ast.BlockStmt, key string, table *term) {
	over := func(table string) source.Edit {
		return source.Edit{Pos: head, End: body.Pos(), Text: key + " := range " + table + " "}
	}
	l.offerAs(l.variant(s, over(l.ranged(table.text, table.typ))), judge.LoopBound, cost, head, over(table.text))
}

// twinSides offers to turn an assignment round, to exchange two of its values, or to fill a table the other way too.
func (l *lister) twinSides(s *site, stmt *ast.AssignStmt) {
	if !l.forRepairs() {
		return
	}
	o := operand{site: s, mends: s.mends}
	if len(stmt.Lhs) == 1 && stmt.Tok == token.ASSIGN && l.Route(stmt.Rhs[0]) != nil {
		l.exchange(o, other, stmt.Lhs[0], stmt.Rhs[0])
	}
	for i := 1; i < len(stmt.Rhs); i++ {
		l.exchange(o, other, stmt.Rhs[i-1], stmt.Rhs[i])
	}
	if changes := l.endsExchanged(stmt); changes != nil && !l.callsOwn(cmp.Or(l.fn.loop, l.fn.body)) {
		indent, _ := l.indentAt(stmt.Pos())
		l.offer(s, judge.MissingStatement, Slip+1, source.Insert(stmt.End(), "\n"+indent+l.copyOf(stmt, changes...)))
	}
}

// endsExchanged turns round the edge that stmt enters in a table: it exchanges the row with the first other value of its form.
func (l *lister) endsExchanged(stmt *ast.AssignStmt) []source.Edit {
	var from, to ast.Expr
	for cell, ok := stmt.Lhs[0].(*ast.IndexExpr); ok; cell, ok = cell.X.(*ast.IndexExpr) {
		from = cell.Index
	}
	for e := range source.All[ast.Expr](stmt) {
		if from != nil && to == nil && l.areFellows(from, e) {
			to = e
		}
	}
	if to == nil {
		return nil
	}
	return l.substituted(stmt, map[string]string{l.Text(from): l.Text(to), l.Text(to): l.Text(from)})
}

// areFellows reports whether a and b are two variables of one type, or two such parts of one variable.
func (l *lister) areFellows(a, b ast.Expr) bool {
	ofA, ofB := l.Route(a), l.Route(b)
	_, aIsName := a.(*ast.Ident)
	_, bIsName := b.(*ast.Ident)
	return ofA != nil && ofB != nil && (aIsName && bIsName || ofA[0] == ofB[0]) && l.Text(a) != l.Text(b) && types.Identical(l.typeOf(a), l.typeOf(b))
}
