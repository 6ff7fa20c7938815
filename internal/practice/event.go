// Package practice derives a learner's progress from the log of what they did:
// their attempts, the level of each track, and which kata is due when.
package practice

import (
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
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
)

// An Event is one line of the log. docs/workspace.md gives the format.
type Event struct {
	At   time.Time `json:"at"` // with the learner's offset from UTC, which decides the day
	Kind Kind      `json:"kind"`
	Kata string    `json:"kata,omitempty"`

	Level gen.Level   `json:"level,omitempty"` // of Started
	Cause judge.Cause `json:"cause,omitempty"` // of Failed
	Case  string      `json:"case,omitempty"`  // of Failed: the failing case's name

	Katas   []string `json:"katas,omitempty"`   // of InterviewBegan
	Minutes int      `json:"minutes,omitempty"` // of InterviewBegan
}

func (k Kind) ofKata() bool {
	return k == Started || k == Passed || k == Failed || k == Hinted || k == Looked
}

func (k Kind) known() bool { return k.ofKata() || k == InterviewBegan || k == InterviewEnded }

func (e Event) complete() bool {
	return !e.At.IsZero() && e.Kind.known() && (e.Kata != "" || !e.Kind.ofKata())
}
