package diagnose_test

import "testing"

// sudokuSearch is right, and lacks only its test of a digit.
const sudokuSearch = `
func solveSudoku(board [][]byte) { fill(board, 0) }
func fill(b [][]byte, at int) bool {
	if at == 81 { return true }
	if b[at/9][at%9] != '.' { return fill(b, at+1) }
	for d := byte('1'); d <= '9'; d++ {
		if !fits(b, at/9, at%9, d) { continue }
		b[at/9][at%9] = d
		if fill(b, at+1) { return true }
		b[at/9][at%9] = '.'
	}
	return false
}`

// unscaledBox takes the number of a box for the row and the column at which it starts.
const unscaledBox = sudokuSearch + `
func fits(b [][]byte, r, c int, d byte) bool {
	for i := range 9 {
		if b[r][i] == d || b[i][c] == d || b[r/3+i/3][c/3+i%3] == d { return false }
	}
	return true
}`

// Most of these can also be made to pass in a roundabout way.
func TestTheRepairIsWhatAPersonWouldWrite(t *testing.T) {
	expectRepairs(t, []repairTest{
		{"a bound, and not the input", "combinations", "v <= n", `
func combine(n, k int) (all [][]int) {
	pick(1, n, k, nil, &all)
	return all
}
func pick(from, n, k int, set []int, all *[][]int) {
	if k == 0 { *all = append(*all, slices.Clone(set)); return }
	for v := from; v <= n-k; v++ { pick(v+1, n, k-1, append(set, v), all) }
}`},
		{"both bounds of a box, though few boards need its last row", "sudoku-solver", "top+3, left+3", sudokuSearch + `
func fits(b [][]byte, r, c int, d byte) bool {
	top, left := r-r%3, c-c%3
	bottom, right := top+2, left+2
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ { if b[y][x] == d { return false } }
	}
	return !slices.Contains(b[r], d) && !slices.ContainsFunc(b, func(row []byte) bool { return row[c] == d })
}`},
		{"a bound, and not the count that it is made of", "combinations", "v <= n-need + 1", `
func combine(n, k int) [][]int { return pick(1, n, k, nil, nil) }
func pick(from, n, k int, set []int, all [][]int) [][]int {
	if len(set) == k { return append(all, slices.Clone(set)) }
	need := k - len(set)
	for v := from; v <= n-need; v++ { all = pick(v+1, n, k, append(set, v), all) }
	return all
}`},
		{"a copy, and not a capacity that hides the want of one", "permutations-ii", "slices.Clone(order)", `
func permuteUnique(nums []int) (all [][]int) {
	var grow func(order []int, used int)
	grow = func(order []int, used int) {
		if len(order) == len(nums) { all = append(all, order); return }
		for i, n := range nums {
			if used>>i&1 == 1 || i > 0 && n == nums[i-1] && used>>(i-1)&1 == 0 { continue }
			grow(append(order, n), used|1<<i)
		}
	}
	grow(make([]int, 0, len(nums)), 0)
	return all
}`},
		{"a fresh row of marks for each call", "letter-tile-possibilities", "clear(r.tried[depth]", `
type rack struct { tiles string; tried [16][128]bool }
func (r *rack) words(depth, used int) (n int) {
	for i, tile := range r.tiles {
		if used>>i&1 == 1 || r.tried[depth][tile] { continue }
		r.tried[depth][tile] = true
		n += 1 + r.words(depth+1, used|1<<i)
	}
	return n
}
func numTilePossibilities(tiles string) int { return (&rack{tiles: tiles}).words(0, 0) }`},
		{"the inverse of one part of a parallel assignment", "combination-sum-iii", "n = n+d", `
func combinationSum3(k, n int) (all [][]int) {
	var digits []int
	var try func(first int)
	try = func(first int) {
		if len(digits) == k && n == 0 { all = append(all, slices.Clone(digits)) }
		if len(digits) == k { return }
		for d := first; d <= 9; d++ {
			digits, n = append(digits, d), n-d
			try(d + 1)
			digits = digits[:len(digits)-1]
		}
	}
	try(1)
	return all
}`},
		{"deletes with their own keys", "n-queens-ii", "delete(up, r+c)", `
func totalNQueens(n int) (total int) {
	cols, up, down := map[int]bool{}, map[int]bool{}, map[int]bool{}
	var place func(r int)
	place = func(r int) {
		if r == n { total++; return }
		for c := range n {
			if cols[c] || up[r+c] || down[r-c] { continue }
			cols[c], up[r+c], down[r-c] = true, true, true
			place(r + 1)
			delete(cols, c)
			delete(up, r-c)
			delete(down, r+c)
		}
	}
	place(0)
	return total
}`},
		{"one less, where each call looks at every byte", "letter-tile-possibilities", "words(&rack) - 1", `
func numTilePossibilities(tiles string) int {
	var rack [256]int
	for _, tile := range tiles { rack[tile]++ }
	return words(&rack)
}
func words(rack *[256]int) int {
	n := 1
	for tile := range rack {
		if rack[tile] == 0 { continue }
		rack[tile]--
		n += words(rack)
		rack[tile]++
	}
	return n
}`},
		{"the return of a tour that is found", "hamiltonian-cycle", "if found := extend(); len(found) > 0", `
func hamiltonianCycle(graph [][]int) []int {
	path := []int{0}
	var extend func() []int
	extend = func() (tour []int) {
		next := graph[path[len(path)-1]]
		if len(path) == len(graph) && slices.Contains(next, 0) { return path }
		for _, v := range next {
			if slices.Contains(path, v) { continue }
			path = append(path, v)
			tour = extend()
			path = path[:len(path)-1]
		}
		return tour
	}
	return extend()
}`},
		{"the result of every branch, and not the end of the memo", "word-break-ii", "append(path, w)) || ends", `
func wordBreak(s string, words []string) (all []string) {
	dead := map[int]bool{}
	var cut func(i int, path []string) bool
	cut = func(i int, path []string) (ends bool) {
		if i == len(s) { all = append(all, strings.Join(path, " ")); return true }
		if dead[i] { return false }
		for _, w := range words {
			if strings.HasPrefix(s[i:], w) { ends = cut(i+len(w), append(path, w)) }
		}
		dead[i] = !ends
		return ends
	}
	cut(0, nil)
	return all
}`},
		{"room for a copy into an item", "subsets", "all[len(all)-1] = make([]int, len(path))", `
func subsets(nums []int) (all [][]int) {
	var walk func(from int, path []int)
	walk = func(from int, path []int) {
		all = append(all, []int{})
		copy(all[len(all)-1], path)
		for i := from; i < len(nums); i++ { walk(i+1, append(path, nums[i])) }
	}
	walk(0, nil)
	return all
}`},
		{"buckets that are alike", "partition-to-k-equal-sum-subsets", "slices.Contains(sums[:j], sums[j])", `
func canPartitionKSubsets(nums []int, k int) bool {
	total, sums := 0, make([]int, k)
	for _, n := range nums { total += n }
	var deal func(i int) bool
	deal = func(i int) bool {
		if i == len(nums) { return true }
		for j := 0; j < k; j++ {
			if sums[j]+nums[i] > total/k { continue }
			sums[j] += nums[i]
			if deal(i + 1) { return true }
			sums[j] -= nums[i]
		}
		return false
	}
	return total%k == 0 && deal(0)
}`},
		{"a start from each square", "word-search", "if walk(row,col,0) {", `
func exist(board [][]byte, word string) bool {
	var walk func(r, c, k int) bool
	walk = func(r, c, k int) bool {
		if k == len(word) { return true }
		if r < 0 || c < 0 || r >= len(board) || c >= len(board[0]) || board[r][c] != word[k] { return false }
		board[r][c] = '#'
		defer func() { board[r][c] = word[k] }()
		return walk(r+1, c, k+1) || walk(r-1, c, k+1) || walk(r, c+1, k+1) || walk(r, c-1, k+1)
	}
	return walk(0,0,0)
}`},
		{"the sorted copy, and not a second sort", "combination-sum-ii", "append(path, sorted[i])", `
func combinationSum2(candidates []int, target int) (all [][]int) {
	sorted := slices.Sorted(slices.Values(candidates))
	var pick func(from, left int, path []int)
	pick = func(from, left int, path []int) {
		if left == 0 { all = append(all, slices.Clone(path)) }
		for i := from; i < len(sorted); i++ {
			if sorted[i] > left { break }
			if i == from || sorted[i] != sorted[i-1] { pick(i+1, left-sorted[i], append(path, candidates[i])) }
		}
	}
	pick(0, target, nil)
	return all
}`},
		{"a wrong test replaced, and not kept beside a right one", "hamiltonian-cycle", "slices.Contains(graph[last], 0) { tour", `
func hamiltonianCycle(graph [][]int) (tour []int) {
	var extend func(last int, path []int) bool
	extend = func(last int, path []int) bool {
		if len(path) == len(graph) && last == 0 { tour = path; return true }
		for _, v := range graph[last] {
			if !slices.Contains(path, v) && extend(v, append(path, v)) { return true }
		}
		return false
	}
	extend(0, []int{0})
	return tour
}`},
		{"a choice after its tests", "sudoku-solver", "boxes[box][d] { continue }\n\t\t\tboard[r][c] = digit", `
func solveSudoku(board [][]byte) {
	var rows, cols, boxes [9][9]bool
	var empty [][3]int
	for at := range 81 {
		r, c, box := at/9, at%9, at/27*3+at%9/3
		if d := board[r][c] - '1'; d < 9 { rows[r][d], cols[c][d], boxes[box][d] = true, true, true } else { empty = append(empty, [3]int{r, c, box}) }
	}
	var fill func(at int) bool
	fill = func(at int) bool {
		if at == len(empty) { return true }
		r, c, box := empty[at][0], empty[at][1], empty[at][2]
		for _, digit := range []byte("123456789") {
			d := digit - '1'
			if rows[r][d] || cols[c][d] || boxes[box][d] { continue }
			rows[r][d], cols[c][d], boxes[box][d] = true, true, true
			if fill(at + 1) { return true }
			board[r][c] = '.'
			rows[r][d], cols[c][d], boxes[box][d] = false, false, false
		}
		return false
	}
	fill(0)
}`},
		{"the amount that a pop forgets", "combination-sum-iii", "s.sum -= s.path[len(s.path)-1]", `
type search struct { path []int; sum int }
func (s *search) push(v int) { s.path = append(s.path, v); s.sum += v }
func (s *search) pop() { s.path = s.path[:len(s.path)-1] }
func (s *search) from(least, k, n int) (all [][]int) {
	if len(s.path) == k && s.sum == n { return [][]int{slices.Clone(s.path)} }
	for v := least; v <= 9; v++ {
		s.push(v)
		all = append(all, s.from(v+1, k, n)...)
		s.pop()
	}
	return all
}
func combinationSum3(k, n int) [][]int { return new(search).from(1, k, n) }`},
		{"a pop through its pointer", "subsets", "*path = rest", `
func pop(path *[]int) { rest := (*path)[:len(*path)-1]; path = &rest }
func grow(nums []int, path *[]int) [][]int {
	all := [][]int{slices.Clone(*path)}
	for i, v := range nums {
		*path = append(*path, v)
		all = append(all, grow(nums[i+1:], path)...)
		pop(path)
	}
	return all
}
func subsets(nums []int) [][]int { return grow(nums, &[]int{}) }`},
		{"an answer added, and not put in place of the rest", "generate-parentheses", "all = append(all, text)", `
func generateParenthesis(n int) (all []string) {
	var grow func(text string, left, right int)
	grow = func(text string, left, right int) {
		if right == n { all = []string{text} }
		if left < n { grow(text+"(", left+1, right) }
		if right < left { grow(text+")", left, right+1) }
	}
	grow("", 0, 0)
	return all
}`},
		{"the flag that := hides, and not a way round it", "word-search", "found = walk(", `
func exist(board [][]byte, word string) bool {
	var walk func(r, c, k int) bool
	walk = func(r, c, k int) bool {
		if k == len(word) { return true }
		if r < 0 || c < 0 || r >= len(board) || c >= len(board[0]) || board[r][c] != word[k] { return false }
		board[r][c] = '#'
		found := false
		for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			found := walk(r+d[0], c+d[1], k+1)
			if found { break }
		}
		board[r][c] = word[k]
		return found
	}
	for at := range len(board) * len(board[0]) {
		if walk(at/len(board[0]), at%len(board[0]), 0) { return true }
	}
	return false
}`},
		{"the list that is handed on, and not a guard before the nil", "combination-sum", "if left < 0 { return all }", `
func combinationSum(candidates []int, target int) [][]int { return pick(candidates, target, nil, nil) }
func pick(from []int, left int, path []int, all [][]int) [][]int {
	if left == 0 { return append(all, slices.Clone(path)) }
	if left < 0 { return nil }
	for i, v := range from { all = pick(from[i:], left-v, append(path, v), all) }
	return all
}`},
		{"the start of the path, in the first call", "all-paths-from-source-to-target", "walk(0, []int{0})", `
func allPathsSourceTarget(graph [][]int) (all [][]int) {
	var walk func(at int, path []int)
	walk = func(at int, path []int) {
		if at == len(graph)-1 { all = append(all, slices.Clone(path)) }
		for _, next := range graph[at] { walk(next, append(path, next)) }
	}
	walk(0, nil)
	return all
}`},
		{"the way up, with its letter", "rat-in-a-maze", "if move(r-1, c, route+\"U\")", `
func solveMaze(maze [][]int) (found string) {
	var move func(r, c int, route string) bool
	move = func(r, c int, route string) bool {
		if r < 0 || c < 0 || r >= len(maze) || c >= len(maze[0]) || maze[r][c] == 0 { return false }
		if r == len(maze)-1 && c == len(maze[0])-1 { found = route; return true }
		maze[r][c] = 0
		if move(r+1, c, route+"D") { return true }
		if move(r, c+1, route+"R") { return true }
		return move(r, c-1, route+"L")
	}
	move(0, 0, "")
	return found
}`},
		{"the start of a box, beside an offset in it", "sudoku-solver", "b[r/3*3+i/3][c/3*3+i%3]", unscaledBox},
		{"the least of the greatest", "fair-distribution-of-cookies", "min(best, slices.Max(shares))", `
func distributeCookies(cookies []int, k int) int {
	shares, best := make([]int, k), 1<<30
	var deal func(i int)
	deal = func(i int) {
		if i == len(cookies) { best = max(best, slices.Min(shares)); return }
		for j := range shares {
			shares[j] += cookies[i]
			deal(i + 1)
			if shares[j] -= cookies[i]; shares[j] == 0 { break }
		}
	}
	deal(0)
	return best
}`},
		{"both ends of a guard, and not its removal", "restore-ip-addresses", "len(s) < 4 || len(s) > 12", `
func restoreIpAddresses(s string) (all []string) {
	if len(s) <= 4 || len(s) >= 12 { return nil }
	var cut func(rest string, parts []string)
	cut = func(rest string, parts []string) {
		if len(parts) == 4 && rest == "" { all = append(all, strings.Join(parts, ".")) }
		for n := 1; n <= len(rest) && len(parts) < 4; n++ {
			if v, _ := strconv.Atoi(rest[:n]); v < 256 && strconv.Itoa(v) == rest[:n] { cut(rest[n:], append(parts, rest[:n])) }
		}
	}
	cut(s, nil)
	return all
}`},
		{"a base case below the first statements", "all-paths-from-source-to-target", "f.paths = append(f.paths, slices.Clone(trail))", `
type finder struct{ graph, paths [][]int }
func (f *finder) visit(v int, trail []int) {
	trail = append(trail, v)
	for _, w := range f.graph[v] { f.visit(w, trail) }
}
func allPathsSourceTarget(graph [][]int) [][]int {
	f := &finder{graph: graph}
	f.visit(0, nil)
	return f.paths
}`},
		{"an answer that is found and not kept", "the-k-th-lexicographical-string-of-all-happy-strings-of-length-n", "answer = string(word)", `
func getHappyString(n, k int) string {
	answer := ""
	var grow func(word []byte) bool
	grow = func(word []byte) bool {
		if len(word) == n {
			k--
			return k == 0
		}
		for _, c := range []byte("abc") {
			if (len(word) == 0 || word[len(word)-1] != c) && grow(append(word, c)) { return true }
		}
		return false
	}
	grow(nil)
	return answer
}`},
		{"a loop's end, and not a start at -1", "sum-of-all-subset-xor-totals", "mask <= 1<<len(nums)-1", `
func subsetXORSum(nums []int) (sum int) {
	for mask := 0; mask < 1<<len(nums)-1; mask++ {
		xor := 0
		for i, v := range nums {
			if mask>>i&1 == 1 { xor ^= v }
		}
		sum += xor
	}
	return sum
}`},
		{"room for a copy", "subsets", "kept := make([]int, len(path))", `
func subsets(nums []int) (all [][]int) {
	var path []int
	var grow func(from int)
	grow = func(from int) {
		var kept []int
		copy(kept, path)
		all = append(all, kept)
		for i := from; i < len(nums); i++ {
			path = append(path, nums[i])
			grow(i + 1)
			path = path[:len(path)-1]
		}
	}
	grow(0)
	return all
}`},
		{"a second counter that stands still", "palindrome-partitioning", "i, j = i+1, j-1", `
func partition(s string) (all [][]string) {
	if s == "" { return [][]string{{}} }
	for n := 1; n <= len(s); n++ {
		if !mirrored(s[:n]) { continue }
		for _, rest := range partition(s[n:]) { all = append(all, append([]string{s[:n]}, rest...)) }
	}
	return all
}
func mirrored(s string) bool {
	for i, j := 0, len(s)-1; i < j; i++ {
		if s[i] != s[j] { return false }
	}
	return true
}`},
		{"a path without its start", "all-paths-from-source-to-target", "route = append(route, 0)", `
func allPathsSourceTarget(graph [][]int) (all [][]int) {
	var route []int
	var walk func(at int)
	walk = func(at int) {
		if at == len(graph)-1 { all = append(all, slices.Clone(route)); return }
		for _, next := range graph[at] {
			route = append(route, next)
			walk(next)
			route = route[:len(route)-1]
		}
	}
	walk(0)
	return all
}`},
		{"a least value in a field that starts at zero", "fair-distribution-of-cookies", "least: math.MaxInt32", `
type dealer struct { shares []int; least int }
func (d *dealer) deal(bags []int, most int) {
	if most >= d.least { return }
	if len(bags) == 0 { d.least = most; return }
	for i := range d.shares {
		d.shares[i] += bags[0]
		d.deal(bags[1:], max(most, d.shares[i]))
		if d.shares[i] -= bags[0]; d.shares[i] == 0 { break }
	}
}
func distributeCookies(cookies []int, k int) int {
	d := dealer{shares: make([]int, k)}
	d.deal(cookies, 0)
	return d.least
}`},
		{"a total that may not divide", "partition-to-k-equal-sum-subsets", "k != 0 {", `
func canPartitionKSubsets(nums []int, k int) bool {
	sum := 0
	for _, v := range nums { sum += v }
	dead := map[int]bool{}
	var pack func(mask, load, left int) bool
	pack = func(mask, load, left int) bool {
		if left == 0 { return true }
		if load == sum/k { return pack(mask, 0, left-1) }
		if dead[mask] { return false }
		for i, v := range nums {
			if mask>>i&1 == 0 && load+v <= sum/k && pack(mask|1<<i, load+v, left) { return true }
		}
		dead[mask] = true
		return false
	}
	return pack(0, 0, k)
}`},
		{"only the part that a condition lacks", "permutations-ii", "if i > 0 && v == nums[i-1] && !taken[i-1] {", `
func permuteUnique(nums []int) (all [][]int) {
	slices.Sort(nums)
	taken := make([]bool, len(nums))
	var grow func(row []int)
	grow = func(row []int) {
		if len(row) == len(nums) { all = append(all, slices.Clone(row)); return }
		for i, v := range nums {
			if taken[i] { continue }
			if i > 0 && v == nums[i-1] { continue }
			taken[i] = true
			grow(append(row, v))
			taken[i] = false
		}
	}
	grow(nil)
	return all
}`},
		{"a start that the problem names", "reconstruct-itinerary", `fly("JFK")`, `
func findItinerary(tickets [][]string) (route []string) {
	flights := map[string][]string{}
	for _, t := range tickets { flights[t[0]] = append(flights[t[0]], t[1]) }
	var fly func(from string)
	fly = func(from string) {
		for slices.Sort(flights[from]); len(flights[from]) > 0; {
			to := flights[from][0]
			flights[from] = flights[from][1:]
			fly(to)
		}
		route = append([]string{from}, route...)
	}
	fly(tickets[0][0])
	return route
}`},
		{"past wrong mends that are cut off before they fail", "matchsticks-to-square", "sum%4 != 0", `
func makesquare(sticks []int) bool {
	sum := 0
	for _, stick := range sticks { sum += stick }
	if len(sticks) < 4 { return false }
	side, dead := sum/4, map[int]bool{}
	var lay func(used, length, done int) bool
	lay = func(used, length, done int) bool {
		if length == side {
			length = 0
			done++
		}
		if done == 3 { return true }
		if dead[used] { return false }
		for i, stick := range sticks {
			if used>>i&1 == 0 && length+stick <= side && lay(used|1<<i, length+stick, done) { return true }
		}
		dead[used] = true
		return false
	}
	return lay(0, 0, 0)
}`},
		{"a limit that only a long input reaches", "split-array-into-fibonacci-sequence", "if v > math.MaxInt32 {", `
func splitIntoFibonacci(num string) []int {
	run := []int{}
	var cut func(at int) bool
	cut = func(at int) bool {
		if at == len(num) { return len(run) >= 3 }
		v := 0
		for end := at; end < len(num); end++ {
			if end > at && num[at] == '0' { break }
			v = v*10 + int(num[end]-'0')
			n := len(run)
			if n >= 2 && v != run[n-1]+run[n-2] { continue }
			run = append(run, v)
			if cut(end + 1) { return true }
			run = run[:n]
		}
		return false
	}
	cut(0)
	return run
}`},
	})
}
