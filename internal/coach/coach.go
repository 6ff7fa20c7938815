// Package coach leads a learner's practice. It joins the workspace, the
// catalogue, the log and the clock, so that commands hold no logic.
package coach

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/workspace"
)

// ErrInterview refuses help with a kata of a running interview.
var ErrInterview = errors.New("this is off during the interview")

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
	return c.log().Append(events...)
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

// Interviewing reports whether a kata is in a running interview.
func (c *Coach) Interviewing(id string) bool { return c.inInterview(c.progressOrNone(), id) }

// Allow returns ErrInterview, with the name of the help that was asked for, if a kata is in a running interview.
func (c *Coach) Allow(help, id string) error { return c.allow(c.progressOrNone(), help, id) }

func (c *Coach) allow(p *practice.Progress, help, id string) error {
	if c.inInterview(p, id) {
		return fmt.Errorf("%s: %w, which has %s in it\nSee the clock: kata interview", help, ErrInterview, id)
	}
	return nil
}

func (c *Coach) inInterview(p *practice.Progress, id string) bool {
	running := c.runningInterview(p)
	return running != nil && slices.Contains(running.Katas, id)
}

func (c *Coach) runningInterview(p *practice.Progress) *practice.Interview {
	if i := p.Interview; i != nil && i.Ended.IsZero() && c.Now().Before(i.Deadline) {
		return i
	}
	return nil
}

// specWithheld reports whether the exercise is a hand-out without its spec, and so not the built-in kata that has its id.
func (c *Coach) specWithheld(id string) bool { return c.Workspace.Withheld(id) && !c.Catalog.Own(id) }
