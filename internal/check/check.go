// Package check is the one route from a solution's files to a verdict: prepare,
// build, judge, then explain.
package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/diagnose"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
)

// A Checker judges solutions of one kata. It is safe for concurrent use.
type Checker struct {
	Spec    *spec.Spec
	Goldens judge.Goldens
	Tools   *build.Toolchain
	Limit   time.Duration // of one call; judge.DefaultLimit if zero

	VerdictOnly bool // spend no time on explaining a failure
}

// Check judges the solution in files. Whatever is wrong with the solution is in
// the Result; an error means that no verdict could be reached.
func (c Checker) Check(ctx context.Context, files []source.File) (*Result, error) {
	cases := c.Spec.Suite(c.Goldens.Cases)
	r := &Result{Rules: c.Spec.Rules(), Cases: len(cases), Files: files}

	binary, err := c.build(ctx, files)
	if fault, ok := errors.AsType[*build.CompileError](err); ok {
		r.Verdict, r.Errors = CompileError, fault.Diagnostics
		return r, nil
	} else if err != nil {
		return nil, err
	}
	defer binary.Remove()

	if r.Failure, err = c.judge(ctx, binary, cases); err != nil {
		return nil, err
	}
	r.Verdict = verdictOn(r.Failure)
	if r.Verdict == Fail && !c.VerdictOnly {
		if err := c.explain(ctx, files, r.Failure); err != nil {
			return nil, err
		}
		r.Finding = new(diagnose.Run(ctx, diagnose.Subject{Spec: c.Spec, Tools: c.Tools, Files: files, Cases: cases, Failure: r.Failure}))
		r.Failure.Cause, r.Failure.At = r.Finding.Cause, r.Finding.At
	}
	return r, ctx.Err()
}

func verdictOn(f *judge.Failure) Verdict {
	switch {
	case f == nil:
		return Pass
	case f.Cause == judge.NotStarted:
		return NotStarted
	}
	return Fail
}

// build returns a *build.CompileError only if the solution is at fault.
func (c Checker) build(ctx context.Context, files []source.File) (*build.Binary, error) {
	pkgs, err := solution.Prepare(c.Spec, files)
	if err != nil {
		return nil, err
	}
	binary, err := c.Tools.Worker(ctx, pkgs...)
	if fault, ok := errors.AsType[*build.CompileError](err); ok && fault.Package != solution.Path {
		return nil, fmt.Errorf("the validator of %s does not compile, which is no fault of the solution:\n%v", c.Spec.File, fault)
	}
	return binary, err
}

// judge returns the first failure of binary on cases, or nil.
func (c Checker) judge(ctx context.Context, binary *build.Binary, cases []judge.Case) (*judge.Failure, error) {
	session := c.session(ctx, binary)
	defer session.Caller.Close()
	return session.Run(cases)
}

func (c Checker) session(ctx context.Context, binary *build.Binary) *judge.Session {
	limit := cmp.Or(c.Limit, judge.DefaultLimit)
	return &judge.Session{Rules: c.Spec.Rules(), Caller: judge.NewProcess(ctx, binary.Path, limit), Limit: limit}
}
