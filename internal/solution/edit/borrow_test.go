package edit_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/toolchain/source"
)

func TestACounterIsFittedWithItsStart(t *testing.T) {
	right, _, _ := list(t, `package solution
func f(sorted []int, start int) { for i := start; i < 9; i++ { if i > start && sorted[i] == sorted[i-1] {} } }`, 0)
	code, _, importer := list(t, `package solution
func f(a []int, pos, total, target, depth int, l []int) {
	for i := pos; i < len(a); i++ {
		if i+1 < len(a) && a[i] == a[i+1] { continue }
		f(a, i+1, total+a[i], target, depth+1, append(l, a[i]))
	}
}`, 0)
	l, err := edit.NewList(code, importer, edit.Options{MaxCost: math.MaxInt, Right: []*source.Package{right}})
	if err != nil {
		t.Fatal(err)
	}
	const want = "if i > pos && a[i] == a[i-1] { continue }"
	if !slices.ContainsFunc(l.Guards(edit.Near), func(e edit.Edit) bool { return strings.Contains(string(code.Apply(e.Changes())[0].Data), want) }) {
		t.Errorf("no guard gives %q", want)
	}
}

func TestBorrowedConditionsFitWhatTheSolutionReads(t *testing.T) {
	right, _, _ := list(t, `package solution
func f(sorted []int, i, start int) { if i > start && sorted[i] == sorted[i-1] {}; if i > 11 || start > 59 {} }`, 0)
	code, _, importer := list(t, `package solution
func f(c []int, pos, target int, cur []int, seen map[string]bool) {
	for i := pos; i < len(c); i++ {
		f(c, i+1, target-c[i], cur, seen)
	}
}`, 0)
	l, err := edit.NewList(code, importer, edit.Options{MaxCost: math.MaxInt, Right: []*source.Package{right}})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"if i > pos && c[i] == c[i-1] {", "if target > 59 {"} {
		if !slices.ContainsFunc(l.Guards(edit.Near), func(e edit.Edit) bool { return strings.Contains(e.Changes()[0].Text, want) }) {
			t.Errorf("no guard gives %q", want)
		}
	}
}

// One that searched would run beside other edits and spoil their results, and one that no input changes is no repair to show.
func TestNoBorrowedConditionSearchesOrIsIdle(t *testing.T) {
	right, _, _ := list(t, `package solution
func f(s []int, at, open int) { if len(s)-at < open {}; if at < 0 || open < 0 {}; if len(s[open:at]) > 1 {} }`, 0)
	code, _, importer := list(t, `package solution
func f(s []int, seen []bool) bool {
	slot := func(at int) int { return at / 2 }
	var count func(at int) int
	var walk func(at int) bool
	walk = func(at int) bool {
		if seen[slot(at+1)] { return false }
		if walk(at + 1) { return true }
		return count(at) > 0
	}
	return walk(0)
}`, 0)
	l, err := edit.NewList(code, importer, edit.Options{MaxCost: math.MaxInt, Right: []*source.Package{right}})
	if err != nil {
		t.Fatal(err)
	}
	var added []string
	for _, e := range l.Guards(edit.Near) {
		if c := e.Changes()[0]; c.Pos == c.End {
			added = append(added, c.Text)
		}
	}
	for text, want := range map[string]bool{
		"seen[slot(at-1)]": true, "len(s)-at < len(seen)": true,
		"walk(": false, "count(": false, "len(s)-len(s)": false, "|| len(s) < 0": false, "s[s[": false, ":s[": false,
	} {
		if got := slices.ContainsFunc(added, func(guard string) bool { return strings.Contains(guard, text) }); got != want {
			t.Errorf("some guard has %q: got %t", text, got)
		}
	}
}
