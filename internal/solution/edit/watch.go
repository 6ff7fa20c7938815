package edit

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Watch is a variant that changes nothing, and keeps the values that a line names each time that the run comes to it.
type Watch struct {
	Pos       token.Pos
	Parts     []string // as they are written
	Indexes   []string // those that are only the formulas by which others are indexed
	Targets   []string // those that the line is about to overwrite
	Condition bool     // it can be forced
	Kept      bool     // it is a truth value that goes into a variable, and steers nothing itself
	Past      bool     // it stands after the statement at Pos, which ends a block
	Asks      Asked    // if it is a condition of the search that leaves the matter to one test
	Hollow    string   // if code is plainly missing here, the sentence that says how that shows

	variant *variant
	more    [2]int   // the terms whose values follow those that the line names, or trial.NoTerm
	subject ast.Node // the condition, or the statement that comes next; nil at the end of a block
}

// watchCondition offers to watch and to force a condition.
func (l *lister) watchCondition(s *site, e ast.Expr) {
	parts := l.partsOf(func(*types.Var) bool { return true }, e)
	l.watch(Watch{Pos: e.Pos(), Condition: true, Kept: s.mends == judge.WrongValue || s.mends == judge.WrongCombination, subject: e}, s, parts, func(note string) source.Edit {
		return replace(e, l.code("§trial.Decide(%s, %s)", note, l.Text(e)))
	})
}

// An Asked is a function of the solution's own that returns a truth value.
type Asked struct {
	Name string
	Last token.Pos // of the last thing that it checks
}

// markAsked tells the watches of the search's conditions which test each of them asks.
func (l *lister) markAsked() {
	for i, w := range l.watches {
		search := w.variant.site.fn
		if !w.Condition || search == nil || !l.recursesIn(search, search.body) {
			continue
		}
		var asked []Asked
		for call := range source.All[*ast.CallExpr](w.subject) {
			if test := l.called(call); test != nil && is(l.typeOf(call), types.IsBoolean) && !l.recurses(search, call) {
				asked = append(asked, Asked{l.Text(call.Fun), l.lastCheck(test)})
			}
		}
		if len(asked) == 1 {
			l.watches[i].Asks = asked[0]
		}
	}
}

// lastCheck returns the place of the last if in fn, or of its last return of what is no constant, or else where it starts.
func (l *lister) lastCheck(fn *function) token.Pos {
	last := fn.body.Pos()
	for stmt := range source.All[ast.Stmt](fn.body) {
		_, tests := stmt.(*ast.IfStmt)
		exit, ok := stmt.(*ast.ReturnStmt)
		if tests || ok && len(exit.Results) == 1 && l.Info.Types[exit.Results[0]].Value == nil {
			last = stmt.Pos()
		}
	}
	return last
}

// watchGap offers to watch what the next statement names or, at the end of a block, what those before it name.
func (l *lister) watchGap(g gap) {
	w, near := Watch{Pos: g.at(), Past: g.next == nil && g.prev != nil}, []ast.Node{}
	if g.next == nil {
		for _, stmt := range g.before {
			near = append(near, stmt)
		}
	} else {
		w.subject, near = g.next, append(near, g.next)
	}
	if assign, ok := w.subject.(*ast.AssignStmt); ok && assign.Tok == token.ASSIGN {
		for _, target := range assign.Lhs {
			w.Targets = append(w.Targets, l.Text(target))
		}
	}
	visible := func(v *types.Var) bool { return slices.Contains(g.scope.vars, v) }
	parts := l.partsOf(visible, near...)
	if n := len(l.watches); parts == nil && n > 0 && l.watches[n-1].subject != nil && l.declaredBy(g.next) == nil {
		parts = l.partsOf(visible, l.watches[n-1].subject) // a bare return is told by what leads to it
	}
	l.watch(w, g.site, parts, func(note string) source.Edit { return source.Insert(g.pos, note) })
}

func (l *lister) watch(w Watch, s *site, parts []ast.Expr, change func(note string) source.Edit) {
	if !l.forRepairs() {
		return
	}
	for _, e := range parts {
		entry, ok := e.(*ast.IndexExpr)
		if ok && precedence(entry.Index) < token.UnaryPrec && !isMap(l.typeOf(entry.X)) && !slices.Contains(w.Indexes, l.Text(entry.Index)) {
			parts, w.Indexes = append(parts, entry.Index), append(w.Indexes, l.Text(entry.Index))
		}
	}
	var cases strings.Builder
	for i, e := range parts {
		w.Parts = append(w.Parts, l.Text(e))
		fmt.Fprintf(&cases, "case %d: return %s;", i, l.shown(l.Text(e), l.typeOf(e)))
	}
	reader := "nil"
	if parts != nil {
		reader = l.code("func(§k §int) §trial.Shown { switch §k { %s }; return nil }", &cases)
	}
	w.variant = l.variant(s, change(l.code("§trial.Note(%d, %d, %s, %s)", s.number, len(parts), reader, s.scope.evaluator())))
	l.watches = append(l.watches, w)
}

// Watches returns those that compile, outer ones first.
func (list *List) Watches() []Watch {
	return slices.DeleteFunc(slices.Clone(list.watches), func(w Watch) bool { return w.variant.dropped || w.variant.site.dropped })
}

// Site returns the number that the moments of w have.
func (w Watch) Site() int { return w.variant.site.number }

// Setting turns w on. It forces a condition the other way on that pass, counted from 1, unless pass is 0.
func (w Watch) Setting(pass int) trial.Setting {
	return trial.Setting{Site: w.Site(), Variant: w.variant.number, Formula: trial.Formula{A: w.more[0], B: w.more[1], K: pass}}
}

// MendedAfter returns the candidate that runs as written for so many passes through w, and from then on with edits.
func (w Watch) MendedAfter(passes int, edits ...Edit) trial.Candidate {
	c := Candidate(edits...)
	// A pass has chosen the variant of its own site before it is noted, but not yet those of the statement that follows.
	atSite := slices.ContainsFunc(c.Settings, func(s trial.Setting) bool { return s.Site == w.Site() })
	c.Settings, c.Late = slices.Insert(c.Settings, 0, w.Setting(0)), passes+trial.Bit(!atSite)
	return c
}

// WatchOf returns the watch on what e changes, or on the gap that it adds to.
func (list *List) WatchOf(e Edit) (found Watch, ok bool) {
	for _, w := range list.Watches() {
		if len(e.turns) == 1 && e.turns[0].site == w.variant.site {
			return w, true
		}
		// A moved statement is watched where it stands, and not at its condition.
		if w.subject != nil && source.Encloses(w.subject, e.Pos) && (!w.Condition || e.Mends != judge.MisplacedStatement) {
			found, ok = w, true
		}
	}
	return found, ok
}
