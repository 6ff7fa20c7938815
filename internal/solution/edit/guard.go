package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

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

	// What else must change with it.
	turns   []turn
	changes []source.Edit
}

// open offers every condition in scope in the place that plain gives it.
func (l *lister) open(s *site, mends judge.Mistake, cost int, pos token.Pos, needs int, switched, plain func(condition string) source.Edit) {
	if l.forRepairs() && s.scope.name != "" {
		hole := l.variant(s, switched(l.code("§trial.Test(%d, %s)", s.number, s.scope.name)))
		l.openings = append(l.openings, opening{hole: hole, mends: mends, cost: cost, pos: pos, needs: needs, plain: plain})
	}
}

// conditionOpenings offers to narrow, widen or replace a condition, or one of its parts.
func (l *lister) conditionOpenings(s *site, e ast.Expr, parent ast.Node, depth int) {
	cost := larger + depth
	both, ok := ast.Unparen(e).(*ast.BinaryExpr)
	compound := ok && (both.Op == token.LAND || both.Op == token.LOR)
	if !l.callsOwn(e) && (depth == 0 || !compound) { // first, as the old test is needless if the new one will do alone
		whole := func(c string) source.Edit { return replace(e, c) }
		l.open(s, s.mends, cost+2*trial.Bit(compound), e.Pos(), needed(e, parent), whole, whole)
	}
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
			l.open(s, judge.MissingGuard, cost, e.Pos(), op.Precedence(), last, last)
		}
	}
	if compound {
		l.conditionOpenings(s, both.X, both, 1)
		l.conditionOpenings(s, both.Y, both, 1)
	}
}

// guardOpenings offers to leave from a gap on some condition.
func (l *lister) guardOpenings(g gap) {
	for _, exit := range slices.Concat(g.exits, l.handovers(g), l.baseReturns(g)) {
		if g.next == nil && exit == g.fallsTo {
			continue
		}
		late := g.next == nil && g.loop != nil // people sooner test at the start of the next turn
		l.open(g.site, judge.MissingGuard, larger+3*trial.Bit(late), g.at(), token.LowestPrec,
			func(c string) source.Edit { return source.Insert(g.pos, "if "+c+" { "+exit+" }") },
			func(c string) source.Edit { return l.insertion(g, "if "+c+" {\n\t"+exit+"\n}") })
	}
}

// baseReturns returns what a base case may end with, other than the plain exits: the one way to do nothing, the path as the one answer, or no way.
func (l *lister) baseReturns(g gap) (exits []string) {
	if g.loop != nil || g.fn.Results().Len() != 1 {
		return nil
	}
	result := g.fn.Results().At(0).Type()
	if seed := l.seed(result); seed != "" && !slices.Contains(g.exits, "return "+seed) {
		exits = append(exits, "return "+seed)
	}
	if answers, ok := result.Underlying().(*types.Slice); ok && g.prev == nil && l.recursesIn(g.fn, g.fn.body) {
		for param := range g.fn.Params().Variables() {
			if answer := answerFrom(param.Name(), param.Type(), answers.Elem()); answer != "" {
				exits = append(exits, "return "+l.spell(answers)+"{"+answer+"}")
			}
		}
	}
	if slices.ContainsFunc(l.placed, func(p placed) bool { return p.fn == g.fn && l.Text(p) == "return -1" }) {
		exits = append(exits, "return -1")
	}
	return exits
}

// statementOpening offers to run a simple statement only on some condition.
func (l *lister) statementOpening(s *site, stmt ast.Stmt) {
	if !l.copyable(stmt) {
		return
	}
	wrapped := func(c string) source.Edit { return replace(stmt, l.block(stmt.Pos(), "if "+c, l.Text(stmt))) }
	l.open(s, judge.MissingGuard, larger+1, stmt.Pos(), token.LowestPrec, wrapped, wrapped)
	// A hole takes only numbers, and two choices that may be one are often texts.
	texts := s.scope.like(types.Typ[types.String], 0)
	for i := 1; i < len(texts); i++ {
		if slices.Contains(l.varsIn(stmt), texts[i].vars[0]) {
			l.offer(s, judge.MissingGuard, larger, wrapped(texts[i].text+" != "+texts[i-1].text))
		}
	}
}

