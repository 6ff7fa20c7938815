package diagnose_test

import (
	"testing"

	"github.com/kata/kata/internal/app/check"
)

func TestTheRemarkShowsTheMomentThatDoesTheHarm(t *testing.T) {
	for _, c := range []struct{ name, kata, want, src string }{
		// Earlier breaks, past the end of the row, change the run but lose nothing.
		{"not a harmless one before it", "langford-pairs", "this was reached with j = 5, n = 4 and row[j] = 4", `
func langford(n int) []int {
	if n%4 == 1 || n%4 == 2 { return nil }
	row, used := make([]int, 2*n), make([]bool, n+1)
	var fill func(i int) bool
	fill = func(i int) bool {
		if i == 2*n { return true }
		if row[i] != 0 { return fill(i + 1) }
		for k := 1; k <= n; k++ {
			j := i + k + 1
			if used[k] { continue }
			if j >= 2*n || row[j] != 0 { break }
			row[i], row[j], used[k] = k, k, true
			if fill(i + 1) { return true }
			row[i], row[j], used[k] = 0, 0, false
		}
		return false
	}
	fill(0)
	return row
}`},
		{"the operand at fault, among many", "n-queens-ii", "with bit = 8, right = 1, row = 1 and cols = 2, the value was true", `
func totalNQueens(n int) (count int) {
	var place func(row, cols, left, right int) bool
	place = func(row, cols, left, right int) bool {
		if row == n { count++ }
		for bit := 1; bit < 1<<n; bit *= 2 {
			if (cols|left|right)&bit != 0 { continue }
			ok := place(row+1, cols|bit, (left|bit)<<1, right|bit>>1)
			if !ok { return false }
		}
		return true
	}
	place(0, 0, 0, 0)
	return count
}`},
		{"a node that is nil", "binary-tree-paths", `this was reached with node = nil and above = "0->"`, `
func binaryTreePaths(root *TreeNode) []string { return below(root, "") }
func below(node *TreeNode, above string) []string {
	here := above + strconv.Itoa(node.Val)
	if node.Left == nil && node.Right == nil { return []string{here} }
	return append(below(node.Left, here+"->"), below(node.Right, here+"->")...)
}`},
		{"what a missing test is about, and a child that is nil", "path-sum-ii", "with node.Left = nil, node.Right = nil and left = -1, the condition was true", `
func pathSum(root *TreeNode, targetSum int) (all [][]int) {
	var down func(node *TreeNode, left int, path []int)
	down = func(node *TreeNode, left int, path []int) {
		if node == nil { return }
		left, path = left-node.Val, append(slices.Clip(path), node.Val)
		if node.Left == nil && node.Right == nil { all = append(all, path) }
		down(node.Left, left, path)
		down(node.Right, left, path)
	}
	down(root, targetSum, nil)
	return all
}`},
		{"a value whose type has a name", "letter-case-permutation", "this was reached with i = 0 and b[i] = '0'", `
type place int
func letterCasePermutation(s string) (all []string) {
	b := []byte(s)
	var flip func(i place)
	flip = func(i place) {
		if int(i) == len(b) { all = append(all, string(b)); return }
		flip(i + 1)
		b[i] ^= 32
		flip(i + 1)
	}
	flip(0)
	return all
}`},
		{"the counter that a call should have been given", "subsets", "this was reached with from = 0 and i = 1", `
func subsets(nums []int) (all [][]int) {
	var path []int
	var grow func(from int)
	grow = func(from int) {
		all = append(all, slices.Clone(path))
		for i := from; i < len(nums); i++ {
			path = append(path, nums[i])
			grow(from + 1)
			path = path[:len(path)-1]
		}
	}
	grow(0)
	return all
}`},
		{"the list that should have been sorted", "combination-sum", "this was reached with candidates = [3 2]", `
func combinationSum(candidates []int, target int) (all [][]int) {
	var grow func(from, left int, path []int)
	grow = func(from, left int, path []int) {
		if left == 0 { all = append(all, slices.Clone(path)) }
		for i := from; i < len(candidates); i++ {
			if candidates[i] > left { break }
			grow(i, left-candidates[i], append(path, candidates[i]))
		}
	}
	grow(0, target, nil)
	return all
}`},
		{"a moment after thousands of others", "24-game", "this was reached with v[0] = 23.99999999999999", `
func judgePoint24(cards []int) bool {
	return reach([]float64{float64(cards[0]), float64(cards[1]), float64(cards[2]), float64(cards[3])})
}
func reach(v []float64) bool {
	if len(v) == 1 {
		return v[0] == 24
	}
	for i, a := range v {
		others := slices.Concat(v[:i], v[i+1:])
		for j, b := range others {
			for _, x := range []float64{a + b, a - b, a * b, a / b} {
				if reach(slices.Concat(others[:j], others[j+1:], []float64{x})) { return true }
			}
		}
	}
	return false
}`},
		{"letters, and both ends of a range", "letter-case-permutation", `with i = 0 and text[i] = 'A', the condition was false`, `
func letterCasePermutation(s string) (all []string) {
	var flip func(text []rune, i int)
	flip = func(text []rune, i int) {
		if i == len(text) { all = append(all, string(text)); return }
		flip(text, i+1)
		if upper(text, i) || text[i] >= 'a' {
			text[i] ^= 32
			flip(text, i+1)
			text[i] ^= 32
		}
	}
	flip([]rune(s), 0)
	return all
}
func upper(text []rune, i int) bool {
	if text[i] > 'A' && text[i] < 'Z' { return true }
	return false
}`},
		{"an index that two lists share", "permutations-ii", "this was reached with i-1 = -1, i = 0, used[i] = false and nums[i] = 0", `
func permuteUnique(nums []int) (all [][]int) {
	slices.Sort(nums)
	used := make([]bool, len(nums))
	var grow func(path []int)
	grow = func(path []int) {
		if len(path) == len(nums) { all = append(all, slices.Clone(path)) }
		for i := range nums {
			if used[i] || nums[i] == nums[i-1] && !used[i-1] { continue }
			used[i] = true
			grow(append(path, nums[i]))
			used[i] = false
		}
	}
	grow(nil)
	return all
}`},
		{"a pointer to nothing", "subsets", "this was reached with all = nil and nums = [0]", `
func subsets(nums []int) [][]int {
	var all *[][]int
	grow(nums, nil, all)
	return *all
}
func grow(rest, path []int, all *[][]int) {
	*all = append(*all, slices.Clone(path))
	for i, v := range rest { grow(rest[i+1:], append(path, v), all) }
}`},
		{"the entry that a borrowed test reads", "rat-in-a-maze", "this was reached with r = 0, c = 0, maze[r][c] = 0 and len(maze) = 1", `
func solveMaze(maze [][]int) string {
	seen := map[[2]int]bool{}
	var walk func(r, c int, route string) string
	walk = func(r, c int, route string) string {
		if r == len(maze)-1 && c == len(maze[0])-1 { return route }
		seen[[2]int{r, c}] = true
		for i, d := range [][2]int{{1, 0}, {0, -1}, {0, 1}, {-1, 0}} {
			y, x := r+d[0], c+d[1]
			if y < 0 || x < 0 || y >= len(maze) || x >= len(maze[0]) || maze[y][x] == 0 || seen[[2]int{y, x}] { continue }
			if found := walk(y, x, route+"DLRU"[i:i+1]); found != "" { return found }
		}
		return ""
	}
	return walk(0, 0, "")
}`},
		{"as many whole values as there is room for", "combinations", "with theNextNumberThatCouldBeAddedToThePath = 1 and theGreatestNumberThatMayBeOnAnyPathAtAll = 1, the condition was false", `
func combine(theGreatestNumberThatMayBeOnAnyPathAtAll, k int) (all [][]int) {
	var grow func(from int, path []int)
	grow = func(from int, path []int) {
		if len(path) == k { all = append(all, slices.Clone(path)); return }
		for theNextNumberThatCouldBeAddedToThePath := from; theNextNumberThatCouldBeAddedToThePath < theGreatestNumberThatMayBeOnAnyPathAtAll; theNextNumberThatCouldBeAddedToThePath++ {
			grow(theNextNumberThatCouldBeAddedToThePath+1, append(path, theNextNumberThatCouldBeAddedToThePath))
		}
	}
	grow(1, nil)
	return all
}`},
		{"with every entry that the condition tests", "sudoku-solver", "with i = 0, r = 1, d = '1', c = 3, b[r][i] = '9', b[i][c] = '3' and b[r/3+i/3][c/3+i%3] = '1', the condition was true", unscaledBox},
		{"not one at which only another of its places is wrong", "combination-sum", "this was reached with from = 0, i = 1, sum = 0 and candidates[from] = 3", `
func combinationSum(candidates []int, target int) (all [][]int) {
	var path []int
	sum := 0
	var grow func(from int)
	grow = func(from int) {
		if sum == target { all = append(all, append([]int{}, path...)) }
		for i := from; i < len(candidates) && sum < target; i++ {
			path = append(path, candidates[from])
			sum += candidates[from]
			grow(i)
			sum -= candidates[from]
			path = path[:len(path)-1]
		}
	}
	grow(0)
	return all
}`},
		{"the first step that a runaway wastes", "combination-sum", "with left = -1, the condition was false", `
func combinationSum(candidates []int, target int) (all [][]int) {
	var grow func(from, left int, path []int)
	grow = func(from, left int, path []int) {
		if left == 0 { all = append(all, append([]int{}, path...)) }
		if left == 0 { return }
		for i := from; i < len(candidates); i++ { grow(i, left-candidates[i], append(path, candidates[i])) }
	}
	grow(0, target, nil)
	return all
}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if got := failureOf(t, c.kata, "package solution"+c.src, check.ToRepair).Remark; got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
