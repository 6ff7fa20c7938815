// Package coach leads a learner's practice. It joins the workspace, the
// catalogue, the log and the clock, so that commands hold no logic.
package coach

import (
	"errors"
	"slices"
	"time"

	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/workspace"
)

// A Coach serves one workspace. Every field must be set.
type Coach struct {
	Workspace *workspace.Workspace
	Catalog   *catalog.Catalog
	Tools     *build.Toolchain
	Now       func() time.Time
	Warn      func(message string) // is told of trouble that stops nothing
}

func (c *Coach) log() practice.Log { return practice.Log{Path: c.Workspace.LogFile(), Warn: c.Warn} }

// Progress reads the log as it is now.
func (c *Coach) Progress() (*practice.Progress, error) {
	events, err := c.log().Read()
	if err != nil {
		return nil, err
	}
	return practice.Replay(events), nil
}

// Record adds events to the log, at the present time.
func (c *Coach) Record(events ...practice.Event) error {
	events, now := slices.Clone(events), c.Now()
	for i := range events {
		events[i].At = now
	}
	return c.commit(events)
}

// commit adds events to the log, and tells go test of the modes that they change.
func (c *Coach) commit(events []practice.Event) error {
	p, err := c.Progress()
	if err != nil {
		return err
	}
	for i, e := range events {
		if e.Kind == practice.Passed {
			e.Digest = c.digest(e.Kata)
		}
		events[i] = p.Place(e, c.Now())
	}
	if err := c.log().Append(events...); err != nil {
		return err
	}
	if p, err = c.Progress(); err != nil {
		return err
	}
	var ids []string
	for _, e := range events {
		if e.Kata != "" {
			ids = append(ids, e.Kata)
		} else if p.Interview != nil {
			ids = append(ids, p.Interview.Katas...)
		}
	}
	for _, id := range slices.DeleteFunc(ids, func(id string) bool { return !c.Workspace.Has(id) }) {
		err = errors.Join(err, help.Note(c.Workspace.Root, p, id, c.Now()))
	}
	return err
}

// Mode returns how the learner is working on a kata.
func (c *Coach) Mode(id string) help.Mode { return c.mode(c.progressOrNone(), id) }

// InterviewRuns reports whether the clock of an interview is running, whatever its katas.
func (c *Coach) InterviewRuns() bool { return c.progressOrNone().RunningInterview(c.Now()) != nil }

func (c *Coach) mode(p *practice.Progress, id string) help.Mode {
	if p.Of(id).Attempts == nil {
		return help.Noted(c.Workspace.Dir(id), c.Now())
	}
	return help.Logged(p, id, c.Now())
}

// progressOrNone is Progress for work that can go on without the log.
func (c *Coach) progressOrNone() *practice.Progress {
	p, err := c.Progress()
	if err != nil {
		c.Warn("your progress cannot be read: " + err.Error())
		return practice.Replay(nil)
	}
	return p
}

// note is Record for work that can go on without the log. It reports whether the events were written.
func (c *Coach) note(events ...practice.Event) bool {
	err := c.Record(events...)
	if err != nil {
		c.Warn("your progress was not recorded: " + err.Error())
	}
	return err == nil
}

// specWithheld reports whether the exercise is a hand-out without even the public part of its spec, and so not the built-in kata that has its id.
func (c *Coach) specWithheld(id string) bool { return c.Workspace.Withheld(id) && !c.Catalog.Own(id) }

// A Situation is how things stand with a kata at one moment.
type Situation struct {
	Mode   help.Mode
	Left   time.Duration // of the interview that is running, if one is
	TimeUp bool          // for an interview that has the kata, and has had no debrief
}

// Situation returns that of a kata now.
func (c *Coach) Situation(id string) Situation {
	p, now := c.progressOrNone(), c.Now()
	s := Situation{Mode: c.mode(p, id)}
	if i := p.OpenInterview(); i != nil {
		s.Left = max(i.Deadline.Sub(now), 0)
		s.TimeUp = s.Left == 0 && slices.Contains(i.Katas, id)
	}
	return s
}
