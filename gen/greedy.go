package gen

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"github.com/kata/kata/internal/spec"
)

const keepsFirst = "the first choice that is allowed is kept, and no other is tried"

// A greed says at which levels a search never tries a second choice.
type greed struct{ name, where, when string }

var (
	alwaysGreedy     = greed{"greedy", "", "true"}
	greedyAfterFirst = greed{"greedy-after-1", " after the first step", "kataLevel >= 1"}
)

func (g greed) apply(sl *slots) { sl.Undo += sl.giveUpIf(g.when) }

func greedyStrategies(s *spec.Spec) (all []Mutant) {
	greeds := []greed{alwaysGreedy, greedyAfterFirst}
	for step := 1; step <= 3; step++ {
		greeds = append(greeds, greed{fmt.Sprint("greedy-at-", step), fmt.Sprint(" at step ", step), fmt.Sprint("kataLevel == ", step-1)})
	}
	for step := 2; step <= 4 && !gathers(s); step++ {
		greeds = append(greeds, greed{fmt.Sprint("greedy-after-", step), fmt.Sprint(" after step ", step), fmt.Sprint("kataLevel >= ", step)})
	}
	for _, g := range greeds {
		all = append(all, strategy(g.name, keepsFirst+g.where, "", g.apply))
	}
	return all
}

// An order is a way to sort a list, with the comparison of its elements a and b.
type order struct{ name, words, compare string }

// sortedStrategies are greedy on the first list that can be sorted, in place of any order that the model gives it.
func sortedStrategies(s *spec.Spec) (all []Mutant) {
	i := slices.IndexFunc(s.Signature.Params, func(p spec.Param) bool { return len(ordersOf(s, p)) > 0 })
	if i < 0 || gathers(s) {
		return nil
	}
	p := s.Signature.Params[i]
	for _, o := range ordersOf(s, p) {
		sorting := fmt.Sprintf("%s = slices.SortedStableFunc(slices.Values(%[1]s), func(a, b %s) int { return %s })\n", p.Name, p.Type.Elem.Go, o.compare)
		for _, g := range []greed{alwaysGreedy, greedyAfterFirst} {
			all = append(all, strategy(g.name+"-"+o.name, "with a list sorted "+o.words+", "+keepsFirst+g.where, p.Name, func(sl *slots) {
				sl.State = sorting + withoutSorting(sl.State)
				g.apply(sl)
			}))
		}
	}
	return all
}

func ordersOf(s *spec.Spec, p spec.Param) (orders []order) {
	if p.Type.Kind != spec.List || p.Type.Len > 0 || p.Name == s.Result || s.Inputs[p.Name].Cols != nil {
		return nil
	}
	elem := p.Type.Elem
	if elem.Kind == spec.Int || elem.Kind == spec.Float || elem.Go == "string" {
		orders = append(orders, order{"rising", "smallest first", "cmp.Compare(a, b)"}, order{"falling", "largest first", "cmp.Compare(b, a)"})
	}
	if elem.Kind == spec.String {
		orders = append(orders, order{"shortest", "shortest first", "len(a) - len(b)"}, order{"longest", "longest first", "len(b) - len(a)"})
	}
	return orders
}

// withoutSorting takes out the plain ways of putting a copy of a list in order.
func withoutSorting(statements string) string {
	f := parseFragment(statements)
	kept := slices.DeleteFunc(f.body, func(stmt ast.Stmt) bool {
		text := f.text(stmt)
		return strings.HasPrefix(text, "slices.Sort") || strings.HasPrefix(text, "slices.Reverse(") || strings.HasPrefix(text, "sort.")
	})
	return strings.ReplaceAll(strings.Join(texts(f, kept), "\n"), "slices.Sorted(slices.Values(", "slices.Collect(slices.Values(")
}
