package edit

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// comparisons are in the order of trial.Op.
var comparisons = []token.Token{token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ}

// comparisonEdits offers every other comparison of two numbers.
func (l *lister) comparisonEdits(o operand, e *ast.BinaryExpr) {
	v := l.variant(o.site, replace(e, l.code("§trial.Compare(%d, §int(%s), §int(%s))", o.number, l.Text(e.X), l.Text(e.Y))))
	part, _ := ast.Unparen(e.X).(*ast.BinaryExpr)
	masked := part != nil && part.Op == token.AND
	testsBits := masked && l.Text(e.Y) == "0" && l.forRepairs()
	for i, op := range comparisons {
		if op == e.Op || testsBits && (op == token.GEQ || op == token.LSS) { // some bits are never below 0
			continue
		}
		l.add(o.mends, operatorCost(e.Op, op), e.OpPos, func() []source.Edit { return []source.Edit{replaceToken(e.OpPos, e.Op, op)} },
			turn{variant: v, fill: trial.Formula{Op: trial.Op(i)}})
	}
	if testsBits && e.Op == token.NEQ { // any of some bits, for all of them
		for _, bits := range []ast.Expr{part.X, part.Y} {
			l.offer(o.site, o.mends, other, replaceToken(e.OpPos, e.Op, token.EQL), replace(e.Y, l.Text(bits)))
		}
	}
	if e.Op == token.EQL && l.Text(e.Y) == "1" { // as a test for an odd number or a bit
		cost := other
		if masked { // before == 0, which passes wherever the complement of a set will do
			cost = nudge
		}
		l.add(o.mends, cost, e.OpPos, func() []source.Edit { return []source.Edit{replaceToken(e.OpPos, e.Op, token.NEQ), replace(e.Y, "0")} },
			turn{variant: v, fill: trial.Formula{Op: trial.NotEqual, K: -1}})
	}
}

// A number is an integer operand, with the one variant that all edits of its value share.
type number struct {
	*lister
	operand
	typ  types.Type
	hole *variant
}

// numberEdits offers one more or less, another variable, another constant, and a variable added or taken away.
func (l *lister) numberEdits(o operand, t types.Type) {
	hole := l.code("%s(§trial.Number(%d, §int(%s), %s))", l.spell(t), o.number, l.Text(o.e), o.scope.evaluator())
	n := number{l, o, t, l.variant(o.site, replace(o.e, hole))}
	written, isConstant := l.constantOf(o.e)
	if isLiteral(o.e) && isConstant {
		n.constant(nudge, written+1)
		n.constant(nudge+trial.Bit(l.forRepairs() && o.mends == judge.StartIndex && written == 0), written-1) // few loops start at -1
	} else if !isOffset(o) {
		cost := nudge
		if e, ok := o.parent.(*ast.BinaryExpr); ok && source.Compares(e.Op) && (e.X == o.e || e.Op != token.EQL && e.Op != token.NEQ) {
			cost = other + trial.Bit(l.forRepairs() && e.X == o.e) // people change the operator, or else the right side
		} else if ok && slices.Contains([]token.Token{token.AND, token.OR, token.XOR}, e.Op) {
			cost = Slip // a set of bits is seldom off by one
		} else if l.forRepairs() && l.handsOnInput(o) {
			cost = other // or its name would no longer be true
		}
		further := cost
		if isBound(o) && o.parent.(*ast.BinaryExpr).Op == token.LEQ && o.mends == judge.LoopBound && l.forRepairs() {
			further = nudge // no operator takes the loop further
		}
		n.plus(further, trial.Formula{K: 1}, "+ 1")
		n.plus(cost, trial.Formula{K: -1}, "- 1")
	}
	if !isConstant {
		n.scalings()
		n.namedOffsets()
		l.given(lettersAreCodes, n.codings)
	}
	if !l.isPlain(o.e) && !isConstant {
		n.additions() // the hole evaluates it, so it cannot be replaced
		return
	}
	if _, isPart := o.parent.(*ast.BinaryExpr); !isPart || precedence(o.e) < token.HighestPrec {
		l.operands = append(l.operands, n)
	}
	for _, k := range l.numbers {
		switch near := written-1 <= k && k <= written+1; {
		case isConstant && !near:
			n.constant(Slip, k)
		case isConstant && k != written && !holds[*ast.BasicLit](o.e), !isConstant && (k == 0 || k == 1):
			n.constant(other, k)
		case !isConstant && k > 1 && isBound(o):
			n.constant(Slip+1, k)
		}
	}
	if isConstant {
		n.mistypings(written)
	}
	for _, t := range o.scope.like(t, 2) {
		if t.text != l.Text(o.e) {
			n.termEdits(t, isConstant)
		}
	}
}

