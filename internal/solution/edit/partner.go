package edit

import (
	"cmp"
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the edits that make an undo match its choice, which may each be a helper: push and pop, place and remove.

// partnerUndos offers, at the end of a helper, to take back what another with the same parameters does.
func (l *lister) partnerUndos(g gap, offer func(judge.Mistake, int, string)) {
	if g.pos != g.fn.body.Rbrace || g.fn.Results().Len() > 0 || l.callsOwn(g.fn.body) {
		return
	}
	for _, partner := range l.functions {
		if partner != g.fn && partner.Params().String() == g.fn.Params().String() {
			for _, undo := range l.undosOf(partner.body.List, g.before, g.scope) {
				offer(judge.MissingStatement, other, undo)
			}
		}
	}
}

// helperUndos returns what takes back the choice that the statement before g leaves to a helper, written with the arguments of its call.
// In that gap, what the helper returns is the latest variable.
func (l *lister) helperUndos(g gap) (undos []string) {
	if g.prev == nil || holds[*ast.BlockStmt](g.prev) {
		return nil
	}
	for call := range source.All[*ast.CallExpr](g.prev) {
		helper := l.called(call)
		if helper == nil || l.callsOwn(helper.body) || len(call.Args) != helper.Params().Len() {
			continue
		}
		if body := helper.body.List; len(body) == 1 && source.Any(body[0], l.isExchange) {
			return []string{l.Text(call)} // which takes itself back
		}
		given := map[string]string{}
		for i, name := range helper.paramNames() {
			given[name] = l.wholeText(call.Args[i])
		}
		if method, ok := call.Fun.(*ast.SelectorExpr); ok && helper.Recv() != nil {
			given[helper.Recv().Name()] = l.Text(method.X)
		}
		for _, undo := range l.undosOf(helper.body.List, nil, g.scope) {
			undos = append(undos, identifiers.ReplaceAllStringFunc(undo, func(name string) string { return cmp.Or(given[name], name) }))
		}
	}
	return undos
}

// undosOf returns each inverse of some choices, and then all at once of the several that done does not take back.
func (l *lister) undosOf(choices, done []ast.Stmt, sc *scope) (undos []string) {
	for _, choice := range choices {
		undos = append(undos, l.inverses(choice, sc)...)
	}
	var due []string
	for _, c := range l.changesLeft(choices, done, sc) {
		due = append(due, c.surest())
	}
	if len(due) > 1 {
		undos = append(undos, strings.Join(due, "\n"))
	}
	return undos
}

// partnerItems offers, in a helper that changes what another does, to take back the rest of what that other does with its item.
// The item is one of the helper's parameters, or what it is about to take out.
func (l *lister) partnerItems(g gap, offer func(judge.Mistake, int, string)) {
	holder, taken := l.takenOut(g.next)
	if holder == nil || g.fn.Results().Len() > 0 || l.callsOwn(g.fn.body) {
		return
	}
	for _, p := range l.placed {
		if p.fn == g.fn || l.callsOwn(p.fn.body) || !l.writesTo(p.fn.body, l.Holder(holder)) {
			continue
		}
		inverses := l.inverses(p.Stmt, g.scope)
		for _, item := range append(g.fn.paramNames(), taken) {
			if add, ok := p.Stmt.(*ast.AssignStmt); ok && undoneBy[add.Tok] != 0 {
				offer(judge.MissingStatement, Slip, l.Text(add.Lhs[0])+" "+undoneBy[add.Tok].String()+" "+item)
			}
			for _, inverse := range inverses {
				if undo := withItem(inverse, item, p.fn, g.fn); undo != inverse {
					offer(judge.MissingStatement, Slip, undo)
				}
			}
		}
	}
}

// takenOut returns what stmt changes, or nil, and how to write the item that it may take out of that.
func (l *lister) takenOut(stmt ast.Stmt) (from ast.Expr, item string) {
	if entry := l.deletedBy(stmt); entry != nil && l.Holder(entry.X) != nil {
		return entry.X, l.wholeText(entry.X) + "[" + l.Text(entry.Index) + "]"
	}
	switch from = firstTarget(stmt); {
	case from == nil || l.Holder(from) == nil:
		return nil, ""
	case isSlice(l.typeOf(from)):
		return from, fmt.Sprintf("%s[len(%[1]s)-1]", l.wholeText(from))
	}
	return from, l.Text(from)
}

// withItem puts item for each parameter of the choice that the undo lacks.
func withItem(code, item string, choice, undo *function) string {
	return identifiers.ReplaceAllStringFunc(code, func(name string) string {
		if slices.Contains(choice.paramNames(), name) && !slices.Contains(undo.paramNames(), name) {
			return item
		}
		return name
	})
}

// mirrors reports whether undo stands where it could take back choice: after the call, or in a helper with the same parameters.
func (l *lister) mirrors(choice, undo placed) bool {
	return undo.removed != nil && choice.fn.Params().String() == undo.fn.Params().String() &&
		(!l.callsOwn(undo.fn.body) || l.callsBetween(choice.End(), undo.Pos()))
}

// trueUndo offers the inverse of a choice, in place of what sets the same thing.
func (l *lister) trueUndo(choice, undo placed) {
	if target := l.targetOf(undo.Stmt); target == "" || target != l.targetOf(choice.Stmt) || !l.mirrors(choice, undo) {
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

// truePlaces offers to aim all the undos of fn that miss their choices at the entries which those have set, if there are several.
func (l *lister) truePlaces(fn *function) {
	var changes []source.Edit
	var turns []turn
	for i, undo := range l.placed {
		if undo.fn != fn {
			continue
		}
		if aimed := l.aimed(undo, l.placed[:i]); aimed != nil {
			changes, turns = append(changes, aimed...), append(turns, turn{variant: l.variant(undo.removed.site, aimed...)})
		}
	}
	if len(changes) > 1 {
		l.add(judge.WrongUndo, Slip, changes[0].Pos, func() []source.Edit { return changes }, turns...)
	}
}

// aimed returns a change for each entry that an undo sets where the one choice in that table has set another.
func (l *lister) aimed(undo placed, earlier []placed) (changes []source.Edit) {
	for _, entry := range l.entriesOf(undo.Stmt) {
		var marked []string
		for _, choice := range earlier {
			for _, mark := range l.entriesOf(choice.Stmt) {
				if l.Text(mark.X) == l.Text(entry.X) && l.mirrors(choice, undo) {
					marked = append(marked, l.Text(mark.Index))
				}
			}
		}
		if len(marked) == 1 && marked[0] != l.Text(entry.Index) {
			changes = append(changes, replace(entry.Index, marked[0]))
		}
	}
	return changes
}
