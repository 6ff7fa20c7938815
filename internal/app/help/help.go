// Package help is the one policy on what an interview or a debug drill withholds.
package help

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/workspace/receipt"
)

// A Kind is something that a command tells about a kata. Its text names it in a refusal.
type Kind string

// The kinds. A statement, a check's verdict with its symptom and the learner's own answer are never withheld, and so have none.
const (
	Diagnosis   Kind = "diagnosis" // the cause and the line of a failure
	Reveal      Kind = "check --reveal"
	Hint        Kind = "hint"
	Solution    Kind = "solution"
	Example     Kind = "explain, for a page that solves a kata"
	FollowUp    Kind = "show --follow-up"
	Attempts    Kind = "attempts"
	Trace       Kind = "trace"
	ModelAnswer Kind = "the model's answer" // and the verdict that try draws from it
	TryCost     Kind = "try --cost"
	Further     Kind = "check --cost or --fresh"
	Restart     Kind = "new --again or --level"
	HandOut     Kind = "gen"
	Verify      Kind = "verify"
	VerifyFile  Kind = "verify --reference" // which names the cause if the file fails
	Grade       Kind = "grade"
)

// NeedsModel reports whether none of this help can be given for a sealed kata.
func (k Kind) NeedsModel() bool {
	return k == Solution || k == TryCost || k == Further || k == HandOut || k == Verify
}

// A Mode is how a learner is working on a kata.
type Mode int

// The modes, from the most help to the least.
const (
	Practice Mode = iota
	Drill         // hunting the bug of the debug level
	Interview
)

// Allows is the policy.
func (m Mode) Allows(k Kind) bool {
	return m == Practice || m == Drill && k != Diagnosis && k != Reveal && k != VerifyFile
}

// Diagnoses reports whether a failure is explained at all, if only for the log. A planted bug is no habit of the learner's.
func (m Mode) Diagnoses() bool { return m != Drill }

// CountsMistakes reports whether stats may tell the causes of an attempt's failures: not those of a drill, nor any that wait for a debrief.
func CountsMistakes(p *practice.Progress, a *practice.Attempt) bool {
	i := p.OpenInterview()
	awaitsDebrief := i != nil && slices.Contains(i.Katas, a.Kata) && a.Last.After(i.Began)
	return a.Level != spec.Debug && !awaitsDebrief
}

// Permit returns an error that names the first of kinds that m withholds for a kata.
func (m Mode) Permit(id string, kinds ...Kind) error {
	for _, k := range kinds {
		switch {
		case m.Allows(k):
		case m == Interview:
			return fmt.Errorf("%s: this is off during the interview, which has %s in it\nSee the clock: kata interview", k, id)
		default:
			return fmt.Errorf("%s: this is off at the debug level, where the bug is yours to find\nFor a hint: kata hint %s", k, id)
		}
	}
	return nil
}

// Logged returns the mode of a kata by the log.
func Logged(p *practice.Progress, id string, now time.Time) Mode {
	if i := p.RunningInterview(now); i != nil && slices.Contains(i.Katas, id) {
		return Interview
	}
	if open := p.Of(id).Open(); open != nil && open.Level == spec.Debug {
		return Drill
	}
	return Practice
}

// Noted returns the mode of the exercise in dir by what Note left for it. It serves
// where no log can tell: in a fresh hand-out, and for a folder that is judged from outside.
func Noted(dir string, now time.Time) Mode {
	dir, _ = filepath.Abs(dir) // with no current folder there is no note to read either
	switch until, ok := receipt.Quiet(filepath.Dir(dir), filepath.Base(dir), now); {
	case !ok:
		return Practice
	case until.IsZero():
		return Drill
	}
	return Interview
}

// Note passes the mode of a kata on to go test, in the workspace at root.
func Note(root string, p *practice.Progress, id string, now time.Time) error {
	switch Logged(p, id, now) {
	case Interview:
		return receipt.KeepQuiet(root, id, p.Interview.Deadline)
	case Drill:
		return receipt.KeepQuiet(root, id, time.Time{})
	}
	return receipt.EndQuiet(root, id)
}

// NoteLevel is Note for a skeleton that has just been written, as a hand-out has no log to tell its level.
func NoteLevel(root, id string, level spec.Level) error {
	if level == spec.Debug {
		return receipt.KeepQuiet(root, id, time.Time{})
	}
	return receipt.EndQuiet(root, id)
}
