package app

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/app/try"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
)

// A Submission names a solution to run.
type Submission struct {
	Kata  string        // "" for the exercise in the current folder
	Files []string      // nil for the workspace's solution
	Limit time.Duration // of one call; the default if zero
}

// CheckOptions ask for more than the verdict.
type CheckOptions struct {
	Fresh  check.Draw
	Cost   bool
	Fix    bool // first mend the workspace's solution for go test
	Reveal bool // show the repair, which counts as a hint

	Failed func(bare *check.Result) // if set, is told of a failure before the wait for its diagnosis
}

// Checked is what came of Check.
type Checked struct {
	Subject
	Result  *check.Result
	Outcome *coach.Outcome // of a pass that the log has
	Hinted  bool           // the log has the revealed repair as a hint

	firstPass bool // of an attempt in which the learner wrote the code
}

// Check judges files, whose verdict counts for nothing, or the workspace's solution, whose verdict does.
func (a *App) Check(ctx context.Context, sub Submission, opt CheckOptions) (c Checked, err error) {
	var wanted []help.Kind
	if opt.Cost || opt.Fresh.N > 0 {
		wanted = append(wanted, help.Further)
	}
	if opt.Reveal {
		wanted = append(wanted, help.Reveal)
	}
	if c.Subject, err = a.submitted(sub, wanted...); err != nil {
		return c, err
	}
	files, err := a.solution(&c.Subject, sub.Files)
	if err != nil {
		return c, err
	}
	checker, err := a.checker(ctx, c.Subject, sub.Limit)
	if err != nil {
		return c, err
	}
	if checker.Fresh, checker.Failed = opt.Fresh, opt.Failed; sub.Files != nil {
		c.Result, err = checker.Check(ctx, files)
	} else {
		err = a.checkExercise(ctx, &c, checker, opt.Fix)
	}
	if err != nil {
		return c, err
	}
	c.Result.Dir = fromHere(c.Dir)
	if opt.Reveal {
		a.reveal(&c)
	}
	c.AskNext = c.Result.Verdict == check.Pass && c.Mode.Allows(help.FollowUp) && !a.interviewRuns()
	switch {
	case c.Result.Verdict != check.Pass:
	case opt.Cost:
		c.Result.Cost = checker.Cost(ctx, c.Result.Files)
	case c.firstPass && c.Mode.Allows(help.Further): // or else the interview's debrief tells
		c.Result.Cost = checker.CostIfSlow(ctx, c.Result.Files)
	}
	return c, ctx.Err()
}

func (a *App) checkExercise(ctx context.Context, c *Checked, checker check.Checker, fix bool) error {
	coach, err := a.coach()
	if err == nil && fix {
		err = a.fix(coach, c.Kata, checker.Goldens)
	}
	if err != nil {
		return err
	}
	a.remindOfDebrief(coach)
	unpassed := coach.Outcome(c.Kata) == nil
	if c.Result, err = coach.Check(ctx, c.Kata, checker); err == nil && c.Result.Verdict == check.Pass {
		c.Outcome = coach.Outcome(c.Kata)
		c.firstPass = unpassed && c.Outcome != nil && !c.Outcome.Attempt.Studied()
	}
	return err
}

func (a *App) reveal(c *Checked) {
	c.Result.Reveal = true
	if coach, err := a.coach(); err == nil && c.Result.Revealed() {
		c.Hinted = coach.Reveal(c.Kata)
	}
}

func (a *App) fix(c *coach.Coach, k *catalog.Kata, goldens judge.Goldens) error {
	names, archived, err := c.Fix(k, goldens)
	switch {
	case names != nil:
		a.Tell(fmt.Sprintf("Archived your solution in %s, then mended %s.", short(archived), strings.Join(names, ", ")))
	case err == nil:
		a.Tell("There is nothing that --fix can mend.")
	}
	return err
}

// Tried is what came of Try.
type Tried struct {
	Subject
	Trial *try.Trial
}

// Try runs an input, as the learner typed it, through their solution and, if their mode
// allows it, the model. With cost it also counts the calls of both.
func (a *App) Try(ctx context.Context, sub Submission, typed string, cost bool) (t Tried, err error) {
	var wanted []help.Kind
	if cost {
		wanted = append(wanted, help.TryCost)
	}
	if t.Subject, err = a.submitted(sub, wanted...); err != nil {
		return t, err
	}
	if typed == "" {
		return t, errors.New("try needs an input, such as: " + prose.Command("--input", string(t.Spec.Examples[0].Args)))
	}
	input, err := t.Spec.ParseInput(typed)
	if err != nil {
		return t, err
	}
	files, err := a.solution(&t.Subject, sub.Files)
	if err != nil {
		return t, err
	}
	checker, err := a.trialChecker(ctx, t.Subject, sub.Limit)
	if err != nil {
		return t, err
	}
	if t.Trial, err = try.Run(ctx, checker, files, input); err != nil {
		return t, err
	}
	t.Trial.Dir = fromHere(t.Dir)
	if cost && (t.Trial.Verdict == check.Pass || t.Trial.Verdict == check.Fail) {
		t.Trial.Cost = checker.CostOn(ctx, files, input)
	}
	return t, ctx.Err()
}

// trialChecker leaves out the golden cases, which an author's spec may be slow
// or unfit to give, unless they are the only answers that the kata has.
func (a *App) trialChecker(ctx context.Context, s Subject, limit time.Duration) (check.Checker, error) {
	if s.Spec.Sealed {
		return a.checker(ctx, s, limit)
	}
	reference, _ := s.Kata.Reference()
	return check.Checker{Spec: s.Spec, Reference: reference, Tools: a.tools, Limit: limit, Mode: s.Mode}, nil
}
