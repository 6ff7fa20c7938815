package edit_test

import "testing"

func TestARangeThatItsBodySteersBecomesACountingLoop(t *testing.T) {
	wantEdits(t, `package solution
func f(s string, queue []int, n int) (sum int) {
	for i, c := range s {
		i += int(c)
	}
	for _, v := range queue {
		queue = append(queue, v)
	}
	for j := range n - 1 {
		j++
	}
	return sum
}`, "for i := 0; i < len(s); i++ {\n\t\tc := rune(s[i])", "for i := 0; i < len(queue); i++ {\n\t\tv := queue[i]", "for j := 0; j < n - 1; j++ {")
}

func TestACounterMayStandForItsItem(t *testing.T) {
	wantEdits(t, `package solution
func f(near [][]int, taken []bool, v int) {
	for i := 0; i < len(near[v]); i++ {
		taken[i] = true
	}
}`, "taken[near[v][i]] = true")
}
