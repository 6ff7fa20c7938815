package edit

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge"
)

// This file lists what a table of choices may lack.

var oppositeWays = strings.NewReplacer("U", "D", "D", "U", "L", "R", "R", "L")

// twinRows offers to add to a table of steps those that are the opposites of others.
func (l *lister) twinRows(o operand, table *ast.CompositeLit) {
	var rows, opposites []string
	for _, element := range table.Elts {
		row, ok := element.(*ast.CompositeLit)
		if !ok || row.Type != nil || len(row.Elts) < 2 || len(row.Elts) > 3 {
			return
		}
		var parts, reversed []string
		for _, part := range row.Elts {
			opposite, ok := l.oppositeStep(part)
			if !ok {
				return
			}
			parts, reversed = append(parts, l.Text(part)), append(reversed, opposite)
		}
		rows, opposites = append(rows, "{"+strings.Join(parts, ", ")+"}"), append(opposites, "{"+strings.Join(reversed, ", ")+"}")
	}
	l.addItems(o, table, slices.DeleteFunc(opposites, func(row string) bool { return slices.Contains(rows, row) }))
}

// oppositeStep turns round a constant distance, or the letter of a direction.
func (l *lister) oppositeStep(e ast.Expr) (text string, ok bool) {
	if letter, ok := e.(*ast.BasicLit); ok && letter.Kind != token.INT {
		return oppositeWays.Replace(letter.Value), len(letter.Value) == len(`"U"`)
	}
	k, ok := l.constantOf(e)
	return strconv.Itoa(-k), ok
}

// twinItems offers to add to a list its items with the operands the other way round.
// Which calls care for the order is not known, so the twin of each is an edit of its own.
func (l *lister) twinItems(o operand, list *ast.CompositeLit) {
	var items, missing, calls []string
	for _, item := range list.Elts {
		items = append(items, l.Text(item))
	}
	paired := false
	for _, item := range list.Elts {
		twin, to := "", &missing
		if e, ok := item.(*ast.BinaryExpr); ok && (e.Op == token.SUB || e.Op == token.QUO) {
			twin = l.copyOf(e, replace(e.X, l.Text(e.Y)), replace(e.Y, l.Text(e.X)))
		} else if vars := l.varsIn(item); len(vars) == 2 && l.callsOwn(item) {
			twin, to = l.copyOf(item, l.exchanged(vars[0], vars[1], item)...), &calls
		}
		if slices.Contains(items, twin) {
			paired = true
		} else if twin != "" {
			*to = append(*to, twin)
		}
	}
	first := len(l.edits)
	l.addItems(o, list, missing)
	for _, twin := range calls {
		l.addItems(o, list, []string{twin})
	}
	for i := first; paired && i < len(l.edits); i++ { // the writer knew that both orders are needed
		l.edits[i].Cost = Evident
	}
}

func (l *lister) addItems(o operand, list *ast.CompositeLit, items []string) {
	if len(items) > 0 {
		last := list.Elts[len(list.Elts)-1]
		l.offer(o.site, judge.MissingBranch, min(1+2*len(items), Slip+1), replace(last, l.Text(last)+", "+strings.Join(items, ", ")))
	}
}
