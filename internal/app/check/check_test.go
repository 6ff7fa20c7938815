package check_test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// all solves the kata bits. The tests' solutions spoil its result.
const all = `
func all(n int) (found []string) {
	for i := range 1 << n {
		found = append(found, fmt.Sprintf("%0*b", n, i))
	}
	return found
}`

// checker returns the Checker of a kata in testdata. For bits, it has a further case that is only a digest.
func checker(tb testing.TB, id string) check.Checker {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + id + ".yaml")
	if err != nil {
		tb.Fatal(err)
	}
	s, err := spec.Load(id+".yaml", data)
	if err != nil {
		tb.Fatal(err)
	}
	c := check.Checker{Spec: s, Tools: build.New()}
	if id == "bits" {
		c.Goldens.Cases = []judge.Case{s.Rules().Condense(judge.Case{Args: `{"n":2}`, Want: `["00","01","10","11"]`})}
	}
	return c
}

func files(text string) []source.File { return []source.File{{Name: "mine.go", Data: []byte(text)}} }

func TestCheck(t *testing.T) {
	tests := []struct{ name, kata, text, want string }{
		{"pass", "bits", "func bits(n int) []string { return all(n) }" + all,
			`{"kata":"bits","verdict":"pass","message":"passed 2 cases","cases":2}`},
		{"a program with clashing names", "bits",
			"package main\nimport \"fmt\"\nvar worker, any, KataServe0 int\nfunc main() { panic(0) }\nfunc bits(n int) []string { return all(n) }" + all,
			`{"kata":"bits","verdict":"pass","message":"passed 2 cases","cases":2}`},
		{"compile error", "bits", "func bits(n int) []string { return }\nvar _ = x",
			`{"kata":"bits","verdict":"compile-error","file":"mine.go","line":1,"column":29,"cases":2,
			"message":"mine.go:1:29: not enough return values; have (); want ([]string) (and 1 more error)",
			"errors":[{"file":"mine.go","line":1,"column":29,"message":"not enough return values\n\thave ()\n\twant ([]string)"},
			{"file":"mine.go","line":2,"column":9,"message":"undefined: x"}]}`},
		{"empty file", "bits", "",
			`{"kata":"bits","verdict":"compile-error","file":"mine.go","line":1,"column":9,"cases":2,
			"message":"mine.go:1:9: there is no function bits; want func bits(n int) []string",
			"errors":[{"file":"mine.go","line":1,"column":9,"message":"there is no function bits\n\twant func bits(n int) []string"}]}`},
		{"not started", "bits", "package solution\nfunc bits(n int) []string {\npanic(\"TODO: the search\") }",
			`{"kata":"bits","verdict":"not-started","file":"mine.go","line":3,"column":1,"cases":2,"message":"not started: the next hole is at mine.go:3: the search"}`},
		{"panic", "bits", "func bits(n int) []string {\nfmt.Print(n)\npanic(\"no\") }",
			`{"kata":"bits","verdict":"fail","cause":"panic","file":"mine.go","line":3,"column":1,"input":{"n":1},"cases":2,
			"message":"the solution crashed: bits(1): panic: no","want":["0","1"],"printed":"1"}`},
		{"panic in init", "bits", "func bits(n int) []string { return nil }\nfunc init() { panic(\"no\") }",
			`{"kata":"bits","verdict":"fail","cause":"panic","file":"mine.go","line":2,"column":1,"cases":2,"message":"the solution crashed: before any call: panic: no"}`},
		{"answers behind a digest are named", "bits", `func bits(n int) []string { return append(all(n)[:2], []string{"", "2"}[1:n]...) }` + all,
			`{"kata":"bits","verdict":"fail","cause":"invalid-results","input":{"n":2},"cases":2,
			"message":"an answer is wrong: bits(2): 3 answers; want 4","got":["00","01","2"],"want":["00","01","10","11"],
			"missing":{"count":2,"first":["10","11"]},"unexpected":{"count":1,"first":["2"]}}`},
		{"stale state behind a digest", "bits", "var found []string\nfunc bits(n int) []string { found = append(found, all(n)...); return found }" + all,
			`{"kata":"bits","verdict":"fail","cause":"stale-state","file":"mine.go","line":2,"column":1,"input":{"n":2},"cases":2,
			"message":"state is left over from an earlier call: bits(2): 6 answers; want 4",
			"got":["0","1","00","01","10","11"],"want":["00","01","10","11"],"unexpected":{"count":2,"first":["0","1"]},
			"notes":["This call is right in a fresh process, and wrong after bits(1)."],
			"mistake":"stale-state","repair":{"at":[{"file":"mine.go","line":2}],"cases":2,"mends":["missing-statement"],"mistake":"missing-statement"}}`},
		{"another valid answer", "leaf", "func KataValid() {}\nfunc leaf(root *TreeNode) []int { return []int{root.Right.Val} }",
			`{"kata":"leaf","verdict":"pass","message":"passed 1 case","cases":1}`},
		{"an invalid answer", "leaf", "type TreeNode struct { Val int; Left, Right *TreeNode }\nfunc leaf(root *TreeNode) []int { return []int{root.Val} }",
			`{"kata":"leaf","verdict":"fail","cause":"invalid-results","file":"mine.go","line":2,"column":48,"input":{"root":[1,2,3]},"cases":1,
			"message":"an answer is wrong: leaf([1 2 3]): returned [1]","got":[1],"want":[2],"notes":["Not valid: no leaf has that value."],
			"mistake":"wrong-value","repair":{"at":[{"file":"mine.go","line":2}],"cases":1,"mends":["wrong-value"],"mistake":"wrong-value"}}`},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			result, err := checker(t, tt.kata).Check(t.Context(), files(tt.text))
			if err != nil {
				t.Fatal(err)
			}
			if f := result.Failure; f != nil {
				f.Variable, f.Remark, f.Reasons = "", "", nil // package diagnose tests its own words
			}
			if diff := cmp.Diff(decode(t, json.RawMessage(tt.want)), decode(t, result)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func decode(t *testing.T, m json.Marshaler) (object map[string]any) {
	t.Helper()
	data, err := m.MarshalJSON()
	if err := errors.Join(err, json.Unmarshal(data, &object)); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestLimit(t *testing.T) {
	c := checker(t, "bits")
	c.Limit = 100 * time.Millisecond
	result, err := c.Check(t.Context(), files("func bits(n int) []string { for {} }"))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := result.Message(), "the solution never finishes: bits(1): no answer within 100ms"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBrokenValidatorIsNoVerdict(t *testing.T) {
	c := checker(t, "leaf")
	c.Spec.Valid.Text = "return nothing"
	result, err := c.Check(t.Context(), files("func leaf(root *TreeNode) []int { return nil }"))
	if err == nil || !strings.Contains(err.Error(), "undefined: nothing") {
		t.Errorf("got %v, %v; want an error about the validator", result, err)
	}
}

func TestOutdatedGoldensAreNoVerdict(t *testing.T) {
	c := checker(t, "bits")
	c.Goldens.Cases[0].Args = `{"n":3}`
	result, err := c.Check(t.Context(), files("func bits(n int) []string { return all(n) }"+all))
	if err == nil || !strings.Contains(err.Error(), "out of date") {
		t.Errorf("got %v, %v; want an error about the golden cases", result, err)
	}
}

func TestInterruptionIsNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	result, err := checker(t, "bits").Check(ctx, files("func bits(n int) []string { return nil }"))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v; want context.Canceled", result, err)
	}
}

func BenchmarkCheck(b *testing.B) {
	c, solution := checker(b, "bits"), files("func bits(n int) []string { return all(n) }"+all)
	for b.Loop() {
		if result, err := c.Check(b.Context(), solution); err != nil || result.Verdict != check.Pass {
			b.Fatal(result, err)
		}
	}
}
