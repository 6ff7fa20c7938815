package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
)

func TestWithNoRepairAVariableThatNothingSetsIsNamedAndPlaced(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "word-break-ii", `package solution
func wordBreak(s string, words []string) []string {
	var sentences []string
	var scan func(rest string, taken []string)
	scan = func(rest string, taken []string) {
		for _, w := range words {
			if strings.HasPrefix(rest, w) { scan(rest[len(w):], append(taken, w)) }
		}
	}
	scan(s, nil)
	return sentences
}`, check.ToRepair)
	if want := "sentences stays as it starts: nothing is ever put into it."; f.At.Line != 6 || !f.Lead || !slices.Contains(f.Reasons, want) {
		t.Errorf("got line %d, saying %q; want a lead to line 6, and %q", f.At.Line, f.Reasons, want)
	}
}

func TestAFailureBeforeAnyHoleSaysThatSomeAreOpen(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "permutations", `package solution
func permute(nums []int) (all [][]int) {
	used := make([]bool, len(nums))
	for i := range nums {
		if used[i] { todo("make the choice") }
	}
	return all
}
func todo(what string) { panic("TODO: " + what) }`, check.ToRepair)
	if said := strings.Join(f.Reasons, " "); !strings.Contains(said, "holes of the skeleton are still open") || strings.Contains(said, "stays as it starts") {
		t.Errorf("got %q, want word of the holes, and none of what they are to fill", said)
	}
}

func TestWithNoRepairTheTestThatLetInAWrongAnswerIsALead(t *testing.T) {
	t.Parallel()
	expectFindings(t, []findingTest{
		{"of a list", "palindrome-partitioning", judge.InvalidResults, `Line 10 asks it: with s = "abca" and n = 4`, `
func partition(s string) (all [][]string) {
	mirrored := func(piece string) bool {
		return piece[0] == piece[len(piece)-1] // here
	}
	if s == "" { return [][]string{{}} }
	for n := 1; n <= len(s); n++ {
		var rests [][]string
		if mirrored(s[:n]) { rests = partition(s[n:]) }
		for _, rest := range rests { all = append(all, append([]string{s[:n]}, rest...)) }
	}
	return all
}`},
		{"of one answer", "sudoku-solver", judge.InvalidResults, "fits may leave out a rule.", sudokuSearch + `
func fits(b [][]byte, r, c int, d byte) bool {
	for i := range 9 {
		if b[r][i] == d || b[i][c] == d { return false } // here
	}
	return true
}`},
	})
}
