package edit_test

import (
	"math"
	"slices"
	"testing"

	"github.com/kata/kata/internal/solution/edit"
)

func TestLooseEndsHaveEdits(t *testing.T) {
	for name, tt := range map[string]struct {
		code   string
		wanted []string
	}{
		"a search that nothing starts": {`func total(nums []int) (sum int) {
	return sum
}
func walk(nums []int, at int, path []int, into *int) { walk(nums, at+1, path, into) }`, []string{"walk(nums, 0, nil, &sum)\n\treturn"}},
		"a literal that nothing starts": {`func total(n int) {
	var walk func(int)
	walk = func(left int) { walk(left - 1) }
}`, []string{"}\n\twalk(n)\n}"}},
		"a test that nothing asks": {`type search struct{}
func total(n int) { search{}.place(n) }
func (s search) safe(row, col int) bool { return row < col }
func (s search) place(row int) {
	for col := range 8 {
		s.place(row + col)
	}
}`, []string{"if !s.safe(row, col) {\n\t\t\tcontinue"}},
		"answers that nothing records": {`func total(word []byte) (all []string) {
	if len(word) == 0 {
	}
	return all
}`, []string{"all = append(all, string(word))"}},
		"a block with nothing in it": {`func total(s string, open int) {
	for range s {
		if open > 0 {
		}
	}
}`, []string{"0 {\n\t\t\topen--", "0 {\n\t\t\tcontinue"}},
		"a number that nothing counts in": {`func total(nums []int) int {
	best := 0
	for _, v := range nums {
		_ = v
	}
	return best
}`, []string{"best++", "best += v", "best = max(best, v)"}},
	} {
		t.Run(name, func(t *testing.T) { wantEdits(t, "package solution\n"+tt.code, tt.wanted...) })
	}
}

func TestAFieldThatIsSetIsNotSaidNeverToBe(t *testing.T) {
	for setting, never := range map[string]bool{
		`t.word = ""`:               true,
		`t = &trie{next: t}`:        true,
		`t.word = w`:                false,
		`w, t.word = "", w`:         false,
		`t = &trie{t, w}`:           false,
		`t = []*trie{{word: w}}[0]`: false,
		`*(&t.word) = w`:            false,
	} {
		_, l, _ := list(t, `package solution
type trie struct { next *trie; word string }
func total(t *trie, w string) string {
	for range w { t = t.next }
	`+setting+`
	return t.word
}`, math.MaxInt)
		if said := slices.ContainsFunc(l.Edits, func(e edit.Edit) bool { return e.Fact == `The field word is never anything but "".` }); said != never {
			t.Errorf("with %s, that is said: %t", setting, said)
		}
	}
}
