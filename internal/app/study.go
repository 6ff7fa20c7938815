package app

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/diagnose/causes"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/source"
)

// Hint gives one more hint or, with seen, those that were given.
func (a *App) Hint(ctx context.Context, name string, seen bool) (coach.Hint, error) {
	s, err := a.subject(name, help.Hint)
	if err != nil {
		return coach.Hint{}, err
	}
	c, err := a.coach()
	switch {
	case err != nil:
		return coach.Hint{}, fmt.Errorf("%w%s", err, remedy("Hints belong to an exercise", "kata", "new", s.Name))
	case seen:
		return c.Seen(ctx, s.Kata)
	}
	return c.Hint(ctx, s.Kata)
}

// A Reference is a whole solution to read.
type Reference struct {
	Subject
	Code   []byte
	StepUp string // what Code adds to the plain form, if anything
	Looked bool   // reading it counts as a look
	Passed bool   // the learner has a solution to compare it with
}

// Solution returns the reference of a kata or, if it has none or plain is set, its worked level.
func (a *App) Solution(ctx context.Context, name string, plain bool) (r Reference, err error) {
	if r.Subject, err = a.subject(name, help.Solution); err != nil {
		return r, err
	}
	if code, ok := r.Kata.Reference(); ok && !plain {
		r.Code, r.StepUp = code, r.Spec.StepUp
	} else if r.Code, err = a.worked(ctx, r.Kata); err != nil {
		return r, err
	}
	if c, err := a.coach(); err == nil {
		r.Looked = c.Look(r.Kata)
		r.Passed = !r.Looked
	}
	return r, nil
}

func (a *App) worked(ctx context.Context, k *catalog.Kata) ([]byte, error) {
	// Only compiling shows that a spec's Go is sound.
	m, err := model.Build(ctx, a.tools, k.Spec)
	if err != nil {
		return nil, err
	}
	m.Close()
	return gen.Skeleton(k.Spec, spec.Worked)
}

// Explain returns the page on a cause.
func (a *App) Explain(cause string) (causes.Page, error) {
	page, err := causes.Find(a.files, cause)
	if err != nil {
		return page, err
	}
	return page, a.mode(page.Kata).Permit(page.Kata, help.Example)
}

// Attempts lists the archived solutions of a kata.
func (a *App) Attempts(name string) (Subject, []coach.EarlierAttempt, error) {
	s, err := a.subject(name, help.Attempts)
	if err != nil {
		return s, nil, err
	}
	c, err := a.coach()
	if err != nil {
		return s, nil, err
	}
	attempts, err := c.Attempts(s.Kata)
	return s, attempts, err
}

// Recall returns the files of the archived solution with that number, and whether reading them counts as a look.
func (a *App) Recall(name, number string) (files []source.File, looked bool, err error) {
	s, attempts, err := a.Attempts(name)
	if err != nil {
		return nil, false, err
	}
	c, err := a.coach()
	if err != nil {
		return nil, false, err
	}
	i := slices.IndexFunc(attempts, func(e coach.EarlierAttempt) bool { return strconv.Itoa(e.Number) == number })
	if i < 0 {
		return nil, false, fmt.Errorf("%s has no attempt %.20q%s", s.Spec.ID, number, remedy("To list them", "kata", "attempts", s.Name))
	}
	return c.Recall(s.Kata, attempts[i])
}

// IsAttemptNumber reports whether a lone word stands for an attempt: it is a
// number, typed in an exercise's folder, and no kata has it on LeetCode.
func (a *App) IsAttemptNumber(word string) bool {
	if _, err := strconv.Atoi(word); err != nil || a.exerciseAt(".") == "" {
		return false
	}
	_, err := a.catalog().Find(word)
	return err != nil
}
