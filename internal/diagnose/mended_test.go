package diagnose_test

import (
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
)

func TestAStatementIsRemovedRatherThanMadeIdle(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "beautiful-arrangement", `package solution
func countArrangement(n int) (count int) {
	seen := map[int]bool{}
	var place func(at, mask int)
	place = func(at, mask int) {
		if at > n { count++; return }
		if seen[mask] { return }
		seen[mask] = true
		for v := 1; v <= n; v++ {
			if mask>>v&1 == 0 && (v%at == 0 || at%v == 0) { place(at+1, mask|1<<v) }
		}
	}
	place(1, 0)
	return count
}`, check.ToRepair)
	// Masks are even, so seen[mask+1] would pass too.
	if mended := string(f.Repair.Files[0].Data); strings.Count(mended, "seen[") != 1 {
		t.Errorf("want the lookup or the store gone, got\n%s", mended)
	}
}

func TestTheSecondOfTwoEqualLinesIsBlamed(t *testing.T) {
	t.Parallel()
	src := `package solution
func binaryTreePaths(root *TreeNode) (all []string) {
	if root == nil { return nil }
	own := strconv.Itoa(root.Val)
	left := binaryTreePaths(root.Left)
	right := binaryTreePaths(root.Left) // here
	for _, rest := range slices.Concat(left, right) { all = append(all, own+"->"+rest) }
	if all == nil { return []string{own} }
	return all
}`
	if f := diagnoseSource(t, "binary-tree-paths", src, check.ToRepair); f.At.Line != markedLine(src) {
		t.Errorf("got %+v, want line %d", f, markedLine(src))
	}
}

func TestAStaleValueIsShownOnlyIfItIsWhole(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "flip-game-ii", `package solution
var memo = map[string]bool{}
func canWin(currentState string) bool { return firstWins(currentState, true) }
func firstWins(s string, first bool) bool {
	if v, ok := memo[s]; ok { return v }
	wins := !first
	for i := 0; i+1 < len(s); i++ {
		if s[i:i+2] == "++" && firstWins(s[:i]+"--"+s[i+2:], !first) == first { wins = first; break }
	}
	memo[s] = wins
	return wins
}`, check.ToCause)
	if want := "memo still holds what an earlier call left in it"; len(f.After) < 2 || f.Remark != want {
		t.Errorf("after %d calls it says %q, want %q after several", len(f.After), f.Remark, want)
	}
}

func TestTheSmallestChangeToAKeyComesFirst(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "shopping-offers", `package solution
func shoppingOffers(price []int, special [][]int, needs []int) int {
	memo := map[int]int{}
	var buy func(needs []int) int
	buy = func(needs []int) int {
		key := 0
		for _, n := range needs { key = key*10 + n }
		if v, ok := memo[key]; ok { return v }
		best := 0
		for i := range needs { best += needs[i] * price[i] }
		for _, offer := range special {
			left, fits := append([]int{}, needs...), true
			for i := range left {
				left[i] -= offer[i]
				if left[i] < 0 { fits = false }
			}
			if fits { best = min(best, offer[len(offer)-1]+buy(left)) }
		}
		memo[key] = best
		return best
	}
	return buy(needs)
}`, check.ToRepair)
	if mended := string(f.Repair.Files[0].Data); !strings.Contains(mended, "key*11 + n") {
		t.Errorf("want a base of 11, got\n%s", mended)
	}
}

// Changes to the bisection that loop for ever come first. Screening cuts them off, but the undo too, on a larger case.
func TestMendsThatHangDoNotUseUpTheBuilds(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "find-minimum-time-to-finish-all-jobs", `package solution
import "sort"
func minimumTimeRequired(jobs []int, k int) int {
	sort.Slice(jobs, func(a, b int) bool { return jobs[a] > jobs[b] })
	lo, hi, workers := jobs[0], 0, make([]int, k)
	for _, j := range jobs { hi += j }
	for lo < hi {
		mid := (lo + hi) / 2
		if fits(jobs, workers, mid) { hi = mid } else { lo = mid + 1 }
	}
	return lo
}
func fits(jobs, workers []int, limit int) bool {
	if len(jobs) == 0 { return true }
	for w := range workers {
		if workers[w]+jobs[0] <= limit {
			workers[w] += jobs[0]
			if fits(jobs[1:], workers, limit) { return true }
			workers[w] -= jobs[0]
		}
		if workers[w] == 0 { break }
	}
	return false
}`, check.ToRepair)
	if f.Repair == nil || len(f.Repair.Changes) != 1 {
		t.Errorf("got %+v, want a repair of one change", f.Repair)
	}
}

