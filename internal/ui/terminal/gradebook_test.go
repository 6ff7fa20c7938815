package terminal

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/grade"
	"github.com/kata/kata/internal/judge"
)

func graded(student, kata string, verdict check.Verdict, score int) grade.Row {
	return grade.Row{Report: check.Report{Kata: kata, Verdict: verdict, Message: "passed"}, Student: student, Score: score}
}

func TestGradebook(t *testing.T) {
	book := grade.Book{
		{graded("王小明", "a", check.Pass, 100), graded("007", "a", check.Unjudged, 0)},
		{graded("王小明", "b", check.Fail, 45), graded("007", "b", check.Pass, 100)},
	}
	if diff := cmp.Diff("\ufeffstudent,a,b,total\n王小明,100,45,145\n'007,unjudged,100,unjudged\n", Gradebook(book)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for name, want := range map[string]string{"=A1": "'=A1", "1e5": "'1e5", "MAR-1": "'MAR-1", "true": "'true", "May Li": "May Li", "s007": "s007"} {
		if got := nameCell(name); got != want {
			t.Errorf("nameCell(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestFeedbackNamesNoPath(t *testing.T) {
	for _, verdict := range []check.Verdict{grade.Unreadable, grade.Missing, check.Unjudged} {
		r := grade.Row{Report: check.Report{Verdict: verdict, File: "/home/teacher/a.go", Message: "cannot read /home/teacher/a.go"}}
		if text := Feedback(grade.Record{r}); strings.Contains(text, "teacher") {
			t.Errorf("%s:\n%s", verdict, text)
		}
	}
}

func TestFeedbackSaysWhyStaleStateIsRightOnEveryMarkedCase(t *testing.T) {
	for _, cause := range []judge.Cause{judge.StaleState, judge.FaultyMemo} {
		r := grade.Row{Report: check.Report{Verdict: check.Fail, Cause: cause}, Marks: grade.Marks{Tried: 40, Right: 40, Constant: 3, Alone: true}}
		if text := Feedback(grade.Record{r}); !strings.Contains(text, "40 of 40 marked cases, each in a fresh process") {
			t.Errorf("%s:\n%s", cause, text)
		}
	}
}

func TestFeedbackNamesTheMistakeThatTheClassIsRankedBy(t *testing.T) {
	r := grade.Row{Source: "a.go", Report: check.Report{
		Verdict: check.Fail, Cause: judge.DuplicateResults, Mistake: judge.Cause(judge.MissingSort), Line: 7,
		Repair: check.Repair{At: []check.Line{{File: "a.go", Line: 7}}, Mends: []judge.Mistake{judge.MissingSort}},
	}}
	want := "  At or beside a.go:7, items are not in the order that is needed.\n  Read about it: kata explain missing-sort\n"
	if text := Feedback(grade.Record{r}); !strings.Contains(text, want) {
		t.Errorf("got:\n%s", text)
	}
}

func TestGradescope(t *testing.T) {
	rec := grade.Record{graded("ann", "a", check.Pass, 100), graded("ann", "b", grade.Missing, 0)}
	for unseen, visibility := range map[bool]string{false: "visible", true: "after_published"} {
		want := `{"score":100,"output":"Each kata is one test.","tests":[` +
			`{"name":"a","score":100,"max_score":100,"output":"passed","visibility":"` + visibility + `"},` +
			`{"name":"b","score":0,"max_score":100,"output":"No solution of this kata was found.","visibility":"` + visibility + `"}]}`
		if got, err := json.Marshal(Gradescope(rec, unseen)); err != nil || string(got) != want {
			t.Errorf("got %s (%v)\nwant %s", got, err, want)
		}
	}
}
