package edit

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"slices"
	"strconv"

	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// A condition is one way to fill an opening.
type condition struct {
	cost int
	fill trial.Formula
	uses []*term
	text func() (text string, prec int)
}

// ofLoop returns the variables at s that its loop declares, or has assigned to on the way there. It is nil outside all loops.
func (l *lister) ofLoop(s *site) map[*types.Var]bool {
	if s.loop == nil {
		return nil
	}
	vars := map[*types.Var]bool{}
	for _, v := range s.scope.vars {
		vars[v] = v.Kind() != types.PackageVar && v.Parent().End() <= s.loop.End()
	}
	for _, target := range targetsIn(s.loop) {
		if _, whole := target.(*ast.Ident); whole && target.Pos() < s.pos && !l.callsBetween(target.Pos(), s.pos) {
			vars[l.Holder(target)] = true
		}
	}
	return vars
}

// ignores reports whether there are vars, and c names none of them.
func (c condition) ignores(vars map[*types.Var]bool) bool {
	return vars != nil && !slices.ContainsFunc(c.uses, func(t *term) bool { return slices.ContainsFunc(t.vars, func(v *types.Var) bool { return vars[v] }) })
}

// varying returns the variables at s that have no final value before the function literal that s is in, or comes after.
// It is nil if there is no such literal.
func (l *lister) varying(s *site) map[*types.Var]bool {
	literal, _ := s.fn.node.(*ast.FuncLit)
	for _, fn := range l.functions {
		if before, ok := fn.node.(*ast.FuncLit); ok && literal == nil && source.Encloses(s.fn.node, before.Pos()) && before.End() <= s.pos {
			literal = before
		}
	}
	if literal == nil {
		return nil
	}
	vars := map[*types.Var]bool{}
	for _, v := range s.scope.vars {
		vars[v] = v.Pos() > literal.Pos()
	}
	for _, target := range targetsIn(s.fn.node) {
		for _, v := range l.Route(target) {
			vars[v] = vars[v] || target.Pos() > literal.Pos()
		}
	}
	return vars
}

// conditions returns those of a reach that can be written in a scope.
func (list *List) conditions(sc *scope, reach Reach) (all []condition) {
	terms := slices.DeleteFunc(slices.Clone(sc.terms), func(t *term) bool { return t.dropped || !t.used })
	for i, a := range terms {
		if is(a.typ, types.IsBoolean) {
			if reach == Near {
				all = append(all, truth(a, trial.NotEqual), truth(a, trial.Equal))
			}
			continue
		}
		for _, k := range list.numbers {
			if near := a.rank == 0 && (k == 0 || k == 1) || k == 0; near == (reach == Near) && a.takes(k) {
				everyday := k == 0 || k == 1 && a.length
				all = append(all, comparing(1+a.rank+trial.Bit(!everyday), a, nil, k)...)
			}
		}
		for _, k := range list.bounds {
			if reach == Near && a.rank == 0 && !a.length && a.takes(k) {
				all = append(all, comparing(-2, a, nil, k)[trial.Less:]...) // first, as only a large input reaches them, on which each try is dear
			}
		}
		if reach == Near && isLetter(a.typ) {
			all = append(all, letterTests(a, slices.Concat(list.written, list.rightNumbers))...)
		}
		for _, b := range terms[:i] {
			switch rank := a.rank + b.rank; {
			case !types.Identical(a.typ, b.typ):
			case (rank == 0) == (reach == Near):
				all = append(all, comparing(1+rank, a, b, 0)...)
			case rank == 0:
				all = slices.Concat(all, comparing(3, a, b, 1), comparing(3, a, b, -1))
			}
		}
	}
	return all
}

// letterTests tell a digit from a letter, and each of some marks from the rest.
func letterTests(letter *term, marks []int) []condition {
	digit := comparing(2, letter, nil, '9')
	all := []condition{digit[trial.LessOrEqual], digit[trial.Greater]}
	for _, k := range marks {
		if letter.takes(k) {
			all = append(all, comparing(1, letter, nil, k)[:trial.Less]...)
		}
	}
	return all
}

// takes reports whether k is a number that t could sensibly be compared with.
func (t *term) takes(k int) bool {
	if isLetter(t.typ) {
		return ' ' < k && k <= '~'
	}
	return k >= 0 || !t.length && !is(t.typ, types.IsUnsigned)
}

func isLetter(t types.Type) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && (basic.Kind() == types.Byte || basic.Name() == "rune")
}

// truth is t itself, or with Equal (to 0) its opposite.
func truth(t *term, op trial.Op) condition {
	return condition{trial.Bit(op == trial.Equal) + t.rank - 1 - trial.Bit(t.borrowed), trial.Formula{A: t.number, Op: op}, []*term{t}, func() (string, int) {
		if op == trial.NotEqual {
			return t.text, t.prec
		}
		return negation(t)
	}}
}

// negation returns the opposite of t, which has been seen to compile.
func negation(t *term) (text string, prec int) {
	cond, _ := parser.ParseExpr(t.text)
	text = source.Negated(cond, func(e ast.Expr) string { return t.text[e.Pos()-cond.Pos() : e.End()-cond.Pos()] })
	opposite, _ := parser.ParseExpr(text)
	return text, precedence(opposite)
}

// comparing returns each comparison of a with b + k. b may be nil.
func comparing(cost int, a, b *term, k int) (all []condition) {
	for op, symbol := range comparisons {
		c := condition{cost: cost, fill: trial.Formula{A: a.number, K: k, Op: trial.Op(op)}, uses: []*term{a}}
		if b != nil {
			c.fill.B, c.uses = b.number, []*term{a, b}
		}
		c.text = func() (string, int) {
			right := spellNumber(k)
			switch {
			case b == nil && isLetter(a.typ):
				right = strconv.QuoteRune(rune(k))
			case b != nil && k == 0:
				right = b.text
			case b != nil:
				right = fmt.Sprintf("%s%+d", b.text, k)
			}
			return a.text + " " + symbol.String() + " " + right, symbol.Precedence()
		}
		all = append(all, c)
	}
	return all
}
