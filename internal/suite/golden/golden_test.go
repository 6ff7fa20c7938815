package golden

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// rising returns n cases of rising size, which edit completes.
func rising(n int, edit func(i int, c *judge.Case)) []judge.Case {
	cases := make([]judge.Case, n)
	for i := range cases {
		cases[i].Args = value.Value(fmt.Sprintf(`{"n":%d}`, i))
		edit(i, &cases[i])
	}
	return cases
}

func TestSpreadKeepsTheRareOutcome(t *testing.T) {
	picked := spread(judge.Rules{Goal: judge.Exists}, rising(600, func(i int, c *judge.Case) { c.Want = value.Value(fmt.Sprint(i%20 == 19)) }))
	found := slices.DeleteFunc(slices.Clone(picked), func(c judge.Case) bool { return c.Want == "false" })
	if len(found) != 30 || len(picked) > cheapCases {
		t.Errorf("picked %d cases, %d with an answer; want all 30 of those among at most %d", len(picked), len(found), cheapCases)
	}
}

func TestSpreadReachesBothEndsWithinBudget(t *testing.T) {
	all := rising(600, func(i int, c *judge.Case) { c.Want, c.Calls = "1", i*300 })
	picked, total := spread(judge.Rules{Goal: judge.Count}, all), 0
	for _, c := range picked {
		total += cost(c)
	}
	if !slices.Contains(picked, all[0]) || !slices.Contains(picked, all[599]) || total > 2*largeBudget {
		t.Errorf("picked %v at a cost of %d; want the first and the last, for at most %d", picked, total, 2*largeBudget)
	}
}

func TestStoreStaysSmall(t *testing.T) {
	all := rising(100, func(i int, c *judge.Case) { c.Want = value.List(value.String(strings.Repeat("x", 3000))) })
	s := &spec.Spec{Examples: []spec.Listed{{Case: all[0]}}}
	stored := store(s, append(all, all[1]))
	size := len(judge.Goldens{Cases: stored}.Marshal())
	if len(stored) != 99 || size > 100<<10 || stored[0].Want == "" || stored[98].Digest == "" {
		t.Errorf("stored %d cases in %d bytes; want 99 in under 100 KB, the first readable and the last a digest", len(stored), size)
	}
}

func TestSpreadTakesAHugeTreeOnce(t *testing.T) {
	answers := func(n int) value.Value { return value.List(slices.Repeat([]value.Value{"[1,2,3]"}, n)...) }
	picked := spread(judge.Rules{Goal: judge.All}, rising(40, func(i int, c *judge.Case) { c.Calls, c.Want = 9000, answers(1000+i/20) }))
	if len(picked) != 2 || picked[0].Want == picked[1].Want {
		t.Errorf("picked %d cases, want one for each of the two numbers of answers", len(picked))
	}
}
