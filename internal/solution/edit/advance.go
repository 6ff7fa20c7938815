package edit

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the statements that move a number on.

// advances offers, at the end of a loop that has only a condition, to move on a number that it tests.
func (l *lister) advances(g gap, offer func(judge.Mistake, int, string)) {
	for _, p := range l.placed {
		if loop, ok := p.Stmt.(*ast.ForStmt); ok && loop.Post == nil && loop.Cond != nil && g.pos == loop.Body.Rbrace {
			tested := l.varsIn(loop.Cond)
			for _, v := range tested {
				offer(judge.MissingStatement, other, v.Name()+"++")
				offer(judge.MissingStatement, other, v.Name()+"--")
			}
			if len(tested) == 2 { // two ends that meet
				offer(judge.MissingStatement, Slip, tested[0].Name()+"++\n"+tested[1].Name()+"--")
			}
		}
	}
}

// secondAdvances offers to move on the second counter of a loop whose head moves only the first.
func (l *lister) secondAdvances(g gap) {
	for _, p := range l.placed {
		loop, ok := p.Stmt.(*ast.ForStmt)
		if !ok || g.pos != loop.Body.Rbrace {
			continue
		}
		first, ok := loop.Post.(*ast.IncDecStmt)
		counters := l.declaredBy(loop.Init)
		if !ok || len(counters) != 2 || !l.leadsThrough(first.X, counters[0]) || l.writesTo(loop.Body, counters[1]) {
			continue
		}
		for _, sign := range []string{"-", "+"} {
			both := fmt.Sprintf("%s, %s = %[1]s%[3]s1, %[2]s%[4]s1", counters[0].Name(), counters[1].Name(), first.Tok.String()[:1], sign)
			l.offerAs(l.variant(g.site, source.Insert(g.pos, counters[1].Name()+sign+sign)), judge.LoopBound, nudge, first.Pos(), replace(first, both))
		}
	}
}

// runSkips offers to pass over the items that equal the one at hand, before the last of the calls that go on from it.
func (l *lister) runSkips(g gap, offer func(judge.Mistake, int, string)) {
	if g.next == nil || !l.callsOwn(g.next) || !l.callsBetween(g.fn.body.Pos(), g.pos) || l.callsBetween(g.next.End(), g.fn.body.End()) {
		return
	}
	named := source.Idents(l.Text(g.next))
	for _, item := range l.lookups {
		index, ok := item.Index.(*ast.Ident)
		if ok && source.Encloses(g.fn.body, item.Pos()) && is(l.typeOf(item), types.IsOrdered) && slices.Contains(named, index.Name) {
			offer(judge.MissingStatement, Slip+1, fmt.Sprintf("for %[2]s+1 < len(%[1]s) && %[1]s[%[2]s+1] == %[1]s[%[2]s] {\n\t%[2]s++\n}", l.Text(item.X), index.Name))
		}
	}
}

// updates offers, at the end of a block, to give a new value to one of the latest numbers that were declared before it,
// or in a loop to a parameter that the function ends by returning.
func (l *lister) updates(g gap) {
	const latest = 2
	if g.next != nil || g.prev == nil || g.pos == g.fn.body.Rbrace {
		return
	}
	var targets []*types.Var
	for _, p := range l.placed {
		for _, v := range l.declaredBy(p.Stmt) {
			if v.Type() == types.Typ[types.Int] && v.Pos() < g.before[0].Pos() && slices.Contains(g.scope.vars, v) {
				targets = append(targets, v)
			}
		}
	}
	targets = lastOf(targets, latest)
	for _, v := range l.varsIn(g.fn.body.List[len(g.fn.body.List)-1]) {
		if v.Kind() == types.ParamVar && v.Type() == types.Typ[types.Int] && leavesAtEnd(g.fn.body) && g.loop != nil {
			targets = append(targets, v)
		}
	}
	for _, v := range targets {
		b := l.blankStatement(g, func(n string) string { return v.Name() + " = " + n })
		b.constant(larger, 0)
		for _, t := range g.scope.like(v.Type(), 2) {
			if b.term(larger+t.rank, t); t.rank == 0 {
				b.successor(larger+1, t)
			}
		}
	}
}

// tallies offers, beside a test in a search, to count in a number that it compares and that the search never changes.
func (l *lister) tallies(g gap, offer func(judge.Mistake, int, string)) {
	if !l.recursesIn(g.fn, g.fn.body) {
		return
	}
	for _, stmt := range []ast.Stmt{g.next, g.prev} {
		test, ok := stmt.(*ast.IfStmt)
		if !ok {
			continue
		}
		if match, ok := test.Cond.(*ast.BinaryExpr); ok && match.Op == token.EQL && is(l.typeOf(match.X), types.IsInteger) && l.outlivesCall(match.X, g.fn) && !l.writesTo(g.fn.body, l.Holder(match.X)) {
			offer(judge.MissingStatement, Slip, l.Text(match.X)+"++")
			offer(judge.MissingStatement, Slip, l.Text(match.X)+"--")
		}
	}
}

// outlivesCall reports whether e is a variable that the calls of fn share.
func (l *lister) outlivesCall(e ast.Expr, fn *function) bool {
	_, isPointer := e.(*ast.StarExpr)
	v := l.Holder(e)
	return v != nil && !holds[*ast.IndexExpr](e) && (isPointer || !source.Encloses(fn.node, v.Pos()))
}

// lastSteps offers, at the start of a base case, to add to a parameter that it uses several times, as a tour adds the way home.
func (l *lister) lastSteps(g gap) {
	i := slices.IndexFunc(g.fn.body.List, func(stmt ast.Stmt) bool { return isBaseCase(stmt) && stmt.(*ast.IfStmt).Body.List[0] == g.next })
	if i < 0 || !l.recursesIn(g.fn, g.fn.body) {
		return
	}
	body := g.fn.body.List[i].(*ast.IfStmt).Body
	for param := range g.fn.Params().Variables() {
		uses := slices.DeleteFunc(l.usesOf(param), func(use token.Pos) bool { return !source.Encloses(body, use) })
		if param.Type() != types.Typ[types.Int] || len(uses) < 2 {
			continue
		}
		b := l.blankStatement(g, func(n string) string { return param.Name() + " += " + n })
		for _, t := range g.scope.like(param.Type(), 2) {
			b.term(larger, t)
		}
	}
}