// handsOnInput reports whether o is a parameter of the kata's function, given to a field or a parameter of its own name.
func (l *lister) handsOnInput(o operand) bool {
	if o.fn == nil || !l.isEntry(o.fn) || !slices.Contains(o.fn.paramNames(), l.Text(o.e)) {
		return false
	}
	switch parent := o.parent.(type) {
	case *ast.KeyValueExpr:
		return l.Text(parent.Key) == l.Text(o.e)
	case *ast.CallExpr:
		param := l.paramFor(o)
		return param != nil && param.Name() == l.Text(o.e) && !l.recurses(o.fn, parent)
	}
	return false
}

// isBound reports whether o is what a number is held below.
func isBound(o operand) bool {
	e, ok := o.parent.(*ast.BinaryExpr)
	return ok && e.Y == o.e && (e.Op == token.LSS || e.Op == token.LEQ)
}

// isOffset reports whether one more or less of o is another operand's edit too.
func isOffset(o operand) bool {
	isSum := func(n ast.Node) bool {
		e, ok := n.(*ast.BinaryExpr)
		return ok && (e.Op == token.ADD || e.Op == token.SUB)
	}
	if !isSum(o.e) {
		return isSum(o.parent)
	}
	_, endsInLiteral := o.e.(*ast.BinaryExpr).Y.(*ast.BasicLit)
	return endsInLiteral || isSum(o.parent)
}

// scalings offers the opposite of a number, its product, quotient or remainder with a small constant, and the last bit of a shift.
func (n number) scalings() {
	const largest = 10
	if _, isPart := n.parent.(*ast.BinaryExpr); !isPart && !is(n.typ, types.IsUnsigned) {
		n.become(Slip, trial.Formula{Written: -1}, "-"+n.wholeText(n.e), token.UnaryPrec)
	}
	for _, k := range n.written {
		if 1 < k && k <= largest {
			cost := Slip + 1
			if e, ok := n.e.(*ast.BinaryExpr); ok && e.Op == token.QUO && n.Text(e.Y) == strconv.Itoa(k) && n.forRepairs() {
				cost = nudge // the number of a block, for the index at which it starts
			}
			n.join(cost, token.MUL, trial.Formula{Op: trial.Times, K: k}, strconv.Itoa(k))
			n.join(larger, token.QUO, trial.Formula{Op: trial.Over, K: k}, strconv.Itoa(k))
			n.join(larger, token.REM, trial.Formula{Op: trial.Rest, K: k}, strconv.Itoa(k))
		}
	}
	if n.isMake(n.parent) && n.forRepairs() {
		twice := "2*" + fitted(n.Text(n.e), precedence(n.e), token.UnaryPrec) // for pairs, diagonals, or sums of either sign
		n.become(other, trial.Formula{Written: 2}, twice, token.MUL.Precedence())
		n.become(other, trial.Formula{Written: 2, K: 1}, twice+"+1", token.ADD.Precedence())
	}
	if isBound(n.operand) && n.forRepairs() { // a loop that exchanges two ends must stop in the middle
		cost := Slip
		if n.exchangesAtCounter() {
			cost = nudge
		}
		n.join(cost, token.QUO, trial.Formula{Op: trial.Over, K: 2}, "2")
	}
	if call, ok := n.parent.(*ast.CallExpr); ok && n.isOwnCall(call) && n.forRepairs() && strings.ContainsAny(n.Text(n.e), "|^") { // a set of bits that moves on with each row
		n.join(Slip+1, token.SHL, trial.Formula{Op: trial.Times, K: 2}, "1")
		n.join(Slip+1, token.SHR, trial.Formula{Op: trial.Over, K: 2}, "1")
	}
	if shift, ok := n.e.(*ast.BinaryExpr); ok && shift.Op == token.SHR {
		n.join(Slip+1, token.AND, trial.Formula{Op: trial.And, K: 1}, "1")
	}
}

