package diagnose_test

import (
	"testing"

	"github.com/kata/kata/internal/judge"
)

// In these an experiment alone would mislead: it passes though its cause is absent, or fails for a second mistake.
var doubtfulTests = []findingTest{
	{"a second mistake shows only on a large case", "permutations", judge.MissingUndo, "permute([1 2 3 4 5 6]) is still wrong: another mistake remains.", `
func permute(nums []int) (res [][]int) {
	seen := map[int]bool{}
	var walk func(path []int)
	walk = func(path []int) {
		if len(path) == len(nums) { res = append(res, slices.Clone(path)) }
		for _, v := range nums {
			if seen[v] { continue }
			seen[v] = true
			walk(append(path, v)) // here
		}
	}
	walk(nil)
	return res[:min(len(res), 500)]
}`},
	{"a sort of the input only hides that the path is sorted", "subsets-ii", judge.MissingResults, "a sort reorders the very slice", `
func subsetsWithDup(nums []int) (all [][]int) {
	var path []int
	seen := map[string]bool{}
	var walk func(i int)
	walk = func(i int) {
		if i == len(nums) {
			sort.Ints(path) // here
			if key := fmt.Sprint(path); !seen[key] { seen[key], all = true, append(all, slices.Clone(path)) }
			return
		}
		path = append(path, nums[i])
		walk(i + 1)
		path = path[:len(path)-1]
		walk(i + 1)
	}
	walk(0)
	return all
}`},
	{"a sort does not stand in for an undo", "fair-distribution-of-cookies", judge.MissingUndo, "The repair saves worst and shares first", `
func distributeCookies(cookies []int, k int) int {
	shares, best := make([]int, k), 1<<30
	var deal func(i, worst int)
	deal = func(i, worst int) {
		if worst >= best { return }
		if i == len(cookies) { best = worst; return }
		for j := range shares {
			shares[j] += cookies[i]
			worst = max(worst, shares[j])
			deal(i+1, worst) // here
			if shares[j] == cookies[i] { break }
			shares[j] -= cookies[i]
		}
	}
	deal(0, 0)
	return best
}`},
	{"a memo with too small a key outlives its call too", "target-sum", judge.FaultyMemo, "known also keeps what earlier calls of findTargetSumWays have stored", `
var known = map[int]int{}
func findTargetSumWays(nums []int, left int) int {
	if len(nums) == 0 && left == 0 { return 1 }
	if len(nums) == 0 { return 0 }
	if n, ok := known[left]; ok { return n } // here
	n := findTargetSumWays(nums[1:], left-nums[0]) + findTargetSumWays(nums[1:], left+nums[0])
	known[left] = n
	return n
}`},
	{"the second change only switches the memo off", "target-sum", judge.WrongAnswer, "only one that switches it off", `
var known = map[[2]int]int{}
func findTargetSumWays(nums []int, target int) int {
	var ways func(i, sum int) int
	ways = func(i, sum int) int {
		if i == len(nums) && sum == target { return 1 }
		if i == len(nums) { return 0 }
		if n, ok := known[[2]int{i, sum}]; ok { return n }
		n := ways(i+1, sum+nums[i])
		n = ways(i+1, sum-nums[i]) // here
		known[[2]int{i, sum}] = n
		return n
	}
	return ways(0, 0)
}`},
	{"a sort under a second name is no missing undo", "subsets-ii", judge.MissingResults, "still has the same items", `
func subsetsWithDup(nums []int) (all [][]int) {
	var path []int
	seen := map[string]bool{}
	var walk func(i int)
	walk = func(i int) {
		if i == len(nums) {
			sorted := path // here
			sort.Ints(sorted)
			if key := fmt.Sprint(sorted); !seen[key] { seen[key], all = true, append(all, slices.Clone(sorted)) }
			return
		}
		path = append(path, nums[i])
		walk(i + 1)
		path = path[:len(path)-1]
		walk(i + 1)
	}
	walk(0)
	return all
}`},
	{"a needless sort of the path is no missing undo", "combination-sum-ii", judge.InvalidResults, "a sort reorders the very slice", `
func combinationSum2(candidates []int, target int) (all [][]int) {
	sort.Sort(sort.Reverse(sort.IntSlice(candidates)))
	var path []int
	var walk func(from, rest int)
	walk = func(from, rest int) {
		if rest == 0 {
			sort.Ints(path) // here
			all = append(all, slices.Clone(path))
		}
		for i := from; i < len(candidates); i++ {
			if candidates[i] > rest || i > from && candidates[i] == candidates[i-1] { continue }
			path = append(path, candidates[i])
			walk(i+1, rest-candidates[i])
			path = path[:len(path)-1]
		}
	}
	walk(0, target)
	return all
}`},
	{"a sort of the live state is no missing undo", "fair-distribution-of-cookies", judge.WrongAnswer, "a sort reorders the very slice", dealing("",
		"\nsort.Ints(shares) // here\nbest = min(best, shares[k-1])")},
	{"a base case's scratch is no missing undo", "fair-distribution-of-cookies", judge.WrongAnswer, "", dealing("most := 0 // here",
		"\nfor _, share := range shares { most = max(most, share) }\nbest = min(best, most)")},
	{"a choice that a method makes can lack its undo", "binary-tree-paths", judge.MissingUndo, "text was", `
func binaryTreePaths(root *TreeNode) (all []string) {
	var text bytes.Buffer
	var visit func(n *TreeNode, arrow string)
	visit = func(n *TreeNode, arrow string) {
		if n == nil { return }
		written, _ := text.WriteString(arrow + strconv.Itoa(n.Val))
		if n.Left == nil && n.Right == nil { all = append(all, text.String()) }
		visit(n.Left, "->")
		visit(n.Right, "->")
		text.Truncate(written) // here
	}
	visit(root, "")
	return all
}`},
	{"a memo is no missing undo", "flip-game-ii", judge.MissingResults, `row = "----"`, `
func canWin(currentState string) bool {
	known, row := map[string]bool{}, []byte(currentState)
	var wins func() bool
	wins = func() bool {
		if won, ok := known[string(row)]; ok { return won }
		for i := 1; i < len(row); i++ {
			if row[i-1] != '+' || row[i] != '+' { continue }
			row[i-1], row[i] = '-', '-'
			if !wins() {
				known[string(row)] = true // here
				return true
			}
			row[i-1], row[i] = '+', '+'
		}
		known[string(row)] = false
		return false
	}
	return wins()
}`},
	{"a function that calls itself cannot reset a global", "target-sum", judge.StaleState, "Give the recursion a function of its own.", `
var ways int
func findTargetSumWays(nums []int, target int) int {
	if len(nums) == 0 && target == 0 { ways++ } // here
	if len(nums) == 0 { return ways }
	findTargetSumWays(nums[1:], target-nums[0])
	return findTargetSumWays(nums[1:], target+nums[0])
}`},
	{"two more mistakes hide lost results", "combinations", judge.MissingResults, "The receiver p (line 4) is a value", `
type picker struct{ all [][]int }
func (p picker) pick(from, n, k int, set []int) {
	if len(set) == k { p.all = append(p.all, slices.Clone(set)) } // here
	for v := from; v < n && len(set) < k; v++ { p.pick(v+2, n, k, append(set, v)) }
}
func combine(n, k int) [][]int {
	var p picker
	p.pick(1, n, k, nil)
	return p.all
}`},
	{"a second mistake hides behind stale state", "combinations", judge.StaleState, "With all reset at the start of each call, this input comes out right, but", `
var all [][]int
func combine(n, k int) [][]int {
	for first := 1; first+k <= n+1; first++ { // here
		var run []int
		for v := range k { run = append(run, first+v) }
		all = append(all, run)
	}
	return all
}`},
	{"a memo that may outlive the call, but whose key is too small", "factor-combinations", judge.FaultyMemo, "Without the lookup in memo", `
var memo = map[int][][]int{}
func getFactors(n int) [][]int { return split(n, 2) }
func split(n, least int) (all [][]int) {
	if known, ok := memo[n]; ok { return known } // here
	for d := least; d*d <= n; d++ {
		if n%d != 0 { continue }
		all = append(all, []int{d, n / d})
		for _, rest := range split(n/d, d) { all = append(all, append([]int{d}, rest...)) }
	}
	memo[n] = all
	return all
}`},
	{"a scratch variable that all calls share lacks no undo", "letter-combinations-of-a-phone-number", judge.InvalidResults, "all the calls of a function share", `
var letters string
func letterCombinations(digits string) (all []string) {
	var grow func(word string)
	grow = func(word string) {
		if len(word) == len(digits) { all = append(all, word); return }
		letters = strings.Fields("abc def ghi jkl mno pqrs tuv wxyz")[digits[len(word)]-'2'] // here
		for i := 0; i < len(letters); i++ { grow(word + letters[i:i+1]) }
	}
	if digits != "" { grow("") }
	return all
}`},
	{"to keep an answer is not to undo it", "find-unique-binary-string", judge.UndoneSolution, `found was "0" when`, `
func findDifferentBinaryString(nums []string) string {
	found := ""
	var grow func(s string) string
	grow = func(s string) string {
		if slices.Contains(nums, s) { return "" }
		if len(s) == len(nums) { return s }
		found = grow(s + "0")
		found = grow(s + "1") // here
		return found
	}
	return grow("")
}`},
}

// dealing is a right search for fair-distribution-of-cookies, with more to declare and with what it does when all is dealt.
func dealing(declared, atEnd string) string {
	return `
func distributeCookies(cookies []int, k int) int {
	shares, best := make([]int, k), 1<<30
	` + declared + `
	var deal func(i int)
	deal = func(i int) {
		if i == len(cookies) {` + atEnd + `
			return
		}
		for j := range min(i+1, k) {
			shares[j] += cookies[i]
			deal(i + 1)
			shares[j] -= cookies[i]
		}
	}
	deal(0)
	return best
}`
}

func TestDoubtfulDeepCauses(t *testing.T) {
	t.Parallel()
	expectFindings(t, doubtfulTests)
}
