package coach

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/diagnose/causes"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/workspace"
)

func TestSummarize(t *testing.T) {
	var events []practice.Event
	add := func(day int, e practice.Event) {
		e.At = time.Date(2020, 3, day, 9, len(events), 0, 0, time.UTC)
		events = append(events, e)
	}
	attempt := func(day int, id string, level spec.Level, passed bool, mistakes ...judge.Cause) {
		add(day, practice.Event{Kind: practice.Started, Kata: id, Level: level})
		for i, cause := range mistakes {
			add(day, practice.Event{Kind: practice.Failed, Kata: id, Cause: cause, Case: string(rune('a' + i))})
		}
		if passed {
			add(day, practice.Event{Kind: practice.Passed, Kata: id})
		}
	}
	attempt(1, "due", spec.Blank, true, judge.MissingUndo)
	attempt(5, "solved", spec.Blank, true, judge.Panic, judge.Panic, judge.Panic, judge.MissingUndo)
	attempt(5, "drilled", spec.Debug, true, judge.AliasedPath)
	add(6, practice.Event{Kind: practice.InterviewBegan, Katas: []string{"drawn"}, Minutes: 45})
	attempt(6, "drawn", spec.Blank, false, judge.EmptyCopy)
	progress, today := practice.Replay(events), practice.DayOf(events[len(events)-1].At)
	exists := func(id string) bool { return id != "new" }

	var katas []*catalog.Kata
	for _, k := range []struct {
		id, track string
		want      Status
	}{{"solved", "a", StatusSolved}, {"drilled", "b", StatusStarted}, {"due", "a", StatusDue}, {"drawn", "b", StatusStarted}, {"new", "b", StatusNew}} {
		katas = append(katas, &catalog.Kata{Spec: &spec.Spec{ID: k.id, Track: k.track}})
		if got := StatusOf(progress.Of(k.id), exists(k.id), today); got != k.want {
			t.Errorf("the status of %s is %s, want %s", k.id, got, k.want)
		}
	}
	undo, _ := causes.Find(kata.Files, string(judge.MissingUndo))
	crash, _ := causes.Find(kata.Files, string(judge.Panic))
	want := Stats{
		Tally:   Tally{Total: 5, Solved: 2, Started: 2, Due: 1},
		Tracks:  []TrackStats{{"a", Tally{Total: 2, Solved: 2, Due: 1}}, {"b", Tally{Total: 3, Started: 2}}},
		Reviews: []ReviewDate{{"due", "2020-03-05", -1}, {"solved", "2020-03-07", 1}},
		Mistakes: []MistakeStats{
			{Cause: judge.MissingUndo, Times: 2, Attempts: 2, Katas: []string{"solved", "due"}, Drill: undo.Kata},
			{Cause: judge.Panic, Times: 3, Attempts: 1, Katas: []string{"solved"}, Drill: crash.Kata},
		},
	}
	if diff := cmp.Diff(want, Summarize(progress, katas, today, exists, kata.Files)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestPairAttempts(t *testing.T) {
	logged := []*practice.Attempt{{Level: spec.Guided}, {Level: spec.Frame}, {Level: spec.Blank}}
	for name, want := range map[string][]spec.Level{
		"all there":          {spec.Guided, spec.Frame},
		"older than the log": {"", spec.Guided, spec.Frame},
		"one deleted":        {""},
	} {
		got := make([]spec.Level, len(want))
		for i, a := range pairAttempts(make([]workspace.Archive, len(want)), logged) {
			if a.Logged != nil {
				got[i] = a.Logged.Level
			}
		}
		if !cmp.Equal(got, want) {
			t.Errorf("%s: levels %q, want %q", name, got, want)
		}
	}
}
