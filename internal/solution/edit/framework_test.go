package edit_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/solution/edit"
)

func TestWhatIsHandedOnOrMarkedWronglyHasEdits(t *testing.T) {
	wantEdits(t, `package solution
func f(nums []int, used map[int]bool, memo map[[2]int]int, left, from int) int {
	for _, x := range nums {
		memo[[2]int{left}] = f(nums, used, memo, left-x, from)
	}
	count := func(left int) { left-- }
	count(left)
	return left
}`, "f(nums[x+1:], used", "func(_ int) { left-- }", "memo[[2]int{left, from}]")
	wantEdits(t, `package solution
func f(nums []int, used map[int]bool) {
	for _, x := range nums {
		used[x] = true
		f(nums[x:], used)
	}
}`, "for i, x := range nums {\n\t\tused[i] = true")
	wantEdits(t, `package solution
func f(load []int) {
	for k := range load {
		defer func(k int) { load[k]-- }(k)
		f(load)
	}
}`, "f(load)\n\t\tload[k]--")
}

func TestTheFieldsOfALiteralHaveEdits(t *testing.T) {
	wantEdits(t, `package solution
type walker struct { n, k int; path []int }
func f(n, k int) walker { return walker{n: k, k: n, path: []int{}} }`, "{n: n, k: k,", "path: []int{0}")
}

func TestAStepThatIsLeftOutHasEdits(t *testing.T) {
	for name, tt := range map[string]struct {
		code   string
		wanted []string
	}{
		"the only recursive call": {`func f(nums []int, used []bool, start, left int) bool {
	if left == 0 {
		return true
	}
	for i := start; i < len(nums); i++ {
		used[i] = true
		left -= nums[i]
		used[i] = false
	}
	return false
}`, []string{"if f(nums, used, i+1, left) {\n\t\t\treturn true", "f(nums, used, i+1, left-nums[i])"}},
		"the call for the rest of a text": {`func f(s string, seen map[string]bool) {
	if s == "" {
		return
	}
	for i := 1; i <= len(s); i++ {
		seen[s[:i]] = true
		delete(seen, s[:i])
	}
}`, []string{"f(s[i:], seen)\n\t\tdelete("}},
		"a choice that later steps look up": {`func total(n int) {
	queens := make([]int, n)
	var f func(row int)
	f = func(row int) {
		for col := range n {
			if queens[0] != col {
				f(row + 1)
			}
		}
	}
}`, []string{"queens[row] = col\n\t\t\t\tf("}},
		"an entry that is deleted": {`func f(bound map[byte]string, w string) {
	f(bound, w)
	delete(bound, 0)
}`, []string{"bound[0] = w\n\tf("}},
		"a base case that returns its answer": {`func f(rest string, path []string) (all [][]string) {
	return append(all, f(rest[1:], append(path, rest[:1]))...)
}`, []string{"if len(rest) == 0 {\n\t\treturn [][]string{slices.Clone(path)}"}},
		"the end of a word in a trie": {`type trie struct { next *trie; word string; ends bool }
func total(t *trie, w string) bool {
	for range w {
		t = t.next
	}
	t.word = ""
	return t.ends || t.word == w
}`, []string{"}\n\tt.word = w\n", "}\n\tt.ends = true\n"}},
		"the choice": {`func f(word []byte, letters string, at int) string {
	for i := range len(letters) {
		f(word, letters, at+i)
	}
	return string(word)
}`, []string{"word[at] = letters[i]\n\t\tf("}},
		"a choice whose undo is there": {`func f(board [][]byte, r int) {
	if board[0][r] == 'Q' {
		return
	}
	f(board, r+1)
	board[r][r] = '.'
}`, []string{"board[r][r] = 'Q'\n\tf("}},
		"the base case": {`func total(n int) []string { return f(n, "", nil) }
func f(n int, word string, all []string) []string {
	return f(n-1, word+"a", all)
}`, []string{"if n == 0 {\n\t\tall = append(all, word)\n\t\treturn all"}},
		"a helper's call": {`func total(path []int) (all [][]int) { return all }
func keep(all *[][]int, path []int) { *all = append(*all, path) }`, []string{"keep(&all, path)"}},
		"the test of a mark": {`func box(r int) int { return r / 3 }
func free(rows, boxes [][]bool, r, d int) bool { return !rows[r][d] }
func mark(rows, boxes [][]bool, r, d int) { boxes[box(r)][d] = true }`, []string{"!boxes[box(r)][d] && !rows[r][d]"}},
		"the undo of a text in a map": {`func f(bound map[byte]string, w string) {
	bound[0] = w
	f(bound, w)
}`, []string{"f(bound, w)\n\tdelete(bound, 0)"}},
		"the bound of a loop": {`func f(nums []int) {
	for i := 0; nums[i] < 9; i++ {
	}
}`, []string{"i < len(nums) && nums[i] < 9"}},
		"the undo of one branch": {`import "strings"
func f(b *strings.Builder, was string, n int) {
	if n > 0 {
		f(b, was, n-1)
	}
	f(b, was, n-2)
	b.Reset()
	b.WriteString(was)
}`, []string{"n-1)\n\t\tb.Reset()\n\t\tb.WriteString(was)"}},
	} {
		t.Run(name, func(t *testing.T) { wantEdits(t, "package solution\n"+tt.code, tt.wanted...) })
	}
}

