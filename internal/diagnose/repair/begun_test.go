package repair

import "testing"

func TestLinesAreKnownAfterAChange(t *testing.T) {
	const before = "package p\nfunc f() {\nif a {\nx++\n} else if b {\nx++\n}\n}\n"
	const after = "package p\nimport \"slices\"\nfunc f() {\nif a {\n\tx++\n}\nif b {\n\tx++\n}\n}\n"
	for line, want := range map[int]int{1: 1, 3: 2, 5: 4, 6: 5, 7: 5, 8: 6, 9: 7, 10: 8} {
		if got := lineBefore([]byte(before), []byte(after), line); got != want {
			t.Errorf("line %d: got %d, want %d", line, got, want)
		}
	}
}
