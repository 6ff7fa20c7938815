package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the edits that mend several steps of choose, explore and undo at once, as none helps without the others.

// allUndos offers, after a recursive call, to take back all the several things that its block does before it and not after.
func (l *lister) allUndos(g gap, offer func(judge.Mistake, int, string)) {
	call := l.firstRecursing(g.fn, g.before)
	if call < 0 || g.next != nil && (len(g.after) > 1 || !leaves(g.next)) {
		return
	}
	if undos := l.undosDue(g, call); len(undos) > 1 {
		offer(judge.MissingStatement, other, strings.Join(undos, "\n"))
	}
}

// firstRecursing returns the index of the first of some statements in which fn calls itself, or -1.
func (l *lister) firstRecursing(fn *function, list []ast.Stmt) int {
	return slices.IndexFunc(list, func(stmt ast.Stmt) bool { return l.recursesIn(fn, stmt) })
}

// undosDue returns the inverses, last first, of what the first n statements before g do and no later one takes back.
// Given names, it keeps to the variables and fields of those names.
func (l *lister) undosDue(g gap, n int, names ...string) (undos []string) {
	for _, c := range l.changesLeft(g.before[:n], g.before[n:], g.scope) {
		if v := l.Holder(c.target); names == nil && !l.isRecordOfTurns(g, v) || v != nil && slices.Contains(names, v.Name()) {
			undos = append(undos, c.surest())
		}
	}
	return undos
}

// changesLeft returns, last first, what some choices do that can be taken back, and that done does not take back.
func (l *lister) changesLeft(choices, done []ast.Stmt, sc *scope) (left []change) {
	for _, choice := range slices.Backward(choices) {
		for _, c := range slices.Backward(l.changesBy(choice, sc)) {
			if c.inverses != nil && !l.undoneIn(done, c) && l.copyable(choice) {
				left = append(left, c)
			}
		}
	}
	return left
}

// undoneIn reports whether one of some statements takes back a change, or sets its target anew.
func (l *lister) undoneIn(list []ast.Stmt, c change) bool {
	return slices.ContainsFunc(list, func(stmt ast.Stmt) bool {
		return l.assigns(stmt, l.Text(c.target)) || slices.Contains(c.inverses, l.Text(stmt))
	})
}

// undoneAt reports whether a change is taken back between g and the recursive call before it.
func (l *lister) undoneAt(g gap, c change) bool {
	for i, stmt := range slices.Backward(g.before) {
		if l.recursesIn(g.fn, stmt) {
			return l.undoneIn(g.before[i+1:], c)
		}
	}
	return false
}

// partlyUndone reports whether the block of g takes back some targets of a parallel assignment, and lacks several.
func (l *lister) partlyUndone(g gap, p placed) bool {
	changes := l.changesBy(p.Stmt, g.scope)
	all := len(changes)
	due := len(slices.DeleteFunc(changes, func(c change) bool { return l.undoneAt(g, c) || l.undoneIn(g.after, c) }))
	return 1 < due && due < all
}

// isRecordOfTurns reports whether v is a table that each call makes for itself and hands to none, such as the set of choices that its loop has tried.
func (l *lister) isRecordOfTurns(g gap, v *types.Var) bool {
	if v == nil || v.Kind() != types.LocalVar || !source.Encloses(g.fn.body, v.Pos()) {
		return false
	}
	takesOver := func(assign *ast.AssignStmt) bool { // what others may hold too
		i := slices.IndexFunc(assign.Lhs, func(name ast.Expr) bool { return name.Pos() == v.Pos() })
		return 0 <= i && i < len(assign.Rhs) && !l.isMake(assign.Rhs[i]) && l.varsIn(assign.Rhs[i]) != nil
	}
	handsOn := func(call *ast.CallExpr) bool { return l.isOwnCall(call) && slices.Contains(l.varsIn(call), v) }
	return !is(v.Type(), types.IsOrdered) && !source.Any(g.fn.body, takesOver) && !source.Any(g.fn.body, handsOn)
}

// chooseAndUndo offers a choice in a gap, and its undo after the recursive call that follows in that block.
func (l *lister) chooseAndUndo(g gap, choice, undo string) {
	call := l.firstRecursing(g.fn, g.after)
	if call < 0 || leaves(g.after[call]) {
		return
	}
	end := l.gapIn(g, call+1)
	l.add(judge.MissingStatement, other, g.at(), func() []source.Edit { return []source.Edit{l.insertion(g, choice), l.insertion(end, undo)} },
		turn{variant: l.variant(g.site, source.Insert(g.pos, choice))}, turn{variant: l.variant(end.site, source.Insert(end.pos, undo))})
}

// greedyEdit offers, where a loop returns whatever its first choice comes to, to return only a success, and else to undo.
func (l *lister) greedyEdit(g gap, p placed) {
	exit, ok := p.Stmt.(*ast.ReturnStmt)
	if !ok || g.next != exit || g.loop == nil || p.removed == nil || len(exit.Results) != 1 || !l.recursesIn(g.fn, exit) {
		return
	}
	if undos := l.undosDue(g, len(g.before)); undos != nil && is(l.typeOf(exit.Results[0]), types.IsBoolean) {
		indent, _ := l.indentAt(exit.Pos())
		lines := append([]string{l.block(exit.Pos(), "if "+l.Text(exit.Results[0]), "return true")}, undos...)
		l.offer(p.removed.site, judge.WrongExit, Slip, replace(exit, strings.Join(lines, "\n"+indent)))
	}
}

// addingEdit offers to add an amount and take it away again, where a choice sets a number to it and the undo to 0.
func (l *lister) addingEdit(choice, undo placed) {
	set, ok := choice.Stmt.(*ast.AssignStmt)
	target := l.targetOf(choice.Stmt)
	if !ok || choice.removed == nil || set.Tok != token.ASSIGN || l.Text(undo) != target+" = 0" {
		return
	}
	adding, taking := replaceToken(set.TokPos, set.Tok, token.ADD_ASSIGN), replace(undo, target+" -= "+l.Text(set.Rhs[0]))
	l.add(judge.WrongValue, Slip, choice.Pos(), func() []source.Edit { return []source.Edit{adding, taking} },
		turn{variant: l.variant(choice.removed.site, adding)}, turn{variant: l.variant(undo.removed.site, taking)})
}
