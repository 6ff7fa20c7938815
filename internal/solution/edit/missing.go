package edit

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// How far a statement is moved at most, in lines, and how long it may be.
const (
	furthestMove = 8
	longestMoved = 160
)

// A placed statement stands in a list, where it can be taken from.
type placed struct {
	ast.Stmt
	fn      *function
	removed *variant // nil if it cannot be
}

// missingStatements offers, in each gap, the statements that are likely to be missing there.
func (l *lister) missingStatements() {
	unmade, helped := l.unmade(), map[ast.Stmt][]string{}
	for _, g := range l.gaps {
		helped[g.prev] = l.helperUndos(g)
	}
	for _, g := range l.gaps {
		offered := map[string]bool{}
		offer := func(mends judge.Mistake, cost int, statement string) {
			if !offered[statement] {
				offered[statement] = true
				l.insert(g, mends, cost, statement)
			}
		}
		// An inverse before its statement is a missing choice, which belongs after the tests of its turn.
		choiceCost := other + 2
		if g.loop != nil && slices.ContainsFunc(g.after, func(stmt ast.Stmt) bool { return isBaseCase(stmt) && !l.callsOwn(stmt) }) {
			choiceCost++
		}
		for _, p := range l.placed {
			if p.fn != g.fn || !l.seenFrom(g, p) {
				continue
			}
			l.moves(g, p)
			l.baseCaseOpening(g, p)
			l.greedyEdit(g, p)
			l.postorderEdit(g, p)
			l.savedCuts(g, p)
			if l.mayUndo(g, p) {
				cost := other
				if g.pos < p.Pos() {
					cost = choiceCost
				} else if l.partlyUndone(g, p) {
					cost++ // allUndos offers just the rest
				}
				for _, inverse := range l.inverses(p.Stmt, g.scope) {
					offer(judge.MissingStatement, cost, inverse)
				}
				if g.pos > p.Pos() {
					for _, undo := range helped[p.Stmt] {
						offer(judge.MissingStatement, cost+1, undo) // a call of the helper's own counterpart comes first
					}
				}
			}
		}
		l.partnerUndos(g, offer)
		l.partnerItems(g, offer)
		l.skippedUndos(g, offer)
		l.twinUndos(g, offer)
		l.allUndos(g, offer)
		l.markings(g, offer)
		l.squareMarks(g, offer)
		l.stores(g, offer)
		l.clearings(g, offer)
		l.resets(g, offer)
		l.rewinds(g, offer)
		l.restarts(g, offer)
		l.advances(g, offer)
		l.secondAdvances(g)
		l.tallies(g, offer)
		l.runSkips(g, offer)
		l.siblingSkips(g, offer)
		l.preparations(g, offer)
		l.lateSorts(g, offer)
		l.firstNumbers(g)
		l.firstChoices(g, offer)
		l.fills(g, offer)
		l.roomForCopy(g)
		l.twinStatement(g, offer)
		l.twinRuns(g, offer)
		l.mirroredWalks(g)
		l.updates(g)
		l.lastSteps(g)
		l.recursions(g)
		l.choices(g)
		l.makings(g, unmade)
		l.given(deferWaits, func() { l.deferredUndos(g) })
	}
	for i, undo := range l.placed {
		l.earlyUndo(undo)
		for _, choice := range l.placed[:i] {
			l.trueUndo(choice, undo)
		}
	}
	for _, fn := range l.functions {
		l.truePlaces(fn)
	}
}

// seenFrom reports whether all that a statement names from outside itself is in scope in a gap.
func (l *lister) seenFrom(g gap, p placed) bool {
	return l.copyable(p.Stmt) && !source.Encloses(p, g.pos-1) && !slices.ContainsFunc(l.varsIn(p.Stmt), func(v *types.Var) bool {
		return !source.Encloses(p, v.Pos()) && !slices.Contains(g.scope.vars, v)
	})
}

