package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists what a table of choices may lack, or have in the wrong order.

const ways = "UDLR"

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

// relabelings offers every other order of the letters of the four directions, where one table or text has them all: they may not match the steps.
func (l *lister) relabelings(o operand) {
	table := o.e
	if name, ok := table.(*ast.Ident); ok { // a constant is switched where it is used, and changed where it is declared
		table = l.soleUseOf(name)
	} else if _, ok := table.(*ast.CompositeLit); !ok && !isLiteral(table) {
		return
	}
	if table == nil {
		return
	}
	var letters []*ast.BasicLit
	spelt := ""
	for literal := range source.All[*ast.BasicLit](table) {
		if literal.Kind != token.INT {
			letters, spelt = append(letters, literal), spelt+strings.Trim(literal.Value, "'\"`")
		}
	}
	if len(spelt) != len(ways) || strings.Trim(ways, spelt) != "" {
		return
	}
	for _, order := range orders(ways) {
		relabel := strings.NewReplacer(spelt[:1], order[:1], spelt[1:2], order[1:2], spelt[2:3], order[2:3], spelt[3:], order[3:])
		var changes []source.Edit
		for _, literal := range letters {
			if other := relabel.Replace(literal.Value); other != literal.Value {
				changes = append(changes, replace(literal, other))
			}
		}
		if changes != nil {
			l.offerAs(l.variant(o.site, replace(o.e, l.copyOf(table, changes...))), judge.WrongValue, Slip+1, changes[0].Pos, changes...)
		}
	}
}

// soleUseOf returns the value of the constant that name stands for, or nil if it is none or is used elsewhere too.
func (l *lister) soleUseOf(name *ast.Ident) ast.Expr {
	if c, ok := l.Info.Uses[name].(*types.Const); ok && is(c.Type(), types.IsString) && len(l.usesOf(c)) == 1 {
		for _, s := range source.Every[*ast.ValueSpec](l.Package) {
			if len(s.Values) == 1 && s.Pos() == c.Pos() {
				return s.Values[0]
			}
		}
	}
	return nil
}

// orders returns each order of some letters.
func orders(letters string) (all []string) {
	if letters == "" {
		return []string{""}
	}
	for i := range letters {
		for _, rest := range orders(letters[:i] + letters[i+1:]) {
			all = append(all, letters[i:i+1]+rest)
		}
	}
	return all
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
