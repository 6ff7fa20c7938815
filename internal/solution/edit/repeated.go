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

// This file lists one mistake made again: whoever gets a row wrong gets the column wrong too.

// editsThroughout offers to move all the like bounds of a site together, to exchange its two limits, to scale its quotients back up,
// to take the other part of all its pairs, to exchange all its least and greatest, or to work out all its numbers from left to right.
// A site runs one variant at a time, so Repeats cannot join these.
func (l *lister) editsThroughout(s *site) {
	if !l.forRepairs() {
		return
	}
	changes := map[token.Token][]source.Edit{}
	var grouped, parts, extremes []source.Edit
	var limits []ast.Expr
	for n := range ast.Preorder(s.node) {
		if entry, ok := n.(*ast.IndexExpr); ok && isLiteral(entry.Index) {
			index := source.Edit{Pos: entry.Lbrack, End: entry.End()}
			index.Text = oppositeParts.Replace(l.Between(index.Pos, index.End))
			parts = append(parts, index)
		}
		if call, ok := n.(*ast.CallExpr); ok && oppositeExtremes.Replace(l.Text(call.Fun)) != l.Text(call.Fun) {
			extremes = append(extremes, replace(call.Fun, oppositeExtremes.Replace(l.Text(call.Fun))))
		}
		e, ok := n.(*ast.BinaryExpr)
		if !ok {
			continue
		}
		if right, ok := e.Y.(*ast.BinaryExpr); ok && is(l.typeOf(e), types.IsInteger) {
			grouped = append(grouped, source.Insert(e.Pos(), "("), source.Insert(right.X.End(), ")"))
		}
		switch {
		case slices.Contains(comparisons[trial.Less:], e.Op):
			changes[e.Op] = append(changes[e.Op], replaceToken(e.OpPos, e.Op, otherOperators[e.Op][0]))
			if l.Info.Types[e.Y].Value == nil {
				limits = append(limits, e.Y)
			}
		case e.Op == token.QUO && l.Info.Types[e.Y].Value != nil:
			changes[e.Op] = append(changes[e.Op], source.Insert(e.End(), "*"+l.Text(e.Y)))
		}
	}
	for _, op := range append(slices.Clip(comparisons), token.QUO) {
		if len(changes[op]) > 1 {
			l.offerTogether(s, other, changes[op]...)
		}
	}
	if quotients := changes[token.QUO]; len(quotients) > 2 { // one may be an offset within the block
		for i := range quotients {
			l.offerTogether(s, other, slices.Delete(slices.Clone(quotients), i, i+1)...)
		}
	}
	for _, ends := range [][2]token.Token{{token.GTR, token.LSS}, {token.GEQ, token.LEQ}} { // of a range
		if low, high := changes[ends[0]], changes[ends[1]]; low != nil && high != nil {
			l.offerTogether(s, swap, slices.Concat(low, high)...)
		}
	}
	if len(limits) == 2 && l.interchangeable(limits[0], limits[1]) && limits[0].End() < limits[1].Pos() { // a grid's height and width
		l.exchange(operand{site: s, mends: s.mends}, other, limits[0], limits[1])
	}
	for _, opposites := range [][]source.Edit{parts, extremes} {
		if len(opposites) > 1 {
			l.offerTogether(s, Slip, opposites...)
		}
	}
	if len(grouped) > 2 {
		l.offerTogether(s, Slip, grouped...)
	}
}

// offerTogether offers changes of one site, named for the smallest part of it that has them all.
func (l *lister) offerTogether(s *site, cost int, changes ...source.Edit) {
	var around []ast.Node
	for n := range ast.Preorder(s.node) {
		if !slices.ContainsFunc(changes, func(c source.Edit) bool { return c.Pos < n.Pos() || n.End() < c.End }) {
			around = append(around, n)
		}
	}
	l.offer(s, l.mistakeAt(s, nil, around), cost, changes...)
}

