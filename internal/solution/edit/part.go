package edit

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file chooses the values that a watch shows.

const (
	mostParts    = 8  // that a watch keeps
	longestArray = 12 // a longer one is too long to show, and would be copied at every moment
)

// partsOf returns the variables that nodes name outside their blocks, then the elements and lengths.
// Among them are pointers, the nodes that they read or test, and the maps that they write to, in case one is nil.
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
		if id, ok := n.(*ast.Ident); ok && l.Info.Types[id].IsValue() && isPointer(l.typeOf(id)) {
			add(id)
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
		if list.Len() <= longestArray {
			t = list.Elem()
		}
	}
	_, basic := t.Underlying().(*types.Basic)
	return basic && types.NewMethodSet(t).Len() == 0 // a String method would be the learner's code
}

// part returns what a watch can show of t, if anything: itself, or the entry that it tests.
// Its number is that by which the watch asks for it, and is negative if an int would not tell its value.
func (t *term) part() (part term, ok bool) {
	part = *cmp.Or(t.tested, t)
	if part.number = t.number; t.typ != types.Typ[types.Int] {
		part.number = -t.number
	}
	calls := strings.Contains(strings.ReplaceAll(part.text, "len(", ""), "(")
	return part, !t.dropped && part.prec == token.HighestPrec && isShowable(part.typ) && !calls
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

// Widened returns w with what only the new code of e reads among its Parts, as a line may be wrong for what it leaves out.
// An element comes before its list, and a list before its length.
func (list *List) Widened(w Watch, e Edit) Watch {
	var read []term
	changes := e.Changes()
	for _, t := range slices.Backward(w.variant.site.scope.terms) {
		if part, ok := t.part(); ok && slices.ContainsFunc(changes, func(c source.Edit) bool {
			return source.Mentions(c.Text, part.text) && !source.Mentions(list.Between(c.Pos, c.End), part.text)
		}) {
			read = append(read, part)
		}
	}
	specificity := func(r term) int { return trial.Bit(!r.length) * (1 + strings.Count(r.text, "[")) }
	slices.SortStableFunc(read, func(a, b term) int { return specificity(b) - specificity(a) })
	added := 0
	for _, r := range read {
		told := slices.ContainsFunc(w.Parts, func(part string) bool {
			return part == r.text || strings.HasPrefix(part, r.text+"[") || "len("+part+")" == r.text
		})
		if !told && added < len(w.more) {
			w.Parts, w.more[added] = append(slices.Clip(w.Parts), r.text), r.number
			added++
		}
	}
	return w
}
