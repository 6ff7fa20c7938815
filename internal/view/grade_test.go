package view

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/grade"
	"github.com/kata/kata/internal/judge"
)

func TestGradesCSVKeepsCellsText(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1.go": "'=1+1.go", "+1": "'+1", "-1": "'-1", "@A1": "'@A1", "\tx": "'\tx", "\rx": "'\rx", "  =1": "'  =1", "＝1": "'＝1",
		"a-b=c.go": "a-b=c.go", "a,\"b\"\n=c": "a,\"b\"\n=c",
	} {
		text := GradesCSV([]grade.Row{{File: name, Verdict: check.CompileError, Source: name, Line: 3, Message: "=A1"}})
		records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff([][]string{{want, "compile-error", "", "3", "", "'=A1", want}}, records[1:]); diff != "" {
			t.Errorf("%q (-want +got):\n%s", name, diff)
		}
	}
}

func TestGrades(t *testing.T) {
	rows := []grade.Row{
		{File: "小明.go", Verdict: check.Pass, Message: "passed"},
		{File: "b.go", Verdict: check.Fail, Cause: judge.AliasedPath, Source: "b.go", Line: 7, Input: `{"n":1}`, Message: "two\nlines"},
		{File: "c", Verdict: check.Fail, Cause: judge.Panic, Source: "x.go", Line: 2, Message: "oh"},
		{File: "\x1b[2J", Verdict: check.Fail, Cause: judge.Panic, Message: "oh"},
	}
	want := `FILE       VERDICT  CAUSE         LINE    INPUT    MESSAGE
小明.go    pass                                    passed
b.go       fail     aliased-path  7       {"n":1}  two lines
c          fail     panic         x.go:2           oh
"\x1b[2J"  fail     panic                          oh
4 submissions: 1 pass, 3 fail.

Commonest mistakes
  2  panic         the solution crashed
  1  aliased-path  recorded answers were overwritten

To go through the first in class: kata explain panic
`
	if diff := cmp.Diff(want, Style{}.Grades(rows)+Style{}.GradeSummary(rows)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
