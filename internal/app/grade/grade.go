// Package grade judges a class's solutions of one kata side by side. Every
// verdict is that of package check, unless a file is refused before it is built.
package grade

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/grade/class"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/toolchain/build"
)

// A Grader judges many solutions with one Checker.
type Grader struct {
	Checker  check.Checker
	Unseen   []judge.Case // further cases, which students have not seen; if there are any, only they earn part marks
	Policy   Policy
	Progress func(Step) // called by one goroutine at a time

	scheme scheme
}

// A Step tells of one more row: the Nth of Total in its round.
type Step struct {
	Row      Row
	N, Total int
	Alone    bool // the round is the second, of files that ran out of time in the first
}

// Grade returns a row for each work, in order. Whatever goes wrong with one
// file is in its row; an error means that none could be judged, or that ctx ended.
func (g Grader) Grade(ctx context.Context, works []class.Work) ([]Row, error) {
	// A broken toolchain is one error, not the same row for every student.
	if _, err := g.Checker.Tools.Importer(ctx); err != nil {
		return nil, err
	}
	g.Checker.Goldens.Cases = slices.Concat(g.Checker.Goldens.Cases, g.Unseen)
	g.scheme = g.newScheme()
	rows := make([]Row, len(works))
	for i, work := range works {
		rows[i].Student = work.Student
	}
	submissions := collect(works)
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
				rows[c.index] = s.row(g.Checker.Spec.ID, rows[c.index].Student, c.path, c.name)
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
		return outcome{Report: check.Result{Verdict: check.CompileError, Errors: refused}.Report()}
	}
	var earned mark
	checker := g.Checker
	checker.Mark = func(binary *build.Binary, f *judge.Failure) (err error) {
		earned, err = g.scheme.mark(ctx, g.Checker, binary, f)
		return err
	}
	r, err := checker.Check(ctx, s.files)
	if err != nil {
		return noVerdict(check.Unjudged, err)
	}
	if r.Verdict == check.Pass {
		earned.score = FullMarks
	}
	return outcome{Report: r.Report(), mark: earned, stalled: earned.doubtful || g.mayBeLoad(r.Failure)}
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
	quick.Checker.Depth = check.ToVerdict
	switch second := quick.judge(ctx, s); {
	case second.Verdict == check.Unjudged:
		return s.outcome
	case second.Verdict == check.Pass:
		return second
	case second.Input == s.Input || second.stalled && !second.doubtful:
		return outcome{Report: s.Report, mark: second.mark}
	}
	return g.judge(ctx, s)
}
