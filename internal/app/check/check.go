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

	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/diagnose"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/trace"
)

// A Depth says how far a failure is explained.
type Depth int

// The depths.
const (
	ToRepair  Depth = iota
	ToCause         // spend no time on a repair, unless the cause hangs on one
	ToVerdict       // spend none on explaining
)

// A Checker judges solutions of one kata. It is safe for concurrent use.
type Checker struct {
	Spec      *spec.Spec
	Goldens   judge.Goldens
	Reference []byte // the kata's, or nil
	Tools     *build.Toolchain
	Limit     time.Duration // of one call; judge.DefaultLimit if zero
	Fresh     Draw          // inputs to judge once the suite has passed; none if zero

	Mode     help.Mode // which may withhold the cause and the line
	Doubtful bool      // it is likely to fail, so its diagnosis starts beside the build, which would slow a pass
	Depth    Depth

	Failed func(bare *Result) // if set, is told of a failure before the wait for its diagnosis
	// Mark, if set, is lent the program of a solution that fails, with the failure as the judge saw it.
	Mark func(*build.Binary, *judge.Failure) error
}

// New returns the Checker of a kata, with its own cases.
func New(ctx context.Context, tools *build.Toolchain, k *catalog.Kata) (Checker, error) {
	goldens, err := k.Goldens(ctx, tools)
	reference, _ := k.Reference()
	return Checker{Spec: k.Spec, Goldens: goldens, Reference: reference, Tools: tools}, err
}

// Check judges the solution in files. Whatever is wrong with the solution is in
// the Result; an error means that no verdict could be reached.
func (c Checker) Check(ctx context.Context, files []source.File) (*Result, error) {
	diagnosis := diagnose.New(ctx, diagnose.Subject{Spec: c.Spec, Tools: c.Tools, Files: files, Reference: c.Reference, Limit: cmp.Or(c.Limit, judge.DefaultLimit)})
	defer diagnosis.Close()
	diagnosis.CauseOnly = c.Depth == ToCause
	if c.Doubtful && c.Depth != ToVerdict && c.Mode.Diagnoses() {
		go diagnosis.Prepare()
	}

	sorted := make(chan []judge.Case, 1)
	go func() { sorted <- c.Spec.Suite(c.Goldens.Cases) }()
	r, binary, err := c.Build(ctx, files)
	suite := <-sorted
	if err != nil {
		return nil, err
	}
	if r.Cases = len(suite); c.Fresh.N > 0 {
		r.Fresh = &Fresh{Draw: c.Fresh}
	}
	if binary == nil {
		return r, nil
	}
	defer binary.Remove()

	cases, err := c.judge(ctx, binary, suite, r)
	if err != nil {
		return nil, err
	}
	failed := r.Failure != nil && r.Failure.Cause != judge.NotStarted
	if failed && c.Mark != nil {
		if err := c.Mark(binary, r.Failure); err != nil {
			return nil, err
		}
	}
	if failed && c.Depth != ToVerdict {
		if err := c.diagnose(ctx, diagnosis, cases, r); err != nil {
			return nil, err
		}
	}
	r.Conclude()
	return r, ctx.Err()
}

// Build begins a Result. If the solution does not compile, that is its verdict and there is no binary.
func (c Checker) Build(ctx context.Context, files []source.File) (*Result, *build.Binary, error) {
	r := &Result{Rules: c.Spec.Rules(), Files: files, Mode: c.Mode, Sealed: c.Spec.Sealed}
	var binary *build.Binary
	pkgs, err := solution.Prepare(c.Spec, files)
	if err == nil {
		binary, err = c.Tools.Worker(ctx, pkgs...)
	}
	switch fault, ok := errors.AsType[*build.CompileError](err); {
	case !ok:
		return r, binary, err
	case fault.Package != solution.Path:
		return nil, nil, fmt.Errorf("the validator of %s does not compile, which is no fault of the solution:\n%v", c.Spec.File, fault)
	default:
		r.Verdict, r.Errors = CompileError, fault.Diagnostics
		return r, nil, nil
	}
}

// judge sets r.Failure to the first failure of binary, on the suite and then on
// any fresh inputs. It returns the cases on which a diagnosis must hold.
func (c Checker) judge(ctx context.Context, binary *build.Binary, suite []judge.Case, r *Result) (cases []judge.Case, err error) {
	session := c.Session(ctx, binary)
	defer session.Caller.Close()
	if r.Failure, err = session.Run(suite); r.Failure != nil || err != nil || r.Fresh == nil {
		return suite, err
	}
	fresh, err := c.judgeFresh(ctx, binary, session, suite, r)
	return judge.SmallFirst(slices.Concat(suite, fresh)), err
}

// diagnose finds the cause and the line of r.Failure. An interview withholds them, but its debrief needs the cause.
func (c Checker) diagnose(ctx context.Context, diagnosis *diagnose.Diagnosis, cases []judge.Case, r *Result) error {
	f := r.Failure
	if err := c.Explain(ctx, r.Files, f); err != nil || !c.Mode.Diagnoses() {
		return err
	}
	c.announce(*r)
	found := diagnosis.Run(cases, f)
	stopped := func(c judge.Cause) bool { return c == judge.TooSlow || c == judge.EndlessLoop } // on some line, by chance
	if f.Got == "" && found.At.Line != f.At.Line && !stopped(f.Cause) && !stopped(found.Cause) {
		f.CrashedAt = f.At
	}
	f.Repair, f.Lead, f.Wasteful, r.Treeless = found.Repair, found.Lead, found.Wasteful, trace.Treeless(ctx, c.Tools, c.Spec, r.Files)
	f.Cause, f.At, f.Variable, f.Remark, f.Reasons = found.Cause, found.At, found.Variable, found.Remark, found.Notes
	return nil
}

// Session returns one that runs a binary from Build. Close its Caller.
func (c Checker) Session(ctx context.Context, binary *build.Binary) *judge.Session {
	limit := cmp.Or(c.Limit, judge.DefaultLimit)
	return &judge.Session{Rules: c.Spec.Rules(), Caller: judge.NewProcess(ctx, binary.Path, limit), Limit: limit}
}
