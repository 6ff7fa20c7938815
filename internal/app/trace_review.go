package app

import (
	"context"
	"sync"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/try"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/toolchain/source"
)

// A backgroundCheck is a check whose verdict can be had before its diagnosis. Both functions wait.
type backgroundCheck struct {
	verdict, result func() (*check.Result, error)
}

// beginCheck starts to check files. Without diagnose it only names the answers that differ.
func (a *App) beginCheck(ctx context.Context, s Subject, files []source.File, diagnose bool) backgroundCheck {
	early, done := make(chan *check.Result, 1), make(chan struct{})
	result := sync.OnceValues(func() (*check.Result, error) {
		defer close(done)
		checker, err := a.checker(ctx, s, 0)
		if err != nil {
			return nil, err
		}
		if checker.Failed = func(bare *check.Result) { early <- bare }; !diagnose {
			checker.Depth = check.ToVerdict
		}
		r, err := checker.Check(ctx, files)
		if err == nil && !diagnose && r.Verdict == check.Fail && r.Failure.Case.Digest != "" {
			err = checker.Explain(ctx, files, r.Failure)
		}
		return r, err
	})
	go result()
	return backgroundCheck{result: result, verdict: func() (*check.Result, error) {
		select {
		case bare := <-early:
			return bare, nil
		case <-done:
			return result()
		}
	}}
}

// judgeInput returns the verdict on one input. A trace is worth having without it, so trouble only leaves it unjudged.
func (a *App) judgeInput(ctx context.Context, s Subject, files []source.File, input value.Value) (right bool, failure *judge.Failure) {
	checker, err := a.trialChecker(ctx, s, 0)
	if err != nil {
		return false, nil
	}
	trial, err := try.Run(ctx, checker, files, input)
	if err != nil || trial.Outside != "" {
		return false, nil
	}
	return trial.Verdict == check.Pass, trial.Failure
}
