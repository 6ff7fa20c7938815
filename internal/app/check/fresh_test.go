package check_test

import (
	"strings"
	"testing"
	"time"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
)

// picks returns a solution of the kata picks, with a flaw that may spoil the right answers in found.
func picks(flaw string) string {
	return `var spoiled bool
func picks(nums []int, k int) [][]int {
	found := choose(nums, k)
	` + flaw + `
	return found
}
func choose(nums []int, k int) (found [][]int) {
	if k == 0 {
		return [][]int{{}}
	}
	for i, n := range nums {
		for _, rest := range choose(nums[i+1:], k-1) {
			found = append(found, append([]int{n}, rest...))
		}
	}
	return found
}`
}

func checkFresh(t *testing.T, c check.Checker, text string) *check.Result {
	t.Helper()
	c.Fresh = check.Draw{N: 60, Seed: 1}
	r, err := c.Check(t.Context(), files(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Drawn inputs have 6 or more numbers from 20 up, so each of these inputs comes from shrinking.
func TestFreshShrinks(t *testing.T) {
	tests := []struct {
		name, flaw string
		cause      judge.Cause
		input      value.Value
	}{
		{"to the edge of the limits", "if len(nums) > 2 { return nil }",
			judge.MissingResults, `{"nums":[3,4,5],"k":1}`},
		{"no further than where allows", "if k == 4 { return append(found, nil) }",
			judge.InvalidResults, `{"nums":[3,4,5,6],"k":4}`},
		{"not into another symptom", "if len(nums) > 4 { return append(found, found[0]) } else if len(nums) > 2 { return nil }",
			judge.DuplicateResults, `{"nums":[3,4,5,6,7],"k":1}`},
		{"not into another panic", "if len(nums) > 4 { panic(1) }\nif len(nums) > 2 { panic(2) }",
			judge.Panic, `{"nums":[3,4,5,6,7],"k":1}`},
		{"an exit", "if len(nums) > 2 { os.Exit(1) }",
			judge.Panic, `{"nums":[3,4,5],"k":1}`},
		{"from an answer held as a digest", "if len(nums) > 11 && k > 3 && len(found) > 400 { found[0] = found[1] }",
			judge.DuplicateResults, `{"nums":[3,4,5,6,7,8,9,10,11,12,13,14],"k":4}`},
		{"after the call that leaves state", "if spoiled { return nil }; spoiled = len(nums) > 5",
			judge.StaleState, `{"nums":[3],"k":1}`},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			c := checker(t, "picks")
			c.Depth = check.ToVerdict
			r := checkFresh(t, c, picks(tt.flaw))
			if r.Verdict != check.Fail || r.Fresh.ShrunkFrom == "" {
				t.Fatalf("got %s, with %+v; want a shrunk failure", r.Message(), r.Fresh)
			}
			if f := r.Failure; f.Cause != tt.cause || f.Case.Args != tt.input && !r.Fresh.CutShort {
				t.Errorf("got %s on %s, want %s on %s", f.Cause, f.Case.Args, tt.cause, tt.input)
			}
		})
	}
}

func TestFreshRunawayIsShrunkForAShortWhile(t *testing.T) {
	c := checker(t, "picks")
	c.Depth, c.Limit = check.ToVerdict, 500*time.Millisecond
	r := checkFresh(t, c, picks("for len(nums) > 2 { time.Sleep(time.Second) }"))
	if r.Verdict != check.Fail || r.Failure.Cause != judge.EndlessLoop || !r.Fresh.CutShort || r.Fresh.ShrunkFrom == "" {
		t.Errorf("got %s, with %+v; want an endless loop, partly shrunk", r.Message(), r.Fresh)
	}
}

func TestFreshFailureIsDiagnosed(t *testing.T) {
	r := checkFresh(t, checker(t, "picks"), `func picks(nums []int, k int) (found [][]int) {
	var walk func(start int, path []int)
	walk = func(start int, path []int) {
		if len(path) == k {
			found = append(found, path)
			return
		}
		for i := start; i < len(nums); i++ {
			walk(i+1, append(path, nums[i]))
		}
	}
	walk(0, nil)
	return found
}`)
	if f := r.Failure; f == nil || f.Cause != judge.AliasedPath || f.At.Line != 5 || r.Fresh.Judged == 0 {
		t.Errorf("got %s, want aliased-path at line 5 on a fresh input", r.Message())
	}
}

func TestFreshPass(t *testing.T) {
	for _, tt := range []struct{ kata, text, want string }{
		{"picks", picks(""), "passed 1 case and 60 fresh inputs"},
		{"bits", "func bits(n int) []string { return all(n) }" + all, "passed 2 cases; this kata has nothing to draw inputs from"},
	} {
		if got := checkFresh(t, checker(t, tt.kata), tt.text).Message(); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.kata, got, tt.want)
		}
	}
}

func TestSmallestFailingCaseIsReported(t *testing.T) {
	c := checker(t, "picks")
	c.Depth = check.ToVerdict
	c.Goldens.Cases = []judge.Case{
		{Args: `{"nums":[3,4,5],"k":3}`, Want: `[[3,4,5]]`},
		{Args: `{"nums":[50],"k":1}`, Want: `[[50]]`},
		{Args: `{"nums":[9],"k":1}`, Want: `[[9]]`},
		{Args: `{"nums":[3],"k":1}`, Want: `[[3]]`},
	}
	r := checkFresh(t, c, picks("if len(nums) > 1 || nums[0] > 3 { return nil }"))
	if !strings.Contains(r.Message(), "picks([9], 1)") || r.Fresh.Judged != 0 {
		t.Errorf("got %s after %d fresh inputs, want a failure on picks([9], 1) before any", r.Message(), r.Fresh.Judged)
	}
}
