package diagnose_test

import (
	"testing"

	"github.com/kata/kata/internal/judge"
)

// Those who come from Java or Python keep the search in a struct, with a small method for each step.
func TestMistakesInHelpersAndFields(t *testing.T) {
	t.Parallel()
	expectFindings(t, []findingTest{
		{"a copy that returns the original", "subsets", judge.AliasedPath, "was recorded as", `
func copyOf(path []int) []int {
	kept := make([]int, len(path))
	copy(kept, path)
	return path // here
}
func subsets(nums []int) (all [][]int) {
	var grow func(rest, path []int)
	grow = func(rest, path []int) {
		all = append(all, copyOf(path))
		for i, v := range rest { grow(rest[i+1:], append(path, v)) }
	}
	grow(nums, make([]int, 0, len(nums)))
	return all
}`},
		{"a snapshot that is none, of a type with a name like min's", "permutations", judge.AliasedPath, "was recorded as", `
type Minted []int
func (m Minted) snapshot() []int {
	return m[:] // here
}
func (m Minted) orders(k int) (all [][]int) {
	if k == len(m) { return append(all, m.snapshot()) }
	for i := k; i < len(m); i++ {
		m[k], m[i] = m[i], m[k]
		all = append(all, m.orders(k+1)...)
		m[k], m[i] = m[i], m[k]
	}
	return all
}
func permute(nums []int) [][]int { return Minted(nums).orders(0) }`},
		{"a reset of a copy", "target-sum", judge.StaleState, "from an earlier call", `
type counter struct{ ways int }
var total counter
func (c counter) reset() { c.ways = 0 } // here
func (c *counter) sign(nums []int, left int) {
	if len(nums) == 0 {
		if left == 0 { c.ways++ }
		return
	}
	c.sign(nums[1:], left-nums[0])
	c.sign(nums[1:], left+nums[0])
}
func findTargetSumWays(nums []int, target int) int {
	total.reset()
	total.sign(nums, target)
	return total.ways
}`},
		{"an undo of the wrong place", "langford-pairs", judge.MissingUndo, "before one choice", `
type row []int
func (r row) put(i, k int)  { r[i], r[i+k+1] = k, k }
func (r row) take(i, k int) { r[i], r[i+k] = 0, 0 } // here
func (r row) fill(k int) bool {
	for i := 0; k > 0 && i+k+1 < len(r); i++ {
		if r[i] != 0 || r[i+k+1] != 0 { continue }
		r.put(i, k)
		if r.fill(k - 1) { return true }
		r.take(i, k)
	}
	return k == 0
}
func langford(n int) []int {
	if r := make(row, 2*n); (n%4 == 0 || n%4 == 3) && r.fill(n) { return r }
	return nil
}`},
		{"a pop that leaves its item marked", "permutations", judge.MissingUndo, "before one choice", `
type picks struct { path []int; used map[int]bool }
func (p *picks) push(v int) {
	p.used[v] = true
	p.path = append(p.path, v)
}
func (p *picks) pop() {
	p.path = p.path[:len(p.path)-1] // here
}
func permute(nums []int) [][]int { return orders(nums, &picks{used: map[int]bool{}}) }
func orders(nums []int, p *picks) (all [][]int) {
	if len(p.path) == len(nums) { return [][]int{slices.Clone(p.path)} }
	for _, v := range nums {
		if p.used[v] { continue }
		p.push(v)
		all = append(all, orders(nums, p)...)
		p.pop()
	}
	return all
}`},
		{"two undos with each other's places", "n-queens-ii", judge.MissingUndo, "before one choice", `
type lines struct{ down, left, right [32]bool }
func (l *lines) hold(r, c int) {
	l.down[c] = true
	l.left[r+c] = true
	l.right[r-c+16] = true
}
func (l *lines) free(r, c int) {
	l.down[c] = false
	l.left[r-c+16] = false // here
	l.right[r+c] = false
}
func totalNQueens(n int) int { return count(new(lines), 0, n) }
func count(l *lines, r, n int) (ways int) {
	if r == n { return 1 }
	for c := range n {
		if l.down[c] || l.left[r+c] || l.right[r-c+16] { continue }
		l.hold(r, c)
		ways += count(l, r+1, n)
		l.free(r, c)
	}
	return ways
}`},
		{"a push onto a copy of the stack", "combinations", judge.InvalidResults, "and of its receiver", `
type stack []int
func (s stack) push(v int) { s = append(s, v) } // here
func (s *stack) pop()      { *s = (*s)[:max(0, len(*s)-1)] }
func combine(n, k int) (all [][]int) {
	var path stack
	var grow func(from, left int)
	grow = func(from, left int) {
		if left == 0 { all = append(all, append([]int{}, path...)); return }
		for v := from; v <= n; v++ {
			path.push(v)
			grow(v+1, left-1)
			path.pop()
		}
	}
	grow(1, k)
	return all
}`},
		{"a method called on the copy of an item", "fair-distribution-of-cookies", judge.WrongAnswer, "a copy of each item", `
type child struct{ cookies int }
func (c *child) add(n int) { c.cookies += n }
func distributeCookies(bags []int, k int) int { return share(bags, make([]child, k), 0) }
func share(bags []int, children []child, most int) int {
	if len(bags) == 0 { return most }
	best := math.MaxInt
	for _, c := range children { // here
		c.add(bags[0])
		best = min(best, share(bags[1:], children, max(most, c.cookies)))
		c.add(-bags[0])
		if c.cookies == 0 { break }
	}
	return best
}`},
		{"a field as a loop's counter", "letter-tile-possibilities", judge.WrongAnswer, "all the calls of a function share", `
type rack struct { left [26]int; letter, words int }
func (r *rack) spell() {
	for r.letter = 0; r.letter < 26; r.letter++ { // here
		if c := r.letter; r.left[c] > 0 {
			r.left[c]--
			r.words++
			r.spell()
			r.left[c]++
		}
	}
}
func numTilePossibilities(tiles string) int {
	var r rack
	for _, c := range tiles { r.left[c-'A']++ }
	r.spell()
	return r.words
}`},
		{"a field for what each call has tried", "subsets-ii", judge.DuplicateResults, "all the calls of a function share", `
type search struct {
	tried map[int]bool
	all   [][]int
}
func (s *search) grow(nums, path []int) {
	s.all = append(s.all, slices.Clone(path))
	s.tried = map[int]bool{} // here
	for i, v := range nums {
		if s.tried[v] { continue }
		s.tried[v] = true
		s.grow(nums[i+1:], append(path, v))
	}
}
func subsetsWithDup(nums []int) [][]int {
	s := search{tried: map[int]bool{}}
	s.grow(slices.Sorted(slices.Values(nums)), []int{})
	return s.all
}`},
	})
}