// moves offers to take a statement to a gap nearby, or to repeat it there.
func (l *lister) moves(g gap, p placed) {
	distance := l.Fset.Position(g.pos).Line - l.Fset.Position(p.Pos()).Line
	n := len(g.before)
	baseCases := n > 1 && g.before[n-2] == p.Stmt && isBaseCase(p.Stmt) && isBaseCase(g.prev) // which may be in the wrong order
	_, stores := firstTarget(p.Stmt).(*ast.IndexExpr)
	near := max(distance, -distance) <= furthestMove || baseCases || stores && g.loop == nil && len(g.after) == 1 && leaves(g.next)
	if p.removed == nil || g.next == p.Stmt || g.prev == p.Stmt || leaves(p.Stmt) && g.next != nil || !near || p.End()-p.Pos() > longestMoved {
		return
	}
	added, plain := l.copyInto(g, p.Stmt)
	cost := Slip + trial.Bit(holds[*ast.BlockStmt](p.Stmt))
	if baseCases || l.sorts(p.Stmt) && g.pos < p.Pos() { // which is better than to add a second sort
		cost = 0
	}
	l.add(judge.MisplacedStatement, cost, p.Pos(), func() []source.Edit { return []source.Edit{l.removal(p), plain()} }, turn{variant: p.removed}, added)
	missing := judge.MissingStatement
	if test, ok := p.Stmt.(*ast.IfStmt); ok && isBaseCase(test) && len(test.Body.List) == 1 && !l.callsOwn(test) {
		missing = judge.MissingGuard
	}
	l.add(missing, larger, g.at(), func() []source.Edit { return []source.Edit{plain()} }, added)
}

func (l *lister) sorts(n ast.Node) bool {
	return strings.HasPrefix(l.Text(n), "sort.") || strings.HasPrefix(l.Text(n), "slices.Sort")
}

func isBaseCase(stmt ast.Stmt) bool {
	test, ok := stmt.(*ast.IfStmt)
	return ok && leavesAtEnd(test.Body)
}

// stores offers to keep what is about to be returned in a table that the function looks things up in.
func (l *lister) stores(g gap, offer func(judge.Mistake, int, string)) {
	exit, ok := g.next.(*ast.ReturnStmt)
	if !ok || len(exit.Results) != 1 || l.callsOwn(exit) || !l.callsBetween(g.fn.body.Pos(), g.pos) {
		return
	}
	for _, entry := range l.lookups {
		table, isTable := l.typeOf(entry.X).Underlying().(*types.Map)
		if isTable && source.Encloses(g.fn.body, entry.Pos()) && types.Identical(table.Elem(), l.typeOf(exit.Results[0])) {
			offer(judge.MissingStatement, other, l.Text(entry)+" = "+l.Text(exit.Results[0]))
		}
	}
}

// markings offers to set or clear what the condition just before a gap has read, in one of its branches or after it.
func (l *lister) markings(g gap, offer func(judge.Mistake, int, string)) {
	for _, p := range l.placed {
		test, ok := p.Stmt.(*ast.IfStmt)
		if !ok || p.fn != g.fn {
			continue
		}
		body := test.Body.List
		inside := len(body) > 0 && !leaves(body[0]) && (g.pos == body[0].Pos() || g.pos == test.Body.Rbrace || leavesAtEnd(test.Body) && g.pos == body[len(body)-1].Pos())
		if otherwise, ok := test.Else.(*ast.BlockStmt); ok && len(otherwise.List) > 0 && g.pos == otherwise.List[0].Pos() {
			inside = true
		}
		if !inside && g.prev != p.Stmt {
			continue
		}
		ast.Inspect(test.Cond, func(n ast.Node) bool {
			switch n.(type) {
			case *ast.IndexExpr, *ast.SelectorExpr:
				if t := l.typeOf(n.(ast.Expr)); is(t, types.IsBoolean) {
					if fact := l.Unset.Fact(l.Holder(n.(ast.Expr))); fact != "" {
						l.given(fact, func() { offer(judge.MissingStatement, nudge, l.Text(n)+" = true") })
						l.given(fact, func() { l.chooseAndUndo(g, l.Text(n)+" = true", l.Text(n)+" = false") })
					}
					offer(judge.MissingStatement, Slip, l.Text(n)+" = true")
					offer(judge.MissingStatement, Slip, l.Text(n)+" = false")
				} else if inside && t != nil {
					offer(judge.MissingStatement, Slip, l.Text(n)+" = "+l.zero(t))
				} else if _, isEntry := n.(*ast.IndexExpr); isEntry && is(t, types.IsInteger) {
					offer(judge.MissingStatement, Slip+1, l.Text(n)+" = 0")
				}
				return false
			}
			return true
		})
	}
}
