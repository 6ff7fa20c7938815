package diagnose_test

import (
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/check"
)

func TestARuleOfGoBehindAMistakeIsStated(t *testing.T) {
	for _, c := range []struct{ name, kata, says, src string }{
		{"a map's order", "the-k-th-lexicographical-string-of-all-happy-strings-of-length-n", "keys of a map in no fixed order", `
func getHappyString(n, k int) string {
	var all []string
	var grow func(word, last string)
	grow = func(word, last string) {
		if len(word) == n { all = append(all, word); return }
		for letter := range map[string]bool{"a": true, "b": true, "c": true} { // here
			if letter != last { grow(word+letter, letter) }
		}
	}
	grow("", "")
	if k > len(all) { return "" }
	return all[k-1]
}`},
		{"a swap in two steps, twice", "permutations", "b = a changes nothing", `
func permute(nums []int) (all [][]int) {
	var fix func(k int)
	fix = func(k int) {
		if k == len(nums) { all = append(all, slices.Clone(nums)) }
		for i := k; i < len(nums); i++ {
			nums[k] = nums[i] // here
			nums[i] = nums[k]
			fix(k + 1)
			nums[k]=nums[i]
			nums[i]=nums[ k ]
		}
	}
	fix(0)
	return all
}`},
		{"a lookup's ok for its value", "flip-game-ii", "not what it holds", `
var wins = map[string]bool{}
func canWin(s string) (won bool) {
	if _, ok := wins[s]; ok { return ok } // here
	for i := 0; i+1 < len(s) && !won; i++ { won = s[i:i+2] == "++" && !canWin(s[:i]+"--"+s[i+2:]) }
	wins[s] = won
	return won
}`},
		{"a helper's result that is dropped", "combinations", "lost unless it is assigned", `
func with(set []int, v int) []int { return append(slices.Clone(set), v) }
func combine(n, k int) [][]int {
	if k == 0 { return [][]int{{}} }
	if n < k { return nil }
	all := combine(n-1, k-1)
	for i := range all {
		with(all[i], n) // here
	}
	return append(all, combine(n-1, k)...)
}`},
		{"a map that changes under its loop", "permutations", "may or may not come to a key", `
func permute(nums []int) (all [][]int) {
	left := map[int]bool{}
	for _, v := range nums { left[v] = true }
	var grow func(path []int)
	grow = func(path []int) {
		if len(left) == 0 { all = append(all, append([]int{}, path...)) }
		for v := range left { // here
			delete(left, v)
			grow(append(path, v))
			left[v] = true
		}
	}
	grow(nil)
	return all
}`},
		{"a memo's slice", "word-break-ii", "must not be changed afterwards", `
func wordBreak(s string, words []string) []string {
	memo := map[string][]string{}
	var split func(rest string) []string
	split = func(rest string) (all []string) {
		if known, ok := memo[rest]; ok { return known }
		for _, w := range words {
			if w == rest { all = append(all, w) }
			if len(w) < len(rest) && rest[:len(w)] == w {
				tails := split(rest[len(w):]) // here
				for i := range tails { tails[i] = w + " " + tails[i] }
				all = append(all, tails...)
			}
		}
		memo[rest] = all
		return all
	}
	return split(s)
}`},
		{"a deferred undo", "beautiful-arrangement", "when its function returns", `
func countArrangement(n int) int {
	taken := make([]bool, n+1)
	var count func(place int) int
	count = func(place int) (total int) {
		if place > n { return 1 }
		for v := 1; v <= n; v++ {
			if taken[v] || v%place != 0 && place%v != 0 { continue }
			taken[v] = true
			defer func() { taken[v] = false }() // here
			total += count(place + 1)
		}
		return total
	}
	return count(1)
}`},
		{"one variable for all calls", "path-with-maximum-gold", "all the calls of a function share", `
func getMaximumGold(grid [][]int) int {
	var best, gold int
	var dig func(r, c, sum int)
	dig = func(r, c, sum int) {
		if r < 0 || r >= len(grid) || c < 0 || c >= len(grid[0]) || grid[r][c] == 0 { return }
		gold = grid[r][c] // here
		best, grid[r][c] = max(best, sum+gold), 0
		sum += gold
		for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} { dig(r+d[0], c+d[1], sum) }
		grid[r][c] = gold
	}
	for r := range grid { for c := range grid[r] { dig(r, c, 0) } }
	return best
}`},
		{"a range's index", "subsets-ii", "settles its turns when it starts", `
import "slices"
func subsetsWithDup(nums []int) (all [][]int) {
	slices.Sort(nums)
	var grow func(rest, path []int)
	grow = func(rest, path []int) {
		all = append(all, slices.Clone(path))
		for i, v := range rest { // here
			grow(rest[i+1:], append(path, v))
			for i+1 < len(rest) && rest[i+1] == v { i++ }
		}
	}
	grow(nums, nil)
	return all
}`},
		{"a length for a capacity", "subsets", "make fills a slice", `
func subsets(nums []int) [][]int {
	all := make([][]int, 1<<len(nums)) // here
	all = append(all, []int{})
	for _, v := range nums {
		for _, set := range all { all = append(all, append([]int{v}, set...)) }
	}
	return all
}`},
		{"a hidden variable", "subsets", "hides the outer one", `
func subsets(nums []int) [][]int {
	all := [][]int{{}}
	for _, v := range nums {
		for _, set := range all {
			all := append(all, append([]int{v}, set...)) // here
			println(len(all))
		}
	}
	return all
}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			src := "package solution" + c.src
			f := diagnoseSource(t, c.kata, src, check.ToRepair)
			line := markedLine(src)
			if f.At.Line != line || !strings.Contains(strings.Join(f.Notes, "\n"), c.says) {
				t.Errorf("got %+v\nwant line %d, saying %q", f, line, c.says)
			}
		})
	}
}
