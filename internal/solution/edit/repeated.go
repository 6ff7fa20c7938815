package edit

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists one mistake made twice: whoever gets a row wrong gets the column wrong too.

// editsThroughout offers to move all the like bounds of a site together, or to scale all its quotients back up.
// A site runs one variant at a time, so Repeats cannot join these.
func (l *lister) editsThroughout(s *site) {
	if l.MaxCost <= Slip {
		return
	}
	changes := map[token.Token][]source.Edit{}
	for n := range ast.Preorder(s.node) {
		switch e, ok := n.(*ast.BinaryExpr); {
		case ok && slices.Contains(comparisons[trial.Less:], e.Op):
			changes[e.Op] = append(changes[e.Op], replaceToken(e.OpPos, e.Op, otherOperators[e.Op][0]))
		case ok && e.Op == token.QUO && l.Info.Types[e.Y].Value != nil:
			changes[e.Op] = append(changes[e.Op], source.Insert(e.End(), "*"+l.Text(e.Y)))
		}
	}
	for _, op := range append(slices.Clip(comparisons), token.QUO) {
		if len(changes[op]) > 1 {
			l.offer(s, s.mends, other, changes[op]...)
		}
	}
}

// Repeats returns the pairs of the smallest edits that make the same change, but for the names, in two places close together.
func (list *List) Repeats(code *source.Package) (pairs [][]Edit) {
	const near = 3 // lines
	line := func(e Edit) int { return code.Fset.Position(e.Pos).Line }
	alike := map[string][]Edit{}
	for _, e := range list.Edits {
		changes := e.Changes()
		if len(changes) > 1 || e.Cost > swap {
			continue
		}
		form := formOf(code, changes[0])
		for _, first := range alike[form] {
			if max(line(e)-line(first), line(first)-line(e)) <= near && Compatible(first, e) {
				pairs = append(pairs, []Edit{first, e})
			}
		}
		alike[form] = append(alike[form], e)
	}
	return pairs
}

// formOf writes a change with numbers for the names in what it replaces.
func formOf(code *source.Package, c source.Edit) string {
	old := string(code.Files[code.FileOf(c.Pos)].Data[code.Offset(c.Pos):code.Offset(c.End)])
	names := source.Idents(old)
	var form strings.Builder
	for t := range source.Tokens([]byte(old+" ; "+c.Text), 0) {
		if i := slices.Index(names, t.Literal); i >= 0 {
			t.Literal = fmt.Sprint("#", i)
		}
		form.WriteString(t.Kind.String() + t.Literal + " ")
	}
	return form.String()
}
