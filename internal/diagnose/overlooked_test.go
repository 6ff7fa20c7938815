package diagnose_test

import (
	"testing"

	"github.com/kata/kata/internal/judge"
)

// These lack a whole idea, and keep their steps in helpers, so that nothing near the place hints at it.
func TestAnIdeaThatWasOverlookedIsAdded(t *testing.T) {
	expectRepairs(t, []repairTest{
		{"an item that the path has already", "permutations", "slices.Contains(b.path, v)", `
type builder struct{ path []int; all [][]int }
func (b *builder) push(item int) { b.path = append(b.path, item) }
func (b *builder) grow(nums []int) {
	if len(b.path) == len(nums) { b.all = append(b.all, slices.Clone(b.path)); return }
	for _, v := range nums {
		b.push(v)
		b.grow(nums)
		b.path = b.path[:len(b.path)-1]
	}
}
func permute(nums []int) [][]int { b := &builder{}; b.grow(nums); return b.all }`},
		{"a mark on a square that only a helper reads", "word-search", "b[r][c] = 0", `
func holds(b [][]byte, y, x int, letter byte) bool { return y >= 0 && x >= 0 && y < len(b) && x < len(b[0]) && b[y][x] == letter }
func spell(b [][]byte, r, c int, w string) bool {
	if w == "" { return true }
	if !holds(b, r, c, w[0]) { return false }
	return spell(b, r+1, c, w[1:]) || spell(b, r-1, c, w[1:]) || spell(b, r, c+1, w[1:]) || spell(b, r, c-1, w[1:])
}
func exist(board [][]byte, word string) bool {
	for r := range board { for c := range board[r] { if spell(board, r, c, word) { return true } } }
	return false
}`},
		{"the undo of what a helper does", "path-with-maximum-gold", "g[r][c] = gold", `
func dig(mine [][]int, y, x int) int { was := mine[y][x]; mine[y][x] = 0; return was }
func best(g [][]int, r, c int) int {
	if r < 0 || c < 0 || r >= len(g) || c >= len(g[0]) || g[r][c] == 0 { return 0 }
	gold := dig(g, r, c)
	rest := max(best(g, r+1, c), best(g, r-1, c), best(g, r, c+1), best(g, r, c-1))
	return gold + rest
}
func getMaximumGold(grid [][]int) (most int) {
	for r := range grid { for c := range grid[r] { most = max(most, best(grid, r, c)) } }
	return most
}`},
		{"equal letters, in a helper that lists the choices", "letter-tile-possibilities", "slices.Contains([]byte(rack[:i]), rack[i])", `
func smaller(rack string) (racks []string) {
	for i := range rack { racks = append(racks, rack[:i]+rack[i+1:]) }
	return racks
}
func numTilePossibilities(tiles string) (words int) {
	for _, rest := range smaller(tiles) { words += 1 + numTilePossibilities(rest) }
	return words
}`},
		{"the undo of a helper of one line", "graph-coloring", "p.color[v] = 0", `
type painter struct{ graph [][]int; color []int; k int }
func (p *painter) paint(v, c int) { p.color[v] = c }
func (p *painter) from(v int) bool {
	if v == len(p.graph) { return true }
	for c := 1; c <= p.k; c++ {
		if slices.ContainsFunc(p.graph[v], func(u int) bool { return p.color[u] == c }) { continue }
		p.paint(v, c)
		if p.from(v + 1) { return true }
	}
	return false
}
func colorGraph(graph [][]int, k int) []int {
	if p := (&painter{graph, make([]int, len(graph)), k}); p.from(0) { return p.color }
	return nil
}`},
		{"a recording after which the search goes on", "non-decreasing-subsequences", "all = append(all, slices.Clone(seq))", `
func findSubsequences(nums []int) (all [][]int) {
	var grow func(from int, seq []int)
	grow = func(from int, seq []int) {
		for i := from; i < len(nums); i++ {
			if !slices.Contains(nums[from:i], nums[i]) && (seq == nil || nums[i] >= seq[len(seq)-1]) { grow(i+1, append(seq, nums[i])) }
		}
	}
	grow(0, nil)
	return all
}`},
	})
}

func TestOfSeveralChangedVariablesTheOneThatDoesHarmIsShown(t *testing.T) {
	t.Parallel()
	expectFindings(t, []findingTest{{"two undos that a helper lacks", "n-queens-ii", judge.MissingUndo, "rising was", `
type board struct{ at []int; cols, rising, falling map[int]bool }
func (b *board) place(r, c int) { b.at[r] = c; b.cols[c] = true; b.rising[r+c] = true; b.falling[r-c] = true }
func (b *board) lift(r, c int) {
	b.at[r] = -1
	delete(b.cols, c) // here
}
func (b *board) count(r int) (ways int) {
	if r == len(b.at) { return 1 }
	for c := range b.at {
		if b.cols[c] || b.rising[r+c] || b.falling[r-c] { continue }
		b.place(r, c)
		ways += b.count(r + 1)
		b.lift(r, c)
	}
	return ways
}
func totalNQueens(n int) int { return (&board{make([]int, n), map[int]bool{}, map[int]bool{}, map[int]bool{}}).count(0) }`}})
}
