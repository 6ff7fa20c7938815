package practice

import (
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
)

// The rule by which an attempt is graded. docs/practice.md explains it.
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
	Level    gen.Level // "" if the log does not have its start
	Began    time.Time
	Last     time.Time // of its latest event
	Passed   bool
	Spent    time.Duration
	Hints    int
	Looked   bool
	Mistakes []judge.Cause // one for each failed check

	lastCase string
}

// Drill reports whether the skeleton held the solution, so that a pass does not show that the learner can write it.
func (a *Attempt) Drill() bool { return a.Level == gen.Worked || a.Level == gen.Debug }

// Grade grades an attempt that has Passed.
func (a *Attempt) Grade() Grade {
	switch {
	case a.Hints > 0 || a.Looked || len(a.Mistakes) >= longFailures || a.Spent > longTime:
		return Helped
	case len(a.Mistakes) > cleanFailures || a.Spent > cleanTime:
		return Shaky
	}
	return Clean
}

func (a *Attempt) apply(e Event) {
	if pause := e.At.Sub(a.Last); pause < absence {
		a.Spent += min(pause, longestPause)
	}
	a.Last = e.At
	switch e.Kind {
	case Passed:
		a.Passed = true
	case Hinted:
		a.Hints++
	case Looked:
		a.Looked = true
	case Failed:
		// Checking again, as watch does on every save, is no new mistake.
		if len(a.Mistakes) == 0 || e.Cause != a.Mistakes[len(a.Mistakes)-1] || e.Case != a.lastCase {
			a.Mistakes, a.lastCase = append(a.Mistakes, e.Cause), e.Case
		}
	}
}
