package diagnose_test

import (
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/check"
)

func TestTwoMistakesAreMendedTogether(t *testing.T) {
	for _, c := range []struct {
		name, kata string
		mends      [2]string
		src        string
	}{
		{"each hides the other", "generate-parentheses", [2]string{"all = grow(left-1", "right != left"}, `
func generateParenthesis(n int) []string { return grow(n, n, "", nil) }
func grow(left, right int, text string, all []string) []string {
	if left == 0 && right == 0 { return append(all, text) }
	if left > 0 { grow(left-1, right, text+"(", all) }
	if right > 0 && right < left { all = grow(left, right-1, text+")", all) }
	return all
}`},
		{"no copy and no undo", "subsets", [2]string{"slices.Clone(path)", "path = path[:len(path)-1]"}, `
func subsets(nums []int) (all [][]int) {
	var path []int
	var walk func(from int)
	walk = func(from int) {
		all = append(all, path)
		for i := from; i < len(nums); i++ {
			path = append(path, nums[i])
			walk(i + 1)
		}
	}
	walk(0)
	return all
}`},
		{"the first that shows wants a guard", "permutations-ii", [2]string{"i > 0 &&", "slices.Sort(nums)"}, `
func permuteUnique(nums []int) (all [][]int) {
	var grow func(used int, path []int)
	grow = func(used int, path []int) {
		if len(path) == len(nums) { all = append(all, append([]int{}, path...)) }
		for i := range nums {
			if used&(1<<i) != 0 { continue }
			if nums[i] == nums[i-1] && used&(1<<(i-1)) == 0 { continue }
			grow(used|1<<i, append(path, nums[i]))
		}
	}
	grow(0, nil)
	return all
}`},
		{"a variable that outlives the call blurs what the other mend does", "subsets", [2]string{"all = nil", "walk(nums, i+1"}, `
var all [][]int
func subsets(nums []int) [][]int {
	walk(nums, 0, nil)
	return all
}
func walk(nums []int, from int, path []int) {
	all = append(all, append([]int{}, path...))
	for i := from; i < len(nums); i++ { walk(nums, i+2, append(path, nums[i])) }
}`},
		{"one goes before the statement that the other changes", "letter-tile-possibilities", [2]string{"slices.Sort(t)\n\treturn", "0) - 1"}, `
func numTilePossibilities(tiles string) int {
	t := []rune(tiles)
	return count(t, 0)
}
func count(t []rune, used int) int {
	n := 1
	for i := range t {
		if used>>i&1 == 0 && (i == 0 || t[i] != t[i-1] || used>>(i-1)&1 == 1) { n += count(t, used|1<<i) }
	}
	return n
}`},
		{"the first is made twice", "sudoku-solver", [2]string{"r/3 * 3, c/3 * 3", "= '.'\n"}, strings.Replace(sudokuSearch, "\t\tb[at/9][at%9] = '.'\n", "", 1) + `
func fits(b [][]byte, r, c int, d byte) bool {
	top, left := r/3, c/3
	for i := range 9 {
		if b[r][i] == d || b[i][c] == d || b[top+i/3][left+i%3] == d { return false }
	}
	return true
}`},
		{"single mends that never end come through the screening", "combination-sum-iii", [2]string{"len(set) == k && rest == 0", "d <= 9"}, `
func combinationSum3(k, n int) (all [][]int) {
	var grow func(set []int, from, rest int)
	grow = func(set []int, from, rest int) {
		if rest < 0 || len(set) > k { return }
		if rest == 0 { all = append(all, append([]int{}, set...)); return }
		for d := from; d <= rest; d++ { grow(append(set, d), d+1, rest-d) }
	}
	grow(nil, 1, n)
	return all
}`},
		{"one is in the branch that the other frees", "generate-parentheses", [2]string{"}\n\t\tif right > left", "right-1)\n\t\t\ttext = text[:len(text)-1]"}, `
func generateParenthesis(n int) (all []string) {
	var text []byte
	var grow func(left, right int)
	grow = func(left, right int) {
		if right == 0 { all = append(all, string(text)) }
		if left > 0 {
			text = append(text, '(')
			grow(left-1, right)
			text = text[:len(text)-1]
		} else if right > left {
			text = append(text, ')')
			grow(left, right-1)
		}
	}
	grow(n, n)
	return all
}`},
		{"each makes some answers right by luck", "the-k-th-lexicographical-string-of-all-happy-strings-of-length-n", [2]string{"all[k - 1]", "len(word) >= 1"}, `
func getHappyString(n, k int) string {
	if all := happy(n, ""); k <= len(all) { return all[k] }
	return ""
}
func happy(n int, word string) (all []string) {
	if len(word) == n { return []string{word} }
	for _, c := range []byte("abc") {
		if len(word) > 1 && word[len(word)-1] == c { continue }
		all = append(all, happy(n, word+string(c))...)
	}
	return all
}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			got := repaired(t, c.kata, "package solution"+c.src)
			for _, mend := range c.mends {
				if !strings.Contains(got, mend) {
					t.Errorf("the repair lacks %q:\n%s", mend, got)
				}
			}
		})
	}
}

func TestTheSearchGoesOnFromAnEditThatNeedsItsOwnBuild(t *testing.T) {
	t.Parallel()
	const src = `package solution
func combine(n, k int) (all [][]int) {
	for first := 1; first <= n; first++ { pick(all, []int{first}, first+2, n, k) }
	return all
}
func pick(all [][]int, set []int, from, n, k int) { // here
	if len(set) == k { all = append(all, append([]int{}, set...)); return }
	for v := from; v <= n; v++ { pick(all, append(set, v), v+1, n, k) }
}`
	f := failureOf(t, "combinations", src, check.ToRepair)
	if f.Repair == nil || f.At.Line != markedLine(src) || len(f.Repair.Changes) != 2 || f.Repair.Changes[0].At.Line != 3 {
		t.Fatalf("got line %d with %+v, want the parameter's, and a second change at line 3", f.At.Line, f.Repair)
	}
	if mended := string(f.Repair.Files[0].Data); !strings.Contains(mended, "pick(&all, []int{first}, first+1, n, k)") {
		t.Errorf("want both changes made, got\n%s", mended)
	}
}
