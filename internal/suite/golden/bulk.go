package golden

import (
	"cmp"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
)

// bulkBudget is the cost that all the cheap cases beyond the spread share.
const bulkBudget = 1_300_000

func isCheap(c judge.Case) bool { return cost(c) <= cheapCost }

// balanced returns n of cases, from all along them. Those with no answer get half at most, unless the others run out.
func balanced(rules judge.Rules, cases []judge.Case, n int) []judge.Case {
	found := keep(cases, func(c judge.Case) bool { return !rules.Nothing(c.Args, c.Want) })
	barren := keep(cases, func(c judge.Case) bool { return rules.Nothing(c.Args, c.Want) })
	found = evenly(found, n-min(len(barren), n/barrenShare(rules)))
	return slices.Concat(found, evenly(barren, n-len(found)))
}

// barrenShare is one in how many cases should have no answer.
func barrenShare(rules judge.Rules) int {
	if rules.Goal.Single() {
		return 2
	}
	return 6
}

// cheapest returns as many of cases as the budget pays for.
func cheapest(cases []judge.Case, budget int) []judge.Case {
	cases = slices.SortedStableFunc(slices.Values(cases), func(a, b judge.Case) int { return cmp.Compare(cost(a), cost(b)) })
	for i, c := range cases {
		if budget -= cost(c); budget < 0 {
			return cases[:i]
		}
	}
	return cases
}

func keep(cases []judge.Case, wanted func(judge.Case) bool) []judge.Case {
	return slices.DeleteFunc(slices.Clone(cases), func(c judge.Case) bool { return !wanted(c) })
}

// distinct returns cases with none twice or among known.
func distinct(cases, known []judge.Case) []judge.Case {
	seen := map[value.Value]bool{}
	for _, c := range known {
		seen[c.Args] = true
	}
	return keep(cases, func(c judge.Case) bool {
		repeated := seen[c.Args]
		seen[c.Args] = true
		return !repeated
	})
}
