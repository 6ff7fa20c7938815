package coach

import (
	"cmp"
	"context"
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/workspace"
	"github.com/kata/kata/internal/workspace/receipt"
)

// Survey returns the progress, with the passes that happened out of kata's sight. It trusts
// the receipts of go test, and quietly judges the open exercises that changed and have none.
func (c *Coach) Survey(ctx context.Context) (*practice.Progress, error) {
	progress, err := c.pickUp(func(e openExercise) receipt.Receipt { return c.judgeQuietly(ctx, e) })
	return progress, cmp.Or(ctx.Err(), err)
}

// Glance is the part of Survey that needs no compiler.
func (c *Coach) Glance() (*practice.Progress, error) {
	return c.pickUp(func(openExercise) receipt.Receipt { return receipt.Receipt{} })
}

// Notice is Glance if go test has left a pass for a kata, and otherwise costs next to nothing. It reports which.
func (c *Coach) Notice(id string) (left bool) {
	if left = receipt.Read(c.Workspace.Root, id).Passed; left {
		c.Glance() // whoever needs the log tells of trouble with it
	}
	return left
}

// An openExercise is one that the log has no pass for.
type openExercise struct {
	kata    *catalog.Kata
	attempt practice.Attempt // zero if the log does not know the exercise
	receipt.Snapshot
}

// pickUp asks verdict about the exercises that changed and have no receipt.
func (c *Coach) pickUp(verdict func(openExercise) receipt.Receipt) (*practice.Progress, error) {
	progress, err := c.Progress()
	if err != nil {
		return nil, err
	}
	var found []practice.Event
	wentBack := progress.ClockWentBack(c.Now())
	if wentBack && progress.OpenInterview() != nil {
		found = append(found, practice.Event{At: c.Now(), Kind: practice.ClockSetBack})
	}
	for _, e := range c.openExercises(progress) {
		left := receipt.Read(c.Workspace.Root, e.kata.Spec.ID)
		if !e.judgedBy(left) && !e.passedEarlier(left) {
			if !e.changed() && !wentBack && !e.attempt.Last.Before(e.attempt.Began) { // or else times tell nothing
				continue
			}
			left = verdict(e)
		}
		if left.Passed && !e.untouched(spec.Worked) {
			found = append(found, practice.Event{At: c.passTime(progress, e, left), Kind: practice.Passed, Kata: e.kata.Spec.ID})
		}
	}
	if found == nil {
		return progress, nil
	}
	if err := c.commit(found); err != nil {
		c.Warn(err.Error()) // the receipts stay, for the next try
	}
	return c.Progress()
}

func (c *Coach) openExercises(progress *practice.Progress) (open []openExercise) {
	for _, id := range c.Catalog.IDs() {
		record := progress.Of(id)
		// A hand-out without its spec is not the built-in kata that has its id.
		if record.Passed() || !c.Workspace.Has(id) || c.specWithheld(id) {
			continue
		}
		k, err := c.Catalog.Find(id)
		if err != nil {
			continue // the commands that need the spec report it
		}
		e := openExercise{kata: k, Snapshot: receipt.TakeSnapshot(c.Workspace.Dir(id))}
		if attempt := record.Open(); attempt != nil {
			e.attempt = *attempt
		}
		open = append(open, e)
	}
	return open
}

// passTime puts a receipt on the learner's calendar. One from another clock counts as made just now.
// What was saved before an interview's time was up has passed in time.
func (c *Coach) passTime(p *practice.Progress, e openExercise, left receipt.Receipt) time.Time {
	now := c.Now()
	if i := p.OpenInterview(); i != nil && left.At.After(i.Deadline) && e.Modified.Before(i.Deadline) && e.Modified.After(i.Began) {
		left.At = e.saved()
	}
	if left.At.After(now) || left.At.Before(e.attempt.Began) {
		return now
	}
	return left.At.In(now.Location())
}

// judgedBy reports whether left is about these files, and not the same text in an earlier attempt.
func (e openExercise) judgedBy(left receipt.Receipt) bool {
	return left.Digest == e.Digest() && !(left.At.Before(e.attempt.Began) && left.At.Before(e.Modified))
}

// passedEarlier reports whether left is of a pass in this attempt, which stands whatever has been edited since.
func (e openExercise) passedEarlier(left receipt.Receipt) bool {
	return left.Passed && !left.Attempt.IsZero() && left.Attempt.Equal(e.attempt.Began) && e.attempt.Level != spec.Worked
}

// saved returns when the files were written. Their times are coarse, and may put what
// kata solution printed into them before the look that it was.
func (e openExercise) saved() time.Time {
	const coarsest = 2 * time.Second
	if last := e.attempt.Last; e.attempt.Looked && last.After(e.Modified) && last.Sub(e.Modified) < coarsest {
		return last.Add(time.Nanosecond)
	}
	return e.Modified
}

// changed reports whether the files may be newer than all verdicts on them. A hint since the edit is no verdict.
func (e openExercise) changed() bool {
	if e.attempt.Mistakes == nil {
		return e.Modified.After(e.attempt.Began)
	}
	return e.Modified.After(e.attempt.Last)
}

// untouched reports whether the solution is still the skeleton of one of the levels.
func (e openExercise) untouched(levels ...spec.Level) bool {
	for _, level := range levels {
		if level == spec.Worked && e.attempt.Level.HasHoles() { // to fill them in may give that very text
			continue
		}
		if code, err := gen.Skeleton(e.kata.Spec, level); err == nil && source.SameText(code, e.Files[workspace.SolutionFile]) {
			return true
		}
	}
	return false
}

// judgeQuietly leaves a receipt for a failure too, so that the same files are compiled only once.
// If no verdict can be reached it says nothing: kata check will tell why.
func (c *Coach) judgeQuietly(ctx context.Context, e openExercise) receipt.Receipt {
	id := e.kata.Spec.ID
	left := receipt.Receipt{Digest: e.Digest(), At: e.saved()}
	if !e.untouched(gen.Levels...) {
		result, err := c.verdictOn(ctx, e.kata)
		if err != nil || receipt.TakeSnapshot(c.Workspace.Dir(id)).Digest() != left.Digest {
			return receipt.Receipt{}
		}
		left.Passed = result.Verdict == check.Pass
	}
	left.Leave(c.Workspace.Root, id)
	return left
}

func (c *Coach) verdictOn(ctx context.Context, k *catalog.Kata) (*check.Result, error) {
	files, err := solution.Read(c.Workspace.Dir(k.Spec.ID))
	if err != nil {
		return nil, err
	}
	checker, err := check.New(ctx, c.Tools, k)
	if err != nil {
		return nil, err
	}
	checker.Depth = check.ToVerdict
	return checker.Check(ctx, files)
}
