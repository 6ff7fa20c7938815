package edit_test

import (
	"strings"
	"testing"
)

func TestErrorsOfThoughtHaveEdits(t *testing.T) {
	for name, tt := range map[string]struct {
		code   string
		wanted []string
	}{
		"a library's lookalikes": {`import "strings"
func f(s, w string) string { return strings.ReplaceAll(strings.TrimLeft(s, w), w, "") }`,
			[]string{"strings.TrimPrefix(s, w)", `strings.Replace(strings.TrimLeft(s, w), w, "", 1)`}},
		"a library's base and size, its work in place, and a whole quotient": {`import ("slices"; "strconv")
func f(s string, nums []int) (float64, []int) {
	n, _ := strconv.ParseInt(s, 0, 16)
	return 1 / float64(n/(n+1)), slices.Delete(nums, 0, 1)
}`, []string{"(s, 10, 16)", "(s, 0, 64)", "1 / (float64(n) / float64(n+1))", "slices.Delete(slices.Clone(nums), 0, 1)"}},
		"a number as one digit": {`import "strings"
func f(n int, b []byte, w *strings.Builder) string {
	w.WriteByte(byte(n) + '0')
	b = append(b, byte('0'+n))
	return string(b) + string(rune(n)) + string(n+1)
}`, []string{"strconv.Itoa(n+1)", "w.WriteString(strconv.Itoa(n))", "append(b, strconv.Itoa(n)...)", "string(b) + strconv.Itoa(n)"}},
		"a wide number as one digit": {`func f(n int64) string { return string(rune(n)) }`, []string{"strconv.Itoa(int(n))"}},
		"a copy that should be shared": {`func f(n int) int { return g(0, n) }
func g(i, k int) int {
	k--
	return g(i+1, k)
}`, []string{"g(0, &n) }\nfunc g(i int, k *int) int {\n\t*k--\n\treturn g(i+1, k)"}},
		"a key that lacks a parameter": {`import "fmt"
type search struct{ seen map[[2]int]bool }
var named map[string]bool
func (s search) f(r, c, left int, used []bool) {
	s.seen[[2]int{r, c}], named[fmt.Sprint(r)] = true, true
	s.f(c, r, left-1, used)
}`, []string{"seen map[[3]int]bool", "s.seen[[3]int{r, c, left}]", `named[fmt.Sprint(r, " ", used)]`}},
		"the outer counter in an inner loop's head": {`func f(n int) (sum int) {
	for i := range n {
		for j := 0; i < n; i++ {
			sum += j
		}
	}
	return sum
}`, []string{"j := 0; j < n; i++", "j := 0; i < n; j++"}},
		"a helper that exchanges copies": {`func swap(a, b int) { a, b = b, a }
func f(nums []int) { swap(nums[0], nums[1]) }`, []string{"swap(a *int, b *int) { *a, *b = *b, *a }\nfunc f(nums []int) { swap(&nums[0], &nums[1])"}},
		"a library's result that is dropped, and a space too many": {`import "strings"
func f(w string, all []string) []string {
	strings.ToUpper(w)
	return append(all, w+" ")
}`, []string{"w = strings.ToUpper(w)", `strings.TrimSpace(w+" ")`}},
		"a mark for not yet known that is a result too": {`func f(i int, memo []int) int {
	if memo[i] > 0 {
		return memo[i]
	}
	return 0
}
func g(n int) int {
	memo := make([]int, n)
	return f(0, memo)
}`, []string{"memo[i] != -1 {\n\t\treturn memo[i]\n\t}\n\treturn 0\n}\nfunc g(n int) int {\n\tmemo := make([]int, n)\n\tfor i := range memo {\n\t\tmemo[i] = -1"}},
		"a memo for each call of a declared function": {`func f(s string) bool {
	memo := map[string]bool{}
	if v, ok := memo[s]; ok {
		return v
	}
	return f(s[1:])
}`, []string{"return f(s[1:])\n}\n\nvar memo = map[string]bool{}"}},
		"a least value from zero, and branches that are summed": {`func f(n int) int {
	var best int
	left, right := f(n-1), f(n-2)
	return min(best, n+left+right)
}`, []string{"var best int\n\tbest = math.MaxInt32", "n+max(left, right)"}},
		"a node that is made anew each time": {`type trie struct{ next [26]*trie }
func f(t *trie, c int) {
	t.next[c] = &trie{}
}`, []string{"if t.next[c] == nil {\n\t\tt.next[c] = &trie{}"}},
		"the way back, in a table that the receiver keeps": {`type tour struct {
	dist [][]int
	best int
}
func (t *tour) f(city, visited, cost int) { t.best = cost }`, []string{"cost + t.dist[city][0]"}},
		"the wrong part of both pairs": {`func f(a, b [2]int) bool { return a[0] < b[0] }`, []string{"a[1] < b[1]"}},
		"the base case of a chance": {`func f(n int) float64 {
	return f(n-1) / 2
}`, []string{"if n == 0 {\n\t\treturn 1\n"}},
		"an offset too small": {`const offset = 1000
func f(n int) int { return n + offset }`, []string{"offset = 2000"}},
		"a jump that lacks its label": {`func f(rows [][]int) {
next:
	for _, row := range rows {
		for range row {
			continue
		}
		break next
	}
}`, []string{"continue next"}},
		"a number inside a constant": {`const bit = 1 << 4
func f(n int) bool { return n&bit < 1<<9 }`, []string{"bit = 1 << 5", "1<<10"}},
		"a function as a value": {`import "unicode"
var ways = []func(rune) rune{unicode.ToLower, unicode.ToLower}`, []string{"{unicode.ToLower, unicode.ToUpper}"}},
		"arguments of two types, and of a go statement": {`import "sort"
func f(from sort.IntSlice, to []int) {
	copy(from, to)
	go f(from[1:], to)
}`, []string{"copy(to, from)", "go f(from[2:], to)"}},
		"an undo that is not deferred": {`func f(path []int) {
	func() { path = path[1:] }()
}`, []string{"defer func() { path"}},
		"the other of a pair": {`type node struct{ Left, Right *node }
func f(t *node, ok []bool, p [2]int) {
	if !ok[p[0]] {
		return
	}
	if t.Left != nil {
		f(t.Left, ok, p)
	}
}`, []string{"!ok[p[1]] || !ok[p[0]]", "}\n\tif t.Right != nil {\n\t\tf(t.Right, ok, p)\n\t}"}},
		"the pieces of a text": {`func f(w, tail string, c byte, all []string) []string {
	return append(all, tail+" "+w, w+tail, w)
}`, []string{`w+" "+tail, w+tail`, `w + " "+tail`, "w + string(c))"}},
		"a field left out of a key": {`type key struct{ at, sum int }
func f(i, s int) key { return key{sum: s} }`, []string{"key{sum: s, at: i}"}},
		"a memo that knows only successes": {`func f(i int, memo map[int]bool) bool {
	if memo[i] {
		return true
	}
	return false
}`, []string{"if known, ok := memo[i]; ok {\n\t\treturn known"}},
		"a memo for each call": {`func f(n int) int {
	var ways func(int) int
	ways = func(i int) int {
		memo := map[int]int{0: 1}
		if v, ok := memo[i]; ok {
			return v
		}
		memo[i] = ways(i - 1)
		return memo[i]
	}
	return ways(n)
}`, []string{"memo := map[int]int{0: 1}\n\tways = func(i int) int {\n\t\tif v"}},
		"a second way that must not undo the first": {`func f(a, b bool) (ok bool) {
	if a {
		ok = f(b, a)
	} else if b {
		ok = f(a, a)
	}
	return ok
}`, []string{"}\n\tif !ok && b {"}},
		"an empty square that is only in a text": {`func f(row []byte, i int) {
	row = append(row, "."...)
	row[i] = 'Q'
	f(row, i+1)
}`, []string{"f(row, i+1)\n\trow[i] = '.'"}},
		"the other jump to a label": {`func f(rows [][]int) {
next:
	for _, row := range rows {
		for range row {
			break next
		}
	}
}`, []string{"continue next"}},
		"a struct or an array that is a copy": {`type pair struct{ n int }
func mark(seen [9]bool, i int) { seen[i] = true }
func f(all []pair, seen [][9]bool) {
	last := all[0]
	last.n++
	mark(seen[0], 1)
}`, []string{"last := &all[0]", "func mark(seen *[9]bool, i int) { seen[i] = true }", "mark(&seen[0], 1)"}},
		"a letter written as its code": {`import "strconv"
func f(s string) string { return strconv.Itoa(int(s[0])) }`, []string{"return string(s[0])"}},
		"a memo that is never filled": {`var memo map[int]int
func f(n int) int {
	if v, ok := memo[n]; ok {
		return v
	}
	ways := f(n - 1)
	return ways
}`, []string{"memo[n] = ways\n\treturn ways"}},
		"what is written to and never made": {`type search struct{ memo map[int]int; used []bool; n int }
var seen map[int]bool
func f(n int, edges [][]int) {
	var dead map[int]bool
	s := search{n: n}
	board, rows, far := make([][]int, n), [9]map[byte]bool{}, map[int]map[int]int{}
	dead[0], seen[0], s.memo[0], s.used[n], board[0][0], rows[0]['1'] = true, true, 1, true, 1, true
	far[0][1]++
}`, []string{"dead = map[int]bool{}", "search{n: n, memo: map[int]int{}}", "s.used = make([]bool, n+1)", "board[i] = make([]int, len(edges))",
			"rows[i] = map[byte]bool{}", "if far[0] == nil {\n\t\tfar[0] = map[int]int{}", "make([][]int, 2*n)"}},
		"an edge that is entered one way": {`func f(edges, next [][]int, foes []int) {
	for _, e := range edges {
		next[e[0]] = append(next[e[0]], e[1])
		a, b := e[0], e[1]
		foes[a] |= 1 << b
	}
}`, []string{"next[e[1]] = append(next[e[1]], e[0])", "foes[b] |= 1 << a"}},
		"any bit for all, and a key with no separator": {`func f(need, have int, a, b string) (bool, string) { return need&have != 0, a + b }`,
			[]string{"need&have == need", `a + "," + b`}},
		"a square that is put back as it was seen to be": {`func f(row []byte, word string, i, k int) bool {
	if row[i] != word[k] {
		return false
	}
	row[i] = '#'
	found := f(row, word, i+1, k+1)
	return found
}`, []string{"row[i] = word[k]\n\treturn found"}},
		"branches that are summed, or of which only the first is tried": {`func f(n int) (best int) { best += f(n - 1); return best }
func g(n int) bool {
	if n > 2 {
		return g(n - 2)
	}
	return g(n - 1)
}`, []string{"best = max(best, f(n - 1))", "if g(n - 2) {\n\t\t\treturn true"}},
		"all branches in one sum, and a case that is changed one way": {`func take(n int, c byte) int { return n }
func f(n int, c byte) int {
	left := f(n-1, c-32)
	return take(n, c) + left + f(n-2, c)
}`, []string{"return take(n, c) + max(left, f(n-2, c))", "c^32"}},
		"two ends that both stand still": {`func f(s string, l, r int) bool {
	for l < r {
		if s[l] != s[r] {
			return false
		}
	}
	return true
}`, []string{"l++\n\t\tr--"}},
		"a choice in the head of an if, or by the library": {`import "container/list"
const ( wall = iota; free )
func take(k int) bool { return k > wall }
func put(k int) {}
func f(side []int, path *list.List, i int) bool {
	if side[i] += i; take(i) {
		path.PushBack(i)
		if take(i + 1) {
			f(side, path, i+1)
		}
	}
	return false
}`, []string{"side[i] -= i", "put(i + 1)", "path.Remove(path.Back())", "iota - 1"}},
		"a bound that is left out, in what a range calls": {`import "strings"
func f(s string, at, end int) (n int) {
	for range strings.SplitSeq(s[:end], "") {
		n++
	}
	return n
}`, []string{"s[at:end]"}},
		"an undo that comes before the search": {`func f(n int, undo func()) int {
	undo()
	return 1 + f(n-1, undo)
}`, []string{"defer undo()"}},
		"a receiver that is a copy": {`type counter struct{ n int }
func (c counter) add() { c.n++ }`, []string{"func (c *counter) add()"}},
		"habits from other languages": {`func f(owed map[int]int) (sum int) {
	for i := 0; i < len(owed); i++ {
		sum += 2 ^ i
	}
	return sum
}`, []string{"for i := range owed {", "sum += 1 << i"}},
		"types and constants that overflow": {`import "math"
const inf = math.MaxInt
func f(mask uint8) int { return inf + int(mask) }`, []string{"inf = math.MaxInt32", "f(mask int)"}},
		"an extreme that is written twice": {`import "math"
func f(n int) bool { best := math.MinInt64; return max(best, n-1) == -1<<63 }`, []string{"best := math.MinInt32; return max(best, n-1) == math.MinInt32"}},
		"two mistakes in one formula": {`func f(r, c int) int { return c/3*3 + r/3 }
func g(bit, left, right int) int { return g(bit, left|bit<<1, right|bit>>1) }`, []string{"return r/3*3 + c/3", "(left|bit)<<1, (right|bit)>>1"}},
		"the other end, or another base": {`import ("container/list"; "strconv")
func f(path *list.List, s string) (int64, error) {
	path.Remove(path.Front())
	for c := byte('a'); c <= 'c'; c++ {}
	return strconv.ParseInt(s, 10, 64)
}`, []string{"path.Back()", "c := byte('c'); c >= 'a'; c--", "(s, 2, 64)"}},
		"a variable that each turn needs afresh": {`func f(words []string) (n int) {
	at := 0
	for _, w := range words {
		at += len(w)
		n += at
	}
	return n
}`, []string{"range words {\n\t\tat = 0\n\t\tat +="}},
		"a variable that each call needs for itself": {`func f(grid []int) int {
	var best, gold int
	var dig func(at int)
	dig = func(at int) {
		gold = grid[at]
		dig(at + 1)
		best += gold
	}
	return best
}`, []string{"var best, _ int", "gold := grid[at]"}},
		"a letter that is not put back, and a counter that is not": {`func f(w string, turns []int) {
	b := []byte(w)
	for i := range b {
		b[i] = 'a'
		if turns[i] < i {
			turns[i]++
		} else {
			i++
		}
	}
}`, []string{"range b {\n\t\tb = []byte(w)", "else {\n\t\t\tturns[i] = 0"}},
		"a sign that matters, or does not": {`func abs(x int) int { return max(x, -x) }
func f(r, c int, off float64) bool { return 2*abs(r-c) == 4 || r-c == 1 || off < 1e-6 }`,
			[]string{"2*(r-c) == 4", "max(r-c, c-r) == 1", "math.Abs(off) < 1e-6"}},
		"a table one way, and a text from its start": {`import "strings"
var skip [10][10]int
func put(a, b, mid int) {
	skip[a][b] = mid
}
func f(s string, at int) int { return strings.Index(s, "}") }`, []string{"= mid\n\tskip[b][a] = mid", `at + strings.Index(s[at:], "}")`}},
		"an exit past an undo of several statements": {`func f(b []byte, i int) bool {
	copy(b[i:], "--")
	if !f(b, i+1) {
		return true
	}
	b[i] = '+'
	b[i+1] = '+'
	return false
}`, []string{"b[i] = '+'\n\t\tb[i+1] = '+'\n\t\treturn true"}},
		"base cases in the wrong order, one of them long": {`func f(i, n int) {
	if i > n {
		return
	}
	if n == 0 {` + strings.Repeat("\n\t\ti++", 9) + `
		return
	}
	f(i+1, n-1)
}`, []string{"if i > n {\n\t\treturn\n\t}\n\tf(i+1"}},
		"a test and a search in one condition": {`func free(row []int, v int) bool { return row[0] != v }
func f(row []int, i int) bool {
	if row[i] != 0 && f(row, i+1) {
		return true
	}
	for v := range 9 {
		row[i] = v
		if free(row, v) && f(row, i+1) {
			return true
		}
	}
	return false
}`, []string{"if row[i] != 0 {\n\t\treturn f(row, i+1)", "if !free(row, v) {\n\t\t\tcontinue\n\t\t}\n\t\trow[i] = v\n\t\tif f(row, i+1) {"}},
		"the base case of a count": {`func f(n int) int {
	return f(n-1) * 2
}`, []string{"if n == 0 {\n\t\treturn 1\n\t}"}},
		"a character's code for its number": {`func f(s string, keys []int) int { return keys[s[0]] }`, []string{"keys[s[0] - '0']", "keys[s[0] - 'a']"}},
		"a map that is shared":              {`func f(left map[int]int) { after := left; after[0]-- }`, []string{"after := maps.Clone(left)"}},
		"a map taken to be in order": {`func f(left map[int]int) (all []int) {
	for k, n := range left {
		all = append(all, k*n)
	}
	return all
}`, []string{"for _, k := range slices.Sorted(maps.Keys(left)) {\n\t\tn := left[k]"}},
		"one wrong idea of two bounds": {`func f(r, c int) bool { return r > 0 && c > 0 }`, []string{"r >= 0 && c >= 0"}},
		"an operation one way only":    {`func f(a, b float64) []float64 { return []float64{a - b, b - a, a / b} }`, []string{"b - a, a / b, b / a}"}},
		"a result that lacks its offset": {`import "strings"
func f(s string, i int) int { return strings.Index(s[i:], "}") }`, []string{`"}") + i`}},
		"an undo that is not the inverse": {`import "unicode"
func f(bans []int, word []rune) {
	bans[0]++
	f(bans, word)
	word[0] = unicode.ToUpper(word[0])
	f(bans, word)
	bans[0] = 0
}`, []string{"word)\n\tbans[0]--\n}", "word[0] = unicode.ToLower(word[0])\n\tf("}},
		"a path in any order": {`func f(path, items []int) {
	for _, v := range items {
		f(append(path, v), items)
	}
}`, []string{"if len(path) > 0 && v < path[len(path)-1] {", "if len(path) > 0 && v <= path[len(path)-1] {"}},
		"a grid taken to be square":    {`func f(grid [][]int) int { n := len(grid); return n * n }`, []string{"return n * len(grid[0])"}},
		"a parameter given a new list": {`func f(board, solved []int) { board = solved }`, []string{"copy(board, solved)"}},
		"a key without separators": {`import ("strconv"; "strings")
func f(parts []string, key string) string {
	key += strconv.Itoa(len(key))
	return strings.Join(parts, "")
}`, []string{`Join(parts, ",")`, `key += strconv.Itoa(len(key)) + ","`}},
		"a reversal that goes on past the middle": {`func f(s []int) {
	for i := 0; i < len(s); i++ { s[i], s[len(s)-1-i] = s[len(s)-1-i], s[i] }
}`, []string{"i < len(s) / 2"}},
		"what calls should not share": {`var i int
func f(tried []map[int]bool, level int) {
	for i = 0; i < 3; i++ {
		tried[level][i] = true
		f(tried, level+1)
	}
}`, []string{"for i := 0;", "clear(tried[level])\n\tfor"}},
		"steps with names": {`var moves = []struct{ name byte; dr, dc int }{{'D', 1, 0}, {'R', 0, 1}}`, []string{"{'R', 0, 1}, {'U', -1, 0}, {'L', 0, -1}}"}},
		"a square that is never marked": {`func f(grid [][]byte, r, c int) {
	if grid[r][c] != 'a' {
		return
	}
	f(grid, r+1, c)
}`, []string{"}\n\tgrid[r][c] = 0\n\tf(", "defer func(was byte) { grid[r][c] = was }(grid[r][c])\n\tgrid[r][c] = 0\n\tf("}},
		"a helper that takes back too little": {`var rows, boxes [9]bool
func put(d int) {
	rows[d] = true
	boxes[d] = true
}
func take(d int) {
	rows[d] = false
}`, []string{"rows[d] = false\n\tboxes[d] = false"}},
		"a return for a flag": {`func f(n int) bool {
	found := false
	for range n {
		if f(n - 1) {
			return true
		}
	}
	return found
}`, []string{"found = true"}},
		"an undo written out": {`func f(total, v int) {
	total = total + v
	f(total, v)
}`, []string{"v)\n\ttotal = total - v"}},
		"a separator too many, or too few": {`import ("fmt"; "strconv")
func f(all []string, path string, a, b int) []string {
	return append(all, path, path+"->", fmt.Sprintf("%d%d", a, b), strconv.Itoa(a)+strconv.Itoa(b))
}`, []string{"path[2:],", "path[:len(path)-2],", `"%d,%d"`, `Itoa(a) + "," + strconv`}},
		"boxes for their corners": {`func f(b [][]byte, r, c int) byte { return b[r/3][c/3] }`, []string{"b[r/3*3][c/3*3]"}},
		"^ taken to bind tightly": {`func f(sum, a, b int) int { return sum + a ^ b }`, []string{"sum + (a ^ b)"}},
		"ways out that leave too soon, or too little": {`func f(words []string) string {
	for _, w := range words {
		for range w {
			continue
		}
		return f(words[1:])
	}
	return ""
}`, []string{"outer:\nfor _, w", "continue outer", "if found := f(words[1:]); len(found) > 0 {\n\t\t\treturn found"}},
		"a result that is dropped": {`func f(s string) string {
	f(s + "0")
	return f(s + "1")
}`, []string{"if found := f(s + \"0\"); len(found) > 0 {\n\t\treturn found"}},
		"a change to a range's copy": {`func f(i int, loads []int, piles []struct{ left int }) {
	for _, load := range loads {
		load += i
	}
	for n, p := range piles {
		p.left -= n
	}
}`, []string{"for j := range loads {\n\t\tloads[j] += i", "for n := range piles {\n\t\tpiles[n].left -= n"}},
		"choices that exclude each other": {`func f(a, b int) {
	switch {
	case a > 0, a < -9:
		f(a-1, b)
	default:
		b--
		f(a, b)
	}
	if b > 0 {
		f(a, 1)
	} else {
		a++
		f(a, 2)
	}
}`, []string{"\tif a > 0 || a < -9 {\n\t\tf(a-1, b)\n\t}\n\tb--\n\tf(a, b)\n", "f(a, 1)\n\t}\n\ta++\n\tf(a, 2)\n}"}},
		"one of several equal items left out": {`func f(c []int, i, need int) {
	f(c, i+1, need-c[i])
	f(c, i+1, need)
}`, []string{"for i+1 < len(c) && c[i+1] == c[i] {\n\t\ti++\n\t}\n\tf(c, i+1, need)"}},
		"a number as a character's code, and a bound from the input": {`func f(n int) (ch byte) {
	for d := 9; d <= n; d++ {
		ch = byte(d)
	}
	return ch
}`, []string{"byte(d + '0')", "d <= 9;"}},
		"slots that are not filled yet": {`import "slices"
func f(slots []int, pos int) bool { return slices.Contains(slots, 7) }`, []string{"Contains(slots[:pos], 7)"}},
		"a second scan that starts where the first ended": {`func f(row, col int) {
	r := row
	c := col
	for r >= 0 && c >= 0 {
		r--
	}
	for r < 9 && c >= 0 {
		r++
	}
}`, []string{"}\n\tr = row\n\tc = col\n\tfor r < 9"}},
		"two choices that may be one": {`func f(lower, upper string) (all []string) {
	all = append(all, upper)
	return all
}`, []string{"if upper != lower {\n\t\tall = append(all, upper)"}},
		"a first choice that is taken as the last": {`func f(path []int) ([]int, bool) {
	for v := range 9 {
		return f(append(path, v))
	}
	return nil, false
}`, []string{"if found, ok := f(append(path, v)); ok {\n\t\t\treturn found, ok"}},
		"a place that drifts": {`func f(r, c int, moves [][2]int) {
	for _, m := range moves {
		r += m[0]
		c = c + m[1]
		f(r, c, moves)
	}
}`, []string{"r := r + m[0]\n\t\tc := c + m[1]"}},
		"the input for what is left of it": {`func f(needs []int, left [6]int, i int) int { return needs[i] }`, []string{"return left[i]"}},
		"a neighbour's bit": {`func f(a []int, mask, i int) bool {
	if mask>>i&1 == 1 {
		return false
	}
	return a[i] == a[i-1]
}`, []string{"a[i] == a[i-1] && mask>>(i-1)&1 != 1"}},
		"what a call gives back": {`func f(k int, all [][]int) ([][]int, int) {
	count := 0
	for range 3 {
		sub, left := f(k, all)
		all = sub
		if sub != nil && left > 0 {
			count++
		}
	}
	return all, k + count
}`, []string{"all = append(all, sub...)", "count += left", "len(sub) != 0 &&", "\t\t}\n\t\tk = left"}},
		"answers that are handed on": {`func g(i int, all []string) []string {
	if i > 0 {
		all = g(i-1, all)
	}
	return append(all, "")
}`, []string{"g(i-1, all)\n\t\treturn all"}},
		"a part of a formula": {`import "math"
const offset = 10
func f(dist [][]int, want [6]int, i, left int) int {
	return want[0] + f(dist, want, i, left|1) + int(math.Sqrt(float64(i)))
}`, []string{"want, i - offset, left", "want[0] * want[i]", "left|1) + dist[i][0]", "(left|1) << 1", "math.Floor(math.Sqrt(float64(i)))"}},
		"a result that is stored too soon": {`func f(i int, memo []int) int {
	best := i
	memo[i] = best` + strings.Repeat("\n", 9) + `best += f(i+1, memo)
	return best
}`, []string{"best := i\n\n", "memo)\n\tmemo[i] = best\n\treturn"}},
		"a number that is declared before its loop": {`func f(words []string) {
	var m int
	for _, w := range words {
		m += len(w)
	}
}`, []string{"m = 0\n\t\tm += len(w)"}},
		"a flag that is passed on, and a direction that is left out": {`func f(r int, took bool) (ways int) {
	ways += f(r+1, took)
	return ways
}`, []string{"f(r+1, false)", "took)\n\tways += f(r-1, took)"}},
		"loops inside out": {`func f(coins, ways []int) {
	for n := 1; n < len(ways); n++ {
		for _, c := range coins {
			ways[n] += ways[n-c]
		}
	}
}`, []string{"for _, c := range coins {\n\t\tfor n := 1; n < len(ways); n++ {"}},
		"a base case that acts too late": {`func f(n int, found *int) {
	if n < 0 {
		*found++
		return
	}
	f(n-1, found)
}`, []string{"if n < 0 {\n\t\treturn\n\t}\n\tif n == 0 {\n\t\t*found++\n\t}\n\tf("}},
		"a list that is put in order late": {`import "strings"
func f(s string) (all [][]string) {
	for _, part := range strings.Fields(s) {
		letters := strings.Split(part, ",")
		all = append(all, letters)
	}
	return all
}`, []string{"slices.Reverse(letters)", "slices.Sort(letters)\n\t\tall = append(", "range slices.Sorted(slices.Values(strings.Fields(s))) {"}},
		"a route that is recorded on the way in": {`func f(at int, next [][]int, route *[]int) {
	*route = append(*route, at)
	for _, to := range next[at] {
		f(to, next, route)
	}
}`, []string{"{\n\tfor _, to := range next[at] {\n\t\tf(to, next, route)\n\t}\n\t*route = append([]int{at}, *route...)\n}"}},
		"an operation in one order only": {`func minus(a, b int) int { return a - b }
func over(a, b int) int { return a / b }
func f(x, y int) []int { return []int{minus(x, y), minus(y, x), over(x, y)} }`, []string{"over(x, y), over(y, x)}"}},
		"a count that is not written at the end": {`import "strconv"
func f(rest, text string, run int, all *[]string) {
	if rest == "" {
		*all = append(*all, text)
		return
	}
	f(rest[1:], text+strconv.Itoa(run)+rest[:1], 0, all)
}`, []string{"append(*all, text + strconv.Itoa(run))"}},
		"a parallel undo with each other's indexes": {`func f(r, c int, up, down []bool) {
	up[r+c], down[r-c] = true, true
	f(r+1, c, up, down)
	up[r-c], down[r+c] = false, false
}`, []string{"up[r+c], down[r-c] = false, false"}},
		"a table that is asked and never marked": {`var rows, boxes [9]int
func free(r, c int) bool { return rows[r]|boxes[r/3*3+c/3] == 0 }
func mark(r, c, d int) {
	rows[r] ^= 1 << d
}`, []string{"rows[r] ^= 1 << d\n\tboxes[r/3*3+c/3] ^= 1 << d"}},
		"a test of the first letter": {`func f(piece string) bool {
	if len(piece) > 1 {
		return false
	}
	return piece[len(piece)-1] != '0'
}`, []string{"len(piece) > 1 && piece[0] == '0'"}},
		"a result that is tested and dropped": {`func total(n int) []int {
	if found := total(n - 1); found != nil {
	}
	return nil
}`, []string{"found != nil {\n\t\treturn found"}},
		"one diagonal of two": {`func f(board [][]byte, row, col int) bool {
	for i, j := row-1, col-1; i >= 0 && j >= 0; i, j = i-1, j-1 {
		if board[i][j] == 'Q' {
			return false
		}
	}
	return true
}`, []string{"\t}\n\tfor i, j := row-1, col+1; i >= 0 && j < len(board); i, j = i-1, j+1 {\n\t\tif board[i][j] == 'Q' {"}},
		"one word for two letters": {`func f(s string, c byte, words []string, meaning map[byte]string) {
	words[c] = s[:1]
	meaning[c] = s
}`, []string{"if slices.Contains(words, s[:1]) {", "if slices.Contains(slices.Collect(maps.Values(meaning)), s) {"}},
		"a mark for no answer that is returned": {`const never = 1 << 20
func least(n int) int { return min(n, never) }
func total(n int) int {
	if best := least(n); n > 1 {
		return best
	}
	return least(-n)
}`, []string{"if best >= never {\n\t\t\treturn -1\n\t\t}\n\t\treturn best", "if best := least(-n); best < never {\n\t\treturn best\n\t}\n\treturn -1"}},
		"letters that do not match the steps": {`const names = "DRUL"
var marks = []byte{'U', 'D', 'L', 'R'}
func f(d int) []byte { return []byte{names[d], marks[d]} }`, []string{`const names = "DRLU"`, "{'L', 'R', 'U', 'D'}"}},
		"a space that is written as a letter": {`func f(text []byte, all []string) []string { return append(all, string(append(text, ' '))) }`,
			[]string{"strings.TrimSpace(string(append(text, ' ')))"}},
		"numbers": {`func f(nums []int) int {
	best, start := 1000, 0
	for i, v := range nums {
		if v < best {
			best = (v + start) / 2
		}
		_ = i
	}
	return best
}`, []string{":= math.MaxInt32, 0", "if (v + start) % 2 != 0 {", "if (v + start) % 2 == 0 {", "/ 2\n\t\t\tstart = i+1", "start = nums[len(nums)-1]", "if v > 1000 {"}},
		"tables": {`func f(edges [][]int, near [][]bool, count map[int]int) {
	for _, e := range edges {
		near[e[0]][e[1]] = true
	}
	for _, v := range edges[0] {
		for r, c := v, v; r < 9 && c >= 0; r, c = r+1, c-1 {
		}
	}
}`, []string{"= true\n\t\tnear[e[1]][e[0]] = true", "for v := range count {", "c < 9 && r >= 0; c, r = c+1, r-1"}},
		"results": {`func f(s string, at int) (all []string) {
	if at == len(s) {
		return []string{s}
	}
	for range s {
		all = append(all, f(s, at+1)...)
	}
	return all
}`, []string{"all = append(all, []string{s}...)", "if at == 0 {\n\t\treturn f(s, at+1)\n\t}\n\tfor"}},
	} {
		t.Run(name, func(t *testing.T) { wantEdits(t, "package solution\n"+tt.code, tt.wanted...) })
	}
}
