package practice

import (
	"cmp"
	"time"

	"github.com/kata/kata/internal/spec"
)

// A Reason says why a kata comes next.
type Reason int

// The reasons, most pressing first.
const (
	Unfinished Reason = iota
	Review
	stalled // unfinished, but not to hold reviews up; Next reports it as Unfinished
	New
	Rehearsal  // a plan asks for it once more, before its review is due
	Aside      // the kata would come next had it not been put aside
	NothingDue // the kata is the one whose review comes soonest
	DayDone    // a plan asks for no more today
)

// Idle reports whether there is nothing to start or resume.
func (why Reason) Idle() bool { return why >= Aside }

// Next returns the kata to work on, out of katas in learning order, or nil if there are none.
// exists reports whether the workspace has an exercise for a kata.
func (p *Progress) Next(katas []*spec.Spec, today Day, exists func(id string) bool) (next *spec.Spec, why Reason) {
	var urgency int64
	for _, s := range katas {
		reason, rank := p.Of(s.ID).claim(today, exists(s.ID))
		if next == nil || cmp.Or(cmp.Compare(reason, why), cmp.Compare(rank, urgency)) < 0 {
			next, why, urgency = s, reason, rank
		}
	}
	if why == stalled {
		why = Unfinished
	}
	return next, why
}

// claim returns the reason to take a kata. Within a reason, the lowest rank goes first.
func (r *Record) claim(today Day, exists bool) (why Reason, rank int64) {
	switch open := r.Open(); {
	case r.Due > today && !r.unfinished(exists):
		return NothingDue, int64(r.Due)
	case r.Aside(today):
		return Aside, int64(r.Back)
	case open != nil && exists:
		touched := later(open.Last, r.Resumed)
		if DayOf(touched) < today || open.struggled() {
			return stalled, -touched.UnixNano()
		}
		return Unfinished, -touched.UnixNano()
	case r.unfinished(exists): // and not in the log
		return stalled, 0
	case r.Solved != nil:
		return Review, int64(r.Due)
	}
	return New, 0
}

func (r *Record) unfinished(exists bool) bool {
	return exists && !r.Passed()
}

// Aside reports whether the kata is put aside.
func (r *Record) Aside(today Day) bool { return today < r.Back }

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