// namedOffsets offers to add one of the solution's own constants to a number, or to take it away.
func (n number) namedOffsets() {
	for _, c := range n.constants {
		if k, exact := constant.Int64Val(c.Val()); exact && (c.Parent().Contains(n.e.Pos()) || c.Parent() == n.Types.Scope()) {
			n.plus(Slip+1, trial.Formula{K: int(k)}, "+ "+c.Name())
			n.plus(Slip+1, trial.Formula{K: -int(k)}, "- "+c.Name())
		}
	}
}

// codings offers the number that a character stands for in place of its code, and the other way round.
func (n number) codings() {
	_, isPart := n.parent.(*ast.BinaryExpr)
	call, _ := n.parent.(*ast.CallExpr)
	for _, first := range "01aA" {
		if isLetter(n.typ) && !isPart {
			n.plus(Slip+1, trial.Formula{K: -int(first)}, "- "+strconv.QuoteRune(first))
		} else if call != nil && n.Info.Types[call.Fun].IsType() && isLetter(n.typeOf(call)) {
			n.plus(Slip+1, trial.Formula{K: int(first)}, "+ "+strconv.QuoteRune(first))
		}
	}
}

func (n number) join(cost int, op token.Token, fill trial.Formula, right string, uses ...*term) {
	n.become(cost, fill, n.operandText(n.e, op)+" "+op.String()+" "+right, op.Precedence(), uses...)
}

// additions offers a variable or an element added to a number, or taken from it.
func (n number) additions() {
	for _, t := range n.scope.like(n.typ, 1+trial.Bit(n.forRepairs())) {
		n.plusOrMinus(t, Slip+1+t.rank, larger+t.rank)
	}
}

func (n number) plusOrMinus(t *term, plusCost, minusCost int) {
	added := fitted(t.text, t.prec, token.ADD.Precedence()+1)
	n.plus(plusCost, trial.Formula{A: t.number}, "+ "+added, t)
	n.plus(minusCost, trial.Formula{B: t.number}, "- "+added, t)
	if entry, ok := n.parent.(*ast.IndexExpr); ok && entry.Index == n.e && t.rank == 0 { // so that a difference starts at 0
		n.plus(plusCost+1, trial.Formula{A: t.number, K: -1}, "+ "+added+" - 1", t)
	}
}

