package grade

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
)

// multiples returns cases whose answer is n for a multiple of 4, and otherwise empty.
func multiples(from, to int) (cases []judge.Case) {
	for n := from; n <= to; n++ {
		c := judge.Case{Args: value.Value(fmt.Sprintf(`{"n":%d}`, n)), Want: "[]"}
		if n%4 == 0 {
			c.Want = value.Value(fmt.Sprintf(`[["%d"]]`, n))
		}
		cases = append(cases, c)
	}
	return cases
}

func TestScores(t *testing.T) {
	// There are 40 unseen cases, and a constant is right on 30.
	for _, test := range []struct {
		name, fault string
		want        int
	}{
		{"right", "", 100},
		{"constant", "return nil", 0},
		{"table of the visible answers", "if n > 21 { return nil }", 0},
		{"table that is slow on the rest", "if n > 21 { spin(60) }", 0},
		{"one wrong answer", "if n == 24 { return nil }", 81},
		{"two panics", "if n == 24 || n == 25 { panic(n) }", 72},
		{"one exit", "if n == 24 { os.Exit(0) }", 81},
		{"wrong on a visible case only", "if n == 4 { return nil }", 90},
		{"slow", "if n > 50 { spin(60) }", 70},
		{"state left over", "if calls++; calls > 1 { return nil }", 90},
		{"does not compile", "oops", 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			g := grader(t, map[string]string{"a.go": `var calls int
func spin(n int) int { if n < 2 { return n }; return spin(n-1) + spin(n-2) }
func solveNQueens(n int) [][]string {
	if n == 1 { return [][]string{{"Q"}} }
	` + test.fault + `
	if n%4 != 0 { return nil }
	return [][]string{{fmt.Sprint(n)}}
}`})
			g.Checker.Goldens.Cases, g.Unseen, g.Checker.Limit = multiples(2, 21), multiples(22, 61), 300*time.Millisecond
			rows, lines := grade(t, g, "a.go")
			if rows[0].Score != test.want {
				t.Errorf("score %d from %+v, want %d: %s", rows[0].Score, rows[0].Marks, test.want, lines)
			}
			if stale := rows[0].Cause == judge.StaleState; rows[0].Marks.Alone != stale {
				t.Errorf("%s has the marks %+v; only state left over is marked in fresh processes", rows[0].Cause, rows[0].Marks)
			}
		})
	}
}

func TestAConstantThatIsOftenValidEarnsNothing(t *testing.T) {
	tally := newTally(judge.Rules{Compare: judge.AnyValid})
	for i, want := range []value.Value{"[1]", "[2]", "[3]", "[4]"} {
		tally.add(judge.Case{Want: want}, "[9]", i > 0)
	}
	if got := tally.total.score(); got != 0 {
		t.Errorf("score %d from %+v, want 0", got, tally.total)
	}
}

func TestFeedbackFilesAreSafeAndDistinct(t *testing.T) {
	var rows []Row
	want := map[string]string{}
	for _, pair := range [][2]string{
		{"Ann Lee", "Ann-Lee"}, {"ann/lee", "ann-lee-2"}, {"../../up", "up"}, {"王小明", "王小明"}, {"..", "student"}, {"NUL", "studentNUL"},
	} {
		rows, want[pair[1]+".txt"] = append(rows, Row{Report: check.Report{Verdict: Missing}, Student: pair[0]}), pair[0]
	}
	dir := t.TempDir()
	if err := (Book{rows}).WriteFeedback(dir, Record.Student); err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		text, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		got[entry.Name()] = string(text)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
