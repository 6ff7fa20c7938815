package edit_test

import "testing"

func TestASeedMayBeNeedlessAndASearchMayFail(t *testing.T) {
	wantEdits(t, `package solution
func total(first int) []int {
	path := []int{first}
	walk(&path)
	return path
}
func walk(path *[]int) bool { return len(*path) > 1 }`, "path := []int{}", "if !walk(&path) {\n\t\treturn nil\n\t}")
}

func TestAStartThatIsLeftOutHasEdits(t *testing.T) {
	wantEdits(t, `package solution
var least int
func total(seen [][]bool) int {
	walk(seen, 0, len(seen)-1)
	return least
}
func walk(seen [][]bool, r, c int) {
	for _, next := range []int{r - 1, r + 1} {
		seen[next][c] = true
		walk(seen, next, c)
	}
}`, "least = math.MaxInt32\n\twalk(", "seen[0][len(seen)-1] = true\n\twalk(")
}
