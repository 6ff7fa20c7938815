package diagnose_test

import (
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
)

func TestAMistakeIsNamedForWhatItsLineDoes(t *testing.T) {
	const src = `package solution
var spare int
func maxUniqueSplit(s string) int {
	best := 0
	seen := map[string]bool{}
	isNew := func(piece string) bool {
		_, known := seen[piece]
		return len(piece) > 0 && !known
	}
	var cut func(rest string)
	cut = func(rest string) {
		if rest == "" { best = max(best, len(seen)) }
		for n := 1; n <= len(rest); n++ {
			if isNew(rest[:n]) {
				seen[rest[:n]] = true
				cut(rest[n:])
				delete(seen, rest[:n])
			}
		}
	}
	cut(s)
	return best
}`
	for want, slip := range map[judge.Mistake][2]string{
		judge.StartValue:     {"best := 0", "best := 2"},
		judge.WrongCondition: {"len(piece) > 0", "len(piece) > 1"},
		judge.WrongVariable:  {"{ best = max", "{ spare = max"},
		judge.WrongUndo:      {"delete(seen, rest[:n])", "seen[rest[:n]] = false"},
	} {
		t.Run(string(want), func(t *testing.T) {
			t.Parallel()
			f := failureOf(t, "split-a-string-into-the-max-number-of-unique-substrings", strings.Replace(src, slip[0], slip[1], 1), check.ToRepair)
			if f.Repair == nil || f.Repair.Mistake != want {
				t.Errorf("got the repair %+v, want one of a %s", f.Repair, want)
			}
		})
	}
}

func TestChangesWithinACallAreNamedForItsArguments(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "n-queens-ii", `package solution
func totalNQueens(n int) int { return place(1<<n-1, 0, 0, 0) }
func place(all, cols, up, down int) (ways int) {
	if cols == all { return 1 }
	for free := all &^ (cols | up | down); free != 0; free &= free - 1 {
		bit := free & -free
		ways += place(all, cols|bit, up|bit<<1, down|bit>>1)
	}
	return ways
}`, check.ToRepair)
	if f.Repair == nil || f.Repair.Mistake != judge.WrongArgument {
		t.Errorf("got the repair %+v, want one of a %s", f.Repair, judge.WrongArgument)
	}
}
