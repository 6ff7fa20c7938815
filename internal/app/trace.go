package app

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/trace"
)

// TraceOptions say what to trace.
type TraceOptions struct {
	Input  string // as typed; "" for the smallest case that fails, or else the first example
	Model  bool   // the kata's own search, and no solution
	Limits trace.Limits

	Out     string            // the file that the caller will write, if any
	IsTrace func([]byte) bool // tells from its two ends that a file is one which the caller wrote before

	Judge    bool // get the verdict on Input, by which answers are marked
	Diagnose bool // also find the cause and the line, which takes about a second
}

// Traced is what came of Trace.
type Traced struct {
	Subject
	Unready *check.Result  // of a solution that does not compile or is not started; then there is no Trace
	Trace   *trace.Trace   // with no events if there is NoTree
	NoTree  *trace.NoTree  // why a solution has none
	Failed  *judge.Failure // that the input came from, if any
}

// Trace records the decision tree of one call.
func (a *App) Trace(ctx context.Context, sub Submission, opt TraceOptions) (t Traced, err error) {
	if t.Subject, err = a.submitted(sub, help.Trace); err != nil {
		return t, err
	}
	if err := a.checkOut(opt, append(slices.Clip(sub.Files), t.Spec.File)...); err != nil {
		return t, err
	}
	input, err := a.traceInput(ctx, t.Spec, opt.Input)
	switch {
	case err != nil:
	case opt.Model:
		t.Trace, err = trace.Model(ctx, a.tools, t.Spec, input, opt.Limits)
	default:
		err = a.traceSolution(ctx, &t, sub.Files, input, opt)
	}
	return t, err
}

// traceInput reads an input and notes if it is outside the kata's limits. With none, it returns the first example.
func (a *App) traceInput(ctx context.Context, s *spec.Spec, text string) (value.Value, error) {
	if text == "" {
		return s.Examples[0].Args, nil
	}
	input, err := s.ParseInput(text)
	if err != nil {
		return "", err
	}
	outside := s.Outside(input)
	if outside == "" && s.Where.Text != "" && !s.Sealed {
		m, err := model.Build(ctx, a.tools, s)
		if err != nil {
			return "", err
		}
		defer m.Close()
		if outside, err = m.Outside(input); err != nil {
			return "", err
		}
	}
	if outside != "" {
		a.Tell("note: this input is outside the kata's limits: " + outside)
	}
	return input, nil
}

func (a *App) traceSolution(ctx context.Context, t *Traced, paths []string, input value.Value, opt TraceOptions) error {
	files, err := a.solution(&t.Subject, paths)
	if err != nil {
		return err
	}
	checking := sync.OnceValue(func() backgroundCheck { return a.beginCheck(ctx, t.Subject, files, opt.Diagnose) })
	if opt.Diagnose {
		defer checking().result() // which must not outlive the command
	}
	review := trace.Review{Withheld: !t.Mode.Allows(help.Diagnosis)}
	var judging sync.WaitGroup
	if opt.Input == "" {
		if t.Failed, err = t.failure(checking().verdict()); err != nil || t.Unready != nil {
			return err
		}
		if t.Failed != nil && t.Failed.Case.Args != "" {
			input, review.Failure = t.Failed.Case.Args, t.Failed
		}
	} else if opt.Judge {
		judging.Go(func() { review.Right, review.Failure = a.judgeInput(ctx, t.Subject, files, input) })
	}
	t.Trace, err = trace.Learner(ctx, a.tools, t.Spec, files, input, opt.Limits)
	judging.Wait()

	t.NoTree, _ = errors.AsType[*trace.NoTree](err)
	_, broken := errors.AsType[*build.CompileError](err)
	atHole := err == nil && t.Trace.Crash != nil && t.Trace.Crash.Cause == judge.NotStarted
	if broken || atHole || t.NoTree != nil { // a blank skeleton has no recursion either: the check tells them apart
		if _, err := t.failure(checking().result()); err != nil || t.Unready != nil {
			return err
		}
	}
	if t.NoTree != nil {
		t.Trace, err = &trace.Trace{Rules: t.Spec.Rules(), Input: input, Limits: opt.Limits}, nil
	}
	if err != nil {
		return err
	}
	if opt.Diagnose {
		// A check that reaches no verdict takes nothing from the trace of a given input.
		if r, err := checking().result(); err == nil && r.Verdict == check.Fail {
			review.Finding = r.Failure
		}
	}
	if t.Trace.Review = review; review.Withheld && t.Trace.Crash != nil {
		t.Trace.Crash.At = judge.Place{}
	}
	return ctx.Err()
}

// failure returns the smallest case that a check failed on, or nil. It sets t.Unready if the solution cannot be run.
func (t *Traced) failure(result *check.Result, err error) (*judge.Failure, error) {
	if err != nil {
		return nil, err
	}
	if result.Verdict != check.Pass && result.Verdict != check.Fail {
		t.Unready = result
	}
	return result.Failure, nil
}
