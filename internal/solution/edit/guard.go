package edit

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Reach says how far-fetched the conditions are that Guards tries.
type Reach int

// The reaches.
const (
	Near Reach = iota // truth values at hand, those borrowed from a right solution, and comparisons of variables
	Far               // comparisons with what the code works out, or with one more or less
)

// An opening is a variant with a hole for a condition.
type opening struct {
	hole  *variant
	mends judge.Mistake
	cost  int
	pos   token.Pos
	needs int // the precedence of what fills it
	plain func(condition string) source.Edit
}

// A condition is one way to fill an opening.
type condition struct {
	cost int
	fill trial.Formula
	uses []*term
	text func() (text string, prec int)
}

// open offers every condition in scope in the place that plain gives it.
func (l *lister) open(s *site, mends judge.Mistake, cost int, pos token.Pos, needs int, switched, plain func(condition string) source.Edit) {
	if l.MaxCost > Slip && s.scope.name != "" {
		hole := l.variant(s, switched(l.code("§trial.Test(%d, %s)", s.number, s.scope.name)))
		l.openings = append(l.openings, opening{hole, mends, cost, pos, needs, plain})
	}
}

// conditionOpenings offers to narrow, widen or replace a condition, or one of its parts.
func (l *lister) conditionOpenings(s *site, e ast.Expr, parent ast.Node, depth int) {
	cost := larger + depth
	for _, op := range []token.Token{token.LAND, token.LOR} {
		if outer, ok := parent.(*ast.BinaryExpr); ok && outer.Op == op || l.Info.Types[e].Value != nil {
			continue // that would repeat an edit of the whole, or a replacement
		}
		old := l.operandText(e, op)
		first := func(c string) source.Edit {
			return replace(e, fitted(c+" "+op.String()+" "+old, op.Precedence(), needed(e, parent)))
		}
		last := func(c string) source.Edit {
			return replace(e, fitted(old+" "+op.String()+" "+c, op.Precedence(), needed(e, parent)))
		}
		l.open(s, judge.MissingGuard, cost, e.Pos(), op.Precedence(), first, first)
		if depth == 0 && l.isPlain(e) { // the old part may be what keeps the new one from crashing
			l.open(s, judge.MissingGuard, cost+1, e.Pos(), op.Precedence(), last, last)
		}
	}
	both, ok := ast.Unparen(e).(*ast.BinaryExpr)
	if ok && (both.Op == token.LAND || both.Op == token.LOR) {
		l.conditionOpenings(s, both.X, both, 1)
		l.conditionOpenings(s, both.Y, both, 1)
	} else if !l.callsOwn(e) {
		whole := func(c string) source.Edit { return replace(e, c) }
		l.open(s, s.mends, cost, e.Pos(), needed(e, parent), whole, whole)
	}
}

func (l *lister) callsOwn(n ast.Node) bool {
	for n := range ast.Preorder(n) {
		if call, ok := n.(*ast.CallExpr); ok && l.isOwnCall(call) {
			return true
		}
	}
	return false
}

// guardOpenings offers to leave from a gap on some condition.
func (l *lister) guardOpenings(g gap) {
	for _, exit := range slices.Concat(g.exits, l.handovers(g)) {
		if g.after == nil && exit == g.fallsTo {
			continue
		}
		l.open(g.site, judge.MissingGuard, larger, g.at(), token.LowestPrec,
			func(c string) source.Edit { return source.Insert(g.pos, "if "+c+" { "+exit+" }") },
			func(c string) source.Edit { return l.insertion(g, "if "+c+" {\n\t"+exit+"\n}") })
	}
}

// handovers returns, before a loop that recurses and the declarations for it, the ways to pass over this step and return what the next call finds.
func (l *lister) handovers(g gap) (exits []string) {
	next := slices.IndexFunc(g.after, func(stmt ast.Stmt) bool { return l.declaredBy(stmt) == nil })
	if g.fn.loop != nil || g.fn.results.Len() != 1 || next < 0 || !source.Turn(g.after[next]).IsValid() {
		return nil
	}
	for n := range ast.Preorder(g.after[next]) {
		call, ok := n.(*ast.CallExpr)
		if ok && l.isOwnCall(call) && types.Identical(l.typeOf(call), g.fn.results.At(0).Type()) && g.scope.sees(&term{vars: l.varsIn(call)}) {
			exits = append(exits, "return "+l.Text(call))
		}
	}
	return exits
}

// statementOpening offers to run a simple statement only on some condition.
func (l *lister) statementOpening(s *site, stmt ast.Stmt) {
	if l.copyable(stmt) {
		wrapped := func(c string) source.Edit { return replace(stmt, l.block(stmt.Pos(), "if "+c, l.Text(stmt))) }
		l.open(s, judge.MissingGuard, larger+1, stmt.Pos(), token.LowestPrec, wrapped, wrapped)
	}
}

// Guards returns the edits that bring in a new condition. There
// are tens of thousands, so they are made only when the others have not helped.
func (list *List) Guards(reach Reach) (edits []Edit) {
	conditions := map[*scope][]condition{}
	for _, o := range list.openings {
		sc := o.hole.site.scope
		if o.hole.dropped || o.hole.site.dropped {
			continue
		}
		if conditions[sc] == nil {
			conditions[sc] = sc.conditions(reach, list.numbers, list.bounds)
		}
		for _, c := range conditions[sc] {
			edits = append(edits, Edit{
				Mends: o.mends, Cost: o.cost + c.cost, Pos: o.pos, turns: []turn{{o.hole, c.fill, c.uses}},
				changes: func() []source.Edit {
					text, prec := c.text()
					return []source.Edit{o.plain(fitted(text, prec, o.needs))}
				},
			})
		}
	}
	return edits
}

// conditions returns those of a reach that can be written in a scope.
func (sc *scope) conditions(reach Reach, numbers, bounds []int) (all []condition) {
	terms := slices.DeleteFunc(slices.Clone(sc.terms), func(t *term) bool { return t.dropped || !t.used })
	for i, a := range terms {
		if is(a.typ, types.IsBoolean) {
			if reach == Near {
				all = append(all, truth(a, trial.NotEqual), truth(a, trial.Equal))
			}
			continue
		}
		for _, k := range numbers {
			if near := a.rank == 0 && (k == 0 || k == 1) || k == 0; near == (reach == Near) && a.takes(k) {
				all = append(all, comparing(1+a.rank+trial.Bit(k != 0), a, nil, k)...)
			}
		}
		for _, k := range bounds {
			if reach == Near && a.rank == 0 && !a.length && a.takes(k) {
				all = append(all, comparing(-1, a, nil, k)[trial.Less:]...) // as cheap as what is borrowed whole
			}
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

var negatedBy = map[token.Token]token.Token{
	token.EQL: token.NEQ, token.NEQ: token.EQL, token.LSS: token.GEQ, token.GEQ: token.LSS, token.GTR: token.LEQ, token.LEQ: token.GTR,
}

// negation writes the opposite of t as a person would.
func negation(t *term) (text string, prec int) {
	parsed, _ := parser.ParseExpr(t.text)
	switch e := parsed.(type) {
	case *ast.BinaryExpr:
		if op, ok := negatedBy[e.Op]; ok {
			at := int(e.OpPos - e.Pos())
			return t.text[:at] + op.String() + t.text[at+len(e.Op.String()):], t.prec
		}
	case *ast.UnaryExpr:
		if e.Op == token.NOT {
			return t.text[len("!"):], t.prec
		}
	}
	return "!" + fitted(t.text, t.prec, token.UnaryPrec), token.UnaryPrec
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
