package diagnose_test

import (
	"strings"
	"testing"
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
