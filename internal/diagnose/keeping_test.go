package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
)

// A keepingCase is a wrong solution, with "// here" on the line to blame if its cause is deep.
type keepingCase struct {
	name, kata, src string
	variable, says  string
}

func expectCause(t *testing.T, cause judge.Cause, cases []keepingCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			src := "package solution\n" + c.src
			f := diagnoseSource(t, c.kata, src, check.ToCause)
			line := markedLine(src)
			text := f.Remark + "\n" + strings.Join(f.Notes, "\n")
			if f.Cause != cause || f.At.Line != line || f.Variable != c.variable || !strings.Contains(text, c.says) {
				t.Errorf("got %+v\nwant %s of %q on line %d, saying %q", f, cause, c.variable, line, c.says)
			}
		})
	}
}

// subsetsWith returns a solution that is right but for the statements that record path in all.
func subsetsWith(record string) string {
	return `func subsets(nums []int) (all [][]int) {
	var path []int
	var walk func(from int)
	walk = func(from int) {
		` + record + `
		for i := from; i < len(nums); i++ {
			path = append(path, nums[i])
			walk(i + 1)
			path = path[:len(path)-1]
		}
	}
	walk(0)
	return all
}`
}

func TestAliasedPath(t *testing.T) {
	t.Parallel()
	expectCause(t, judge.AliasedPath, []keepingCase{
		{"live path", "subsets", subsetsWith("all = append(all, path) // here"), "path", "was recorded as ["},
		{"reslice is no copy", "subsets", subsetsWith("all = append(all, path[:]) // here"), "path", "later became"},
		{"no recursion", "subsets", `func subsets(nums []int) [][]int {
	all := [][]int{{}}
	for _, n := range nums {
		for _, s := range all {
			all = append(all, append(s, n)) // here
		}
	}
	return all
}`, "s", "this append gave ["},
		{"yield", "permutations", `import "slices"
func permute(a []int) [][]int { return slices.Collect(func(yield func([]int) bool) { swap(a, 0, yield) }) }
func swap(a []int, k int, yield func([]int) bool) {
	if k == len(a) {
		yield(a) // here
	}
	for i := k; i < len(a); i++ {
		a[i], a[k] = a[k], a[i]
		swap(a, k+1, yield)
		a[i], a[k] = a[k], a[i]
	}
}`, "a", "later became"},
		{"siblings in a queue, copied too late", "subsets", `import "slices"
func subsets(nums []int) (all [][]int) {
	var walk func(i int, path []int)
	walk = func(i int, path []int) {
		all = append(all, slices.Clone(path))
		var next [][]int
		for _, n := range nums[i:] {
			next = append(next, append(path, n)) // here
		}
		for k, p := range next {
			walk(i+k+1, p)
		}
	}
	walk(0, nil)
	return all
}`, "path", "room to spare"},
		{"removal in place", "permutations", `func permute(left []int) (all [][]int) {
	if len(left) == 0 {
		return [][]int{{}}
	}
	for i, x := range left {
		for _, p := range permute(append(left[:i], left[i+1:]...)) { // here
			all = append(all, append([]int{x}, p...))
		}
	}
	return all
}`, "left", "before this append"},
		{"shallow copy of a board", "n-queens", `import ("bytes"; "slices")
func solveNQueens(n int) (all [][]string) {
	var boards [][][]byte
	var board [][]byte
	for range n {
		board = append(board, bytes.Repeat([]byte("."), n))
	}
	var walk func(r, cols, left, right int)
	walk = func(r, cols, left, right int) {
		if r == n {
			boards = append(boards, slices.Clone(board)) // here
			return
		}
		for c := range n {
			if bit := 1 << c; (cols|left|right)&bit == 0 {
				board[r][c] = 'Q'
				walk(r+1, cols|bit, (left|bit)<<1, (right|bit)>>1)
				board[r][c] = '.'
			}
		}
	}
	walk(0, 0, 0, 0)
	for _, b := range boards {
		var rows []string
		for _, row := range b {
			rows = append(rows, string(row))
		}
		all = append(all, rows)
	}
	return all
}`, "board", `as ["Q"] and later became ["."]`},
	})
}

func TestEmptyCopy(t *testing.T) {
	t.Parallel()
	const keep = " // here\ncopy(kept, path)\nall = append(all, kept)"
	expectCause(t, judge.EmptyCopy, []keepingCase{
		{"capacity only", "subsets", subsetsWith("kept := make([]int, 0, len(path))" + keep), "kept", "moved 0 of 1 element"},
		{"nil", "subsets", subsetsWith("var kept []int" + keep), "kept", "moved 0 of 1 element"},
		{"in the list", "subsets", subsetsWith("all = append(all, []int{})\ncopy(all[len(all)-1], path) // here"), "all[len(all) - 1]", "stayed empty"},
	})
}

// queensWith returns a count of queens whose walk has the parameter, argument and recording statement given.
func queensWith(param, arg, record string) string {
	return `func totalNQueens(n int) int {
	total := 0
	walk(n, 0, 0, 0, ` + arg + `)
	return total
}
func walk(n, cols, left, right int, ` + param + `) {
	if cols == 1<<n-1 {
		` + record + `
	}
	for c := range n {
		if bit := 1 << c; (cols|left|right)&bit == 0 {
			walk(n, cols|bit, (left|bit)<<1, (right|bit)>>1, ` + arg + `)
		}
	}
}`
}

