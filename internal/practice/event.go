// Package practice derives a learner's progress from the log of what they did:
// their attempts, the level of each track, and which kata is due when.
package practice

import (
	"time"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
)

// A Kind is a kind of Event.
type Kind string

// The kinds.
const (
	Started        Kind = "start" // a new solution.go was written
	Passed         Kind = "pass"
	Failed         Kind = "fail" // a check ran and failed; compile errors and holes are no events
	Hinted         Kind = "hint"
	Looked         Kind = "look" // the reference was read
	InterviewBegan Kind = "interview-begin"
	InterviewEnded Kind = "interview-end"
	ClockSetBack   Kind = "clock"  // noticed during an interview, whose time runs on from here
	Skipped        Kind = "skip"   // the kata was put aside
	Resumed        Kind = "resume" // and taken up again before its time
	Planned        Kind = "plan"   // replaces any earlier plan
	PlanDropped    Kind = "plan-drop"
)

// An Event is one line of the log. docs/formats.md gives the format.
type Event struct {
	At   time.Time `json:"at"` // with the learner's offset from UTC, which decides the day
	Kind Kind      `json:"kind"`
	Kata string    `json:"kata,omitempty"`

	After   time.Time `json:"after,omitzero"`   // if the clock was set back: the time at which the event counts, if that is later than At
	Attempt time.Time `json:"attempt,omitzero"` // when the attempt began that the event is part of, or that Started archives

	Archive string `json:"archive,omitempty"` // of Started: the name of the folder that the earlier solution went to
	Digest  string `json:"digest,omitempty"`  // of Passed: identifies the solution

	Level spec.Level  `json:"level,omitempty"` // of Started
	Cause judge.Cause `json:"cause,omitempty"` // of Failed
	Case  string      `json:"case,omitempty"`  // of Failed: the failing case's name

	Katas   []string `json:"katas,omitempty"`   // of InterviewBegan
	Minutes int      `json:"minutes,omitempty"` // of InterviewBegan

	Mistake judge.Mistake `json:"mistake,omitempty"` // of Failed, if a repair was found
	Reveal  bool          `json:"reveal,omitempty"`  // of Hinted: it was a repair, and none of the kata's own hints
	Number  int           `json:"number,omitempty"`  // of Hinted: its place among all the kata's hints; 0 for the next

	By     string            `json:"by,omitempty"`     // of Planned: the date
	Filter map[string]string `json:"filter,omitempty"` // of Planned
}

// Repeats reports whether a failure is the one before over again. Checking again, as watch does on every save, is no new mistake.
func (e Event) Repeats(before Event) bool {
	return before.Kind == Failed && e.Cause.Blame(e.Mistake) == before.Cause.Blame(before.Mistake) && e.Case == before.Case
}

func (k Kind) ofKata() bool {
	return k == Started || k == Passed || k == Failed || k == Hinted || k == Looked || k == Skipped || k == Resumed
}

func (k Kind) known() bool {
	return k.ofKata() || k == InterviewBegan || k == InterviewEnded || k == ClockSetBack || k == Planned || k == PlanDropped
}

func (e Event) complete() bool {
	if e.Kind == Planned {
		if by, err := ParseDay(e.By); err != nil || by <= DayOf(e.At) {
			return false
		}
	}
	return !e.At.IsZero() && e.Kind.known() && (e.Kata != "" || !e.Kind.ofKata())
}
