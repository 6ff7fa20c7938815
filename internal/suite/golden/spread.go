package golden

import (
	"cmp"
	"slices"

	"github.com/kata/kata/internal/judge"
)

// A learner waits for the whole suite after every save, so most cases are cheap
// and a few large ones share a budget. The unit of cost is one call of the model.
const (
	cheapCases  = 110
	cheapCost   = 4000
	largeCases  = 8
	largeBudget = 300_000
)

// cost counts in the handling of a case's text, where an argument weighs most: it is always stored.
func cost(c judge.Case) int { return c.Calls + len(c.Want)/2 + len(c.Args)*8 }

// spread picks from a pool that is small first: densely at the small end, evenly
// above it, and with both outcomes, however rare one of them is.
func spread(rules judge.Rules, pool []judge.Case) []judge.Case {
	var found, barren, largeFound, largeBarren []judge.Case
	for _, c := range pool {
		switch nothing, large := rules.Nothing(c.Args, c.Want), cost(c) > cheapCost; {
		case nothing && large:
			largeBarren = append(largeBarren, c)
		case nothing:
			barren = append(barren, c)
		case large:
			largeFound = append(largeFound, c)
		default:
			found = append(found, c)
		}
	}
	share := barrenShare(rules)
	barren = denseThenEven(barren, cheapCases/share)
	found = denseThenEven(found, cheapCases-len(barren))
	// Where few cases are cheap, large ones make up the number.
	more := max(0, cheapCases/2-len(found)-len(barren))
	return slices.Concat(found, barren,
		affordable(largeFound, largeCases+more, largeBudget), affordable(largeBarren, (largeCases+more)/share, largeBudget/share))
}

func denseThenEven(cases []judge.Case, n int) []judge.Case {
	if len(cases) <= n {
		return cases
	}
	return slices.Concat(cases[:n/3], evenly(cases[n/3:], n-n/3))
}

// evenly returns n cases at equal distances, from the last one down.
func evenly(cases []judge.Case, n int) (picked []judge.Case) {
	n = min(n, len(cases))
	for i := range n {
		picked = append(picked, cases[len(cases)-1-i*len(cases)/n])
	}
	return picked
}

// affordable always takes the costliest case, where faults of size show, and then up to n that the budget pays for.
func affordable(cases []judge.Case, n, budget int) []judge.Case {
	if len(cases) == 0 {
		return nil
	}
	picked := []judge.Case{slices.MaxFunc(cases, func(a, b judge.Case) int { return cmp.Compare(cost(a), cost(b)) })}
	budget -= min(cost(picked[0]), budget/2)
	for _, c := range evenly(cases, n) {
		if cost(c) <= budget && !slices.ContainsFunc(picked, func(p judge.Case) bool { return alike(p, c) }) {
			picked, budget = append(picked, c), budget-cost(c)
		}
	}
	return picked
}

// alike reports whether two cases have very many answers and, to go by their counts, the same tree.
func alike(a, b judge.Case) bool {
	return a.Calls == b.Calls && len(a.Want) > inlineAnswer && len(a.Want.Items()) == len(b.Want.Items())
}