func TestLostResults(t *testing.T) {
	t.Parallel()
	expectCause(t, judge.LostResults, []keepingCase{
		{"result and path by value", "permutations", `func walk(nums, path []int, used []bool, res [][]int) {
	if len(path) == len(nums) {
		res = append(res, path) // here
		return
	}
	for i, v := range nums {
		if used[i] { continue }
		used[i] = true
		path = append(path, v)
		walk(nums, path, used, res)
		path = path[:len(path)-1]
		used[i] = false
	}
}
func permute(nums []int) (res [][]int) {
	walk(nums, make([]int, 0, len(nums)), make([]bool, len(nums)), res)
	return res
}`, "res", "second mistake"},
		{"shadow", "subsets", subsetsWith("all := append(all, append([]int{}, path...)) // here\n_ = all"), "all", "declares a new all"},
		{"blank", "subsets", subsetsWith("_ = append(all, append([]int{}, path...)) // here"), "", "thrown away"},
		{"count by value", "n-queens-ii", queensWith("total int", "total", "total++ // here"), "total", "found 1, but totalNQueens returned 0"},
		{"value receiver", "generate-parentheses", `type maker struct{ all []string }
func (m maker) walk(s string, open, shut int) {
	if shut == 0 { m.all = append(m.all, s) } // here
	if open > 0 { m.walk(s+"(", open-1, shut) }
	if shut > open { m.walk(s+")", open, shut-1) }
}
func generateParenthesis(n int) []string { var m maker; m.walk("", n, n); return m.all }`, "m.all", "receiver m"},
		{"ignored result", "generate-parentheses", `func walk(all []string, s string, open, shut int) []string {
	if shut == 0 { return append(all, s) }
	if open > 0 { all = walk(all, s+"(", open-1, shut) }
	if shut > open { walk(all, s+")", open, shut-1) } // here
	return all
}
func generateParenthesis(n int) []string { return walk(nil, "", n, n) }`, "", "what walk returns here is thrown away"},
		{"hidden package variable", "generate-parentheses", `var all []string
func walk(s string, open, shut int) {
	if shut == 0 { all = append(all, s) }
	if open > 0 { walk(s+"(", open-1, shut) }
	if shut > open { walk(s+")", open, shut-1) }
}
func generateParenthesis(n int) []string {
	all := []string{} // here
	walk("", n, n)
	return all
}`, "all", "declares a second all"},
	})
}

func TestStaleState(t *testing.T) {
	t.Parallel()
	const walk = `
func walk(s string, open, shut int) {
	if shut == 0 && !state.seen[s] { state.seen[s] = true; all = append(all, s) }
	if open > 0 { walk(s+"(", open-1, shut) }
	if shut > open { walk(s+")", open, shut-1) }
}
var all []string
var state struct{ seen map[string]bool }
func init() { state.seen = map[string]bool{} }`
	expectCause(t, judge.StaleState, []keepingCase{
		{"two variables", "generate-parentheses", `func generateParenthesis(n int) []string {
	walk("", n, n) // here
	return all
}` + walk, "all", "With all, state reset"},
		{"set up by init", "generate-parentheses", `func generateParenthesis(n int) []string {
	all = nil // here
	walk("", n, n)
	return all
}` + walk, "state", "from an earlier call"},
		{"entry that calls itself", "subsets", `var all = [][]int{{}}
func subsets(nums []int) [][]int {
	if len(nums) == 0 { // here
		return all
	}
	for _, s := range all {
		all = append(all, append([]int{nums[0]}, s...))
	}
	return subsets(nums[1:])
}`, "all", "all is still [[] ["},
	})
}

func TestLookalikesGetNoKeepingCause(t *testing.T) {
	t.Parallel()
	keeping := []judge.Cause{judge.AliasedPath, judge.EmptyCopy, judge.LostResults, judge.StaleState}
	lookalikes := []keepingCase{
		{name: "shared path, but copying is not enough", kata: "subsets", src: subsetsWith("if from > 0 { all = append(all, path) }")},
		{name: "copy that is short, not empty", kata: "subsets", src: subsetsWith("kept := make([]int, min(1, len(path)))\ncopy(kept, path)\nall = append(all, kept)")},
		{name: "right answers, then cut", kata: "subsets", src: strings.Replace(subsetsWith("all = append(all, append([]int{}, path...))"), "return all", "return all[1:]", 1)},
		{name: "local list that is stored, then cut", kata: "subsets", src: strings.Replace(subsetsWith("more := append(all, append([]int{}, path...))\nall = more"), "return all", "return all[1:]", 1)},
		{name: "count by value that is wrong as well", kata: "n-queens-ii", src: queensWith("total int", "total", "total += 2")},
		{name: "an undo that runs once for each answer", kata: "letter-tile-possibilities", src: `
func numTilePossibilities(tiles string) int {
	var left [26]int
	for _, tile := range tiles { left[tile-'A']++ }
	return lay(left) - 2
}
func lay(left [26]int) int {
	words := 1
	for i := range left {
		if left[i] > 0 { left[i]--; words += lay(left); left[i]++ }
	}
	return words
}`},
	}
	for _, c := range lookalikes {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if f := diagnoseSource(t, c.kata, "package solution\n"+c.src, check.ToCause); slices.Contains(keeping, f.Cause) {
				t.Errorf("got %+v, want a symptom", f)
			}
		})
	}
}
