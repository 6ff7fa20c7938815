package edit

import (
	"fmt"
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

// partnerUndos offers, at the end of a helper, to take back what another with the same parameters does.
func (l *lister) partnerUndos(g gap, offer func(judge.Mistake, int, string)) {
	if g.pos != g.fn.body.Rbrace || g.fn.Results().Len() > 0 || l.callsOwn(g.fn.body) {
		return
	}
	for _, p := range l.placed {
		if p.fn != g.fn && p.fn.Params().String() == g.fn.Params().String() && slices.Contains(p.fn.body.List, p.Stmt) {
			for _, inverse := range l.inverses(p.Stmt, g.scope) {
				offer(judge.MissingStatement, other, inverse)
			}
		}
	}
}

// partnerAmounts offers, in a helper that changes what another does, to take back an amount which only that other adds.
// The amount is one of its parameters, or the last item of the list that it is about to shorten.
func (l *lister) partnerAmounts(g gap, offer func(judge.Mistake, int, string)) {
	changed := firstTarget(g.next)
	if changed == nil || l.Holder(changed) == nil || g.fn.Results().Len() > 0 || l.callsOwn(g.fn.body) {
		return
	}
	amounts := g.fn.paramNames()
	if isSlice(l.typeOf(changed)) {
		amounts = append(amounts, fmt.Sprintf("%s[len(%[1]s)-1]", l.wholeText(changed)))
	}
	for _, p := range l.placed {
		add, ok := p.Stmt.(*ast.AssignStmt)
		if !ok || undoneBy[add.Tok] == 0 || p.fn == g.fn || l.callsOwn(p.fn.body) || !l.writesTo(p.fn.body, l.Holder(changed)) {
			continue
		}
		for _, amount := range amounts {
			offer(judge.MissingStatement, Slip, l.Text(add.Lhs[0])+" "+undoneBy[add.Tok].String()+" "+amount)
		}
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

// trueUndo offers the inverse of a choice, in place of what sets the same thing after the call, or in a helper.
func (l *lister) trueUndo(choice, undo placed) {
	target := l.targetOf(undo.Stmt)
	if undo.removed == nil || choice.fn.Params().String() != undo.fn.Params().String() || target == "" || target != l.targetOf(choice.Stmt) {
		return
	}
	if l.callsOwn(undo.fn.body) && !l.callsBetween(choice.End(), undo.Pos()) {
		return
	}
	l.addingEdit(choice, undo)
	s := undo.removed.site
	for _, inverse := range l.inverses(choice.Stmt, s.scope) {
		if inverse != l.Text(undo) {
			l.offer(s, judge.WrongUndo, other, replace(undo, inverse))
		}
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
