package edit

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the edits that give each call its own of a variable or a field that all calls share.

// localEdit offers to declare, where a search sets them, the variables of the row of assignments that begins at a gap.
func (l *lister) localEdit(g gap) {
	if g.next == nil {
		return
	}
	end := g.after[len(g.after)-1].End()
	if l.localising(g.fn, g.prev, end) != nil {
		return
	}
	var changes []source.Edit
	for _, stmt := range g.after {
		more := l.localising(g.fn, stmt, end)
		if more == nil {
			break
		}
		changes = append(changes, more...)
	}
	if changes != nil {
		l.offerPlain(judge.WrongDeclaration, swap, changes...)
	}
}

// localising makes an assignment in fn a declaration, if what it sets is read only from there to end, and after a call. Or else it is nil.
func (l *lister) localising(fn *function, stmt ast.Stmt, end token.Pos) []source.Edit {
	assign, ok := stmt.(*ast.AssignStmt)
	if !ok || assign.Tok != token.ASSIGN {
		return nil
	}
	var needless []source.Edit // the outer declarations
	for _, target := range assign.Lhs {
		v := l.Named(target)
		if v == nil || source.Encloses(fn.node, v.Pos()) {
			return nil
		}
		last := l.LastRead(assign, target, end)
		comesRound := func(loop placed) bool {
			return loop.Pos() > stmt.Pos() && source.LoopBody(loop.Stmt) != nil && source.Encloses(loop, last) && l.callsOwn(loop.Stmt)
		}
		if !last.IsValid() || !l.callsBetween(stmt.End(), last) && !slices.ContainsFunc(l.placed, comesRound) {
			return nil
		}
		if !slices.ContainsFunc(l.usesOf(v), func(use token.Pos) bool { return use < stmt.Pos() || use > end }) {
			needless = append(needless, source.Edit{Pos: v.Pos(), End: v.Pos() + token.Pos(len(v.Name())), Text: "_"})
		}
	}
	return append(l.declaring(assign, end), needless...)
}

// ownCounterEdit offers to declare the counter of a loop that makes calls.
func (l *lister) ownCounterEdit(s *site, loop *ast.ForStmt) {
	if first, ok := loop.Init.(*ast.AssignStmt); ok && first.Tok == token.ASSIGN && l.callsOwn(loop) {
		l.offer(s, judge.WrongDeclaration, swap, l.declaring(first, loop.End())...)
	}
}

// declaring puts := in assign, and a variable of the same name in place of each field that it sets, up to end.
func (l *lister) declaring(assign *ast.AssignStmt, end token.Pos) []source.Edit {
	changes := []source.Edit{replaceToken(assign.TokPos, assign.Tok, token.DEFINE)}
	for field := range source.All[*ast.SelectorExpr](l.Syntax[l.FileOf(end)]) {
		isSet := func(target ast.Expr) bool { return l.Text(target) == l.Text(field) }
		if assign.Pos() <= field.Pos() && field.Pos() < end && slices.ContainsFunc(assign.Lhs, isSet) {
			changes = append(changes, replace(field, field.Sel.Name))
		}
	}
	return changes
}
