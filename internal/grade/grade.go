// Package grade judges a class's solutions of one kata side by side. Every
// verdict is that of package check, unless a file is refused before it is built.
package grade

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution"
)

// A Grader judges many solutions with one Checker.
type Grader struct {
	Checker  check.Checker
	Policy   Policy
	Progress func(Step) // called by one goroutine at a time
}

// A Step tells of one more row: the Nth of Total in its round.
type Step struct {
	Row      Row
	N, Total int
	Alone    bool // the round is the second, of files that ran out of time in the first
}

// Grade returns a row for each path, in order. Whatever goes wrong with one
// file is in its row; an error means that none could be judged, or that ctx ended.
func (g Grader) Grade(ctx context.Context, paths []string) ([]Row, error) {
	// A broken toolchain is one error, not the same row for every student.
	if _, err := g.Checker.Tools.Importer(ctx); err != nil {
		return nil, err
	}
	rows := make([]Row, len(paths))
	submissions := collect(paths)
	g.round(ctx, submissions, rows, false)
	// Limits count processor time, but neighbours still cost a call some of that, through shared caches and cores.
	g.round(ctx, slices.DeleteFunc(submissions, func(s *submission) bool { return !s.stalled }), rows, true)
	return rows, ctx.Err()
}

// round judges submissions, side by side or once more alone, and fills in their rows.
func (g Grader) round(ctx context.Context, submissions []*submission, rows []Row, alone bool) {
	step := Step{Alone: alone}
	for _, s := range submissions {
		step.Total += len(s.copies)
	}
	run, atOnce := g.judge, runtime.GOMAXPROCS(0)
	if alone {
		run, atOnce = g.judgeAgain, 1
	}
	var recording sync.Mutex
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, s := range submissions {
		group.Go(func() error {
			if s.files != nil && ctx.Err() == nil {
				s.outcome = run(ctx, s)
			}
			if ctx.Err() != nil {
				return nil
			}
			recording.Lock()
			defer recording.Unlock()
			for _, c := range s.copies {
				rows[c.index] = s.row(g.Checker.Spec.ID, c.path, c.name)
				step.Row, step.N = rows[c.index], step.N+1
				g.Progress(step)
			}
			return nil
		})
	}
	group.Wait()
}

func (g Grader) judge(ctx context.Context, s *submission) outcome {
	files := s.files
	if pkgs, err := solution.Prepare(g.Checker.Spec, files); err == nil { // or else Check stops at the same error
		files = pkgs[0].Files
	}
	if refused := g.Policy.refusals(files); refused != nil {
		return outcomeOf(&check.Result{Rules: g.Checker.Spec.Rules(), Verdict: check.CompileError, Errors: refused}, nil)
	}
	r, err := g.Checker.Check(ctx, s.files)
	o := outcomeOf(r, err)
	o.stalled = err == nil && g.mayBeLoad(r.Failure)
	return o
}

// mayBeLoad reports whether a busy machine could be to blame for f. It cannot
// be for a hang on one of the smallest cases, as the larger ones are still to come.
func (g Grader) mayBeLoad(f *judge.Failure) bool {
	if f == nil || !f.Reply.Stalled() {
		return false
	}
	suite := g.Checker.Spec.Suite(g.Checker.Goldens.Cases)
	return f.Cause == judge.TooSlow || !slices.ContainsFunc(suite[:len(suite)/4], func(c judge.Case) bool { return c.Args == f.Case.Args })
}

// judgeAgain explains a failure only if it is a new one, as that takes longer than the verdict.
func (g Grader) judgeAgain(ctx context.Context, s *submission) outcome {
	quick := g
	quick.Checker.VerdictOnly = true
	switch second := quick.judge(ctx, s); {
	case second.stalled || second.err != nil:
		return s.outcome
	case second.passed:
		return second
	}
	return g.judge(ctx, s)
}
