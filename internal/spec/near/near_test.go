package near

import "testing"

func TestWord(t *testing.T) {
	words := []string{"when", "why", "n-queens", "n-queens-ii", "targetSum"}
	for typed, want := range map[string]string{
		"whne": "when", "WHY": "why", "nqueens": "n-queens", "n-queens-i": "n-queens-ii", "target_sum": "targetSum",
		"sudoku": "", "ａｌｌ": "", "何时": "", "": "",
	} {
		if got := Word(typed, words); got != want {
			t.Errorf("Word(%q) = %q, want %q", typed, got, want)
		}
	}
}
