package terminal

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/app/help"
)

func TestScreen(t *testing.T) {
	page := Page{
		Title: "subsets/solution.go", Checks: 3, Top: 99,
		Headline: Style{}.headline(red, "✗", "sums: an undo is missing or wrong", "missing-undo"),
		Body:     "1\n2\n3\n4\n5\n" + strings.Repeat("界", 26) + "\n",
	}
	page.Headline = strings.TrimSpace(page.Headline)
	want := Screen{Top: 4, Room: 3, Lines: []string{
		"subsets/solution.go                         check 3",
		"✗ sums: an undo is missing or wrong    missing-undo",
		"5",
		strings.Repeat("界", 25),
		"界",
		"… lines 5-7 of 7; scroll with ↑ ↓ or Space",
		"h hint   v reveal   t trace   n next   l list",
		"r recheck   q quit",
	}}
	if diff := cmp.Diff(want, Style{}.Screen(page, Size{51, 8})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestBreakRows(t *testing.T) {
	got := breakRows("  one two \x1b[36mthree  four\x1b[0m\n\nunbreakable-word", 15)
	want := []string{"  one two \x1b[36mthree\x1b[0m", "\x1b[36mfour\x1b[0m", "", "unbreakable-wor", "d"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestScreenFitsEveryWindow(t *testing.T) {
	st := Style{Colour: true}
	page := Page{Title: "subsets/solution.go", Busy: "checking…", Top: 7, Headline: st.paint(red, "✗") + " wrong",
		Body: strings.Repeat("\t"+st.paint(cyan, strings.Repeat("a界", 40))+" end\n", 12)}
	for _, width := range []int{2, 12, 41, 80, 200} {
		for _, height := range []int{1, 2, 3, 4, 5, 24, 60} {
			lines := st.Screen(page, Size{width, height}).Lines
			all := strings.Join(lines, "\n")
			if len(lines) != height || !strings.Contains(all, "✗") || width > 40 && height > 2 && !strings.Contains(all, "quit") {
				t.Errorf("%d by %d lacks rows, the headline or the keys:\n%s", width, height, all)
			}
			for _, line := range lines {
				if columns(line) > width || strings.Count(line, "\x1b[") != 2*strings.Count(line, "\x1b[0m") {
					t.Errorf("%d by %d: %q is too wide or leaves ink open", width, height, line)
				}
			}
		}
	}
}

func TestScreenShowsTheClockAndTheKeysThatWork(t *testing.T) {
	for _, test := range []struct {
		situation   coach.Situation
		title, keys string
	}{
		{coach.Situation{Mode: help.Drill}, "check 0", "h hint   t trace   n next"},
		{coach.Situation{Mode: help.Interview, Left: 64500 * time.Millisecond}, "1:05 left", "n next   l list"},
		{coach.Situation{TimeUp: true}, "time is up", "h hint   v reveal   t trace"},
	} {
		lines := Style{}.Screen(Page{Situation: test.situation}, Size{80, 8}).Lines
		if !strings.HasSuffix(lines[0], test.title) || !strings.HasPrefix(lines[7], test.keys) {
			t.Errorf("%+v: got %q, want %q above and %q below", test.situation, lines, test.title, test.keys)
		}
	}
}
