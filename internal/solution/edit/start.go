package edit

import (
	"go/ast"
	"go/types"
	"math"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists what may be left undone before a search begins.

// preparations offers to sort a list, to mark the start or to reset package-level variables, outside all loops.
func (l *lister) preparations(g gap, offer func(judge.Mistake, int, string)) {
	if !l.inEntry(g) {
		return
	}
	sortCost := Slip
	breaks := slices.ContainsFunc(l.placed, func(p placed) bool { return strings.HasPrefix(l.Text(p)+" ", "break ") })
	if breaks && !source.Any(g.fn.body, func(call *ast.CallExpr) bool { return l.sorts(call) }) {
		sortCost = nudge // whoever breaks off a loop counts on some order
	}
	var resets []string
	afterWork := g.prev != nil && (l.callsOwn(g.prev) || holds[*ast.RangeStmt](g.prev))
	beforeWork := g.next != nil && l.callsOwn(g.next) && !holds[*ast.FuncLit](g.next)
	for _, t := range g.scope.terms {
		fresh := g.prev == nil || slices.Contains(l.declaredBy(g.prev), t.vars[0])
		if t.rank > 0 || t.length {
			continue
		}
		if isSortable(t.typ) && (fresh || afterWork) {
			offer(judge.MissingSort, sortCost+trial.Bit(!fresh), "slices.Sort("+t.text+")")
			offer(judge.MissingSort, Slip+1, "slices.Sort("+t.text+")\nslices.Reverse("+t.text+")")
			offer(judge.MissingStatement, Slip+1, "slices.Reverse("+t.text+")")
		}
		if marks, ok := t.typ.Underlying().(interface{ Elem() types.Type }); ok && is(marks.Elem(), types.IsBoolean) && beforeWork {
			offer(judge.MissingStatement, swap, t.text+"[0] = true")
		}
		if v := t.vars[0]; g.prev == nil && v.Kind() == types.PackageVar && t.text == v.Name() {
			reset := t.text + " = " + l.firstValue(v)
			if offer(judge.MissingStatement, other, reset); l.isWritten(v) && !slices.ContainsFunc(g.after, func(stmt ast.Stmt) bool { return l.targetOf(stmt) == t.text }) {
				resets = append(resets, reset)
			}
		}
	}
	if len(resets) > 1 {
		offer(judge.MissingStatement, Slip+1, strings.Join(resets, "\n"))
	}
}

// inEntry reports whether g is in the kata's function, and in none of its inner blocks.
func (l *lister) inEntry(g gap) bool {
	return l.isEntry(g.fn) && slices.Equal(slices.Concat(g.before, g.after), g.fn.body.List)
}

func (l *lister) firstValue(v *types.Var) string {
	for _, first := range l.Info.InitOrder {
		if len(first.Lhs) == 1 && first.Lhs[0] == v && l.copyable(first.Rhs) {
			return l.Text(first.Rhs)
		}
	}
	return l.zero(v.Type())
}

// starts offers to fill a blank with what a number that is left at zero may have been meant to start from.
func (b blank) starts(cost int) {
	for _, k := range []int{1, -1, math.MaxInt32, math.MinInt32} {
		b.constant(cost, k)
	}
}

// firstNumbers offers those, where it starts, for each number that is declared with no value.
func (l *lister) firstNumbers(g gap) {
	for _, t := range g.scope.like(types.Typ[types.Int], 0) {
		v := t.vars[0]
		if t.variable != v || !l.startsAt(g, v) || !l.isBare(v) {
			continue
		}
		b := l.blankStatement(g, func(n string) string { return v.Name() + " = " + n })
		if v.Kind() == types.LocalVar {
			b.mends, b.pos = judge.StartValue, v.Pos()
		}
		l.given(numbersStartZero, func() { b.starts(other) })
	}
}

// isBare reports whether v is declared with no value.
func (l *lister) isBare(v *types.Var) bool {
	return source.Any(l.Syntax[l.FileOf(v.Pos())], func(s *ast.ValueSpec) bool { return s.Values == nil && source.Encloses(s, v.Pos()) })
}

// firstChoices offers, before the call that starts a search, each choice that the search makes before it calls itself,
// with the first call's arguments for that call's: path = append(path, 0) for path = append(path, next).
func (l *lister) firstChoices(g gap, offer func(judge.Mistake, int, string)) {
	if g.next == nil || !l.callsOwn(g.next) || holds[*ast.FuncLit](g.next) || source.LoopBody(g.next) != nil {
		return
	}
	for _, inner := range l.gaps {
		if inner.fn == g.fn || inner.next == nil {
			continue
		}
		first, further := l.callOf(inner.fn, g.next), l.callOf(inner.fn, inner.next)
		if first == nil || further == nil || len(first.Args) != len(further.Args) {
			continue
		}
		arguments := map[string]string{}
		for i, arg := range further.Args {
			arguments[l.Text(arg)] = l.Text(first.Args[i])
		}
		for _, choice := range inner.before {
			if firstTarget(choice) == nil || !l.copyable(choice) {
				continue
			}
			if changes := l.substituted(choice, arguments); changes != nil {
				offer(judge.MissingStatement, other, l.copyOf(choice, changes...))
			}
		}
	}
}
