package terminal

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

var (
	rules = judge.Rules{Kata: "permutations", Func: "permute", Params: []string{"nums"}}
	files = []source.File{{Name: "solution.go", Data: []byte(
		"package solution\r\n\r\n\t\tseen[v] = true\r\n\r\n\t\twalk()\r\n\t\t\tpath = path[:len(path)-1]\r\n")}}
	asked   = Request{Kata: "46", Dir: "p", Files: []string{"my file.go"}, Flags: []string{"--file", "my file.go"}}
	pair    = judge.Case{Args: `{"nums":[1,2]}`}
	colours = regexp.MustCompile("\x1b\\[[0-9;]*m")
)

func line(n int) judge.Place { return judge.Place{File: "solution.go", Line: n} }

func TestCheck(t *testing.T) {
	tests := []struct {
		name   string
		result check.Result
		want   string
	}{
		{"pass", check.Result{Verdict: check.Pass, Cases: 12}, `
✓ permutations: 12 cases passed

  Compare with kata's own: kata solution 46
`},
		{"failure", check.Result{Verdict: check.Fail, Failure: &judge.Failure{
			Cause: judge.MissingUndo, Case: pair, Summary: "1 of 2 answers",
			Missing: []value.Value{"[2,1]"}, At: line(6), Printed: "\x1b[2J\n",
		}}, `
✗ permutations: an undo is missing or wrong                       missing-undo

  permute([1 2])   1 of 2 answers
    missing    [2 1]

  p/solution.go:6
     3 │ seen[v] = true
     5 │ walk()
     6 │     path = path[:len(path)-1]

  It printed:
    ?[2J

  See it happen: kata trace 46 --file 'my file.go' --input '{"nums":[1,2]}'
  See its prints: kata try 46 --file 'my file.go' --input '{"nums":[1,2]}'
  Read about it: kata explain missing-undo
`},
		{"finding", check.Result{Verdict: check.Fail, Failure: &judge.Failure{
			Cause: judge.MissingUndo, Case: pair, Summary: "1 of 2 answers", At: line(5),
			Remark: "seen was {} before this choice and is {1, 2} after it, so the next turn of the loop starts from there",
			Reasons: []string{
				"  before   {}", "  after    {1, 2}",
				"With seen restored here, before each turn of the loop and on each return, every case passes.",
			},
		}}, `
✗ permutations: an undo is missing or wrong                       missing-undo

  permute([1 2])   1 of 2 answers

  p/solution.go:5
     1 │ package solution
     3 │         seen[v] = true
     5 │         walk()
       ╰ seen was {} before this choice and is {1, 2} after it, so the next
         turn of the loop starts from there

    before   {}
    after    {1, 2}
  With seen restored here, before each turn of the loop and on each return,
    every case passes.
  See it happen: kata trace 46 --file 'my file.go' --input '{"nums":[1,2]}'
  Read about it: kata explain missing-undo
`},
		{"no call to trace", check.Result{Verdict: check.Fail, Failure: &judge.Failure{
			Cause: judge.Panic, Summary: "panic: no",
		}}, `
✗ permutations: the solution crashed                                     panic

  before any call: panic: no

  Read about it: kata explain panic
`},
		{"one call would not show it", check.Result{Verdict: check.Fail, Failure: &judge.Failure{
			Cause: judge.StaleState, Case: pair, After: []judge.Case{pair}, Summary: "3 answers",
			Remark: "all is never emptied",
		}}, `
✗ permutations: state is left over from an earlier call            stale-state

  permute([1 2])   3 answers
  This call is right in a fresh process, and wrong after permute([1 2]).

  all is never emptied

  Read about it: kata explain stale-state
`},
		{"nor would it for a memo that outlives its call", check.Result{Verdict: check.Fail, Failure: &judge.Failure{
			Cause: judge.FaultyMemo, Case: pair, After: []judge.Case{pair}, Summary: "3 answers",
		}}, `
✗ permutations: the memo is at fault                               faulty-memo

  permute([1 2])   3 answers
  This call is right in a fresh process, and wrong after permute([1 2]).

  Read about it: kata explain faulty-memo
`},
		{"place that a line directive made up", check.Result{Verdict: check.Fail, Failure: &judge.Failure{
			Cause: judge.Panic, Case: pair, Summary: "panic: no", At: line(99),
		}}, `
✗ permutations: the solution crashed                                     panic

  permute([1 2])   panic: no

  p/solution.go:99

  See it happen: kata trace 46 --file 'my file.go' --input '{"nums":[1,2]}'
  Read about it: kata explain panic
`},
		{"not started", check.Result{Verdict: check.NotStarted, Failure: &judge.Failure{
			Cause: judge.NotStarted, Summary: "the end condition", At: line(1),
		}}, `
○ permutations: not started                                        not-started

  p/solution.go:1
     1 │ package solution
       ╰ the next hole: the end condition

  Fill it in, then run: kata check 46 --file 'my file.go'
`},
		{"compile error", check.Result{Verdict: check.CompileError, Errors: []build.Diagnostic{
			{File: "solution.go", Line: 5, Col: 3, Message: "not enough arguments\n\thave ()"},
			{Message: "no function permute"},
		}}, `
✗ permutations: the solution does not compile                    compile-error

  p/solution.go:5:3: not enough arguments
    have ()
     5 │ walk()
  no function permute

  Mend it, then run: kata check 46 --file 'my file.go'
`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			test.result.Rules, test.result.Files = rules, files
			plain := Style{}.Check(&test.result, asked)
			if diff := cmp.Diff(filepath.FromSlash(test.want[1:]), plain); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			coloured := Style{Colour: true}.Check(&test.result, asked)
			if coloured == plain || colours.ReplaceAllString(coloured, "") != plain {
				t.Errorf("colour should add to the text and change none of it:\n%q", coloured)
			}
		})
	}
}

