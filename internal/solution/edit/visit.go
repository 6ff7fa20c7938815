package edit

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists what keeps a search from coming to the same item or square again.

// pathTests returns, for each path in a search's scope and each choice that has just come into it, the tests of
// whether the path has that choice already, and whether it would put the path out of order and so make it a second time.
func (l *lister) pathTests(sc *scope, declared []*types.Var) (terms []term) {
	if !l.recursesIn(l.fn, l.fn.body) {
		return nil
	}
	for _, path := range sc.terms {
		list, ok := path.typ.Underlying().(*types.Slice)
		if !ok || path.rank > 0 || !is(list.Elem(), types.IsOrdered) || !l.mayBePath(path) {
			continue
		}
		for _, item := range sc.like(list.Elem(), 2) {
			isEntry := strings.HasSuffix(item.text, "]") && !strings.HasPrefix(item.text, path.text+"[")
			if !item.namesAny(declared) || !isEntry && (item.variable == nil || item.variable.Kind() != types.LocalVar) {
				continue
			}
			add := func(rank, prec int, format string) {
				text := fmt.Sprintf(format, path.text, item.text, fitted(path.text, path.prec, token.HighestPrec))
				terms = append(terms, term{text: text, typ: types.Typ[types.Bool], prec: prec, vars: slices.Concat(path.vars, item.vars), rank: rank, borrowed: true})
			}
			add(3, token.HighestPrec, "slices.Contains(%[1]s, %[2]s)") // with a break it keeps an order too, but obscurely
			add(1, token.LAND.Precedence(), "len(%[1]s) > 0 && %[2]s < %[3]s[len(%[1]s)-1]")
			add(1, token.LAND.Precedence(), "len(%[1]s) > 0 && %[2]s <= %[3]s[len(%[1]s)-1]")
		}
	}
	return terms
}

// pathEnds returns the last number of each path in a scope.
func (l *lister) pathEnds(sc *scope) (ends []*term) {
	for _, path := range sc.like(types.NewSlice(types.Typ[types.Int]), 0) {
		if path.variable != nil && l.mayBePath(path) {
			ends = append(ends, &term{text: fmt.Sprintf("%s[len(%[1]s)-1]", path.text), vars: path.vars})
		}
	}
	return ends
}

// mayBePath reports whether the solution adds single items to lists of the type of t, and t is not named like a part of the input.
func (l *lister) mayBePath(t *term) bool {
	entry, ok := l.Types.Scope().Lookup(l.Entry).(*types.Func)
	if ok && t.variable != nil && slices.Contains((&function{Signature: entry.Signature()}).paramNames(), t.variable.Name()) {
		return false
	}
	return slices.ContainsFunc(l.grown, func(grown types.Type) bool { return types.Identical(grown, t.typ) })
}

// squareMarks offers, in a search that reads a grid and never writes to it, to blank its own square, for good or until it returns.
// The square is one that it names itself, or the one at two neighbouring parameters, since a helper may do the reading.
func (l *lister) squareMarks(g gap, offer func(judge.Mistake, int, string)) {
	call := l.firstRecursing(g.fn, g.after)
	if call < 0 || !slices.Contains(g.fn.body.List, g.next) || l.firstRecursing(g.fn, g.before) >= 0 {
		return
	}
	for _, grid := range g.scope.terms {
		rows, ok := grid.typ.Underlying().(*types.Slice)
		if !ok || grid.variable == nil || !isSlice(rows.Elem()) || l.writesSquares(grid.typ) {
			continue
		}
		mark := source.Core(rows.Elem()).(*types.Slice).Elem()
		if !is(mark, types.IsInteger) {
			continue
		}
		early := min(call, 1) // people mark just before they go on
		for _, square := range l.squares(g, grid) {
			for _, blank := range append([]string{"0"}, l.blanks(mark)...) {
				offer(judge.MissingStatement, Slip+1+early, square+" = "+blank)
				offer(judge.MissingStatement, larger+early, fmt.Sprintf("defer func(was %s) { %s = was }(%[2]s)\n%[2]s = %s", l.spell(mark), square, blank))
			}
		}
	}
}

func (l *lister) squares(g gap, grid *term) (all []string) {
	for _, entry := range l.lookups {
		if row, ok := entry.X.(*ast.IndexExpr); ok && l.Text(row.X) == grid.text && source.Encloses(g.fn.body, entry.Pos()) {
			all = append(all, l.Text(entry))
		}
	}
	params := slices.Collect(g.fn.Params().Variables())
	for i := 1; i < len(params); i++ {
		if a, b := params[i-1], params[i]; a.Type() == types.Typ[types.Int] && b.Type() == a.Type() {
			all = append(all, fmt.Sprintf("%s[%s][%s]", grid.text, a.Name(), b.Name()), fmt.Sprintf("%s[%s][%s]", grid.text, b.Name(), a.Name()))
		}
	}
	return all
}

// writesSquares reports whether the solution sets a square of any grid of type t.
func (l *lister) writesSquares(t types.Type) bool {
	return slices.ContainsFunc(l.functions, func(fn *function) bool {
		return slices.ContainsFunc(targetsIn(fn.body), func(target ast.Expr) bool {
			square, ok := target.(*ast.IndexExpr)
			if !ok {
				return false
			}
			row, ok := square.X.(*ast.IndexExpr)
			return ok && types.Identical(l.typeOf(row.X), t)
		})
	})
}