func TestAnUndoWithNoInverseIsMadeBySaving(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "combination-sum", `package solution
type state struct { sum int; picked []int; found [][]int }
func (s *state) push(x int) { s.picked = append(s.picked, x); s.sum = min(s.sum+x, 1<<20) }
func (s *state) pop() { s.picked = s.picked[:len(s.picked)-1] }
func (s *state) search(c []int, target int) {
	if s.sum == target { s.found = append(s.found, append([]int{}, s.picked...)) }
	for i := 0; i < len(c) && s.sum < target; i++ {
		s.push(c[i])
		s.search(c[i:], target)
		s.pop()
	}
}
func combinationSum(candidates []int, target int) [][]int {
	var s state
	s.search(candidates, target)
	return s.found
}`, check.ToRepair)
	if f.Cause != judge.MissingUndo || f.Repair == nil || !f.Repair.Changes[0].Spreads {
		t.Fatalf("got %s with %+v, want a missing undo with a repair of several lines", f.Cause, f.Repair)
	}
	if mended := string(f.Repair.Files[0].Data); !strings.Contains(mended, "s.pop()\n\t\ts.sum = oldSum") {
		t.Errorf("want the sum put back after the pop, got\n%s", mended)
	}
}

func TestASlowSearchGetsThePlainestPruning(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "combination-sum-ii", `package solution
import "sort"
func combinationSum2(candidates []int, target int) (all [][]int) {
	sort.Ints(candidates)
	var walk func(start, sum int, path []int)
	walk = func(start, sum int, path []int) {
		if sum == target { all = append(all, append([]int{}, path...)); return }
		for i := start; i < len(candidates); i++ {
			if i > start && candidates[i] == candidates[i-1] { continue }
			walk(i+1, sum+candidates[i], append(path, candidates[i]))
		}
	}
	walk(0, 0, nil)
	return all
}`, check.ToRepair)
	if f.Cause != judge.TooSlow || f.Repair == nil {
		t.Fatalf("got %s with %+v, want too-slow with a repair", f.Cause, f.Repair)
	}
	if mended := string(f.Repair.Files[0].Data); !strings.Contains(mended, "if sum > target {") {
		t.Errorf("want a test of the sum, got\n%s", mended)
	}
	if f.Wasteful == "" || len(f.Wasteful) >= len(f.Case.Args) || !strings.HasPrefix(f.Remark, "on the small input below, ") {
		t.Errorf("got the small input %s for %s, with the remark %q", f.Wasteful, f.Case.Args, f.Remark)
	}
}

func TestAGuardOnTheInputStandsBeforeTheSearch(t *testing.T) {
	t.Parallel()
	const src = `package solution
func canPartitionKSubsets(nums []int, k int) bool {
	sum := 0
	for _, v := range nums { sum += v }
	goal, dead := sum/k, map[int]bool{}
	var try func(used, filled int) bool
	try = func(used, filled int) bool { // here
		if used == 1<<len(nums)-1 { return true }
		if dead[used] { return false }
		for i, v := range nums {
			if used>>i&1 == 0 && filled+v <= goal && try(used|1<<i, (filled+v)%goal) { return true }
		}
		dead[used] = true
		return false
	}
	return try(0, 0)
}`
	f := failureOf(t, "partition-to-k-equal-sum-subsets", src, check.ToRepair)
	if f.Mistake() != judge.MissingGuard || f.At.Line > markedLine(src) {
		t.Errorf("got %q on line %d, want a guard before the closure", f.Mistake(), f.At.Line)
	}
}

func TestAMissingStatementIsPlacedOnASideOfItsLine(t *testing.T) {
	const src = `package solution
func subsets(nums []int) (all [][]int) {
	var path []int
	var grow func(from int)
	grow = func(from int) {
		all = append(all, append([]int{}, path...))
		for i := from; i < len(nums); i++ {
			path = append(path, nums[i])
			grow(i + 1)
			path = path[:len(path)-1]
		}
	}
	grow(0)
	return all
}`
	for lost, want := range map[string]judge.Side{"\tgrow(0)\n": judge.Above, "\t\t\tpath = path[:len(path)-1]\n": judge.Below} {
		t.Run(string(want), func(t *testing.T) {
			t.Parallel()
			if r := failureOf(t, "subsets", strings.Replace(src, lost, "", 1), check.ToRepair).Repair; r == nil || r.Changes[0].Side != want {
				t.Errorf("got the repair %+v, want one %s its line", r, want)
			}
		})
	}
}

func TestTheTwinOfAStatementIsPlacedBelowIt(t *testing.T) {
	t.Parallel()
	r := failureOf(t, "android-unlock-patterns", `package solution
func numberOfPatterns(m, n int) (total int) {
	var over [10][10]int
	for _, l := range [][3]int{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}} {
		over[l[0]][l[2]] = l[1]
	}
	var draw func(dot, length, mask int)
	draw = func(dot, length, mask int) {
		if length >= m { total++ }
		for to := 1; to <= 9 && length < n; to++ {
			if via := over[dot][to]; mask>>to&1 == 0 && (via == 0 || mask>>via&1 == 1) { draw(to, length+1, mask|1<<to) }
		}
	}
	draw(0, 0, 0)
	return total
}`, check.ToRepair).Repair
	if r == nil || r.Changes[0].At.Line != 5 || r.Changes[0].Side != judge.Below {
		t.Errorf("got the repair %+v, want one below line 5", r)
	}
}

