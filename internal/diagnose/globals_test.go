package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/check"
)

// Those who come from C++ or Java keep much outside their functions.
func TestRepairsOfPackageLevelVariables(t *testing.T) {
	for _, c := range []struct{ name, kata, has, lacks, src string }{
		{"an undo, with no reset for the trials that are cut off before it", "combinations", "path = path[:len(path)-1]", "path = nil", `
var path []int
func combine(n, k int) (all [][]int) {
	var walk func(from int)
	walk = func(from int) {
		if len(path) == k { all = append(all, slices.Clone(path)); return }
		for v := from; v <= n; v++ {
			path = append(path, v)
			walk(v + 1)
		}
	}
	walk(1)
	return all
}`},
		{"two counts taken back, and not saved", "generate-parentheses", "closed--", "oldOpened", `
var opened, closed int
func generateParenthesis(n int) (all []string) {
	var grow func(text string)
	grow = func(text string) {
		if len(text) == 2*n { all = append(all, text) }
		if opened < n {
			opened++
			grow(text + "(")
		}
		// Only an open bracket can be closed.
		if closed < opened {
			closed++
			grow(text + ")")
		}
	}
	opened, closed = 0, 0
	grow("")
	return all
}`},
		{"all of several reset", "the-k-th-lexicographical-string-of-all-happy-strings-of-length-n", "seen = 0", "letters = \"abc\"\n\t", `
var letters = "abc"
var seen int
var word string
var found bool
func getHappyString(n, k int) string {
	grow("", n, k)
	return word
}
func grow(s string, n, k int) {
	if len(s) == n {
		if seen++; seen == k { word, found = s, true }
		return
	}
	for _, c := range letters {
		if !found && !strings.HasSuffix(s, string(c)) { grow(s+string(c), n, k) }
	}
}`},
		{"both of a pair made local, though one would pass by luck", "word-search", "nc := ", "nr = ", `
var nr, nc int
func exist(board [][]byte, word string) bool {
	for at := range len(board) * len(board[0]) {
		if walk(board, word, at/len(board[0]), at%len(board[0]), [][2]int{{0, 0}}) { return true }
	}
	return false
}
func walk(board [][]byte, word string, r, c int, steps [][2]int) (found bool) {
	if word == "" { return true }
	for _, step := range steps {
		nr = r + step[0]
		nc = c + step[1]
		if found || nr < 0 || nc < 0 || nr >= len(board) || nc >= len(board[0]) || board[nr][nc] != word[0] { continue }
		board[nr][nc] = '#'
		found = walk(board, word[1:], nr, nc, [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}})
		board[nr][nc] = word[0]
	}
	return found
}`},
		{"a set that each call fills in its loop", "subsets-ii", "tried := ", "nums[i-1]", `
var tried map[int]bool
func subsetsWithDup(nums []int) [][]int { return grow(slices.Sorted(slices.Values(nums)), []int{}) }
func grow(nums, path []int) [][]int {
	all := [][]int{slices.Clone(path)}
	tried = map[int]bool{}
	for i := range nums {
		if tried[nums[i]] { continue }
		tried[nums[i]] = true
		all = append(all, grow(nums[i+1:], append(path, nums[i]))...)
	}
	return all
}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if mended := repaired(t, c.kata, "package solution"+c.src); !strings.Contains(mended, c.has) || strings.Contains(mended, c.lacks) {
				t.Errorf("got %s\nwant a repair with %q and without %q", mended, c.has, c.lacks)
			}
		})
	}
}

func TestNoWarningAgainstAResetThatPasses(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "subsets", `package solution
var all [][]int
func subsets(nums []int) [][]int {
	if len(nums) == 0 { all = append(all, []int{}); return all }
	for _, s := range subsets(nums[1:]) { all = append(all, append(slices.Clone(s), nums[0])) }
	return all
}`, check.ToRepair)
	if f.Repair == nil || slices.ContainsFunc(f.Reasons, func(note string) bool { return strings.Contains(note, "calls itself") }) {
		t.Errorf("got the repair %+v with the notes %q, want one with no warning", f.Repair, f.Reasons)
	}
}