func TestWhatAHelperCannotTakeBackIsSavedAndPutBack(t *testing.T) {
	expectRepairs(t, []repairTest{
		{"a choice that is given up halfway", "maximum-score-words-formed-by-letters", "*r = oldR", `
type rack [26]int
func (r *rack) add(word string) { for _, c := range word { r[c-'a']++ } }
func (r *rack) take(word string) bool {
	for _, c := range word {
		if r[c-'a'] == 0 { return false }
		r[c-'a']--
	}
	return true
}
func maxScoreWords(words []string, letters []byte, score []int) int {
	var r rack
	r.add(string(letters))
	return best(words, &r, score)
}
func best(words []string, r *rack, score []int) (most int) {
	for i, word := range words {
		points := 0
		for _, c := range word { points += score[c-'a'] }
		if r.take(word) {
			most = max(most, points+best(words[i+1:], r, score))
			r.add(word)
		}
	}
	return most
}`},
		{"squares that two queens attack", "n-queens-ii", "copy(hit, oldHit)", `
func attack(hit [][]bool, r, c int, on bool) {
	for i := 1; r+i < len(hit); i++ {
		for _, at := range []int{c - i, c, c + i} {
			if 0 <= at && at < len(hit) { hit[r+i][at] = on }
		}
	}
}
func totalNQueens(n int) int {
	hit := make([][]bool, n)
	for r := range hit { hit[r] = make([]bool, n) }
	return count(hit, 0)
}
func count(hit [][]bool, r int) (ways int) {
	if r == len(hit) { return 1 }
	for c := range hit {
		if hit[r][c] { continue }
		attack(hit, r, c, true)
		ways += count(hit, r+1)
		attack(hit, r, c, false)
	}
	return ways
}`},
	})
}