func TestAMistakeInTheBranchesHasItsOwnName(t *testing.T) {
	t.Parallel()
	for branches, want := range map[string]judge.Mistake{
		"return walk(nums[1:], xor^nums[0])":                           judge.MissingBranch,
		"return max(walk(nums[1:], xor^nums[0]), walk(nums[1:], xor))": judge.WrongCombination,
		"return walk(nums[1:], xor|nums[0]) + walk(nums[1:], xor)":     judge.WrongArgument,
	} {
		t.Run(string(want), func(t *testing.T) {
			t.Parallel()
			src := `package solution
func subsetXORSum(nums []int) int { return walk(nums, 0) }
func walk(nums []int, xor int) int {
	if len(nums) == 0 { return xor }
	` + branches + ` // here
}`
			if f := failureOf(t, "sum-of-all-subset-xor-totals", src, check.ToRepair); f.Mistake() != want || f.At.Line != markedLine(src) {
				t.Errorf("got %q on line %d", f.Mistake(), f.At.Line)
			}
		})
	}
}

func TestADroppedResultOfAHelperIsAMisusedResult(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "combinations", `package solution
func with(set []int, v int) []int { return append(slices.Clone(set), v) }
func combine(n, k int) [][]int {
	if k == 0 { return [][]int{{}} }
	if n < k { return nil }
	all := combine(n-1, k-1)
	for i := range all { with(all[i], n) }
	return append(all, combine(n-1, k)...)
}`, check.ToRepair)
	if f.Mistake() != judge.WrongCombination {
		t.Errorf("got %q, want %q", f.Mistake(), judge.WrongCombination)
	}
}

func TestOneCopyThatDoesTheWorkOfSeveralGivesTheLine(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "combination-sum", `package solution
type state struct { picked []int; sum, from int }
func combinationSum(candidates []int, target int) (all [][]int) {
	var stack []state
	for i, c := range candidates { stack = append(stack, state{[]int{c}, c, i}) }
	for len(stack) > 0 {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if top.sum == target { all = append(all, top.picked) }
		for i := top.from; i < len(candidates) && top.sum < target; i++ {
			var next state
			next.picked = append(top.picked, candidates[i])
			next.sum = top.sum + candidates[i]
			next.from = i
			stack = append(stack, next)
		}
	}
	return all
}`, check.ToRepair)
	if f.Cause != judge.AliasedPath || f.At.Line != 12 || !strings.HasPrefix(strings.Join(f.Reasons, " "), "At line 15, next was recorded as") {
		t.Errorf("got %s at line %d, saying %q; want line 12, and what was seen at line 15", f.Cause, f.At.Line, f.Reasons)
	}
}

func TestWhereAnEndlessLoopIsStoppedIsNotTold(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "n-queens-ii", `package solution
func totalNQueens(n int) int { return place(1<<n-1, 0, 0, 0) }
func place(full, cols, left, right int) (count int) {
	if cols == full { return 1 }
	for free := full &^ (cols | left | right); free != 0; {
		bit := free & -free
		count += place(full, cols|bit, (left|bit)<<1, (right|bit)>>1)
		bit &= free - 1
	}
	return count
}`, check.ToRepair)
	if f.Cause != judge.EndlessLoop || f.At.Line != 8 || f.CrashedAt.Line != 0 {
		t.Errorf("got %s at line %d, stopped on line %d; want an endless loop, with line 8 alone", f.Cause, f.At.Line, f.CrashedAt.Line)
	}
}

func TestALineThatIsAddedAtTheEndOfABlockIsOneChange(t *testing.T) {
	t.Parallel()
	f := failureOf(t, "letter-combinations-of-a-phone-number", `package solution
var keys = map[byte]string{'2': "abc", '3': "def", '4': "ghi", '5': "jkl", '6': "mno", '7': "pqrs", '8': "tuv", '9': "wxyz"}
func letterCombinations(digits string) []string { return spell(digits, "", nil) }
func spell(digits, word string, words []string) []string {
	if digits == "" { return append(words, word) }
	for i := range digits {
		for _, letter := range keys[digits[i]] {
			words = spell(digits[i+1:], word+string(letter), words)
		}
	}
	return words
}`, check.ToRepair)
	if r := f.Repair; r == nil || r.Changes[0].Side != judge.Below || r.Changes[0].Spreads {
		t.Errorf("got %+v, want an addition below the line, and no other change", r)
	}
}

// On eight equal numbers the mended search takes thousands of times the model's steps, and the rest of the search uses up its budget.
func TestAMendThatOnlySeemsToHangIsJudged(t *testing.T) {
	expectRepairs(t, []repairTest{{"a plain search that drops repeats", "permutations-ii", "id := i", `
func permuteUnique(nums []int) (all [][]int) {
	seen, taken := map[string]bool{}, map[int]bool{}
	var grow func(path []int)
	grow = func(path []int) {
		if len(path) == len(nums) {
			if key := fmt.Sprint(path); !seen[key] { seen[key], all = true, append(all, slices.Clone(path)) }
			return
		}
		for i := range nums {
			id := nums[i]
			if !taken[id] { taken[id] = true; grow(append(path, nums[i])); delete(taken, id) }
		}
	}
	grow(nil)
	return all
}`}})
}
