package coach

import (
	"cmp"
	"context"
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/workspace"
)

// Survey returns the progress, with the passes that happened out of kata's sight. It trusts
// the receipts of go test, and quietly judges the open exercises that changed and have none.
func (c *Coach) Survey(ctx context.Context) (*practice.Progress, error) {
	progress, err := c.pickUp(func(e openExercise) judge.Receipt { return c.judgeQuietly(ctx, e) })
	return progress, cmp.Or(ctx.Err(), err)
}

// Glance is the part of Survey that needs no compiler.
func (c *Coach) Glance() (*practice.Progress, error) {
	return c.pickUp(func(openExercise) judge.Receipt { return judge.Receipt{} })
}

// An openExercise is one that the log has no pass for.
type openExercise struct {
	kata    *catalog.Kata
	attempt practice.Attempt // zero if the log does not know the exercise
	judge.Snapshot
}

// pickUp asks verdict about the exercises that changed and have no receipt.
func (c *Coach) pickUp(verdict func(openExercise) judge.Receipt) (*practice.Progress, error) {
	progress, err := c.Progress()
	if err != nil {
		return nil, err
	}
	var passes []practice.Event
	for _, e := range c.openExercises(progress) {
		receipt := judge.ReadReceipt(c.Workspace.Root, e.kata.Spec.ID)
		if receipt.Digest != e.Digest() || receipt.At.Before(e.attempt.Began) {
			if !e.changed() {
				continue
			}
			receipt = verdict(e)
		}
		if at := c.byNow(receipt.At); receipt.Passed && !at.Before(e.attempt.Began) && !e.untouched(gen.Worked) {
			passes = append(passes, practice.Event{At: at, Kind: practice.Passed, Kata: e.kata.Spec.ID})
		}
	}
	if passes == nil {
		return progress, nil
	}
	if err := c.log().Append(passes...); err != nil {
		c.Warn(err.Error()) // the receipts stay, for the next try
	}
	return c.Progress()
}

func (c *Coach) openExercises(progress *practice.Progress) (open []openExercise) {
	for _, id := range c.Catalog.IDs() {
		record := progress.Of(id)
		// A hand-out without its spec is not the built-in kata that has its id.
		if hasPassed(record) || !c.Workspace.Has(id) || c.specWithheld(id) {
			continue
		}
		k, err := c.Catalog.Find(id)
		if err != nil {
			continue // the commands that need the spec report it
		}
		e := openExercise{kata: k, Snapshot: judge.TakeSnapshot(c.Workspace.Dir(id))}
		if attempt := record.Open(); attempt != nil {
			e.attempt = *attempt
		}
		open = append(open, e)
	}
	return open
}

// byNow puts t on the learner's calendar, and keeps a file from another clock out of the future.
func (c *Coach) byNow(t time.Time) time.Time {
	now := c.Now()
	if t.After(now) {
		return now
	}
	return t.In(now.Location())
}

// changed reports whether the files may be newer than all verdicts on them. A hint since the edit is no verdict.
func (e openExercise) changed() bool {
	if e.attempt.Mistakes == nil {
		return e.Modified.After(e.attempt.Began)
	}
	return e.Modified.After(e.attempt.Last)
}

// untouched reports whether the solution is still the skeleton of one of the levels.
func (e openExercise) untouched(levels ...gen.Level) bool {
	for _, level := range levels {
		if code, err := gen.Skeleton(e.kata.Spec, level); err == nil && sameText(code, e.Files[workspace.SolutionFile]) {
			return true
		}
	}
	return false
}

// judgeQuietly leaves a receipt for a failure too, so that the same files are compiled only once.
// If no verdict can be reached it says nothing: kata check will tell why.
func (c *Coach) judgeQuietly(ctx context.Context, e openExercise) judge.Receipt {
	id := e.kata.Spec.ID
	receipt := judge.Receipt{Digest: e.Digest(), At: e.Modified}
	if !e.untouched(gen.Levels...) {
		result, err := c.verdictOn(ctx, e.kata)
		if err != nil || judge.TakeSnapshot(c.Workspace.Dir(id)).Digest() != receipt.Digest {
			return judge.Receipt{}
		}
		receipt.Passed = result.Verdict == check.Pass
	}
	receipt.Leave(c.Workspace.Root, id)
	return receipt
}

func (c *Coach) verdictOn(ctx context.Context, k *catalog.Kata) (*check.Result, error) {
	files, err := solution.Read(c.Workspace.Dir(k.Spec.ID))
	if err != nil {
		return nil, err
	}
	goldens, err := k.Goldens(ctx, c.Tools)
	if err != nil {
		return nil, err
	}
	return check.Checker{Spec: k.Spec, Goldens: goldens, Tools: c.Tools, VerdictOnly: true}.Check(ctx, files)
}
