// Package check is the one route from a solution's files to a verdict: prepare,
// build, judge, then explain.
package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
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
	Fresh   Draw          // inputs to judge once the suite has passed; none if zero

	VerdictOnly bool // spend no time on explaining a failure
}

// Check judges the solution in files. Whatever is wrong with the solution is in
// the Result; an error means that no verdict could be reached.
func (c Checker) Check(ctx context.Context, files []source.File) (*Result, error) {
	suite := c.Spec.Suite(c.Goldens.Cases)
	r := &Result{Rules: c.Spec.Rules(), Cases: len(suite), Files: files}
	if c.Fresh.N > 0 {
		r.Fresh = &Fresh{Draw: c.Fresh}
	}

	binary, err := c.build(ctx, files)
	if fault, ok := errors.AsType[*build.CompileError](err); ok {
		r.Verdict, r.Errors = CompileError, fault.Diagnostics
		return r, nil
	} else if err != nil {
		return nil, err
	}
	defer binary.Remove()

	cases, err := c.judge(ctx, binary, suite, r)
	if err != nil {
		return nil, err
	}
	if r.Verdict = verdictOn(r.Failure); r.Verdict == Fail && !c.VerdictOnly {
		if err := c.diagnose(ctx, cases, r); err != nil {
			return nil, err
		}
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

// judge sets r.Failure to the first failure of binary, on the suite and then on
// any fresh inputs. It returns the cases on which a diagnosis must hold.
func (c Checker) judge(ctx context.Context, binary *build.Binary, suite []judge.Case, r *Result) (cases []judge.Case, err error) {
	session := c.session(ctx, binary)
	defer session.Caller.Close()
	if r.Failure, err = session.Run(suite); r.Failure != nil || err != nil || r.Fresh == nil {
		return suite, err
	}
	fresh, err := c.judgeFresh(ctx, binary, session, suite, r)
	return judge.SmallFirst(slices.Concat(suite, fresh)), err
}

// diagnose finds the cause and the line of r.Failure.
func (c Checker) diagnose(ctx context.Context, cases []judge.Case, r *Result) error {
	if err := c.explain(ctx, r.Files, r.Failure); err != nil {
		return err
	}
	r.Finding = new(diagnose.Run(ctx, diagnose.Subject{Spec: c.Spec, Tools: c.Tools, Files: r.Files, Cases: cases, Failure: r.Failure}))
	r.Failure.Cause, r.Failure.At = r.Finding.Cause, r.Finding.At
	return nil
}

func (c Checker) session(ctx context.Context, binary *build.Binary) *judge.Session {
	limit := cmp.Or(c.Limit, judge.DefaultLimit)
	return &judge.Session{Rules: c.Spec.Rules(), Caller: judge.NewProcess(ctx, binary.Path, limit), Limit: limit}
}
