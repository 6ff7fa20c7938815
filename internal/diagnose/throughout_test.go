package diagnose_test

import (
	"strings"
	"testing"
)

// Each is right, and is spoilt by a replacement that holds in several places.
const (
	rightSums = `
func combinationSum(candidates []int, target int) (all [][]int) {
	path, sum := []int{}, 0
	var pick func(from int)
	pick = func(from int) {
		if sum == target { all = append(all, append([]int{}, path...)) }
		if sum >= target { return }
		for i := from; i < len(candidates); i++ {
			path = append(path, candidates[i])
			sum += candidates[i]
			pick(i)
			sum -= candidates[i]
			path = path[:len(path)-1]
		}
	}
	pick(0)
	return all
}`
	rightWordSearch = `
func exist(board [][]byte, word string) bool {
	var walk func(r, c, k int) bool
	walk = func(r, c, k int) bool {
		if k == len(word) { return true }
		if r < 0 || c < 0 || r >= len(board) || c >= len(board[0]) || board[r][c] != word[k] { return false }
		board[r][c] = '#'
		found := walk(r+1, c, k+1) || walk(r-1, c, k+1) || walk(r, c+1, k+1) || walk(r, c-1, k+1)
		board[r][c] = word[k]
		return found
	}
	for r := range board {
		for c := range board[r] {
			if walk(r, c, 0) { return true }
		}
	}
	return false
}`
	rightSudoku = sudokuSearch + `
func fits(b [][]byte, r, c int, d byte) bool {
	for i := range 9 {
		if b[r][i] == d || b[i][c] == d { return false }
	}
	top := r / 3 * 3
	left := c / 3 * 3
	for i := top; i < top+3; i++ {
		for j := left; j < left+3; j++ {
			if b[i][j] == d { return false }
		}
	}
	return true
}`
	rightPermutations = `
func permute(nums []int) (all [][]int) {
	var path []int
	used := make([]bool, len(nums))
	var grow func()
	grow = func() {
		if len(path) == len(nums) { all = append(all, append([]int{}, path...)) }
		for i, v := range nums {
			if used[i] { continue }
			used[i] = true
			path = append(path, v)
			grow()
			used[i] = false
			path = path[:len(path)-1]
		}
	}
	grow()
	return all
}`
	rightMatchsticks = `
import "slices"
func makesquare(sticks []int) bool {
	sum := 0
	for _, v := range sticks { sum += v }
	if sum%4 != 0 { return false }
	slices.SortFunc(sticks, func(a, b int) int { return b - a })
	var sides [4]int
	var place func(i int) bool
	place = func(i int) bool {
		if i == len(sticks) { return true }
		for j := range sides {
			if sides[j]+sticks[i] > sum/4 || slices.Contains(sides[:j], sides[j]) { continue }
			sides[j] += sticks[i]
			if place(i+1) { return true }
			sides[j] -= sticks[i]
		}
		return false
	}
	return place(0)
}`
	rightSwaps = `
func permute(nums []int) (all [][]int) {
	var place func(k int)
	place = func(k int) {
		if k == len(nums) { all = append(all, append([]int{}, nums...)) }
		for i := k; i < len(nums); i++ {
			nums[k], nums[i] = nums[i], nums[k]
			place(k + 1)
			nums[k], nums[i] = nums[i], nums[k]
		}
	}
	place(0)
	return all
}`
)

func TestOneMisunderstandingIsMendedInAllItsPlaces(t *testing.T) {
	for _, c := range []struct {
		name, kata, right string
		spoiling          []string
	}{
		{"an argument of every call", "word-search", rightWordSearch, []string{"k+1", "k"}},
		{"the operator between all calls", "word-search", rightWordSearch, []string{") || walk", ") && walk"}},
		{"a column for a row, in every entry", "word-search", rightWordSearch, []string{"board[r][c]", "board[c][r]"}},
		{"an argument of every call, each on its line", "word-search", strings.Replace(rightWordSearch, "found := walk(r+1, c, k+1) || walk(r-1, c, k+1) || walk(r, c+1, k+1) || ",
			"found := walk(r+1, c, k+1)\nfound = found || walk(r-1, c, k+1)\nfound = found || walk(r, c+1, k+1)\nfound = found || ", 1), []string{"k+1", "k"}},
		{"digits as numbers", "sudoku-solver", rightSudoku, []string{"'1'", "1", "'9'", "9"}},
		{"a place in a box for its start", "sudoku-solver", rightSudoku, []string{"/ 3 * 3", "% 3"}},
		{"a length for an end", "sudoku-solver", rightSudoku, []string{"top+3", "3", "left+3", "3"}},
		{"no undo at all", "permutations", strings.Replace(rightPermutations, "used[i] = true\n\t\t\tpath = append(path, v)", "path = append(path, v)\nused[i] = true", 1),
			[]string{"used[i] = false\n\t\t\tpath = path[:len(path)-1]\n", ""}},
		{"set and cleared, not added and taken away", "matchsticks-to-square", rightMatchsticks, []string{"j] += sticks[i]", "j] = sticks[i]", "-= sticks[i]", "= 0"}},
		{"counted, not weighed", "matchsticks-to-square", rightMatchsticks, []string{"j] += sticks[i]", "j]++", " -= sticks[i]", "--"}},
		{"the first choice is final", "matchsticks-to-square", rightMatchsticks, []string{"if place(i+1) { return true }\n\t\t\tsides[j] -= sticks[i]", "return place(i+1)"}},
		{"no mark, and no unmark", "permutations", rightPermutations, []string{"\t\t\tused[i] = true\n", "", "\t\t\tused[i] = false\n", ""}},
		{"height for width, and width for height", "word-search", rightWordSearch, []string{"r >= len(board) ", "r >= len(board[0]) ", "c >= len(board[0])", "c >= len(board)"}},
		{"only down and right", "word-search", strings.Replace(rightWordSearch, "r-1, c, k+1) || walk(r, c+1", "r, c+1, k+1) || walk(r-1, c", 1),
			[]string{" || walk(r-1, c, k+1) || walk(r, c-1, k+1)", ""}},
		{"the index for the item, but not in the call", "combination-sum", rightSums, []string{"candidates[i]", "i"}},
		{"the choice and its undo", "permutations", rightSwaps, []string{"nums[k]", "nums[0]"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			right := "package solution" + c.right
			mended := repaired(t, c.kata, strings.NewReplacer(c.spoiling...).Replace(right))
			unspaced := func(text string) string { return strings.Join(strings.Fields(text), "") }
			if unspaced(mended) != unspaced(right) {
				t.Errorf("got %s\nwant the right solution back", mended)
			}
		})
	}
}
