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

// This file lists the edits that let a search pass over a step without choosing anything.

// skips returns the calls that do so for the function that the walk is in. Each is one of its
// calls of itself, with a parameter that moves on by itself, and the others as they came.
func (l *lister) skips() (calls []string) {
	if !l.forRepairs() {
		return nil
	}
	unchanged := l.fn.paramNames()
	for call := range source.All[*ast.CallExpr](l.fn.body) {
		if !l.recurses(l.fn, call) {
			continue
		}
		for i, arg := range call.Args[:min(len(call.Args), len(unchanged))] {
			if l.Text(arg) == unchanged[i] || !slices.Equal(l.varsIn(arg), []*types.Var{l.fn.Params().At(i)}) || holds[*ast.CallExpr](arg) {
				continue
			}
			if skip := callText(l.Text(call.Fun), withArgument(unchanged, i, l.Text(arg))); !slices.Contains(calls, skip) {
				calls = append(calls, skip)
			}
		}
	}
	return calls
}

// handovers returns, before a loop that recurses and the declarations for it, the ways to leave this step to the next call.
func (l *lister) handovers(g gap) (exits []string) {
	next := slices.IndexFunc(g.after, func(stmt ast.Stmt) bool { return l.declaredBy(stmt) == nil })
	if g.loop != nil || next < 0 || !source.Turn(g.after[next]).IsValid() || !l.recursesIn(g.fn, g.after[next]) {
		return nil
	}
	calls := l.skips()
	for call := range source.All[*ast.CallExpr](g.after[next]) {
		if l.recurses(g.fn, call) && g.scope.sees(&term{vars: l.varsIn(call)}) && !slices.Contains(calls, l.Text(call)) {
			calls = append(calls, l.Text(call))
		}
	}
	for _, call := range calls {
		if g.fn.Results().Len() == 0 {
			exits = append(exits, call+"\n\treturn")
		} else {
			exits = append(exits, "return "+call)
		}
	}
	return exits
}

// skipEdits offers, for a return outside all loops, to go on to the next step instead, or as well.
func (l *lister) skipEdits(s *site, exit *ast.ReturnStmt) {
	if l.fn.loop != nil {
		return
	}
	result := exit.Results[0]
	forms, mends := []string{"%[2]s"}, judge.WrongExit
	if l.callsBetween(l.fn.body.Pos(), exit.End()) {
		mends = judge.MissingBranch
		switch t := l.typeOf(result); {
		case is(t, types.IsBoolean) && l.Info.Types[result].Value == nil:
			forms = []string{"%s || %s"}
		case is(t, types.IsNumeric):
			forms = []string{"%s + %s", "max(%s, %s)", "min(%s, %s)"}
		case isSlice(t) && !l.Info.Types[result].IsNil():
			forms = []string{"append(%s, %s...)"}
		}
	}
	for _, skip := range l.skips() {
		for _, form := range forms {
			l.offer(s, mends, Slip+1, replace(result, fmt.Sprintf(form, l.Text(result), skip)))
		}
	}
}

// siblingSkips offers, at the start of a loop over the places of a list or a text, to pass over an item that equals one from an earlier turn.
// The loop may be the search's own, or that of a helper which lists its choices.
func (l *lister) siblingSkips(g gap, offer func(judge.Mistake, int, string)) {
	if !g.opensTurn() || l.isEntry(g.fn) && !l.recursesIn(g.fn, g.loop) {
		return
	}
	var head string
	for loop := range source.All[ast.Stmt](g.fn.body) {
		if source.LoopBody(loop) == g.loop {
			head = l.Between(loop.Pos(), g.loop.Pos())
		}
	}
	ofLoop := l.ofLoop(g.site)
	counters := slices.DeleteFunc(g.scope.like(types.Typ[types.Int], 0), func(t *term) bool { return !ofLoop[t.variable] })
	for _, list := range g.scope.terms {
		isText := is(list.typ, types.IsString)
		if list.variable == nil || !isText && !isSortable(list.typ) {
			continue
		}
		for _, counter := range counters {
			item := list.text + "[" + counter.text + "]"
			earlier := fmt.Sprintf("%s[%s:%s]", list.text, strings.TrimPrefix(l.starts[counter.variable.Pos()], "0"), counter.text)
			if isText {
				earlier = "[]byte(" + earlier + ")"
			}
			if source.Mentions(head, list.text) || source.Mentions(l.Text(g.loop), item) {
				offer(judge.MissingGuard, 2*larger, fmt.Sprintf("if slices.Contains(%s, %s) {\n\tcontinue\n}", earlier, item))
			}
		}
	}
}

// skipInsertions offers that call as one more branch, in a search that returns nothing.
func (l *lister) skipInsertions(g gap) {
	if g.loop != nil || g.fn.Results().Len() > 0 || g.prev == nil || !isBaseCase(g.prev) && g.next != nil {
		return
	}
	for _, skip := range l.skips() {
		l.insert(g, judge.MissingBranch, Slip+1, skip)
	}
}
