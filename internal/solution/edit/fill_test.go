package edit_test

import "testing"

func TestANewTableMayBeFilled(t *testing.T) {
	wantEdits(t, `package solution
func f(words []string, nums []int) bool {
	ways := make([]int, len(nums)+1)
	var memo [4][4]int
	rows := make([][]byte, 4)
	for i := range rows {
		rows[i] = make([]byte, 4)
	}
	known := map[string]bool{}
	return known[words[0]] && ways[0] == -1 && memo[0][0] == -1 && rows[0][0] == '.'
}`, "ways[0] = 1", "ways[len(ways)-1] = 1", "copy(ways, nums)", "\t\t\tmemo[i][j] = -1",
		"for j := range rows[i] {\n\t\t\trows[i][j] = '.'", "range words {\n\t\tknown[item] = true")
}

func TestZeroMayNotBeBothEmptyAndTheStart(t *testing.T) {
	wantEdits(t, `package solution
func f(n int) {
	steps := make([]int, n)
	steps[0] = 0
	walk(steps, 1)
}
func walk(steps []int, step int) {
	for at := range steps {
		if steps[at] == 0 {
			steps[at] = step
			walk(steps, step+1)
			steps[at] = 0
		}
	}
}`, "steps[i] = -1\n\t}\n\tsteps[0] = 0", "steps[at] == -1", "step+1)\n\t\t\tsteps[at] = -1")
}