func TestHollowPlaces(t *testing.T) {
	const solution = `package solution
func f(nums []int, used []bool, n int) int {
	if n == 0 { } // hollow
	for i := range nums {
		used[i] = true
		used[i] = false // hollow
	}
	for _, v := range nums {
		if twice := 2 * v; twice > n { break } } // hollow
	for i := range nums {
		for j := 0; j < i; j++ { } // hollow
	}
	for i := range nums {
		if used[i] { } // hollow
	}
	for ; n > 0 && nums[n] == 0; n-- { }
	for _, v := range nums { n += v }
choices:
	for i := range nums {
		for _, v := range nums { if v == i { continue choices } }
		n++
	}
	switch {
	case n > 0:
	default: n++
	}
	return n
}
func search(n int) {
	if n == 0 { return } // hollow
}`
	var got, want []int
	for i, line := range strings.Split(solution, "\n") {
		if strings.HasSuffix(line, "// hollow") {
			want = append(want, i+1)
		}
	}
	code, l, _ := list(t, solution, math.MaxInt)
	for _, w := range l.Watches() {
		if w.Hollow != "" {
			got = append(got, code.Fset.Position(w.Pos).Line)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("lines (-want +got):\n%s", diff)
	}
}

func TestAResultThatNothingFillsIsHollow(t *testing.T) {
	const search = "all := []int{}; search := func(int) bool { all = append(all, 1); return true }; "
	for body, want := range map[string]bool{
		"var all []int; if n == 0 { return nil }; return all":                                true,
		"all := make([]int, 0, n); return all":                                               true,
		"all := []int{}; var f func(); f = func() { all = append(all, 1); f() }; return all": true,
		"all := make([]int, n); return all":                                                  false,
		"var all []int; for i := range n { all = append(all, i) }; return all":               false,
		"if n > 0 { return []int{n} }; var none []int; return none":                          false,
		search + "search(0); return all":                                                     false,
		search + "slices.ContainsFunc([]int{n}, search); return all":                         false,
	} {
		_, l, _ := list(t, `package solution; import "slices"; var _ = slices.Max[[]int]
func blank() []int { var row []int; return row }
func total(n int) []int { `+body+` }`, math.MaxInt)
		if got := slices.ContainsFunc(l.Watches(), func(w edit.Watch) bool { return w.Hollow != "" }); got != want {
			t.Errorf("%s: hollow is %t, want %t", body, got, want)
		}
	}
}

func TestWhatNothingSetsIsHollowWhereItIsDue(t *testing.T) {
	walk := func(body string) string {
		return "var all []int; var walk func(int); walk = func(i int) { " + body + "; walk(i + 1) }; walk(0); return all"
	}
	for body, want := range map[string]string{
		walk("if i == n { return }"):                                    "A path ends here, and is not recorded.",
		walk("if i == n { if n > 0 {}; return }"):                       "The run gets into this block, which is empty.",
		walk("if i > n { return }"):                                     "",
		walk("if i == n { n--; return }"):                               "",
		walk("if i == n { return }; all = append(all, i)"):              "",
		"sum := 0; if sum > n { return nil }; return []int{n}":          "sum is first used here, just as it was made.",
		"sum := 0; if sum > n { return nil }; sum++; return []int{sum}": "",
		"sum := 0; for sum < n { n-- }; return []int{n}":                "",
		"var path []int; n = len(longer(path)); return []int{n}":        "",
	} {
		_, l, _ := list(t, "package solution\nfunc longer(path []int) []int { return []int{len(path)} }\nfunc total(n int) []int { "+body+" }", math.MaxInt)
		got := ""
		for _, w := range l.Watches() {
			got += w.Hollow
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestASearchThatRecursesIsNotSaidNotTo(t *testing.T) {
	for name, code := range map[string]string{
		"through a named type": `type step func(int)
func total(n int) { var walk step; walk = func(i int) { walk(i + 1) }; keep(n) }
func keep(n int) { if n == 0 { return } }`,
		"through another function": `func total(n int) { next(n, 1); if n == 0 { return } }
func next(n, by int) { total(n - by) }`,
	} {
		_, l, _ := list(t, "package solution\n"+code, math.MaxInt)
		for _, w := range l.Watches() {
			if w.Hollow != "" {
				t.Errorf("%s: %s", name, w.Hollow)
			}
		}
	}
}
