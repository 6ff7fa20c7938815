package instrument

import (
	"strings"
	"testing"

	"github.com/kata/kata/internal/toolchain/source"
)

func TestUnset(t *testing.T) {
	const shared = `package p
type cell struct{ n int }
type twin struct{ n int }
type tally int
func (t *tally) add() { *t++ }
func fill(list []int) { list[0] = 1 }
func keep(into *[]int) { *into = append(*into, 1) }
func pass(into *[]int) { pass(into) }
func count(n int) { count(n + 1) }
`
	for body, want := range map[string]string{
		`var all []int; pass(&all); return all`:                                               "all stays as it starts: nothing is ever put into it.",
		`seen := map[int]bool{}; return seen[1]`:                                              "seen stays as it starts: nothing is ever put into it.",
		`a := make([]int, 2); b := a; return b[0]`:                                            "a stays as it starts: nothing is ever put into it.",
		`sum := 0; sum = 0; return sum`:                                                       "sum is never anything but 0.",
		`var found bool; return found`:                                                        "found is never anything but false.",
		`s := struct{ word string }{}; return s.word`:                                         `The field word is never anything but "".`,
		`var all []int; keep(&all); return all`:                                               "",
		`a := make([]int, 2); fill(a[1:]); return a`:                                          "",
		`a := make([]int, 2); b := a; b[0]++; return a`:                                       "",
		`a := make([]int, 2); copy(a, []int{1}); return a`:                                    "",
		`a := make([]cell, 2); a[0].n = 1; return a`:                                          "",
		`var a [2][2]int; for i := range a { a[i][0] = i }; return a`:                         "",
		`a := make([][]int, 2); for _, row := range a { fill(row) }; return a`:                "",
		`a := make([]int, 2); all := [][]int{a}; all[0][0] = 1; return a`:                     "",
		`a := make([]int, 2); c := make(chan []int, 1); c <- a; (<-c)[0] = 1; return a`:       "",
		`a := make([]int, 2); any(a).([]int)[0] = 1; return a`:                                "",
		`seen := map[int]bool{}; seen[1] = false; return len(seen)`:                           "",
		`fresh := func() []int { a := make([]int, 2); return a }; fresh()[0] = 1; return nil`: "",
		`n := 0; for _, p := range []*int{&n} { *p = 1 }; return n`:                           "",
		`n := 0; for n = range 3 {}; return n`:                                                "",
		`n := 0; func() { n++ }(); return n`:                                                  "",
		`start := 0; count(start); return nil`:                                                "",
		`var t tally; add := t.add; add(); return t`:                                          "",
		`c := cell(twin{1}); return c.n`:                                                      "",
		`switch v := any(1).(type) { case int: return v }; return nil`:                        "",
	} {
		p, err := source.Parse([]source.File{{Name: "a.go", Data: []byte(shared + "func solve() any { " + body + " }")}}, nil)
		if err != nil || p.Errors != nil {
			t.Fatal(body, err, p)
		}
		var facts []string
		unset := FindUnset(p)
		for _, v := range unset {
			facts = append(facts, unset.Fact(v))
		}
		if got := strings.Join(facts, " "); got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}
