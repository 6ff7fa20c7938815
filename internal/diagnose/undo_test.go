package diagnose_test

import (
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
)

// An undoCase's source marks the line to blame with "// here". With no cause, any deep one is wrong.
type undoCase struct {
	name, kata       string
	cause            judge.Cause
	variable, remark string
	src              string
}

func runUndoCases(t *testing.T, cases []undoCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			src := "package solution\n" + c.src
			depth := check.ToRepair // which places a missing undo
			if c.cause == "" || c.cause == judge.UndoneSolution {
				depth = check.ToCause
			}
			got := diagnoseSource(t, c.kata, src, depth)
			if c.cause == "" {
				if got.Cause == judge.MissingUndo || got.Cause == judge.UndoneSolution {
					t.Errorf("got %+v, want another cause", got)
				}
				return
			}
			line := markedLine(src)
			if got.Cause != c.cause || got.At.Line != line || got.Variable != c.variable || c.remark != "" && got.Remark != c.remark {
				t.Errorf("got %+v, want %s of %s on line %d: %s", got, c.cause, c.variable, line, c.remark)
			}
		})
	}
}

func TestMissingUndo(t *testing.T) {
	t.Parallel()
	runUndoCases(t, []undoCase{
		{"a continue before the call, past two undos", "combination-sum", judge.MissingUndo, "path", "", `
func combinationSum(candidates []int, target int) (all [][]int) {
	var path []int
	sum := 0
	var grow func(from int)
	grow = func(from int) {
		if sum == target { all = append(all, append([]int{}, path...)) }
		for i := from; i < len(candidates); i++ {
			path = append(path, candidates[i])
			sum += candidates[i]
			if sum > target {
				continue // here
			}
			grow(i)
			sum -= candidates[i]
			path = path[:len(path)-1]
		}
	}
	grow(0)
	return all
}`},
		{"set in a closure", "permutations", judge.MissingUndo, "seen", "seen was {0} before one choice, and is {0, 1} when that is over", `
func permute(nums []int) (res [][]int) {
	var path []int
	seen := map[int]bool{}
	var walk func()
	walk = func() {
		if len(path) == len(nums) { res = append(res, append([]int{}, path...)); return }
		for _, v := range nums {
			if seen[v] { continue }
			seen[v] = true
			path = append(path, v)
			walk()
			path = path[:len(path)-1] // here
		}
	}
	walk()
	return res
}`},
		{"parameters that the next branch inherits", "generate-parentheses", judge.MissingUndo, "s", `s was "" before one choice, and is "(" when that is over`, `
func generateParenthesis(n int) (res []string) {
	var grow func(s string, open, shut int)
	grow = func(s string, open, shut int) {
		if len(s) == 2*n { res = append(res, s); return }
		if open < n {
			s += "("
			open++
			grow(s, open, shut) // here
		}
		if shut < open {
			s += ")"
			shut++
			grow(s, open, shut)
		}
	}
	grow("", 0, 0)
	return res
}`},
		{"a winning move in a game", "flip-game-ii", judge.MissingUndo, "row", "", `
func canWin(currentState string) bool {
	row := []byte(currentState)
	var wins func() bool
	wins = func() bool {
		for i := 1; i < len(row); i++ {
			if row[i-1] != '+' || row[i] != '+' { continue }
			row[i-1], row[i] = '-', '-'
			if !wins() { return true } // here
			row[i-1], row[i] = '+', '+'
		}
		return false
	}
	return wins()
}`},
		{"no undo at all, through pointers", "permutations", judge.MissingUndo, "path", "", `
func permute(nums []int) (res [][]int) {
	walk(nums, new([]int), make([]bool, len(nums)), &res)
	return res
}
func walk(nums []int, path *[]int, used []bool, res *[][]int) {
	if len(*path) == len(nums) { *res = append(*res, append([]int{}, *path...)); return }
	for i, v := range nums {
		if !used[i] {
			used[i] = true
			*path = append(*path, v)
			walk(nums, path, used, res) // here
		}
	}
}`},
		{"wrong key in a helper", "n-queens-ii", judge.MissingUndo, "down", "", `
type board struct { n, count int; cols, up, down map[int]bool }
func (b *board) place(r, c int) { b.cols[c], b.up[r+c], b.down[r-c] = true, true, true }
func (b *board) remove(r, c int) {
	delete(b.down, c-r) // here
	delete(b.cols, c)
	delete(b.up, r+c)
}
func (b *board) try(r int) {
	if r == b.n { b.count++; return }
	for c := range b.n {
		if b.cols[c] || b.up[r+c] || b.down[r-c] { continue }
		b.place(r, c)
		b.try(r + 1)
		b.remove(r, c)
	}
}
func totalNQueens(n int) int {
	b := &board{n: n, cols: map[int]bool{}, up: map[int]bool{}, down: map[int]bool{}}
	b.try(0)
	return b.count
}`},
		{"include or exclude", "subsets", judge.MissingUndo, "path", "", `
func subsets(nums []int) (res [][]int) {
	var path []int
	var walk func(i int)
	walk = func(i int) {
		if i == len(nums) { res = append(res, append([]int{}, path...)); return }
		path = append(path, nums[i])
		walk(i + 1)
		walk(i + 1) // here
	}
	walk(0)
	return res
}`},
		{"builder", "generate-parentheses", judge.MissingUndo, "b", "", `
import "strings"
func generateParenthesis(n int) (res []string) {
	var b strings.Builder
	var walk func(open, shut int)
	walk = func(open, shut int) {
		if shut == n { res = append(res, strings.Clone(b.String())); return }
		if open < n {
			b.WriteByte('(')
			walk(open+1, shut)
		}
		if shut < open {
			b.WriteByte(')')
			walk(open, shut+1) // here
		}
	}
	walk(0, 0)
	return res
}`},
		{"early return after choosing at entry", "path-sum-ii", judge.MissingUndo, "path", "path was [0] when walk was called and is [0 0] when it returns", `
func pathSum(root *TreeNode, targetSum int) (res [][]int) {
	var path []int
	var walk func(n *TreeNode, left int)
	walk = func(n *TreeNode, left int) {
		if n == nil { return }
		path = append(path, n.Val)
		if n.Left == nil && n.Right == nil && left == n.Val {
			res = append(res, append([]int{}, path...))
			return // here
		}
		walk(n.Left, left-n.Val)
		walk(n.Right, left-n.Val)
		path = path[:len(path)-1]
	}
	walk(root, targetSum)
	return res
}`},
		{"undone by the caller, which only a repair places", "path-sum-ii", judge.InvalidResults, "", "", `
func pathSum(root *TreeNode, targetSum int) (res [][]int) {
	var path []int
	var walk func(n *TreeNode, left int)
	walk = func(n *TreeNode, left int) {
		path = append(path, n.Val)
		if n.Left == nil && n.Right == nil && left == n.Val { res = append(res, append([]int{}, path...)) }
		if n.Left != nil {
			walk(n.Left, left-n.Val)
			path = path[:len(path)-1]
		}
		if n.Right != nil {
			walk(n.Right, left-n.Val) // here
		}
	}
	if root != nil { walk(root, targetSum) }
	return res
}`},
		{"continue past the undo of a parameter", "combination-sum", judge.MissingUndo, "sum", "", `
func combinationSum(candidates []int, target int) (res [][]int) {
	var walk func(from, sum int, path []int)
	walk = func(from, sum int, path []int) {
		if sum == target { res = append(res, append([]int{}, path...)); return }
		for i := from; i < len(candidates); i++ {
			sum += candidates[i]
			if sum > target {
				continue // here
			}
			walk(i, sum, append(path, candidates[i]))
			sum -= candidates[i]
		}
	}
	walk(0, 0, nil)
	return res
}`},
		{"starting points", "word-search", judge.MissingUndo, "seen", "", `
func exist(board [][]byte, word string) bool {
	var taken [16][16]bool
	for r := range board {
		for c := range board[r] {
			if board[r][c] != word[0] { continue }
			taken[r][c] = true
			if walk(board, &taken, r, c, word[1:]) { return true } // here
		}
	}
	return false
}
func walk(board [][]byte, seen *[16][16]bool, r, c int, rest string) bool {
	if rest == "" { return true }
	for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		y, x := r+d[0], c+d[1]
		if y < 0 || x < 0 || y >= len(board) || x >= len(board[0]) || seen[y][x] || board[y][x] != rest[0] { continue }
		seen[y][x] = true
		if walk(board, seen, y, x, rest[1:]) { return true }
		seen[y][x] = false
	}
	return false
}`},
		{name: "a memo with too small a key", kata: "target-sum", src: `
func findTargetSumWays(nums []int, target int) int {
	memo := map[int]int{}
	var walk func(i, sum int) int
	walk = func(i, sum int) int {
		if i == len(nums) { if sum == target { return 1 }; return 0 }
		if n, ok := memo[i]; ok { return n }
		n := walk(i+1, sum+nums[i]) + walk(i+1, sum-nums[i])
		memo[i] = n
		return n
	}
	return walk(0, 0)
}`},
		{name: "a filter with too small a key", kata: "subsets", src: `
func subsets(nums []int) (res [][]int) {
	sizes := map[int]bool{}
	var walk func(from int, path []int)
	walk = func(from int, path []int) {
		if sizes[len(path)] { return }
		sizes[len(path)] = true
		res = append(res, append([]int{}, path...))
		for i := from; i < len(nums); i++ { walk(i+1, append(path, nums[i])) }
	}
	walk(0, nil)
	return res
}`},
	})
}

