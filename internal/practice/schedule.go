package practice

import (
	"cmp"
	"time"

	"github.com/kata/kata/gen"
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
	switch passed.Grade() {
	case Helped:
		r.Interval = afterHelped
	case Shaky:
		r.Interval = max(afterShaky, r.Interval/growth)
	case Clean:
		if today >= r.Due { // an early repeat shows nothing about remembering
			r.Interval = min(max(afterClean, r.Interval*growth), longest)
		}
	}
	r.Solved, r.Due = passed, today+Day(r.Interval)
}

// Level returns the level at which to start s: the one earned on s itself or
// else on the kata of its track that was solved last. katas is the whole catalogue.
func (p *Progress) Level(s *spec.Spec, katas []*spec.Spec) gen.Level {
	if solved := p.Of(s.ID).Solved; solved != nil {
		if level, ok := solved.nextLevel(); ok {
			return level
		}
	}
	level, since := ladder[0], time.Time{}
	for _, other := range katas {
		if solved := p.Of(other.ID).Solved; other.Track == s.Track && solved != nil && !solved.Last.Before(since) {
			if earned, ok := solved.nextLevel(); ok {
				level, since = earned, solved.Last
			}
		}
	}
	return level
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
		case r.Solved != nil && r.Due <= today:
			reason, rank = Review, int64(r.Due)
		case r.Solved != nil:
			reason, rank = NothingDue, int64(r.Due)
		}
		if next == nil || cmp.Or(cmp.Compare(reason, why), cmp.Compare(rank, urgency)) < 0 {
			next, why, urgency = s, reason, rank
		}
	}
	return next, why
}
