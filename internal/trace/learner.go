package trace

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// NoTree is the error for a solution that may be right but has no decision tree to show.
type NoTree struct{ Reason string }

func (e *NoTree) Error() string { return "there is no tree: " + e.Reason }

// Learner traces the solution in files on args. The error is a
// *build.CompileError if they do not compile, and a *NoTree if they cannot have a tree.
func Learner(ctx context.Context, tools *build.Toolchain, s *spec.Spec, files []source.File, args value.Value, limits Limits) (*Trace, error) {
	l, err := loadRecursive(ctx, tools, s, files)
	if err != nil {
		return nil, err
	}
	return l.run(ctx, l.search.Traced(), timeLimit, args, limits)
}

// Treeless reports whether Learner would give a *NoTree, whatever the input.
func Treeless(ctx context.Context, tools *build.Toolchain, s *spec.Spec, files []source.File) bool {
	_, err := loadRecursive(ctx, tools, s, files)
	_, treeless := errors.AsType[*NoTree](err)
	return treeless
}

func loadRecursive(ctx context.Context, tools *build.Toolchain, s *spec.Spec, files []source.File) (*learner, error) {
	l, err := load(ctx, tools, s, files)
	if err == nil && len(l.search.Funcs) == 0 {
		return nil, &NoTree{fmt.Sprintf("%s uses no recursion", s.Signature.Name)}
	}
	return l, err
}

// A learner is a solution that runs in one goroutine, and so can take probes.
type learner struct {
	tools   *build.Toolchain
	spec    *spec.Spec
	written []source.File
	plain   build.Package
	search  *instrument.Search
}

func load(ctx context.Context, tools *build.Toolchain, s *spec.Spec, files []source.File) (*learner, error) {
	pkgs, err := solution.Prepare(s, files)
	if err != nil {
		return nil, err
	}
	importer, err := tools.Importer(ctx)
	if err != nil {
		return nil, err
	}
	l := &learner{tools: tools, spec: s, written: files, plain: pkgs[0]}
	p, err := source.Check(l.plain.Files, importer)
	if err != nil {
		return nil, l.blame(ctx, err)
	}
	l.search = instrument.Analyze(p, s.Rules())
	l.search.Locate(s)
	if pos := l.search.Concurrent; pos.IsValid() {
		at := p.Fset.Position(pos)
		return nil, &NoTree{fmt.Sprintf("%s:%d starts a goroutine, so the calls have no one order", at.Filename, at.Line)}
	}
	return l, nil
}

// run traces one call of the solution's files with probes in them.
func (l *learner) run(ctx context.Context, probed []source.File, limit time.Duration, args value.Value, limits Limits) (*Trace, error) {
	t := &Trace{Spec: l.spec, Rules: l.spec.Rules(), Files: l.written, Path: l.search.Path, Input: args, Limits: limits}
	pkg := l.plain
	pkg.Files = probed
	err := t.run(ctx, l.tools, pkg, limit)
	if _, ok := errors.AsType[*build.CompileError](err); ok {
		return nil, l.blame(ctx, err)
	} else if err != nil {
		return nil, err
	}
	if t.Crash == nil {
		t.closeCalls()
	}
	return t, nil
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
	for open := t.Shown(Call) - t.Shown(Return); open > 0; open-- {
		t.Events = append(t.Events, Event{Kind: Return, Depth: open - 1})
	}
}