func TestAnUndoThatNeverRanIsNotBlamed(t *testing.T) {
	t.Parallel()
	const src = `package solution
func maxLength(arr []string) int {
	var used [26]bool
	add := func(w string) bool {
		for _, c := range w {
			if used[c-'a'] { return false }
			used[c-'a'] = true
		}
		return true
	}
	var longest func(i int) int
	longest = func(i int) int {
		if i == len(arr) { return 0 }
		best := longest(i + 1)
		if add(arr[i]) {
			best = max(best, len(arr[i])+longest(i+1)) // here
			for _, c := range arr[i] { used[c-'a'] = false }
		}
		return best
	}
	return longest(0)
}`
	got := diagnoseSource(t, "maximum-length-of-a-concatenated-string-with-unique-characters", src, check.ToCause)
	if got.Cause != judge.MissingUndo || got.At.Line != markedLine(src) {
		t.Errorf("got %+v, want missing-undo on line %d", got, markedLine(src))
	}
}

func TestAnUndoThatTakesTooMuchIsPlacedWithNoRepair(t *testing.T) {
	t.Parallel()
	const src = `package solution
import "slices"
func permuteUnique(nums []int) (res [][]int) {
	left := map[int]int{}
	for _, v := range nums { left[v]++ }
	slices.Sort(nums)
	values := slices.Compact(slices.Clone(nums))
	var path []int
	var walk func(placed int)
	walk = func(placed int) {
		if placed == len(nums) { res = append(res, slices.Clone(path)); return }
		for _, v := range values {
			if left[v] == 0 { continue }
			left[v]--
			path = append(path, v)
			walk(placed + 1)
			left[v]++
			path = slices.DeleteFunc(path, func(w int) bool { return w == v }) // here
		}
	}
	walk(0)
	return res
}`
	if got := diagnoseSource(t, "permutations-ii", src, check.ToCause); got.Cause != judge.MissingUndo || got.At.Line != markedLine(src) {
		t.Errorf("got %+v, want missing-undo on line %d", got, markedLine(src))
	}
}

