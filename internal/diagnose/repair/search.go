// Package repair looks for the smallest change with which a wrong solution passes.
//
// Candidates are screened behind switches, the most natural first, on a budget
// of steps. A repair counts only once the plain, mended files have passed the whole suite.
package repair

import (
	"cmp"
	"context"
	"errors"
	"go/types"
	"math"
	"slices"
	"time"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Subject is a solution that has failed.
type Subject struct {
	Spec      *spec.Spec
	Tools     *build.Toolchain
	Files     []source.File // as the learner wrote them
	Reference []byte        // the kata's, or nil
	Cases     []judge.Case  // the suite, small first
	Failure   *judge.Failure
	Limit     time.Duration // of one call
}

// A Search holds the edits of one solution. It is for one goroutine.
type Search struct {
	Subject
	Code   *source.Package // as it is built, which the edits refer to
	List   *edit.List
	Bench  edit.Bench
	NoMemo *edit.Edit // switches off a memo that is at fault, or is nil

	importer  types.Importer
	validator []build.Package
	own       map[value.Value]int  // the steps that the solution takes on the failing and the refuting cases, or 0
	slow      map[value.Value]bool // whether it runs out of steps, on the cases that have cut off a mend
	pace      int                  // its steps for each call of the model
	refuting  []judge.Case         // have failed mends that came through the screening
	nearer    []edit.Edit          // bring the solution closer
	slowed    Mend                 // gave right answers until a case took too long
	stalled   bool                 // a mend has been too slow, so no other gets the benefit of the doubt
	builds    int
}

// benchName is that of the switched solution in its worker.
const benchName = "switched"

// ErrConcurrent says that a solution cannot be run on a budget of steps.
var ErrConcurrent = errors.New("the solution uses goroutines")

// New lists the edits of a solution that compiles. It does not need s.Failure and s.Cases yet.
func New(ctx context.Context, s Subject) (*Search, error) {
	importer, err := s.Tools.Importer(ctx)
	if err != nil {
		return nil, err
	}
	q := &Search{Subject: s, importer: importer, own: map[value.Value]int{}, slow: map[value.Value]bool{}, Bench: edit.Bench{Name: benchName, Rules: s.Spec.Rules()}}
	q.Bench.Decisive = q.decisive
	pkgs, code, err := q.load(s.Files)
	if err != nil {
		return nil, err
	}
	if edit.Concurrent(code) {
		return nil, ErrConcurrent
	}
	q.Code, q.validator = code, pkgs[1:]
	q.List, err = edit.NewList(code, importer, edit.Options{
		MaxCost: math.MaxInt, Numbers: limitsOf(s.Spec), Entry: s.Spec.Signature.Name, Right: q.rightSolutions(),
	})
	return q, err
}

// Packages returns what the worker of s.Bench must hold.
func (s *Search) Packages() []build.Package {
	return append(slices.Clip(s.validator), s.List.Package(benchName, s.Bench.Rules))
}

// load prepares files for a build, and fails if they would not compile.
func (s *Search) load(files []source.File) ([]build.Package, *source.Package, error) {
	pkgs, err := solution.Prepare(s.Spec, files)
	if err != nil {
		return nil, nil, err
	}
	code, err := source.Parse(pkgs[0].Files, s.importer)
	if err == nil && len(code.Errors) > 0 {
		err = code.Errors[0]
	}
	return pkgs, code, err
}

// A Mend is one edit, or a few that are made together. More than two are all alike.
type Mend []edit.Edit

// is reports whether m and other are the very same mend.
func (m Mend) is(other Mend) bool { return &m[0] == &other[0] }

func (m Mend) cost() (sum int) {
	for _, e := range m {
		sum += e.Cost
	}
	return sum
}

// The work that a search may do, in steps, of which a second holds some 30 million.
const (
	slipsWork   = 12_000_000
	repeatsWork = 1_000_000
	nearWork    = 20_000_000
	pairsWork   = 6_000_000
	farWork     = 12_000_000

	overtimeWork = 30_000_000 // what it counts for if a plain mend uses up the time limit
	mostWork     = 60_000_000 // after which no stage is begun
)

func (s *Search) exhausted() bool { return s.builds >= mostBuilds || s.Bench.Spent >= mostWork }

// Repairs returns the best repair and maybe one on another line, or none. s.Bench needs its Worker.
// If no natural change will do it asks explained, and spares a failure that has its cause the far-fetched ones.
func (s *Search) Repairs(ctx context.Context, explained func() bool) (repairs []Repair, err error) {
	if s.Failure.Cause == judge.TooSlow {
		return s.speedups(ctx)
	}
	if err := errors.Join(s.measure(s.Failure.Case), s.measurePace()); err != nil {
		return nil, err
	}
	small, _ := slices.BinarySearchFunc(s.List.Edits, edit.Slip+1, func(e edit.Edit, cost int) int { return e.Cost - cost })
	var left []edit.Edit // for want of work in the stages before
	onward := func(steps int, more ...[]edit.Edit) ([]Repair, error) {
		repairs, untried, err := s.among(ctx, singly(left, slices.Concat(more...)), steps)
		left = slices.Concat(untried...)
		return repairs, err
	}
	slips := func() ([]Repair, error) { return onward(slipsWork, s.List.Edits[:small]) }
	plain := func() ([]Repair, error) { return s.confirm(ctx, singly(s.List.Plain)) }
	repeated := func() ([]Repair, error) {
		repairs, _, err := s.among(ctx, s.repeats(), repeatsWork)
		return repairs, err
	}
	near := func() ([]Repair, error) { return onward(nearWork, s.List.Edits[small:], s.List.Guards(edit.Near)) }
	paired := func() ([]Repair, error) {
		pairs, err := s.pairs()
		if err != nil {
			return nil, err
		}
		repairs, _, err := s.among(ctx, pairs, pairsWork)
		return repairs, err
	}
	far := func() ([]Repair, error) {
		if explained() {
			return nil, nil
		}
		return onward(farWork, s.List.Differences(), s.List.Guards(edit.Far))
	}
	for _, stage := range []func() ([]Repair, error){slips, plain, repeated, near, paired, far} {
		if repairs, err = stage(); err != nil || len(repairs) > 0 || s.exhausted() {
			break
		}
	}
	if err != nil {
		return nil, err
	}
	for i, r := range repairs {
		repairs[i].Mend = s.guiltyFirst(r.Mend)
	}
	return s.widerKey(ctx, repairs)
}

// Restoring returns a repair that saves some variables and puts them back, for those that are known to lack their undo.
func (s *Search) Restoring(ctx context.Context, variables []string) ([]Repair, error) {
	var mends []Mend
	for _, edits := range s.List.Restores(variables) {
		mends = append(mends, edits)
	}
	return s.confirmFirst(ctx, mends)
}

// among screens mends within so many steps, and confirms the best. What refutes those is put to the rest.
func (s *Search) among(ctx context.Context, mends []Mend, steps int) (repairs []Repair, untried []Mend, err error) {
	s.Use(firstCases)
	if mends, untried, err = s.screen(mends, min(steps, mostWork-s.Bench.Spent)); err != nil {
		return nil, nil, err
	}
	for len(mends) > 0 && s.builds < mostBuilds {
		best, open, err := s.pick(mends)
		if err != nil {
			return nil, nil, err
		}
		if len(best) > 0 {
			s.builds++
		}
		passed, err := s.confirm(ctx, best)
		if err != nil {
			return nil, nil, err
		}
		if repairs = append(passed, repairs...); len(passed) > 0 { // only a better one is still worth a build
			better := mends[:slices.IndexFunc(mends, passed[0].is)]
			open = slices.DeleteFunc(open, func(m Mend) bool { return !slices.ContainsFunc(better, m.is) })
		}
		mends = open
	}
	return repairs, untried, nil
}

// singly makes a mend of each edit, cheapest first.
func singly(edits ...[]edit.Edit) []Mend {
	mends := slices.Collect(slices.Chunk(Mend(slices.Concat(edits...)), 1))
	slices.SortStableFunc(mends, func(a, b Mend) int { return cmp.Compare(a[0].Cost, b[0].Cost) })
	return mends
}
