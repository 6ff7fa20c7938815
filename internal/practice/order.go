package practice

import (
	"cmp"
	"iter"
	"slices"
	"time"
)

// The order of lines means nothing, since git merges logs, and the order of times
// is wrong once a clock has been set back. So an event says for itself where it belongs.

// position returns the time at which e counts.
func (e *Event) position() time.Time {
	if e.After.After(e.At) {
		return e.After
	}
	return e.At
}

// InOrder yields events in the order in which they happened. With each comes
// how far the clock has gone back since the event before it, which is mostly zero.
func InOrder(events []Event) iter.Seq2[Event, time.Duration] {
	order := make([]int, len(events)) // far cheaper to move than events
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := &events[i], &events[j]
		return cmp.Or(a.position().Compare(b.position()), a.At.Compare(b.At), i-j)
	})
	return func(yield func(Event, time.Duration) bool) {
		var last time.Time
		for _, i := range order {
			if !yield(events[i], max(last.Sub(events[i].At), 0)) {
				return
			}
			last = events[i].At
		}
	}
}

// ClockWentBack reports whether now is earlier than the latest event.
func (p *Progress) ClockWentBack(now time.Time) bool { return now.Before(p.latest.At) }

// Place returns e as it is to be added to the log now: after all that is there
// even if the clock has gone back, and tied to the attempt that is open.
func (p *Progress) Place(e Event, now time.Time) Event {
	switch {
	case p.ClockWentBack(now):
		e.After = p.latest.position().Add(time.Nanosecond)
	case e.At.Before(p.after):
		e.After = p.after
	}
	if open := p.Of(e.Kata).Open(); open != nil && e.Kind != Started {
		e.Attempt = open.Began
	}
	return e
}
