package practice

import (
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

// Replay sorts events by time, whatever their order in the log, and derives progress from them.
func Replay(events []Event) *Progress {
	slices.SortStableFunc(events, func(a, b Event) int { return a.At.Compare(b.At) })
	p := &Progress{records: map[string]*Record{}}
	for _, e := range events {
		switch e.Kind {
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