func TestAWatchedCheckNamesKeys(t *testing.T) {
	for want, result := range map[string]check.Result{
		"Fill it in, then save.": {Verdict: check.NotStarted, Failure: &judge.Failure{Cause: judge.NotStarted}},
		"See it happen: press t": {Verdict: check.Fail, Failure: &judge.Failure{Cause: judge.MissingResults, Case: pair}},
		"See its tree: press t":  {Verdict: check.Fail, Failure: &judge.Failure{Cause: judge.MissingResults, Case: pair}, Mode: help.Drill},
		"then the line: press h": {Verdict: check.Fail, Failure: &judge.Failure{Cause: judge.MissingResults}, Mode: help.Drill},
	} {
		result.Rules = rules
		if got := (Style{}).Check(&result, Request{Kata: "46", Watching: true}); !strings.Contains(got, want) {
			t.Errorf("the report lacks %q:\n%s", want, got)
		}
	}
}

func TestCheckFitsOneScreen(t *testing.T) {
	many := slices.Repeat([]value.Value{"[1,2,3,4,5,6,7]"}, 5000)
	long := build.Diagnostic{File: "solution.go", Line: 5, Message: strings.Repeat("x", 5000) + "\n\thave ()\n\twant (int)"}
	for _, r := range []*check.Result{
		{Verdict: check.CompileError, Errors: slices.Repeat([]build.Diagnostic{long}, 100)},
		{Verdict: check.Fail, Failure: &judge.Failure{
			Cause: judge.InvalidResults, Case: pair, At: line(6), Printed: strings.Repeat("print\n", 1000),
			Missing: many, Unexpected: many, Repeated: many,
		}},
	} {
		r.Rules, r.Files = rules, files
		if got := (Style{}).Check(r, asked); strings.Count(got, "\n") > 22 || len(got) > 2000 {
			t.Errorf("the report is too long:\n%s", got)
		}
	}
}

