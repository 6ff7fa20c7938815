package edit_test

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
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
