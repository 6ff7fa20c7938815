package terminal

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/grade"
	"github.com/kata/kata/internal/judge"
)

func TestGradesCSVKeepsCellsText(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1.go": "'=1+1.go", "+1": "'+1", "-1": "'-1", "@A1": "'@A1", "\tx": "'\tx", "\rx": "'\rx", "  =1": "'  =1", "＝1": "'＝1",
		"a-b=c.go": "a-b=c.go", "a,\"b\"\n=c": "a,\"b\"\n=c",
	} {
		text := GradesCSV(grade.Book{{{Report: check.Report{File: name, Verdict: check.CompileError, Line: 3, Message: "=A1"}, Source: name, Student: name}}})
		records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff([][]string{{want, "compile-error", "", "3", "", "'=A1", want, "", want, "0"}}, records[1:]); diff != "" {
			t.Errorf("%q (-want +got):\n%s", name, diff)
		}
	}
}

func TestGradesKeepTheMarksInANarrowWindow(t *testing.T) {
	rows := []grade.Row{
		{Report: check.Report{File: "class/a.go", Verdict: check.Pass, Message: "passed"}, Student: "a", Score: 100},
		{Report: check.Report{File: "class/b.go", Verdict: check.Fail, Cause: judge.Panic, Line: 7, Message: "index out of range"}, Student: "b", Score: 45},
	}
	in := func(width int) string { return Style{window: func() int { return width }}.Grades(rows) }
	want := `STUDENT  SCORE  VERDICT  CAUSE  LINE  MESSAGE
a        100    pass                  passed
b        45     fail     panic  7     index out o…
`
	if diff := cmp.Diff(want, in(50)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(Style{}.Grades(rows), in(80)); diff != "" {
		t.Errorf("where the table fits (-whole +got):\n%s", diff)
	}
}

func TestGrades(t *testing.T) {
	rows := []grade.Row{
		{Report: check.Report{File: "小明.go", Verdict: check.Pass, Message: "passed"}, Student: "小明", Score: 100},
		{Report: check.Report{File: "b.go", Verdict: check.Fail, Cause: judge.AliasedPath, Line: 7, Input: `{"n":1}`, Message: "two\nlines"}, Source: "b.go", Student: "b", Score: 45},
		{Report: check.Report{File: "c", Verdict: check.Fail, Cause: judge.Panic, Line: 2, Message: "oh"}, Source: "x.go"},
		{Report: check.Report{File: "\x1b[2J", Verdict: check.Fail, Cause: judge.Panic, Message: "oh"}},
	}
	want := `FILE       VERDICT  CAUSE         LINE    INPUT    MESSAGE    STUDENT  SCORE
小明.go    pass                                    passed     小明     100
b.go       fail     aliased-path  7       {"n":1}  two lines  b        45
c          fail     panic         x.go:2           oh                  0
"\x1b[2J"  fail     panic                          oh                  0
4 submissions: 1 pass, 3 fail.

Commonest mistakes
  2  panic         the solution crashed
  1  aliased-path  a slice or a map is overwritten while in use

To go through the first in class: kata explain panic
`
	if diff := cmp.Diff(want, Style{}.Grades(rows)+Style{}.GradeSummary(rows)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
