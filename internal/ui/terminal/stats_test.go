package terminal

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/judge"
)

func TestCatalogAlignsWideCharacters(t *testing.T) {
	number := 46
	got := Style{}.Catalog([]coach.Entry{
		{ID: "perm", Title: strings.Repeat("全排列", 9), Track: "two\nlines", Difficulty: "medium", LeetCode: &number, Status: coach.StatusStarted},
		{ID: "cafe", Title: "Café", Difficulty: "easy", Status: coach.StatusNew},
		{ID: strings.Repeat("long", 13), Title: "No room", Track: "two\nlines", Difficulty: "hard", Status: coach.StatusDue},
	})
	want := `[two lines]
perm                      全排列全排列全排列全排列全排列全  medium   #46 started
                          排列全排列全排列全排列
longlonglonglonglonglonglonglonglonglonglonglonglong        hard         due
                          No room

[no track]
cafe                      Café                              easy         new
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestCatalogFitsANarrowWindow(t *testing.T) {
	narrow := Style{window: func() int { return 50 }}
	got := narrow.Catalog([]coach.Entry{{ID: "cafe", Title: "Café", Track: "a", Status: coach.StatusNew}, {ID: "perm", Track: "a", Status: coach.StatusStarted}})
	if diff := cmp.Diff("[a]\nnew     cafe\nstarted perm\n", got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestStats(t *testing.T) {
	got := Style{}.Stats(coach.Stats{
		Tally: coach.Tally{Total: 32, Solved: 3, Started: 1, Due: 2},
		Tracks: []coach.TrackStats{
			{Track: "排列", Tally: coach.Tally{Total: 2, Solved: 2, Due: 1}},
			{Track: "grids", Tally: coach.Tally{Total: 30, Solved: 1, Started: 1, Due: 1}},
		},
		Reviews: []coach.ReviewDate{{Kata: "a", InDays: -2}, {Kata: "b"}, {Kata: "c", InDays: 4}},
		Mistakes: []coach.MistakeStats{
			{Cause: judge.MissingUndo, Times: 3, Katas: []string{"a", "b"}, Drill: "d"},
			{Cause: judge.Panic, Times: 1, Katas: []string{"a"}, Drill: "e"},
		},
	})
	want := `Solved 3 of 32 katas.

  排列   ████████████████████   2/2   1 due
  grids  █···················   1/30  1 started, 1 due

Reviews: 2 due
  2 days late    a
  today          b
  in 4 days      c

Mistakes that you repeat
  missing-undo: an undo is missing or wrong
    3 times, in 2 katas
    Read why: kata explain missing-undo
    Drill it: kata new d --again

Carry on: kata next
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
