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

// mostParts is how many values a watch keeps.
const mostParts = 8

// A Watch is a variant that changes nothing, and keeps the values that a line names each time that the run comes to it.
type Watch struct {
	Pos       token.Pos
	Parts     []string // as they are written
	Indexes   []string // those that are only the formulas by which others are indexed
	Targets   []string // those that the line is about to overwrite
	Condition bool     // it can be forced
	Kept      bool     // it is a truth value that goes into a variable, and steers nothing itself
	Past      bool     // it stands after the statement at Pos, which ends a block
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

// watchGap offers to watch what the next statement names or, at the end of a block, what those before it name.
func (l *lister) watchGap(g gap) {
	w, near := Watch{Pos: g.at(), Past: g.next == nil && g.prev != nil, Hollow: l.hollow(g)}, []ast.Node{}
	if g.next == nil {
		for _, stmt := range g.before {
			near = append(near, stmt)
		}
	} else {
		w.subject, near = g.next, append(near, g.next)
	}
	declares := l.declaredBy(g.next) != nil
	if assign, ok := w.subject.(*ast.AssignStmt); ok && assign.Tok == token.ASSIGN {
		for _, target := range assign.Lhs {
			w.Targets = append(w.Targets, l.Text(target))
		}
	}
	visible := func(v *types.Var) bool { return slices.Contains(g.scope.vars, v) }
	parts := l.partsOf(visible, near...)
	if n := len(l.watches); parts == nil && n > 0 && l.watches[n-1].subject != nil && !declares {
		parts = l.partsOf(visible, l.watches[n-1].subject) // a bare return is told by what leads to it
	}
	l.watch(w, g.site, parts, func(note string) source.Edit { return source.Insert(g.pos, note) })
}

func (l *lister) watch(w Watch, s *site, parts []ast.Expr, change func(note string) source.Edit) {
	if !l.forRepairs() {
		return
	}
	for _, e := range parts {
		if entry, ok := e.(*ast.IndexExpr); ok && precedence(entry.Index) < token.UnaryPrec && !isMap(l.typeOf(entry.X)) {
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

// partsOf returns the variables that nodes name outside their blocks, then the elements and lengths.
// Among them are the nodes that they read or test, and the maps that they write to, in case one is nil.
func (l *lister) partsOf(visible func(*types.Var) bool, nodes ...ast.Node) (parts []ast.Expr) {
	add := func(e ast.Expr) (seen bool) {
		seen = !slices.ContainsFunc(l.varsIn(e), func(v *types.Var) bool { return !visible(v) })
		if seen && !slices.ContainsFunc(parts, func(p ast.Expr) bool { return l.Text(p) == l.Text(e) }) {
			parts = append(parts, e)
		}
		return seen
	}
	var visit func(n ast.Node) bool
	visit = func(n ast.Node) bool {
		if _, ok := n.(*ast.BlockStmt); ok {
			return false
		}
		if field, ok := n.(*ast.SelectorExpr); ok && l.mayBeNil(field.X) {
			add(field.X)
		}
		if test, ok := n.(*ast.BinaryExpr); ok && l.Info.Types[test.Y].IsNil() && l.mayBeNil(test.X) {
			add(test.X)
		}
		if stmt, ok := n.(ast.Stmt); ok {
			if entry, ok := firstTarget(stmt).(*ast.IndexExpr); ok && isMap(l.typeOf(entry.X)) && l.isPlain(entry.X) {
				add(entry.X)
			}
		}
		e, ok := n.(ast.Expr)
		if !ok || !l.isPart(e) || !add(e) {
			_, isSelector := n.(*ast.SelectorExpr)
			return !isSelector
		}
		for element, ok := e.(*ast.IndexExpr); ok; element, ok = element.X.(*ast.IndexExpr) {
			ast.Inspect(element.Index, visit)
		}
		return false
	}
	for _, n := range nodes {
		ast.Inspect(n, visit)
	}
	compound := func(e ast.Expr) int {
		_, isName := e.(*ast.Ident)
		return trial.Bit(!isName)
	}
	slices.SortStableFunc(parts, func(a, b ast.Expr) int { return compound(a) - compound(b) })
	return parts[:min(len(parts), mostParts)]
}

// isPart reports whether e is a variable, a field, an element or a length, whose value is short to show and harmless to read.
func (l *lister) isPart(e ast.Expr) bool {
	switch e.(type) {
	case *ast.Ident, *ast.SelectorExpr, *ast.IndexExpr, *ast.StarExpr, *ast.CallExpr:
	default:
		return false
	}
	for n := range ast.Preorder(e) {
		if call, ok := n.(*ast.CallExpr); ok && l.BuiltinCall(call, "len") == nil {
			return false
		} else if unary, ok := n.(*ast.UnaryExpr); ok && unary.Op == token.ARROW {
			return false
		}
	}
	if l.Info.TypeOf(e) == nil || len(l.varsIn(e)) == 0 || !l.isPlain(e) || strings.Contains(l.Text(e), "\n") {
		return false
	}
	return isShowable(l.typeOf(e))
}

// isShowable reports whether t is a basic type, or a list of one.
func isShowable(t types.Type) bool {
	switch list := t.(type) {
	case *types.Slice:
		t = list.Elem()
	case *types.Array:
		t = list.Elem()
	}
	_, basic := t.Underlying().(*types.Basic)
	return basic && types.NewMethodSet(t).Len() == 0 // a String method would be the learner's code
}

// isPart is for a term what that of the lister is for an expression.
func (t *term) isPart() bool {
	return t.prec == token.HighestPrec && isShowable(t.typ) && !strings.Contains(strings.ReplaceAll(t.text, "len(", ""), "(")
}

// shown returns the Go that hands a value of type t to a watch.
func (l *lister) shown(text string, t types.Type) string {
	if isLetter(t) {
		return l.code("§trial.Letter(%s)", text)
	} else if t.String() == "[]rune" {
		return l.code("§trial.Letters(%s)", text)
	}
	return text
}

// Watches returns those that compile, outer ones first.
func (list *List) Watches() []Watch {
	return slices.DeleteFunc(slices.Clone(list.watches), func(w Watch) bool { return w.variant.dropped || w.variant.site.dropped })
}

// Widened returns w with what only the new code of e reads among its Parts, as a line may be wrong for what it leaves out.
// An element comes before its list, and a list before its length.
func (list *List) Widened(w Watch, e Edit) Watch {
	var read []*term
	changes := e.Changes()
	for _, t := range slices.Backward(w.variant.site.scope.terms) {
		if t.isPart() && !t.dropped && slices.ContainsFunc(changes, func(c source.Edit) bool {
			return source.Mentions(c.Text, t.text) && !source.Mentions(list.Between(c.Pos, c.End), t.text)
		}) {
			read = append(read, t)
		}
	}
	specificity := func(t *term) int { return trial.Bit(!t.length) * (1 + strings.Count(t.text, "[")) }
	slices.SortStableFunc(read, func(a, b *term) int { return specificity(b) - specificity(a) })
	added := 0
	for _, t := range read {
		told := slices.ContainsFunc(w.Parts, func(part string) bool {
			return part == t.text || strings.HasPrefix(part, t.text+"[") || "len("+part+")" == t.text
		})
		if !told && added < len(w.more) {
			w.Parts, w.more[added] = append(slices.Clip(w.Parts), t.text), t.shownAs()
			added++
		}
	}
	return w
}

// shownAs returns the number by which a watch asks for t. It is negative if an int would not tell its value.
func (t *term) shownAs() int {
	if t.typ == types.Typ[types.Int] {
		return t.number
	}
	return -t.number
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