func TestBoardsAreDrawnSideBySide(t *testing.T) {
	got := Style{}.Check(&check.Result{
		Rules:   judge.Rules{Kata: "latin", Func: "fill", Params: []string{"board"}, Result: "board", Compare: judge.Exact},
		Verdict: check.Fail,
		Failure: &judge.Failure{
			Cause: judge.MissingResults, Got: `["12",".."]`, Notes: []string{"The first difference is at [1]."},
			Case: judge.Case{Args: `{"board":["1.",".."]}`, Want: `["12","21"]`},
		},
	}, asked)
	want := `
  fill(board)
  given    yours    want
    1 .      1 2      1 2
    . .      . .      2 1
  The first difference is at [1].
`
	if !strings.Contains(got, want) {
		t.Errorf("got:\n%s\nwant within it:%s", got, want)
	}
}

func TestFoldKeepsAValueWhole(t *testing.T) {
	for line, want := range map[string][]string{
		"the path was first [1 2 3]":  {"the path was first", "  [1 2 3]"},
		"the set is now s={1, 2, 3}":  {"the set is now", "  s={1, 2, 3}"},
		"p [1 2 3 4 5 6 7 8 9 10 11]": {"p [1 2 3 4 5 6 7 8 9 10", "  11]"},
		"an unclosed one: [1":         {"an unclosed one: [1"},
	} {
		if diff := cmp.Diff(want, fold(line, 24)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", line, diff)
		}
	}
}

func TestLongEvidenceIsFoldedAndCut(t *testing.T) {
	long := strings.Repeat("長い word \x1b[2J", 500)
	got := Style{}.Check(&check.Result{
		Rules: rules, Files: files, Verdict: check.Fail,
		Failure: &judge.Failure{Cause: judge.Panic, Case: pair, Summary: long, At: line(6), Printed: long,
			Remark: long, Reasons: append(slices.Repeat([]string{long}, 50), "The conclusion.")},
	}, asked)
	if strings.Count(got, "\n") > 30 || strings.Contains(got, "\x1b") || !strings.Contains(got, "The conclusion.") {
		t.Errorf("the report is too long, is unsafe or has lost its last note:\n%s", got)
	}
	for line := range strings.Lines(got) {
		if columns(line) > reportWidth {
			t.Errorf("too wide: %q", line)
		}
	}
}

func TestStatement(t *testing.T) {
	got := Style{}.Statement("# Title\n\n#1 is `code`\x07\n\n````go\n# kept\n```\n````\n")
	if diff := cmp.Diff("Title\n\n#1 is `code`?\n\n  # kept\n  ```\n", got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestNextQuotesForAShell(t *testing.T) {
	for word, want := range map[string]string{
		"a/b-c.go": "a/b-c.go", "解.go": "解.go", "": "''", "$(id).go": "'$(id).go'", "it's": `'it'\''s'`,
	} {
		if got := (Style{}).Next("Run", "cat", word); got != fmt.Sprintf("Run: cat %s\n", want) {
			t.Errorf("%q gives %q, want the word %s", word, got, want)
		}
	}
}

func TestColourOnlyOnATerminal(t *testing.T) {
	t.Setenv("TERM", "xterm")
	t.Setenv("NO_COLOR", "")
	null, err := os.Open(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	defer null.Close()
	if StyleFor(null).Colour || StyleFor(new(strings.Builder)).Colour {
		t.Error("colour off a terminal")
	}

	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil || runtime.GOOS != "linux" {
		t.Skip("no pseudo-terminal to be had by opening a file")
	}
	defer terminal.Close()
	if !StyleFor(terminal).Colour {
		t.Error("no colour on a terminal")
	}
	t.Setenv("NO_COLOR", "1")
	if StyleFor(terminal).Colour {
		t.Error("colour despite NO_COLOR")
	}
}

func TestAnEmptyFileIsNamedByItsPath(t *testing.T) {
	code := sources{"subsets", []source.File{{Name: "solution.go"}}}
	if got, want := code.position("solution.go", 1, 0), filepath.Join("subsets", "solution.go:1"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
