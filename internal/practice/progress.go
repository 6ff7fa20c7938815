package practice

import (
	"cmp"
	"slices"
	"time"
)

// Progress is all that follows from a log.
type Progress struct {
	records   map[string]*Record
	passes    []*Attempt // in the order in which they passed
	Interview *Interview // the latest, or nil
}

// A Record is the history of one kata.
type Record struct {
	Attempts []*Attempt // oldest first; only the last can still be passed
	Solved   *Attempt   // the latest that passed and was no drill, or nil
	Interval int        // days from Solved to its review
	Due      Day        // of the review, and never before the day after a drill
}

// An Interview is a set of katas against the clock.
type Interview struct {
	Katas           []string
	Began, Deadline time.Time
	Ended           time.Time // zero until its debrief
}

// Replay derives progress from events in the order of their times, whatever their order in the log.
func Replay(events []Event) *Progress {
	p := &Progress{records: map[string]*Record{}}
	for _, i := range byTime(events) {
		switch e := events[i]; e.Kind {
		case InterviewBegan:
			p.Interview = &Interview{Katas: e.Katas, Began: e.At, Deadline: e.At.Add(time.Duration(e.Minutes) * time.Minute)}
		case InterviewEnded:
			if p.Interview != nil && p.Interview.Ended.IsZero() {
				p.Interview.Ended = e.At
			}
		case Started, Passed, Failed, Hinted, Looked:
			p.apply(e)
		}
	}
	return p
}

// byTime returns the indexes of events, earliest first. They are far cheaper to move than events.
func byTime(events []Event) []int {
	order := make([]int, len(events))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(events[i].At.Compare(events[j].At), i-j) })
	return order
}

// Of returns the record of a kata, which is empty if the log does not have it.
func (p *Progress) Of(id string) *Record {
	if r := p.records[id]; r != nil {
		return r
	}
	return &Record{}
}

// Open returns the attempt that has not passed yet, or nil.
func (r *Record) Open() *Attempt {
	if n := len(r.Attempts); n > 0 && !r.Attempts[n-1].Passed {
		return r.Attempts[n-1]
	}
	return nil
}

func (p *Progress) apply(e Event) {
	r := p.Of(e.Kata)
	open := r.Open()
	if e.Kind == Started || len(r.Attempts) == 0 {
		fresh := &Attempt{Kata: e.Kata, Level: e.Level, Began: e.At, Last: e.At}
		if open != nil && DayOf(open.Last) == DayOf(e.At) { // starting again does not wipe out today's help
			fresh.Hints, fresh.Looked = open.Hints, open.Looked
		}
		r.Attempts, open = append(r.Attempts, fresh), fresh
		p.records[e.Kata] = r
	}
	if open == nil {
		return // what follows a pass is study, not struggle
	}
	if open.apply(e); open.Passed {
		r.schedule(open)
		p.passes = append(p.passes, open)
	}
}