// A learner who takes back only what the report names must not be left with the same failure.
func TestARepairNamesAllThatItUndoes(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ name, kata, undoes, src string }{
		{"the rest of a parallel assignment", "n-queens-ii", "up down", `
func totalNQueens(n int) (ways int) {
	cols, up, down := map[int]bool{}, map[int]bool{}, map[int]bool{}
	var place func(r int)
	place = func(r int) {
		if r == n { ways++; return }
		for c := range n {
			if cols[c] || up[r+c] || down[r-c] { continue }
			cols[c], up[r+c], down[r-c] = true, true, true
			place(r + 1)
			delete(cols, c) // here
		}
	}
	place(0)
	return ways
}`},
		{"not the choices that a loop has tried", "partition-to-k-equal-sum-subsets", "sums", `
func canPartitionKSubsets(nums []int, k int) bool {
	total := 0
	for _, v := range nums { total += v }
	slices.Sort(nums)
	return total%k == 0 && deal(nums, make([]int, k), total/k)
}
func deal(left, sums []int, share int) bool {
	if len(left) == 0 { return true }
	last, tried := len(left)-1, map[int]bool{}
	for i := range sums {
		if tried[sums[i]] || sums[i]+left[last] > share { continue }
		tried[sums[i]] = true
		sums[i] += left[last]
		return deal(left[:last], sums, share) // here
	}
	return false
}`},
		{"two parameters", "combination-sum", "sum path", `
func combinationSum(candidates []int, target int) (all [][]int) {
	var pick func(from, sum int, path []int)
	pick = func(from, sum int, path []int) {
		if sum == target { all = append(all, slices.Clone(path)) }
		if sum >= target { return }
		for i := from; i < len(candidates); i++ {
			sum += candidates[i]
			path = append(path, candidates[i])
			pick(i, sum, path) // here
		}
	}
	pick(0, 0, nil)
	return all
}`},
		{"not what a delete has undone", "n-queens-ii", "down up", `
func totalNQueens(n int) (total int) {
	cols, down, up := map[int]struct{}{}, map[int]struct{}{}, map[int]struct{}{}
	has := func(set map[int]struct{}, k int) bool { _, ok := set[k]; return ok }
	var place func(r int)
	place = func(r int) {
		if r == n { total++; return }
		for c := range n {
			if has(cols, c) || has(down, r-c) || has(up, r+c) { continue }
			cols[c] = struct{}{}
			down[r-c] = struct{}{}
			up[r+c] = struct{}{}
			place(r + 1)
			delete(cols, c) // here
		}
	}
	place(0)
	return total
}`},
		{"every target of one assignment", "n-queens-ii", "cols down up", `
func totalNQueens(n int) (total int) {
	cols, down, up := make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)
	var place func(r int)
	place = func(r int) {
		if r == n { total++; return }
		for c := range n {
			if cols[c] || down[n+r-c] || up[r+c] { continue }
			cols[c] = true
			down[n+r-c], up[r+c] = true, true
			place(r + 1) // here
		}
	}
	place(0)
	return total
}`},
		{"fields, each in a branch of its own", "generate-parentheses", "open closed", `
type writer struct { text []byte; open, closed int; all []string }
func (w *writer) grow(n int) {
	if len(w.text) == 2*n { w.all = append(w.all, string(w.text)); return }
	if w.open < n {
		w.text = append(w.text, '(')
		w.open++
		w.grow(n)
		w.text = w.text[:len(w.text)-1]
	}
	if w.closed < w.open {
		w.text = append(w.text, ')')
		w.closed++
		w.grow(n) // here
		w.text = w.text[:len(w.text)-1]
	}
}
func generateParenthesis(n int) []string { w := &writer{}; w.grow(n); return w.all }`},
		{"no pop comes before no copy", "subsets", "path", `
func subsets(nums []int) (all [][]int) {
	var path []int
	var grow func(from int)
	grow = func(from int) {
		all = append(all, path)
		for i := from; i < len(nums); i++ {
			path = append(path, nums[i])
			grow(i + 1) // here
		}
	}
	grow(0)
	return all
}`},
		{"a greedy return needs an undo too", "matchsticks-to-square", "sides", `
func makesquare(sticks []int) bool {
	sum, sides := 0, make([]int, 4)
	for _, n := range sticks { sum += n }
	slices.SortFunc(sticks, func(a, b int) int { return b - a })
	var lay func(i int) bool
	lay = func(i int) bool {
		if i == len(sticks) { return true }
		for s := range sides {
			if sides[s]+sticks[i] > sum/4 { continue }
			sides[s] += sticks[i]
			return lay(i + 1) // here
		}
		return false
	}
	return sum%4 == 0 && lay(0)
}`},
		{"a missing choice is no undo", "subsets", "", `
func subsets(nums []int) (all [][]int) {
	var grow func(from int)
	path, size := make([]int, len(nums)), 0
	grow = func(from int) {
		all = append(all, slices.Clone(path[:size]))
		for i := from; i < len(nums); i++ {
			path[size] = nums[i]
			grow(i + 1) // here
			size--
		}
	}
	grow(0)
	return all
}`},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			src := "package solution" + test.src
			f := failureOf(t, test.kata, src, check.ToRepair)
			if f.Repair == nil || f.At.Line != markedLine(src) || strings.Join(f.Repair.Undoes, " ") != test.undoes {
				t.Errorf("got line %d and %+v, want line %d and an undo for %q", f.At.Line, f.Repair, markedLine(src), test.undoes)
			}
		})
	}
}