// swapsEdit offers to make one statement of each "a = b; b = a", as a search swaps twice.
func (l *lister) swapsEdit() {
	setsOne := func(set *ast.AssignStmt) bool { return len(set.Lhs) == 1 && set.Tok == token.ASSIGN }
	same := func(a, b ast.Expr) bool { return types.ExprString(a) == types.ExprString(b) }
	var changes []source.Edit
	for _, g := range l.gaps {
		first, ok := g.prev.(*ast.AssignStmt)
		second, follows := g.next.(*ast.AssignStmt)
		if !ok || !follows || !setsOne(first) || !setsOne(second) || changes != nil && changes[len(changes)-1].End == first.End() {
			continue
		}
		if a, b := first.Lhs[0], first.Rhs[0]; same(a, second.Rhs[0]) && same(b, second.Lhs[0]) {
			changes = append(changes, source.Edit{Pos: first.Pos(), End: g.next.End(), Text: fmt.Sprintf("%s, %s = %[2]s, %[1]s", l.Text(a), l.Text(b))})
		}
	}
	if changes != nil {
		l.offerPlain(judge.WrongValue, Evident, changes...)
	}
}

// InCopy reports whether e changes code that is written word for word further up.
func (list *List) InCopy(e Edit) bool {
	changed := e.turns[0].site
	return changed.node != nil && slices.ContainsFunc(list.sites, func(s *site) bool {
		return s.node != nil && s.node.End() <= changed.pos && list.Text(s.node) == list.Text(changed.node)
	})
}

// nearLines is how far apart the places of one mistake may be.
const nearLines = 3

// Repeats returns the small edits that make the same change, but for the names, in places close together:
// every pair of the smallest, and each whole row of them.
func (list *List) Repeats() (repeats [][]Edit) {
	joins := func(first, next Edit) bool {
		return list.Fset.Position(next.Pos).Line-list.Fset.Position(first.Pos).Line <= nearLines && Compatible(first, next)
	}
	for _, edits := range list.alike() {
		var row []Edit
		for i, e := range edits {
			for _, first := range edits[:i] {
				if max(first.Cost, e.Cost) <= swap && joins(first, e) {
					repeats = append(repeats, []Edit{first, e})
				}
			}
			if row = append(row, e); i+1 == len(edits) || !joins(e, edits[i+1]) {
				if len(row) > 2 || len(row) == 2 && e.Cost > swap {
					repeats = append(repeats, row)
				}
				row = nil
			}
		}
	}
	return repeats
}

// alike groups the small edits by their form, each group in the order of the source.
func (list *List) alike() (groups [][]Edit) {
	numbers := map[string]int{}
	for _, e := range list.Edits {
		if e.Cost > Slip {
			continue
		}
		changes := e.Changes()
		if len(changes) > 1 {
			continue
		}
		form := list.formOf(changes[0], e.Slight())
		if e.Slight() && e.Fact != "" && changes[0].Pos < changes[0].End { // one rule of Go explains them all
			form = e.Fact
		}
		if _, met := numbers[form]; !met {
			numbers[form], groups = len(groups), append(groups, nil)
		}
		groups[numbers[form]] = append(groups[numbers[form]], e)
	}
	for _, edits := range groups {
		slices.SortStableFunc(edits, func(a, b Edit) int { return int(a.Pos - b.Pos) })
	}
	return groups
}

// formOf writes a change with numbers for the names in what it replaces. In a slight one, which has few rivals, new names get numbers too.
func (l *lister) formOf(c source.Edit, slight bool) string {
	old := l.Between(c.Pos, c.End)
	if before, after, wraps := strings.Cut(c.Text, old); wraps && strings.HasSuffix(old, ")") { // calls differ in more than names
		return before + "…" + after
	}
	names := source.Idents(old)
	if slight {
		names = append(names, source.Idents(c.Text)...)
	}
	var form strings.Builder
	for t := range source.Tokens([]byte(old+" ; "+c.Text), 0) {
		if i := slices.Index(names, t.Literal); i >= 0 {
			t.Literal = fmt.Sprint("#", i)
		}
		form.WriteString(t.Kind.String() + t.Literal + " ")
	}
	return form.String()
}
