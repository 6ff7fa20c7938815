package instrument

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

func TestAnalyze(t *testing.T) {
	for _, test := range []struct {
		why  string
		goal judge.Goal
		code string
		want []string
	}{
		{"a path may have the type of the result", judge.All, `
			func join(parts []string) string { return parts[0] }
			func solve() (res []string) {
				var f func(parts []string)
				f = func(parts []string) {
					res = append(res, join(parts))
					for range 2 { for range 3 { f(append(parts, "a")) } }
				}
				f(nil)
				return
			}`,
			[]string{"func f", "arg parts", "call in 2 loops", "answer append(res, join(parts))"}},
		{"answers that are lost in a copy are still answers", judge.All, `
			func f(res [][]int, path []int) { res = append(res, path); f(res, path[1:]) }
			func solve() (all [][]int) { f(all, nil); return }`,
			[]string{"func f", "arg path", "call in 0 loops", "answer append(res, path)"}},
		{"lists that are built on the way up hold no whole answers", judge.All, `
			func solve() (out []string) {
				if len(out) > 0 { return []string{""} }
				for _, tail := range solve() { out = append(out, "a"+tail) }
				return
			}`,
			[]string{"func solve", "call in 1 loops"}},
		{"nor is a last part that is appended to one", judge.All, `
			func f(s string) (out []string) {
				if len(s) == 1 { out = append(out, s) }
				for _, tail := range f(s[1:]) { out = append(out, s[:1]+tail) }
				return out
			}
			func solve() []string { return f("ab") }`,
			[]string{"func f", "arg s", "call in 1 loops"}},
		{"a write through a local variable changes what it points into", judge.Count, `
			var grid, fixed [][]int
			var n int
			func f() { row := grid[0]; row[0] = fixed[0][0]; c := make([]int, 1); copy(c, fixed[0]); n++; f() }
			func solve() int { f(); return n }`,
			[]string{"func f", "state grid", "call in 0 loops", "answer n++"}},
		{"a callback on a cycle is no call of its own", judge.Exists, `
			func some(try func(int) bool) bool { return try(0) }
			func solve() bool { return some(func(int) bool { return solve() }) }`,
			[]string{"func some", "call in 0 loops", "func solve", "call in 0 loops"}},
		{"a loop that only tests a choice holds no guard", judge.All, `
			func solve() (res []int) {
			next:
				for a := range 3 {
					for b := range a {
						if b == 0 { continue }
						if b == 1 { continue next }
					}
					solve()
				}
				return
			}`,
			[]string{"func solve", "call in 1 loops", "guard b == 1"}},
		{"an iterator over the choices yields no answers", judge.All, `
			func upTo(yield func(int) bool) { yield(0) }
			func solve() (res []int) {
				var f func(n int)
				f = func(n int) { res = append(res, n); for i := range upTo { f(i) } }
				f(0)
				return
			}`,
			[]string{"func f", "arg n", "call in 1 loops", "answer append(res, n)"}},
		{"what is added to a total is still an argument", judge.Count, `
			var total int
			func f(x int) { total += x; f(x + 1) }
			func solve() int { f(0); return total }`,
			[]string{"func f", "arg x", "call in 0 loops", "answer total += x"}},
		{"answers may be collected in another form than the result's", judge.All, `
			func solve() (out []string) {
				var found []int
				var f func(n int)
				f = func(n int) { found = append(found, n); f(n + 1) }
				f(0)
				for _, n := range found { out = append(out, string(rune(n))) }
				return
			}`,
			[]string{"func f", "arg n", "call in 0 loops", "answer append(found, n)"}},
		{"the one answer may be returned from the leaf", judge.First, `
			func f(path []int) []int {
				if len(path) > 3 { return path }
				if r := f(append(path, 1)); r != nil { return r }
				return []int{}
			}
			func solve() []int { return f(nil) }`,
			[]string{"func f", "arg path", "call in 0 loops", "answer path"}},
		{"the best so far may go through floats", judge.Max, `
			var best int
			func f(n int) { best = int(max(float64(best), float64(n))); f(n + 1) }
			func solve() int { f(0); return best }`,
			[]string{"func f", "arg n", "state best", "call in 0 loops", "answer best = int(max(float64(best), float64(n)))"}},
		{"taking the other branch skips nothing", judge.Exists, `
			func f(n int) bool {
				if n == 0 { return f(1) }
				return f(2)
			}
			func solve() bool { return f(0) }`,
			[]string{"func f", "arg n", "call in 0 loops", "call in 0 loops"}},
	} {
		p, err := source.Parse([]source.File{{Name: "a.go", Data: []byte("package p\n" + test.code)}}, nil)
		if err != nil || p.Errors != nil {
			t.Fatal(test.why, err, p)
		}
		if diff := cmp.Diff(test.want, facts(Analyze(p, judge.Rules{Func: "solve", Goal: test.goal}))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.why, diff)
		}
	}
}

func facts(s *Search) (found []string) {
	for _, f := range s.Funcs {
		found = append(found, "func "+f.Name)
		for _, v := range f.Args {
			found = append(found, "arg "+v.Name())
		}
		for _, v := range f.State {
			found = append(found, "state "+v.Name)
		}
		for _, c := range f.Calls {
			found = append(found, fmt.Sprintf("call in %d loops", len(c.Loops)))
		}
		for _, a := range f.Answers {
			found = append(found, "answer "+s.Package.Text(a.Node))
		}
		for _, g := range f.Guards {
			found = append(found, "guard "+g.Why)
		}
	}
	return found
}
