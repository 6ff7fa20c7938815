package practice

import (
	"time"
)

// Days between reviews. docs/practising.md explains the rule.
const (
	afterHelped = 1
	afterShaky  = 2
	afterClean  = 4
	growth      = 2 // of the interval, with each clean review
	longest     = 64
)

// asideFor is how many days a skipped kata rests.
const asideFor = 3

// A Day is a date on the learner's own calendar, counted from 1970.
type Day int

// DayOf returns the date of t where t was taken.
func DayOf(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset)) / (24 * 60 * 60))
}

// ParseDay is the reverse of String.
func ParseDay(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, text)
	return DayOf(t), err
}

func (d Day) String() string { return time.Unix(int64(d)*24*60*60, 0).UTC().Format(time.DateOnly) }

func (r *Record) schedule(passed *Attempt) {
	today := DayOf(passed.Last)
	if passed.Studied() {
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
