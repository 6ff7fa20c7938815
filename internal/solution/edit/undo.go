package edit

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file says where the inverse of a statement may belong.

// placeChoices notes what the head of an if does, which may be a choice that needs its undo.
func (l *lister) placeChoices(test *ast.IfStmt) {
	if test.Init != nil && l.switchable(test.Init) {
		l.placed = append(l.placed, placed{test.Init, l.fn, nil})
	}
	if call, ok := test.Cond.(*ast.CallExpr); ok && l.isOwnCall(call) && !l.recursesIn(l.fn, call) {
		l.placed = append(l.placed, placed{&ast.ExprStmt{X: call}, l.fn, nil})
	}
}

// skippedUndos offers, before an exit that ends an if, the several statements which the exit passes over:
// those after that if, or after a recursive call further on.
func (l *lister) skippedUndos(g gap, offer func(judge.Mistake, int, string)) {
	if len(g.after) != 1 || !leaves(g.next) {
		return
	}
	exits := func(stmt ast.Stmt) bool {
		test, ok := stmt.(*ast.IfStmt)
		return ok && slices.Contains(test.Body.List, g.next)
	}
	for _, next := range l.gaps {
		i := slices.IndexFunc(next.before, exits)
		if i < 0 || next.fn != g.fn {
			continue
		}
		chosen := slices.ContainsFunc(next.before[:i], func(stmt ast.Stmt) bool { return firstTarget(stmt) != nil || l.callsOwn(stmt) })
		if exits(next.prev) && l.callsBetween(g.fn.body.Pos(), g.pos) || chosen && l.recursesIn(g.fn, next.prev) {
			l.repeatUndos(next, offer)
		}
	}
}

// twinUndos offers, after a recursive call that ends its block, the several statements that follow another.
func (l *lister) twinUndos(g gap, offer func(judge.Mistake, int, string)) {
	afterCall := func(g gap) bool { return g.prev != nil && l.recursesIn(g.fn, g.prev) }
	if g.next != nil || !afterCall(g) {
		return
	}
	for _, twin := range l.gaps {
		if twin.fn == g.fn && afterCall(twin) {
			l.repeatUndos(twin, offer)
		}
	}
}

// repeatUndos offers the simple statements that follow a gap, if there are several.
func (l *lister) repeatUndos(from gap, offer func(judge.Mistake, int, string)) {
	var undos []string
	for _, stmt := range from.after {
		if _, isCall := stmt.(*ast.ExprStmt); !isCall && l.targetOf(stmt) == "" || !l.copyable(stmt) || l.recursesIn(from.fn, stmt) {
			break
		}
		undos = append(undos, l.Text(stmt))
	}
	if len(undos) > 1 {
		offer(judge.MissingStatement, other, strings.Join(undos, "\n"))
	}
}

// earlyUndo offers to defer a literal that is called on the spot, or a call that comes just before a return which goes on with the search.
func (l *lister) earlyUndo(p placed) {
	if _, isCall := p.Stmt.(*ast.ExprStmt); !isCall || p.removed == nil {
		return
	}
	deferred := source.Insert(p.Pos(), "defer ")
	lastButOne := func(g gap) bool {
		return len(g.after) == 2 && g.next == p.Stmt && leaves(g.after[1]) && l.callsOwn(g.after[1])
	}
	if strings.HasPrefix(l.Text(p), "func(") {
		l.offerPlain(judge.MisplacedStatement, swap, deferred)
	} else if l.copyable(p.Stmt) && slices.ContainsFunc(l.gaps, lastButOne) {
		l.offer(p.removed.site, judge.MisplacedStatement, swap, deferred)
	}
}

// deferredUndos offers to do after the call what a defer in the loop puts off until all its turns are over.
func (l *lister) deferredUndos(g gap) {
	if g.loop == nil || g.prev == nil || !l.callsOwn(g.prev) {
		return
	}
	for _, p := range l.placed {
		late, ok := p.Stmt.(*ast.DeferStmt)
		if !ok || !slices.Contains(g.before, p.Stmt) {
			continue
		}
		var undo ast.Node = late.Call
		if literal, ok := late.Call.Fun.(*ast.FuncLit); ok && len(literal.Body.List) == 1 && l.passesNamesakes(late.Call) {
			undo = literal.Body.List[0]
		}
		added := l.variant(g.site, source.Insert(g.pos, l.copyOf(undo)))
		l.add(judge.MisplacedStatement, swap, p.Pos(), func() []source.Edit { return []source.Edit{l.removal(p), l.insertion(g, l.Text(undo))} },
			turn{variant: p.removed}, turn{variant: added})
	}
}

// passesNamesakes reports whether each argument of a call is the name of its parameter, so that the body can stand for the call.
func (l *lister) passesNamesakes(call *ast.CallExpr) bool {
	params := slices.Collect(l.typeOf(call.Fun).(*types.Signature).Params().Variables())
	return slices.EqualFunc(params, call.Args, func(param *types.Var, arg ast.Expr) bool { return param.Name() == l.Text(arg) })
}

// mayUndo reports whether a call of the solution's own, or a way out, lies between a statement and a gap.
func (l *lister) mayUndo(g gap, p placed) bool {
	return g.pos > p.Pos() && leaves(g.next) || l.callsBetween(min(g.pos, p.End()), max(g.pos, p.Pos()))
}

// Undoes returns the names of the variables for which an edit adds the inverse of a choice, in the order of the choices.
func (list *List) Undoes(e Edit) (names []string) {
	if e.Mends != judge.MissingStatement && e.Mends != judge.WrongExit {
		return nil
	}
	added := func(statement string) bool {
		return slices.ContainsFunc(strings.Split(e.Changes()[0].Text, "\n"), func(line string) bool { return strings.Trim(line, "; \t") == statement })
	}
	for _, g := range list.gaps {
		if g.at() != e.Pos || !list.recursesIn(g.fn, g.fn.body) {
			continue
		}
		for _, p := range list.placed {
			if p.fn != g.fn || p.Pos() >= g.pos || !list.mayUndo(g, p) {
				continue
			}
			inverses := list.inverses(p.Stmt, g.scope)
			whole := inverses != nil && added(inverses[len(inverses)-1]) // of a parallel assignment, the last is for all its targets
			for _, c := range list.changesBy(p.Stmt, g.scope) {
				if v := list.Holder(c.target); v != nil && !slices.Contains(names, v.Name()) && !list.undoneAt(g, c) && (whole || slices.ContainsFunc(c.inverses, added)) {
					names = append(names, v.Name())
				}
			}
		}
	}
	return names
}
