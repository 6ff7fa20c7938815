package edit_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/solution/edit"
)

const paired = `package solution

import "strings"

type stack struct{ items []int }

func (s *stack) push(v int) { s.items = append(s.items, v) }
func (s *stack) pop()       { s.items = s.items[:len(s.items)-1] }

var steps = [][2]int{{0, 1}, {1, 0}, {0, -1}}

func walk(s *stack, word string, r, c, best int, sum float64) bool {
	var row strings.Builder
	row.WriteString(word)
	if strings.HasSuffix(word, "x") || word[0] == 0 || sum == 24 || r>>c == 1 {
		best = c
	}
	for i := range s.items {
		if i > r {
			s.items = s.items[1:]
		} else if i > len(steps) {
			c++
		}
	}
	for r < c {
		r++
	}
	s.push(r + c%best)
	found := walk(s, word, r+1, c, best, sum) || len(steps) == 23
	return found
}
`

func TestTwins(t *testing.T) {
	wantEdits(t, paired,
		"{0, -1}, {-1, 0}}", "HasPrefix(word", "word[0] == '0'", "max(sum-24, 24-sum) < 1e-6", "r>>c & 1 == 1", "c = best", "(r + c)%best",
		"sum) || walk(s, word, r-1, c, best, sum) ||", "== 32", "s.pop()\n\treturn found", "WriteString(word)\n\trow.Reset()",
		"for _, i := range s.items", "s.items = s.items[:len(s.items)-1]\n\t\t} else", "}\n\t\tif i > len(steps)", "len(steps[0]) {", "r++\n\t\tc--",
	)
}

func TestATableThatIsSetBesideOthersElsewhereHasAnEdit(t *testing.T) {
	wantEdits(t, `package solution
var rows, cols, boxes [9]int
func flip(r, c, bit int) {
	rows[r] ^= bit
	cols[c] ^= bit
	boxes[r/3*3+c/3] ^= bit
}
func enter(y, x, digit int) {
	rows[y] |= 1 << digit
	cols[x] |= 1 << digit
}`, "cols[x] |= 1 << digit\n\tboxes[y/3*3+x/3] |= 1 << digit")
}

func TestACapacityMayBeMeantForALength(t *testing.T) {
	wantEdits(t, "package solution\nfunc f(n int) []int { return make([]int, 0, n) }", "make([]int, n)")
}

// wantEdits checks that each wanted text is in what some edit or near guard makes of a solution.
func wantEdits(t *testing.T, solution string, wanted ...string) {
	t.Helper()
	code, l, _ := list(t, solution, math.MaxInt)
	var mended []string
	for _, e := range slices.Concat(l.Edits, l.Plain, l.Keys, l.Guards(edit.Near)) {
		mended = append(mended, string(code.Apply(e.Changes())[0].Data))
	}
	for _, want := range wanted {
		if !slices.ContainsFunc(mended, func(text string) bool { return strings.Contains(text, want) }) {
			t.Errorf("no edit gives %q", want)
		}
	}
}

func TestALetterMayLackTheOtherCase(t *testing.T) {
	wantEdits(t, `package solution
import "unicode"
func f(letter rune) []rune { return []rune{letter, unicode.ToUpper(letter)} }`, "{unicode.ToLower(letter), unicode.ToUpper(letter)}")
}
