package practice

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
)

var epoch = time.Date(2030, 1, 1, 9, 0, 0, 0, time.UTC)

// A diary collects events under a clock of its own, which each event moves on by a minute.
type diary struct {
	now    time.Time
	events []Event
}

func newDiary() *diary { return &diary{now: epoch} }

func (d *diary) add(e Event) *diary {
	e.At = d.now
	d.events = append(d.events, e)
	return d.wait(time.Minute)
}

func (d *diary) wait(pause time.Duration) *diary { d.now = d.now.Add(pause); return d }
func (d *diary) onDay(n int) *diary              { d.now = epoch.AddDate(0, 0, n); return d }
func (d *diary) do(kind Kind, id string) *diary  { return d.add(Event{Kind: kind, Kata: id}) }
func (d *diary) progress() *Progress             { return Replay(d.events) }

func (d *diary) start(id string, level spec.Level) *diary {
	return d.add(Event{Kind: Started, Kata: id, Level: level})
}

// fail fails n checks, each on another case.
func (d *diary) fail(id string, n int) *diary {
	for range n {
		d.add(Event{Kind: Failed, Kata: id, Cause: "missing-undo", Case: fmt.Sprint(len(d.events))})
	}
	return d
}

// solve makes a whole attempt that deserves a grade.
func (d *diary) solve(id string, level spec.Level, grade Grade) *diary {
	d.start(id, level)
	switch grade {
	case Shaky:
		d.fail(id, 3)
	case Helped:
		d.do(Hinted, id)
	}
	return d.do(Passed, id)
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(Progress{}, Attempt{})); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestGrade(t *testing.T) {
	started := func() *diary { return newDiary().start("a", spec.Frame) }
	for _, test := range []struct {
		name       string
		beforePass *diary
		want       Grade
	}{
		{"at once", started(), Clean},
		{"two failures", started().fail("a", 2), Clean},
		{"three failures", started().fail("a", 3), Shaky},
		{"seven failures", started().fail("a", 7), Shaky},
		{"eight failures", started().fail("a", 8), Helped},
		{"a hint", started().do(Hinted, "a"), Helped},
		{"a look", started().do(Looked, "a"), Helped},
		{"help with another kata", started().do(Looked, "b"), Clean},
		{"30 minutes", started().wait(29 * time.Minute), Clean},
		{"31 minutes", started().wait(30 * time.Minute), Shaky},
		{"over an hour at work", started().wait(30*time.Minute).fail("a", 1).wait(30 * time.Minute), Helped},
		{"one long pause", started().wait(3 * time.Hour), Shaky},
		{"begun the evening before", started().onDay(1).fail("a", 1), Clean},
		{"a hint, then a fresh start", started().do(Hinted, "a").start("a", spec.Frame), Helped},
		{"a look before the start", newDiary().do(Looked, "a").start("a", spec.Frame), Helped},
		{"a look the day before the start", newDiary().do(Looked, "a").onDay(1).start("a", spec.Frame), Clean},
		{"a look after the pass", started().do(Passed, "a").do(Looked, "a").fail("a", 9), Clean},
		{"no start in the log", newDiary(), Clean},
	} {
		same(t, test.name, test.beforePass.do(Passed, "a").progress().Of("a").Solved.Grade(), test.want)
	}
}

func TestCheckingAgainIsNoNewMistake(t *testing.T) {
	d := newDiary().start("a", spec.Blank)
	for _, e := range []Event{{Cause: "panic", Case: "1"}, {Cause: "panic", Case: "1"}, {Cause: "panic", Case: "2"}, {Cause: "too-slow", Case: "2"}} {
		e.Kind, e.Kata = Failed, "a"
		d.add(e)
	}
	same(t, "mistakes", d.progress().Of("a").Open().Mistakes, []judge.Cause{"panic", "panic", "too-slow"})
	same(t, "failures", d.progress().Of("a").Open().Failures, 4)
}

func TestARepairIsOneHintHoweverOftenItIsSeen(t *testing.T) {
	d, reveal := newDiary().start("a", spec.Blank), Event{Kind: Hinted, Kata: "a", Reveal: true}
	for _, name := range []string{"1", "1", "2"} {
		d.add(Event{Kind: Failed, Kata: "a", Cause: "panic", Case: name}).add(reveal).add(reveal)
	}
	same(t, "hints", d.progress().Of("a").Open().Hints, 2)
}

func TestLatestInterview(t *testing.T) {
	d := newDiary().add(Event{Kind: InterviewEnded})
	same(t, "an end alone", d.progress().Interview, nil)

	d.add(Event{Kind: InterviewBegan, Katas: []string{"a"}, Minutes: 10}).onDay(1)
	want := &Interview{Katas: []string{"b", "c"}, Began: d.now, Deadline: d.now.Add(45 * time.Minute)}
	d.add(Event{Kind: InterviewBegan, Katas: want.Katas, Minutes: 45})
	same(t, "running", d.progress().Interview, want)

	want.Ended = d.now
	d.add(Event{Kind: InterviewEnded}).add(Event{Kind: InterviewEnded})
	same(t, "ended twice", d.progress().Interview, want)
}
