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
	plan      *Plan      // the latest, or nil

	latest Event
	after  time.Time // the last After of any event
}

// A Record is the history of one kata.
type Record struct {
	Attempts []*Attempt // oldest first; only the last can still be passed
	Solved   *Attempt   // the latest that passed and was no drill, or nil
	Interval int        // days from Solved to its review
	Due      Day        // of the review, and never before the day after a drill

	Back    Day       // on which it comes back, if it was put aside
	Resumed time.Time // when it was last taken up before that day
}

// An Interview is a set of katas against the clock.
type Interview struct {
	Katas           []string
	Began, Deadline time.Time
	Ended           time.Time // zero until its debrief
}

// OpenInterview returns the one that has had no debrief, or nil.
func (p *Progress) OpenInterview() *Interview {
	if i := p.Interview; i != nil && i.Ended.IsZero() {
		return i
	}
	return nil
}

// RunningInterview returns the interview whose clock runs, or nil.
func (p *Progress) RunningInterview(now time.Time) *Interview {
	if i := p.OpenInterview(); i != nil && now.Before(i.Deadline) {
		return i
	}
	return nil
}

// OverdueInterview returns the one whose time is up and that has had no debrief, or nil.
func (p *Progress) OverdueInterview(now time.Time) *Interview {
	if i := p.OpenInterview(); i != nil && !now.Before(i.Deadline) {
		return i
	}
	return nil
}

// Replay derives progress from events in the order in which they happened, whatever their order in the log.
func Replay(events []Event) *Progress {
	p := &Progress{records: map[string]*Record{}}
	for e, back := range InOrder(events) {
		if p.latest = e; e.After.After(p.after) {
			p.after = e.After
		}
		if i := p.OpenInterview(); i != nil { // its time neither grows nor starts anew
			i.Began, i.Deadline = i.Began.Add(-back), i.Deadline.Add(-back)
		}
		switch e.Kind {
		case InterviewBegan:
			p.Interview = &Interview{Katas: e.Katas, Began: e.At, Deadline: e.At.Add(time.Duration(e.Minutes) * time.Minute)}
		case InterviewEnded:
			if i := p.OpenInterview(); i != nil {
				i.Ended = e.At
			}
		case Started, Passed, Failed, Hinted, Looked:
			p.apply(e)
		case Skipped:
			p.record(e.Kata).Back = DayOf(e.At) + asideFor
		case Resumed:
			r := p.record(e.Kata)
			r.Back, r.Resumed = 0, e.At
		case Planned:
			by, _ := ParseDay(e.By) // the log passes over a line with a bad date
			p.plan = &Plan{Made: DayOf(e.At), By: by, Filter: e.Filter}
		case PlanDropped:
			p.plan = nil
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

// record is Of for a record that is about to change.
func (p *Progress) record(id string) *Record {
	p.records[id] = p.Of(id)
	return p.records[id]
}

// Open returns the attempt that has not passed yet, or nil.
func (r *Record) Open() *Attempt {
	if n := len(r.Attempts); n > 0 && !r.Attempts[n-1].Passed {
		return r.Attempts[n-1]
	}
	return nil
}

// Passed reports whether there is an attempt, and the latest has passed.
func (r *Record) Passed() bool { return r.Attempts != nil && r.Open() == nil }

// IsDue reports whether the kata is solved, and its review has come.
func (r *Record) IsDue(today Day) bool { return r.Solved != nil && r.Due <= today }

// begunAt returns the attempt that began at t, or nil.
func (r *Record) begunAt(t time.Time) *Attempt {
	if t.IsZero() {
		return nil
	}
	for _, a := range slices.Backward(r.Attempts) {
		if a.Began.Equal(t) {
			return a
		}
	}
	return nil
}

func (p *Progress) apply(e Event) {
	r := p.record(e.Kata)
	if e.Kind == Started || e.Kind == Passed {
		r.Back = 0
	}
	open := r.Open()
	switch named := r.begunAt(e.Attempt); {
	case named == nil:
	case e.Kind == Started:
		named.Archives = append(named.Archives, e.Archive)
	case named.Passed:
		return
	default: // which need not be the last, if two clones had attempts open
		open = named
	}
	if e.Kind == Started || len(r.Attempts) == 0 {
		fresh := &Attempt{Kata: e.Kata, Level: e.Level, Began: e.At, Last: e.At}
		if open != nil && DayOf(open.Last) == DayOf(e.At) { // starting again does not wipe out today's help
			fresh.Hints, fresh.Looked = open.Hints, open.Looked
		}
		r.Attempts, open = append(r.Attempts, fresh), fresh
	}
	if open == nil {
		return // what follows a pass is study, not struggle
	}
	if open.apply(e); open.Passed {
		r.schedule(open)
		p.passes = append(p.passes, open)
	}
}
