package gen

import (
	"slices"
	"testing"
)

func TestInitGoesWithWhatItSets(t *testing.T) {
	const table, fill = "var table []int", "func fill() int { table = []int{1}; return 0 }"
	for _, start := range []string{"func init() { fill() }", "var _ = fill()"} {
		helpers := table + "\n" + fill + "\n" + start
		if got, want := neededHelpers(helpers, "table[0]"), []string{table, fill, start}; !slices.Equal(got, want) {
			t.Errorf("code that reads the table gets %q, want %q", got, want)
		}
		if got := neededHelpers(helpers, "other"); got != nil {
			t.Errorf("other code gets %q", got)
		}
	}
}
