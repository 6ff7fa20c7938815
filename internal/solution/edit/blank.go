package edit

import (
	"go/token"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// A blank is a variant with a hole for a number, where none was written.
type blank struct {
	*lister
	hole  *variant
	mends judge.Mistake
	pos   token.Pos
	plain func(number string) source.Edit
}

// blank returns the one that plain makes in a site.
func (l *lister) blank(s *site, mends judge.Mistake, pos token.Pos, plain func(number string) source.Edit) blank {
	return blank{l, l.variant(s, plain(l.code("§trial.Number(%d, 0, %s)", s.number, s.scope.evaluator()))), mends, pos, plain}
}

// blankStatement returns the one that is a new statement in a gap.
func (l *lister) blankStatement(g gap, statement func(number string) string) blank {
	b := l.blank(g.site, judge.MissingStatement, g.at(), func(n string) source.Edit { return source.Insert(g.pos, statement(n)) })
	b.plain = func(n string) source.Edit { return l.insertion(g, statement(n)) }
	return b
}

// constant offers to fill it with k.
func (b blank) constant(cost, k int) { b.fill(cost, spellNumber(k), trial.Formula{K: k}) }

// term offers to fill it with t.
func (b blank) term(cost int, t *term) { b.fill(cost, t.text, trial.Formula{A: t.number}, t) }

// successor offers to fill it with one more than t.
func (b blank) successor(cost int, t *term) {
	b.fill(cost, fitted(t.text, t.prec, token.ADD.Precedence())+"+1", trial.Formula{A: t.number, K: 1}, t)
}

func (b blank) fill(cost int, number string, formula trial.Formula, uses ...*term) {
	b.add(b.mends, cost, b.pos, func() []source.Edit { return []source.Edit{b.plain(number)} }, turn{b.hole, formula, uses})
}
