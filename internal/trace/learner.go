package trace

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/instrument"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/value"
)

// NoTree is the error for a solution that may be right but has no decision tree to show.
type NoTree struct{ Reason string }

func (e *NoTree) Error() string { return e.Reason }

// An Unfinished is the error from Count for a call that crashed or ran out of time.
type Unfinished struct{ Crash *judge.Failure }

func (e *Unfinished) Error() string { return "the call did not return: " + e.Crash.Summary }

// Learner traces the solution in files on args. The error is a
// *build.CompileError if they do not compile, and a *NoTree if they cannot have a tree.
func Learner(ctx context.Context, tools *build.Toolchain, s *spec.Spec, files []source.File, args value.Value, limits Limits) (*Trace, error) {
	l, err := analyze(ctx, tools, s, files)
	if err != nil {
		return nil, err
	}
	t := &Trace{Rules: s.Rules(), Input: args, Files: files, Path: l.search.Path, Limits: limits}
	if err := l.record(ctx, t, l.search.Traced(), timeLimit); err != nil {
		return nil, err
	}
	t.closeCalls()
	return t, nil
}

// Count returns how often the solution calls its recursive functions on args.
// Its errors are Learner's and *Unfinished, with which calls is a lower bound.
func Count(ctx context.Context, tools *build.Toolchain, s *spec.Spec, files []source.File, args value.Value) (calls int, err error) {
	l, err := analyze(ctx, tools, s, files)
	if err != nil {
		return 0, err
	}
	t := &Trace{Rules: s.Rules(), Input: args}
	if err := l.record(ctx, t, l.search.Counted(), judge.DefaultLimit); err != nil {
		return 0, err
	}
	if t.Crash != nil {
		return t.Calls, &Unfinished{t.Crash}
	}
	return t.Calls, nil
}

// A learner is a solution that runs in one goroutine, and so can take probes.
type learner struct {
	tools  *build.Toolchain
	plain  build.Package
	search *instrument.Search
}

func analyze(ctx context.Context, tools *build.Toolchain, s *spec.Spec, files []source.File) (*learner, error) {
	l, err := load(ctx, tools, s, files)
	if err == nil && len(l.search.Funcs) == 0 {
		return nil, &NoTree{fmt.Sprintf("there is no tree: %s uses no recursion", s.Signature.Name)}
	}
	return l, err
}

// load is analyze for a solution that need not recurse.
func load(ctx context.Context, tools *build.Toolchain, s *spec.Spec, files []source.File) (*learner, error) {
	pkgs, err := solution.Prepare(s, files)
	if err != nil {
		return nil, err
	}
	importer, err := tools.Importer(ctx)
	if err != nil {
		return nil, err
	}
	l := &learner{tools: tools, plain: pkgs[0]}
	p, err := source.Parse(l.plain.Files, importer)
	if err == nil && len(p.Errors) > 0 {
		err = p.Errors[0]
	}
	if err != nil {
		return nil, l.blame(ctx, err)
	}
	l.search = instrument.Analyze(p, s.Rules())
	if pos := l.search.Concurrent; pos.IsValid() {
		at := p.Fset.Position(pos)
		return nil, &NoTree{fmt.Sprintf("there is no tree: %s:%d starts a goroutine, so the calls have no one order", at.Filename, at.Line)}
	}
	return l, nil
}

func (l *learner) record(ctx context.Context, t *Trace, files []source.File, limit time.Duration) error {
	probed := l.plain
	probed.Files = files
	err := t.recordWithin(ctx, l.tools, limit, probed)
	if _, ok := errors.AsType[*build.CompileError](err); ok {
		return l.blame(ctx, err)
	}
	return err
}

// blame returns the compiler's complaints about the solution as it was written. If there are none, the failure is kata's.
func (l *learner) blame(ctx context.Context, failure error) error {
	binary, err := l.tools.Worker(ctx, l.plain)
	if err != nil {
		return err
	}
	binary.Remove()
	return fmt.Errorf("the solution compiles, but kata could not add its probes, which is a bug in kata: %v", failure)
}

// closeCalls ends the calls that a recovered panic left open. Their returns have no line.
func (t *Trace) closeCalls() {
	if t.Crash != nil {
		return
	}
	open := 0
	for _, e := range t.Events {
		switch e.Kind {
		case Call:
			open++
		case Return:
			open--
		}
	}
	for ; open > 0; open-- {
		t.Events = append(t.Events, Event{Kind: Return, Depth: open - 1})
	}
}
