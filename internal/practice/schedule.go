package practice

import (
	"cmp"
	"time"

	"github.com/kata/kata/internal/spec"
)

// Days between reviews. docs/practice.md explains the rule.
const (
	afterHelped = 1
	afterShaky  = 2
	afterClean  = 4
	growth      = 2 // of the interval, with each clean review
	longest     = 64
)

// A Day is a date on the learner's own calendar, counted from 1970.
type Day int

// DayOf returns the date of t where t was taken.
func DayOf(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset)) / (24 * 60 * 60))
}

func (d Day) String() string { return time.Unix(int64(d)*24*60*60, 0).UTC().Format(time.DateOnly) }

func (r *Record) schedule(passed *Attempt) {
	today := DayOf(passed.Last)
	if passed.Drill() {
		r.Due = max(r.Due, today+1) // the solution is too fresh to be asked for today
		return
	}
	interval := afterHelped
	switch passed.Grade() {
	case Shaky:
		interval = max(afterShaky, r.Interval/growth)
	case Clean:
		interval = min(max(afterClean, r.Interval*growth), longest)
	}
	if today < r.Due { // an early repeat shows nothing about remembering
		interval = min(interval, max(afterHelped, r.Interval))
	}
	r.Interval = interval
	r.Solved, r.Due = passed, today+Day(r.Interval)
}

// A Reason says why a kata comes next.
type Reason int

// The reasons, most pressing first.
const (
	Unfinished Reason = iota
	Review
	New
	NothingDue // the kata is the one whose review comes soonest
)

// Next returns the kata to work on, out of katas in learning order, or nil if there are none.
// exists reports whether the workspace has an exercise for a kata.
func (p *Progress) Next(katas []*spec.Spec, today Day, exists func(id string) bool) (next *spec.Spec, why Reason) {
	var urgency int64 // within a reason, the lowest goes first
	for _, s := range katas {
		r := p.Of(s.ID)
		reason, rank := New, int64(0)
		switch open := r.Open(); {
		case open != nil && exists(s.ID):
			reason, rank = Unfinished, -open.Last.UnixNano()
		case r.Attempts == nil && exists(s.ID):
			reason = Unfinished
		case r.Due > today:
			reason, rank = NothingDue, int64(r.Due)
		case r.Solved != nil:
			reason, rank = Review, int64(r.Due)
		}
		if next == nil || cmp.Or(cmp.Compare(reason, why), cmp.Compare(rank, urgency)) < 0 {
			next, why, urgency = s, reason, rank
		}
	}
	return next, why
}
