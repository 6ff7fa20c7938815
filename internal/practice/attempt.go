package practice

import (
	"time"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
)

// The rule by which an attempt is graded. docs/practising.md explains it.
const (
	cleanFailures = 2
	cleanTime     = 30 * time.Minute
	longFailures  = 8
	longTime      = 60 * time.Minute
	// The log cannot tell thinking from lunch, so one pause makes an attempt Shaky at worst, and a night counts for nothing.
	longestPause = 45 * time.Minute
	absence      = 4 * time.Hour
)

// A Grade says how an attempt went.
type Grade string

// The grades.
const (
	Clean  Grade = "clean"  // no help, and little trouble
	Shaky  Grade = "shaky"  // no help, but some trouble
	Helped Grade = "helped" // a hint, a look or a long struggle
)

// An Attempt runs from a fresh skeleton to the first pass.
type Attempt struct {
	Kata     string
	Level    spec.Level // "" if the log does not have its start
	Began    time.Time
	Last     time.Time // of its latest event
	Passed   bool
	Spent    time.Duration
	Hints    int
	Reached  int // how many of the kata's own hints were given or passed over
	Looked   bool
	Failures int           // checks that failed
	Mistakes []judge.Cause // one for each of those that does not repeat the one before
	Digest   string        // of the solution that passed, if the log has it
	Archives []string      // the folders that its solution went to, if the log has them; clones may have made one each

	failed   Event // the latest failure
	revealed bool  // its repair
}

// Studied reports whether the skeleton held the solution, so that a pass does not show that the learner can write it.
func (a *Attempt) Studied() bool { return a.Level == spec.Worked || a.Level == spec.Debug }

// Grade grades an attempt that has Passed.
func (a *Attempt) Grade() Grade {
	switch {
	case a.Hints > 0 || a.Looked || a.struggled():
		return Helped
	case len(a.Mistakes) > cleanFailures || a.Spent > cleanTime:
		return Shaky
	}
	return Clean
}

func (a *Attempt) struggled() bool { return len(a.Mistakes) >= longFailures || a.Spent > longTime }

func (a *Attempt) apply(e Event) {
	if pause := e.At.Sub(a.Last); 0 < pause && pause < absence {
		a.Spent += min(pause, longestPause)
	}
	a.Last = e.At
	switch e.Kind {
	case Passed:
		a.Passed, a.Digest = true, e.Digest
	case Hinted:
		if !e.Reveal {
			a.Hints, a.Reached = a.Hints+1, max(a.Reached+1, e.Number)
		} else if !a.revealed {
			a.Hints, a.revealed = a.Hints+1, true
		}
	case Looked:
		a.Looked = true
	case Failed:
		if a.Failures++; !e.Repeats(a.failed) {
			a.Mistakes, a.failed, a.revealed = append(a.Mistakes, e.Cause.Blame(e.Mistake)), e, false
		}
	}
}