func (n number) termEdits(t *term, isConstant bool) {
	cost := other + 2*t.rank
	if precedence(n.e) < token.HighestPrec && !isConstant {
		cost++ // it takes the place of a whole sum
	}
	n.become(cost*trial.Bit(!t.idle), trial.Formula{A: t.number}, t.text, t.prec, t)
	if n.forRepairs() && n.countsFrom(t) { // a length, where the end is meant
		n.become(swap, trial.Formula{A: t.number, Written: 1}, t.text+" + "+n.operandText(n.e, token.MUL), token.ADD.Precedence(), t)
	}
	if t.rank > 1 {
		if !isConstant {
			n.plusOrMinus(t, cost+1, cost+2)
			n.join(cost+2, token.MUL, trial.Formula{Op: trial.Times, A: t.number}, t.text, t)
		}
		return
	}
	sum, added := token.ADD.Precedence(), fitted(t.text, t.prec, token.ADD.Precedence()+1)
	if _, isArgument := n.parent.(*ast.CallExpr); isArgument && t.rank == 0 && !t.length {
		n.become(larger, trial.Formula{Op: trial.Most, A: t.number}, "max("+t.text+", "+n.Text(n.e)+")", token.HighestPrec, t)
		n.become(larger, trial.Formula{Op: trial.Least, A: t.number}, "min("+t.text+", "+n.Text(n.e)+")", token.HighestPrec, t)
	}
	if isConstant {
		cost++
	} else if strings.Contains(t.text, token.SHL.String()) || t.rank == 0 && !t.length {
		n.join(cost+3, token.MUL, trial.Formula{Op: trial.Times, A: t.number}, fitted(t.text, t.prec, token.UnaryPrec), t)
		n.join(other+2*t.rank+5-trial.Bit(precedence(n.e) < token.HighestPrec), token.REM, trial.Formula{Op: trial.Rest, A: t.number}, fitted(t.text, t.prec, token.UnaryPrec), t)
		n.join(cost+1+2*trial.Bit(t.rank == 0), token.OR, trial.Formula{Op: trial.Or, A: t.number}, added, t)
	}
	if n.startsSum() { // from one more or less it would only round a quotient of the sum another way
		cost += 2
	}
	n.become(cost+2, trial.Formula{A: t.number, K: 1}, fitted(t.text, t.prec, sum)+" + 1", sum, t)
	n.become(cost+2, trial.Formula{A: t.number, K: -1}, fitted(t.text, t.prec, sum)+" - 1", sum, t)
	if n.Text(n.e) != "0" {
		n.plusOrMinus(t, cost+2, cost+2)
		n.become(cost+3, trial.Formula{A: t.number, Written: -1}, fitted(t.text, t.prec, sum)+" - "+fitted(n.Text(n.e), precedence(n.e), sum+1), sum, t)
	}
}

// countsFrom reports whether n is the bound of a counter that starts at t.
func (n number) countsFrom(t *term) bool {
	if !isBound(n.operand) || n.mends != judge.LoopBound {
		return false
	}
	counter := n.Holder(n.parent.(*ast.BinaryExpr).X)
	return counter != nil && n.starts[counter.Pos()] == t.text && t.prec == token.HighestPrec
}

// startsSum reports whether n is a 0 that declares a variable which is later added to.
func (n number) startsSum() bool {
	return n.Text(n.e) == "0" && slices.ContainsFunc(n.placed, func(p placed) bool {
		return source.Encloses(p, n.e.Pos()) && source.Any(p.fn.body, func(sum *ast.AssignStmt) bool {
			return sum.Tok == token.ADD_ASSIGN && n.leadsThrough(sum.Lhs[0], n.declaredBy(p.Stmt)...)
		})
	})
}

func (n number) plus(cost int, fill trial.Formula, tail string, uses ...*term) {
	fill.Written = 1
	sum := token.ADD.Precedence()
	n.become(cost, fill, fitted(n.Text(n.e), precedence(n.e), sum)+" "+tail, sum, uses...)
}

func (n number) become(cost int, fill trial.Formula, text string, prec int, uses ...*term) {
	if cost <= n.MaxCost {
		n.edits = append(n.edits, n.edit(cost, fill, text, prec, using(uses...)))
	}
}

func (n number) edit(cost int, fill trial.Formula, text string, prec int, uses []*term) Edit {
	return Edit{Mends: n.mends, Cost: cost, Pos: n.e.Pos(), turns: []turn{{n.hole, fill, uses}}, changes: func() []source.Edit {
		return []source.Edit{replace(n.e, fitted(text, prec, needed(n.e, n.parent)))}
	}}
}

// Differences returns the edits that put one variable less another, or one less than that, in place of a number.
func (list *List) Differences() (edits []Edit) {
	for _, n := range list.operands {
		terms := n.scope.like(n.typ, 0)
		for _, a := range terms {
			for _, b := range terms {
				for k, tail := range []string{"", " - 1"} {
					e := n.edit(larger+1+k, trial.Formula{A: a.number, B: b.number, K: -k}, a.text+" - "+b.text+tail, token.SUB.Precedence(), []*term{a, b})
					if a != b && e.compiles() {
						edits = append(edits, e)
					}
				}
			}
		}
	}
	return edits
}
