package diagnose_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
)

// In the source of a findingTest, the line that the finding must name ends in "// here". With no such line it must name none.
type findingTest struct {
	name, kata string
	cause      judge.Cause
	says       string
	src        string
}

var symptomTests = []findingTest{
	{"of two mistakes, the later one spoils the smallest input", "combinations", judge.MissingResults, "with n = 1", `
func combine(n, k int) (all [][]int) {
	var path []int
	var walk func(from int)
	walk = func(from int) {
		if len(path) == k { all = append(all, path); return }
		for v := range n { // here
			if v < from { continue }
			path = append(path, v)
			walk(v + 1)
			path = path[:len(path)-1]
		}
	}
	walk(1)
	return all
}`},
	{"a path that is only ever cloned", "subsets", judge.DuplicateResults, "path stays as it starts", `
func subsets(nums []int) (all [][]int) {
	var path []int
	var walk func(from int)
	walk = func(from int) {
		all = append(all, slices.Clone(path))
		for i := from; i < len(nums); i++ {
			walk(i + 1) // here
		}
	}
	walk(0)
	return all
}`},
	{"a memo behind a helper", "target-sum", judge.FaultyMemo, "Without the lookup in m", `
func cached(m map[int]int, key int, work func() int) int {
	if v, ok := m[key]; ok { return v } // here
	v := work()
	m[key] = v
	return v
}
func findTargetSumWays(nums []int, target int) int {
	memo := map[int]int{}
	var ways func(i, sum int) int
	ways = func(i, sum int) int {
		if i == len(nums) { if sum == target { return 1 }; return 0 }
		return cached(memo, sum, func() int { return ways(i+1, sum+nums[i]) + ways(i+1, sum-nums[i]) })
	}
	return ways(0, 0)
}`},
	{"a memo around the search", "hamiltonian-cycle", judge.FaultyMemo, "Without the lookup in dead", `
import "slices"
func hamiltonianCycle(graph [][]int) (tour []int) {
	dead := make([]bool, 1<<len(graph))
	var extend func(v, mask int) bool
	extend = func(v, mask int) bool {
		tour = append(tour, v)
		if len(tour) == len(graph) && slices.Contains(graph[v], 0) { return true }
		if !dead[mask] {
			for _, u := range graph[v] { if mask>>u&1 == 0 && extend(u, mask|1<<u) { return true } }
			dead[mask] = true // here
		}
		tour = tour[:len(tour)-1]
		return false
	}
	extend(0, 1)
	return tour
}`},
	{"a memo behind two methods", "target-sum", judge.FaultyMemo, "Without the lookup in known, this input comes out right.\nEither two states with different results share a key, or what is stored is not the result of its state alone, or the lookup misreads it.\nKata found no change that keeps the memo, only one that switches it off.", `
type cache struct{ known map[int]int }
func (c cache) get(key int) (int, bool) {
	v, ok := c.known[key]
	return v, ok
}
func (c cache) put(key, v int) int {
	c.known[key] = v
	return v
}
func findTargetSumWays(nums []int, target int) int {
	c := cache{map[int]int{}}
	var ways func(i, sum int) int
	ways = func(i, sum int) int {
		if i == len(nums) { if sum == target { return 1 }; return 0 }
		if v, ok := c.get(i + sum); ok { return v } // here
		return c.put(i+sum, ways(i+1, sum+nums[i])+ways(i+1, sum-nums[i]))
	}
	return ways(0, 0)
}`},
	{"a memo that marks successes too keeps its use", "word-break-ii", judge.FaultyMemo, "or what is stored is not the result", `
func wordBreak(s string, words []string) (all []string) {
	dead := map[int]bool{}
	var cut func(at int, line string) bool
	cut = func(at int, line string) bool {
		if at == len(s) { all = append(all, line[1:]); return true }
		if dead[at] { return false }
		found := false
		for _, w := range words {
			if at+len(w) <= len(s) && s[at:at+len(w)] == w && cut(at+len(w), line+" "+w) { found = true }
		}
		dead[at] = true // here
		return found
	}
	cut(0, "")
	return all
}`},
	{"a base case with nothing in it", "all-paths-from-source-to-target", judge.MissingResults, "this block, which is empty", `
func allPathsSourceTarget(graph [][]int) [][]int { return from(graph, 0) }
func from(graph [][]int, v int) (all [][]int) {
	if v == len(graph)-1 { } // here
	for _, next := range graph[v] {
		for _, rest := range from(graph, next) { all = append(all, append([]int{v}, rest...)) }
	}
	return all
}`},
	{"a memo that is filled too soon", "target-sum", judge.FaultyMemo, "must be its final result", `
func findTargetSumWays(nums []int, target int) int { return ways(nums, target, map[[2]int]int{}) }
func ways(nums []int, need int, memo map[[2]int]int) int {
	if len(nums) == 0 && need == 0 { return 1 }
	if len(nums) == 0 { return 0 }
	key := [2]int{len(nums), need}
	if n, ok := memo[key]; ok { return n }
	n := ways(nums[1:], need-nums[0], memo)
	memo[key] = n // here
	n += ways(nums[1:], need+nums[0], memo)
	return n
}`},
	{"a memo that is never filled has no fault in its key", "target-sum", judge.FaultyMemo, "A state that has not been searched", `
func findTargetSumWays(nums []int, target int) int {
	var known [20][2001]int
	var ways func(i, sum int) int // here
	ways = func(i, sum int) int {
		if i == len(nums) { if sum == target { return 1 }; return 0 }
		if known[i][sum+1000] != -1 { return known[i][sum+1000] }
		known[i][sum+1000] = ways(i+1, sum+nums[i]) + ways(i+1, sum-nums[i])
		return known[i][sum+1000]
	}
	return ways(0, 0)
}`},
	{"an index below zero in three places", "n-queens-ii", judge.Panic, "reached with r-c = -1", `
func totalNQueens(n int) (count int) {
	col, down, up := make([]bool, n), make([]bool, 2*n-1), make([]bool, 2*n-1)
	var place func(r int)
	place = func(r int) {
		if r == n { count++; return }
		for c := range n {
			if col[c] || down[r-c] || up[r+c] { continue } // here
			col[c], down[r-c], up[r+c] = true, true, true
			place(r + 1)
			col[c], down[r-c], up[r+c] = false, false, false
		}
	}
	place(0)
	return count
}`},
	{"a guard refuses the next letter", "generate-parentheses", judge.MissingResults, "with shut = 0 and open = 1, the condition was false", `
func generateParenthesis(n int) (all []string) {
	var grow func(s string, open, shut int)
	grow = func(s string, open, shut int) {
		if len(s) == 2*n { all = append(all, s); return }
		if open < n { grow(s+"(", open+1, shut) }
		if shut < open-1 { grow(s+")", open, shut+1) } // here
	}
	grow("", 0, 0)
	return all
}`},
	{"an innocent guard is not blamed for a short loop", "permutations", judge.MissingResults, "i = 1, len(nums) = 2 and len(path) = 0", `
func permute(nums []int) (all [][]int) {
	var path []int
	used := make([]bool, len(nums))
	var walk func()
	walk = func() {
		if len(path) == len(nums) { all = append(all, append([]int{}, path...)); return }
		for i := 0; i < len(nums) && i <= len(path); i++ { // here
			if used[i] { continue }
			used[i], path = true, append(path, nums[i])
			walk()
			used[i], path = false, path[:len(path)-1]
		}
	}
	walk()
	return all
}`},
	{"a count misses an answer", "n-queens-ii", judge.WrongAnswer, "this turns away [(0,1) (1,3) (2,0)]\nOne answer that you do not count is [(0,1) (1,3) (2,0) (3,2)].", `
func totalNQueens(n int) (count int) {
	var place func(row, near int)
	place = func(row, near int) {
		if row == n { count++; return }
		for col := range n {
			if near>>col&1 == 1 { continue } // here
			place(row+1, near|7<<col>>1)
		}
	}
	place(0, 0)
	return count
}`},
	{"a count has an answer twice", "letter-tile-possibilities", judge.WrongAnswer, "Your search counts [A] more than once.", `
func numTilePossibilities(tiles string) (count int) {
	var lay func(used int)
	lay = func(used int) {
		if used != 0 { count++ }
		for i := range tiles {
			if used>>i&1 == 0 { lay(used | 1<<i) }
		}
	}
	lay(0)
	return count
}`},
	{"an optimum breaks a rule", "split-a-string-into-the-max-number-of-unique-substrings", judge.WrongAnswer, "goes on to [e d e], which the model turns away: at e, an earlier piece is the same", `
func maxUniqueSplit(s string) (most int) {
	var cut func(rest, last string, pieces int)
	cut = func(rest, last string, pieces int) {
		if rest == "" { most = max(most, pieces) }
		for n := 1; n <= len(rest); n++ {
			if rest[:n] != last { cut(rest[n:], rest[:n], pieces+1) }
		}
	}
	cut(s, "", 0)
	return most
}`},
	{"a choice is left out only where it must be", "maximum-length-of-a-concatenated-string-with-unique-characters", judge.WrongAnswer, "this was reached with", `
func maxLength(arr []string) int { return grow("", arr) }

func grow(word string, rest []string) int {
	if len(rest) == 0 { return len(word) }
	if letters := slices.Sorted(slices.Values([]byte(word + rest[0]))); len(slices.Compact(letters)) == len(letters) {
		return grow(word+rest[0], rest[1:]) // here
	}
	return grow(word, rest[1:])
}`},
	{"an optimum is missed", "maximum-length-of-a-concatenated-string-with-unique-characters", judge.WrongAnswer, "The best, 2, comes from [ed].", `
func maxLength(arr []string) int { return len(grow("", arr)) }

func grow(word string, rest []string) string {
	if len(rest) == 0 { return word }
	joined := []byte(word + rest[0])
	slices.Sort(joined)
	if len(slices.Compact(joined)) < len(joined) { return grow(word, rest[1:]) }
	return grow(word+rest[0], rest[1:])
}`},
	{"the end comes too soon", "subsets", judge.MissingResults, "this was reached with len(path) = 1 and len(nums) = 1", `
func subsets(nums []int) (all [][]int) {
	var walk func(from int, path []int)
	walk = func(from int, path []int) {
		if len(path) == len(nums) { return } // here
		all = append(all, append([]int{}, path...))
		for i := from; i < len(nums); i++ { walk(i+1, append(path, nums[i])) }
	}
	walk(0, nil)
	return all
}`},
	{"a guard after the recording is not blamed", "combinations", judge.MissingResults, "k = 1 and len(path) = 1", `
func combine(n, k int) (all [][]int) {
	var walk func(from int, path []int)
	walk = func(from int, path []int) {
		if len(path) == k+1 { all = append(all, append([]int{}, path...)) } // here
		if len(path) >= k { return }
		for v := from; v <= n; v++ { walk(v+1, append(path, v)) }
	}
	walk(1, nil)
	return all
}`},
	{"no line is named where none stands out", "n-queens", judge.MissingResults, "", `
func solveNQueens(n int) (all [][]string) {
	var walk func(cols []int)
	walk = func(cols []int) {
		if len(cols) > n { all = append(all, make([]string, n)) }
		for c := len(cols); c < n; c++ { walk(append(cols, c)) }
	}
	walk(nil)
	return all
}`},
	{"a wrong answer is not blamed on its recording", "combinations", judge.InvalidResults, "reached with v = 1 and path = []", `
func combine(n, k int) (all [][]int) {
	var walk func(from int, path []int)
	walk = func(from int, path []int) {
		if len(path) == k {
			all = append(all, append([]int{}, path...))
			return
		}
		for v := from; v <= n; v++ { walk(v, append(path, v)) } // here
	}
	walk(1, nil)
	return all
}`},
	{"a repeat is blamed on a recording that is too eager", "subsets", judge.DuplicateResults, "reached with path = []", `
func subsets(nums []int) (all [][]int) {
	var walk func(i int, path []int)
	walk = func(i int, path []int) {
		all = append(all, append([]int{}, path...)) // here
		if i == len(nums) { return }
		walk(i+1, append(path, nums[i]))
		walk(i+1, path)
	}
	walk(0, nil)
	return all
}`},
	{"a panic has its arguments", "subsets", judge.Panic, "reached with i = 1", `
func subsets(nums []int) [][]int {
	var walk func(i int) int
	walk = func(i int) int {
		v := nums[i] // here
		return v + walk(i+1)
	}
	return [][]int{{walk(0)}}
}`},
	{"a call repeats", "subsets", judge.EndlessRecursion, "leads to itself", `
func subsets(nums []int) (all [][]int) {
	var walk func(i int)
	walk = func(i int) {
		if i == len(nums) { return }
		walk(i+1)
		walk(i) // here
	}
	walk(0)
	return all
}`},
	{"a loop around the recursion stands still", "subsets", judge.EndlessLoop, "i is 0, len(nums) is 1", `
func subsets(nums []int) (all [][]int) {
	var walk func(from int)
	walk = func(from int) {
	choices:
		for i := from; i < len(nums); { // here
			for range 3 { walk(i+1) }
			continue choices
		}
	}
	walk(0)
	return all
}`},
	{"a short loop that is moved is metered too", "permutations", judge.EndlessLoop, "", `
func permute(nums []int) (all [][]int) {
	var walk func(path []int)
	walk = func(path []int) {
		if len(path) == len(nums) { all = append(all, slices.Clone(path)); return }
		for i := 0; i < len(nums); {
			if slices.Contains(path, nums[i]) {
				continue // here
			}
			walk(append(path, nums[i]))
			i++
		}
	}
	walk(nil)
	return all
}`},
	{"a loop with no recursion fills the memory", "subsets", judge.EndlessLoop, "len(all) is", `
func subsets(nums []int) [][]int {
	all := [][]int{{}}
	for i := 0; i < len(all); i++ { // here
		all = append(all, make([]int, 1000))
	}
	return all
}`},
	{"a vast search on a tiny input is slow, not endless", "subsets", judge.TooSlow, "The model finishes", `
func subsets(nums []int) (all [][]int) {
	var walk func(depth int)
	walk = func(depth int) {
		for i := 0; i < 9 && depth < 30; i++ {
			walk(depth+1) // here
		}
	}
	walk(0)
	return all
}`},
	{"a loop whose runs end is not blamed for the one around it", "subsets", judge.EndlessLoop, "bit is 0", `
func subsets(nums []int) [][]int {
	masks := []int{0}
	for bit := 0; bit <= len(nums); bit <<= 1 { // here
		for i := len(masks) - 1; i >= 0; i-- { masks = append(masks, masks[i]|bit) }
	}
	return [][]int{masks}
}`},
	{"a loop that doubles its memory in a helper", "subsets", judge.EndlessLoop, "n is 0", `
func doubled(masks []int) []int { return append(masks, masks...) }
func subsets(nums []int) [][]int {
	masks := []int{0}
	for n := 0; n <= len(nums); n *= 2 { // here
		masks = doubled(masks)
	}
	return [][]int{masks}
}`},
	{"a range is slow, not endless", "subsets", judge.TooSlow, "a single run of the loop on line", `
func subsets(nums []int) (all [][]int) {
	for mask := range 1<<50 { // here
		if mask == 1<<49 { all = append(all, nums) }
	}
	return all
}`},
	{"a search that meets the same calls again is told so", "subsets", judge.TooSlow, "Your search repeats itself", `
func subsets(nums []int) (all [][]int) {
	var ways func(left int) int
	ways = func(left int) int {
		if left < 2 { return 1 }
		return ways(left-1) + ways(left-2) // here
	}
	return make([][]int, ways(60)%2)
}`},
	{"a loop that nears its end is slow, not endless", "subsets", judge.TooSlow, "a single run of the loop on line", `
func subsets(nums []int) (all [][]int) {
	for mask := 0; mask < 1<<50; mask++ { // here
		if mask == 1<<49 { all = append(all, nums) }
	}
	return all
}`},
}