// baseCaseOpening offers to take what the base case does before it returns to a later gap, on
// a condition. So a search that acts one step too late, as below each leaf of a tree, acts in time.
func (l *lister) baseCaseOpening(g gap, p placed) {
	inBaseCase := slices.ContainsFunc(g.before, func(stmt ast.Stmt) bool {
		test, ok := stmt.(*ast.IfStmt)
		return ok && len(test.Body.List) == 2 && test.Body.List[0] == p.Stmt && leavesAtEnd(test.Body)
	})
	if !inBaseCase || p.removed == nil || g.scope.name == "" || !slices.ContainsFunc(g.after, func(s ast.Stmt) bool { return l.callsOwn(s) }) {
		return
	}
	indent, _ := l.indentAt(p.Pos())
	text := strings.ReplaceAll(l.Text(p), "\n"+indent, "\n\t")
	l.open(g.site, judge.MisplacedStatement, larger, p.Pos(), token.LowestPrec,
		func(c string) source.Edit { return source.Insert(g.pos, "if "+c+" { "+l.copyOf(p.Stmt)+" }") },
		func(c string) source.Edit { return l.insertion(g, "if "+c+" {\n\t"+text+"\n}") })
	o := &l.openings[len(l.openings)-1]
	o.turns, o.changes = []turn{{variant: p.removed}}, []source.Edit{l.removal(p)}
}

// earlyTestEdit offers, for "choose; if allowed() && search()", to ask before the choice is made, which may be its own obstacle.
func (l *lister) earlyTestEdit(g gap) {
	if g.loop == nil || len(g.after) < 2 {
		return
	}
	_, chooses := g.next.(*ast.AssignStmt)
	test, ok := g.after[1].(*ast.IfStmt)
	if !chooses || !ok {
		return
	}
	if both, ok := test.Cond.(*ast.BinaryExpr); ok && both.Op == token.LAND && l.callsOwn(both.X) && l.callsOwn(both.Y) {
		refused := source.Negated(both.X, func(e ast.Expr) string { return l.Text(e) })
		l.offerPlain(judge.MisplacedStatement, Slip+1, l.insertion(g, "if "+refused+" {\n\tcontinue\n}"), replace(both, l.Text(both.Y)))
	}
}

// Guards returns the edits that bring in a new condition. There
// are tens of thousands, so they are made only when the others have not helped.
func (list *List) Guards(reach Reach) (edits []Edit) {
	conditions := map[*scope][]condition{}
	// Where the work does not reach all guards of one cost, it is better spent on the search than on what sets that up.
	setsUp := func(o opening) int { return trial.Bit(list.isEntry(o.hole.site.fn)) }
	for _, o := range slices.SortedStableFunc(slices.Values(list.openings), func(a, b opening) int { return setsUp(a) - setsUp(b) }) {
		sc := o.hole.site.scope
		if o.hole.dropped || o.hole.site.dropped {
			continue
		}
		if conditions[sc] == nil {
			conditions[sc] = list.conditions(sc, reach)
		}
		ofLoop, varying := list.ofLoop(o.hole.site), list.varying(o.hole.site)
		for _, c := range conditions[sc] {
			sooner := c.ignores(ofLoop) || c.ignores(varying) // people would test it before the loop, or before the whole search
			edits = append(edits, Edit{
				Mends: o.mends, Cost: o.cost + c.cost + trial.Bit(sooner), Pos: o.pos, turns: append(slices.Clip(o.turns), turn{o.hole, c.fill, c.uses}),
				condition: c.text,
				changes: func() []source.Edit {
					text, prec := c.text()
					return append(slices.Clip(o.changes), o.plain(fitted(text, prec, o.needs)))
				},
			})
		}
	}
	return edits
}
