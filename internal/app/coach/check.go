package coach

import (
	"context"
	"slices"
	"sync"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// Check judges the workspace's solution of k in the mode that it is in, and records a pass or a failure.
// Trouble with the log is a warning, and changes no verdict.
func (c *Coach) Check(ctx context.Context, k *catalog.Kata, checker check.Checker) (*check.Result, error) {
	id := k.Spec.ID
	files, err := solution.Read(c.Workspace.Dir(id))
	if err != nil {
		return nil, err
	}
	p := c.adopt(c.progressOrNone(), k, checker.Goldens, files)
	switch overdue := p.OverdueInterview(c.Now()); { // a pass that came before this check keeps its time
	case p.Of(id).Open() == nil:
	case overdue != nil && slices.Contains(overdue.Katas, id):
		c.Survey(ctx) // which dates it by the last save
		p = c.progressOrNone()
	case c.Notice(id):
		p = c.progressOrNone()
	}
	c.takeUp(p, id)
	checker.Mode, checker.Doubtful = c.mode(p, id), !p.Of(id).Passed()
	var snags []solution.Snag
	var chores sync.WaitGroup // the verdict needs neither, and the compiler leaves a processor free
	chores.Go(func() {
		c.refresh(k, checker.Goldens)
		if importer, err := checker.Tools.Importer(ctx); err == nil { // or else the check fails too
			snags, _ = solution.Snags(k.Spec, c.Workspace.Dir(id), importer) // files that have gone since change no verdict
		}
	})
	r, err := checker.Check(ctx, files)
	chores.Wait()
	if err != nil {
		return nil, err
	}
	if r.NoTest = len(snags) > 0; r.Verdict == check.Pass {
		r.Snags = snags
	}
	record := p.Of(id)
	open := record.Open()
	if events := verdictEvents(k, r, open); events != nil && (open != nil || record.Attempts == nil) {
		c.note(events...)
	}
	return r, nil
}

// Fix mends the workspace's solution of k for go test, after archiving it. It
// returns the names of the files that changed, and the folder of the copy.
func (c *Coach) Fix(k *catalog.Kata, goldens judge.Goldens) (names []string, archived string, err error) {
	c.refresh(k, goldens) // a TreeNode of the learner's shows as surplus only beside the kata's
	changed, err := solution.Fix(k.Spec, c.Workspace.Dir(k.Spec.ID))
	if err != nil {
		return nil, "", err
	}
	return c.Workspace.Replace(k.Spec.ID, changed)
}

func verdictEvents(k *catalog.Kata, r *check.Result, open *practice.Attempt) []practice.Event {
	id := k.Spec.ID
	switch {
	case r.Verdict == check.Fail:
		return []practice.Event{failedEvent(id, r)}
	case r.Verdict != check.Pass:
		return nil
	case open != nil && !open.Studied() && !open.Level.HasHoles() && !open.Looked && isSkeleton(r.Files, k, spec.Worked, judge.Goldens{}):
		return []practice.Event{{Kind: practice.Looked, Kata: id}, {Kind: practice.Passed, Kata: id}}
	}
	return []practice.Event{{Kind: practice.Passed, Kata: id}}
}

func failedEvent(id string, r *check.Result) practice.Event {
	return practice.Event{Kind: practice.Failed, Kata: id, Cause: r.Cause, Case: r.Failure.Case.Name, Mistake: r.Mistake}
}

// adopt records the start of a drill that the log does not have, as with a
// hand-out, so that passing it is not taken for writing it. It returns the progress after that.
func (c *Coach) adopt(p *practice.Progress, k *catalog.Kata, goldens judge.Goldens, files []source.File) *practice.Progress {
	p = c.adoptDrill(p, k.Spec.ID)
	r := p.Of(k.Spec.ID)
	if open := r.Open(); r.Attempts != nil && (open == nil || open.Level != "") || c.handed(k.Spec.ID).Level.HasHoles() {
		return p
	}
	for _, level := range []spec.Level{spec.Worked, spec.Debug} {
		if !isSkeleton(files, k, level, goldens) && !c.isHandedOut(files, k.Spec.ID, level) {
			continue
		}
		if c.note(practice.Event{Kind: practice.Started, Kata: k.Spec.ID, Level: level}) {
			return c.progressOrNone()
		}
	}
	return p
}

// isSkeleton reports whether one of files is the first skeleton of a level, untouched.
func isSkeleton(files []source.File, k *catalog.Kata, level spec.Level, goldens judge.Goldens) bool {
	code, err := skeleton(k, level, goldens, 0)
	return err == nil && slices.ContainsFunc(files, func(f source.File) bool { return source.SameText(f.Data, code) })
}

// An Outcome is what a pass has earned.
type Outcome struct {
	Attempt    *practice.Attempt
	Due, Today practice.Day // Due means nothing if the attempt was a drill
}

// Outcome returns that of the latest attempt at k, or nil if the log does not have it as passed.
func (c *Coach) Outcome(k *catalog.Kata) *Outcome {
	r := c.progressOrNone().Of(k.Spec.ID)
	if !r.Passed() {
		return nil
	}
	return &Outcome{Attempt: r.Attempts[len(r.Attempts)-1], Due: r.Due, Today: practice.DayOf(c.Now())}
}