func TestSymptoms(t *testing.T) {
	t.Parallel()
	expectFindings(t, symptomTests)
}

func expectFindings(t *testing.T, tests []findingTest) {
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			src := "package solution\n" + test.src
			line := markedLine(src)
			got := diagnoseSource(t, test.kata, src, check.ToRepair)
			text := got.Remark + "\n" + strings.Join(got.Notes, "\n")
			if got.Cause != test.cause || got.At.Line != line || !strings.Contains(text, test.says) {
				t.Errorf("got %s at line %d: %s\nwant %s at line %d, saying %q", got.Cause, got.At.Line, text, test.cause, line, test.says)
			}
			if strings.Contains(text, "yours made at least") && got.Lead != (got.Repair == nil) {
				t.Errorf("the busiest call is a lead just if there is no repair, but got %+v", got)
			}
		})
	}
}

// A bound forbids nothing, so a route that it spares the model is not where the search went wrong.
func TestABoundWithNoReasonIsNoObjection(t *testing.T) {
	t.Parallel()
	text, err := fs.ReadFile(kata.Files, "problems/split-a-string-into-the-max-number-of-unique-substrings.yaml")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "split.yaml")
	if err := os.WriteFile(path, regexp.MustCompile(`(- bound: .*\n) +why: .*\n`).ReplaceAll(text, []byte("$1")), 0o666); err != nil {
		t.Fatal(err)
	}
	expectFindings(t, []findingTest{{"longest piece first", path, judge.WrongAnswer, "goes on to [e d e], which the model turns away: at e, an earlier piece is the same", `
func maxUniqueSplit(s string) (most int) {
	var cut func(rest, last string, pieces int)
	cut = func(rest, last string, pieces int) {
		if rest == "" { most = max(most, pieces) }
		for n := len(rest); n > 0; n-- {
			if rest[:n] != last { cut(rest[n:], rest[:n], pieces+1) }
		}
	}
	cut(s, "", 0)
	return most
}`}})
}
