// Package verify makes an author's checks: that a kata's model, examples,
// reference and skeletons agree, and that its suite catches mistakes.
package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/bound"
	"github.com/kata/kata/internal/suite/draw"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// freshCases is how many newly drawn inputs a reference is judged on.
const freshCases = 150

// A Kata is what there is to verify.
type Kata struct {
	Spec      *spec.Spec
	Goldens   judge.Goldens
	Reference []source.File // nil if there is none
}

// A Report is the outcome for one kata. Its JSON form is that of kata verify --json.
type Report struct {
	ID        string     `json:"id"`
	OK        bool       `json:"ok"`
	Cases     int        `json:"cases"`
	Reference bool       `json:"reference"` // one was judged
	Mutants   Tally      `json:"mutants"`
	Slips     Tally      `json:"slips"`
	Details   []Outcome  `json:"details,omitempty"`
	Uncovered []draw.End `json:"uncovered,omitempty"` // the ends of the limits that no case reaches
	Problems  []string   `json:"problems,omitempty"`  // each fails the kata
	Warnings  []string   `json:"warnings,omitempty"`
}

// Faulty returns the report on a kata whose spec is at fault. Any other error is passed on.
func Faulty(id string, err error) (Report, error) {
	if problems, ok := errors.AsType[*spec.Problems](err); ok {
		return Report{ID: id, Problems: problems.Lines()}, nil
	}
	return Report{}, err
}

// A run is one verification under way.
type run struct {
	Kata
	Report Report
	ctx    context.Context
	tools  *build.Toolchain
	model  *model.Model
	seed   uint64
	suite  []judge.Case // the examples and the goldens, small first
}

// Run verifies k. seed draws the inputs that mutants are hunted with, and the
// next seed those that the reference is judged on. An error means that the tool broke.
func Run(ctx context.Context, tools *build.Toolchain, k Kata, seed uint64) (Report, error) {
	m, err := model.Build(ctx, tools, k.Spec)
	if err != nil {
		return Faulty(k.Spec.ID, err)
	}
	defer m.Close()
	r := &run{Kata: k, ctx: ctx, tools: tools, model: m, seed: seed}
	r.Report = Report{ID: k.Spec.ID, Reference: k.Reference != nil}
	for _, step := range []func() error{r.examples, r.calls, r.coverage, r.levels, r.reference, r.validator, r.mutants, r.runaway} {
		if err := step(); err != nil {
			return Faulty(k.Spec.ID, err)
		}
	}
	r.Report.OK = r.Report.Problems == nil
	return r.Report, nil
}

func (r *run) problem(format string, args ...any) {
	r.Report.Problems = append(r.Report.Problems, fmt.Sprintf(format, args...))
}

func (r *run) warn(format string, args ...any) {
	r.Report.Warnings = append(r.Report.Warnings, fmt.Sprintf(format, args...))
}

func (r *run) examples() error {
	examples, _, err := r.model.Listed()
	if err != nil {
		return err
	}
	r.suite = judge.BySize(append(examples, r.Goldens.Cases...))
	r.Report.Cases = len(r.suite)
	for _, listed := range slices.Concat(r.Spec.Examples, r.Spec.Cases) {
		if why, err := r.model.Outside(listed.Args); err != nil {
			return err
		} else if why != "" {
			r.warn("%s:%d: this case is outside the limits: %s", r.Spec.File, listed.Pos.Line, why)
		}
	}
	return nil
}

// calls holds the model to complexity.calls. A false bound does not keep the other checks from running.
func (r *run) calls() error {
	err := bound.Check(r.ctx, r.tools, bound.Claim{Spec: r.Spec, Cases: r.suite})
	if problems, ok := errors.AsType[*spec.Problems](err); ok {
		r.Report.Problems = append(r.Report.Problems, problems.Lines()...)
		return nil
	}
	return err
}

func (r *run) check(tools *build.Toolchain, files []source.File, further ...judge.Case) (*check.Result, error) {
	goldens := judge.Goldens{Cases: slices.Concat(r.Goldens.Cases, further)}
	return check.Checker{Spec: r.Spec, Goldens: goldens, Tools: tools, Depth: check.ToVerdict}.Check(r.ctx, files)
}

// levels also shows that the goldens are the model's, as the worked level is the model.
func (r *run) levels() error {
	results, tools := make([]*check.Result, len(gen.Levels)), r.tools.Batched()
	var checks errgroup.Group
	for i, level := range gen.Levels {
		checks.Go(func() error {
			data, err := gen.Skeleton(r.Spec, level)
			if err == nil {
				results[i], err = r.check(tools, []source.File{{Name: "solution.go", Data: data}})
			}
			return err
		})
	}
	if err := checks.Wait(); err != nil {
		return err
	}
	for i, level := range gen.Levels {
		want := check.NotStarted
		if level == spec.Worked {
			want = check.Pass
		}
		if got := results[i]; got.Verdict != want {
			r.problem("the level %s gets the verdict %s, not %s: %s", level, got.Verdict, want, got.Message())
		}
	}
	return nil
}

func (r *run) reference() error {
	if r.Reference == nil {
		return nil
	}
	fresh, err := r.model.Draw(r.seed+1, freshCases)
	if err != nil {
		return err
	}
	result, err := r.check(r.tools, r.Reference, fresh...)
	if err == nil && result.Verdict != check.Pass {
		r.problem("the reference and the model disagree: %s", result.Message())
	}
	return err
}
