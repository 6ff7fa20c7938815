package edit

import (
	"go/ast"
	"go/token"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// A gap is a site between two statements, or at either end of a block.
type gap struct {
	*site
	before, after []ast.Stmt
	prev, next    ast.Stmt // the last of before and the first of after, or nil
	exits         []string
	fallsTo       string // the exit that changes nothing here, if there is one
}

// opensTurn reports whether g comes before the first statement of a loop.
func (g gap) opensTurn() bool { return g.loop != nil && g.next != nil && g.next == g.loop.List[0] }

// fallsTo returns what happens anyway at pos, if that is the end of a loop or of a function.
func (l *lister) fallsTo(pos token.Pos) string {
	switch {
	case l.fn.loop != nil && pos == l.fn.loop.Rbrace:
		return "continue"
	case pos == l.fn.body.Rbrace:
		return "return"
	}
	return ""
}

// insertions lists the ways out that may be missing in a gap.
func (l *lister) insertions(g gap) {
	l.guardOpenings(g)
	l.skipInsertions(g)
	for _, exit := range g.exits {
		if g.next == nil && g.prev != nil && exit != g.fallsTo {
			mends := judge.WrongExit
			if exit == "break" && g.fallsTo == "continue" && !holds[*ast.BranchStmt](g.loop) { // so every run of the loop has one turn
				mends = judge.LoopBound
			}
			l.insert(g, mends, other, exit)
		}
	}
}

// insert offers a statement in a gap.
func (l *lister) insert(g gap, mends judge.Mistake, cost int, statement string) {
	if cost <= l.MaxCost {
		l.add(mends, cost, g.at(), func() []source.Edit { return []source.Edit{l.insertion(g, statement)} },
			turn{variant: l.variant(g.site, source.Insert(g.pos, strings.Replace(statement, "slices.Sort(", l.code("§trial.Sort("), 1)))})
	}
}

// copyInto returns the variant of a gap that has a copy of stmt, with some changes made, and the same as plain Go.
func (l *lister) copyInto(g gap, stmt ast.Stmt, changes ...source.Edit) (added turn, plain func() source.Edit) {
	added.variant = l.variant(g.site, source.Insert(g.pos, l.copyOf(stmt, changes...)))
	return added, func() source.Edit {
		return l.insertion(g, l.unindented(stmt, l.Changed(stmt.Pos(), stmt.End(), changes)))
	}
}

// unindented takes the depth of stmt off the later lines of a text that was made from it.
func (l *lister) unindented(stmt ast.Stmt, text string) string {
	indent, _ := l.indentAt(stmt.Pos())
	return strings.ReplaceAll(text, "\n"+indent, "\n")
}

// at returns the place that stands for a gap: the statement after it or, at the end of a block, the end of the one before.
func (g gap) at() token.Pos {
	if g.next == nil && g.prev != nil {
		return g.prev.End() - 1
	}
	return g.pos
}

// insertion lays a statement out on lines of its own, as deep as its neighbours.
func (l *lister) insertion(g gap, statement string) source.Edit {
	indent, alone := l.indentAt(g.pos)
	switch {
	case !alone && g.next == nil:
		return source.Insert(g.pos, "; "+statement)
	case !alone:
		return source.Insert(g.pos, statement+"; ")
	case g.next != nil:
		return source.Insert(g.pos, strings.ReplaceAll(statement+"\n", "\n", "\n"+indent))
	}
	inner := indent + "\t"
	if g.prev != nil {
		inner, _ = l.indentAt(g.prev.Pos())
	}
	return source.Insert(g.pos-token.Pos(len(indent)), inner+strings.ReplaceAll(statement, "\n", "\n"+inner)+"\n")
}
