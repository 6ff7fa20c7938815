package practice

import (
	"slices"
	"testing"
	"time"

	"github.com/kata/kata/internal/spec"
)

// placed is do, as kata itself adds an event.
func (d *diary) placed(kind Kind, id string) *diary {
	return d.add(d.progress().Place(Event{At: d.now, Kind: kind, Kata: id}, d.now))
}

func TestClockSetBack(t *testing.T) {
	d := newDiary().onDay(400).start("a", spec.Blank)
	d.onDay(9).placed(Hinted, "a").placed(Hinted, "a")
	d.onDay(2).placed(Failed, "a").placed(Passed, "a").placed(Looked, "a")
	r := d.progress().Of("a")
	same(t, "the attempt", []any{r.Solved.Hints, len(r.Solved.Mistakes), r.Solved.Looked, r.Solved.Spent}, []any{2, 1, false, 2 * time.Minute})
	same(t, "due by the corrected clock", r.Due, DayOf(d.now)+afterHelped)

	want := d.onDay(3).placed(Started, "a").onDay(401).placed(Passed, "a").progress()
	same(t, "the review", want.Of("a").Solved, want.Of("a").Attempts[1])
	slices.Reverse(d.events)
	same(t, "in another order", d.progress(), want)
}

func TestOverlappingAttemptsOfTwoClones(t *testing.T) {
	desk := newDiary().start("a", spec.Frame).wait(5*time.Minute).placed(Hinted, "a").placed(Passed, "a")
	laptop := newDiary().wait(time.Minute).start("a", spec.Blank).wait(10*time.Minute).placed(Passed, "a")
	merged := Replay(slices.Concat(desk.events, laptop.events))
	same(t, "attempts", merged.Of("a").Attempts, []*Attempt{desk.progress().Of("a").Solved, laptop.progress().Of("a").Solved})
}
