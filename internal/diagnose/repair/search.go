// Package repair looks for the smallest change with which a wrong solution passes.
//
// Candidates are screened behind switches, the most natural first, on a budget
// of steps. A repair counts only once the plain, mended files have passed the whole suite.
package repair

import (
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
	Code     *source.Package // as it is built, which the edits refer to
	List     *edit.List
	Bench    edit.Bench
	NoMemo   *edit.Edit // switches off a memo that is at fault, or is nil
	Memoless bool       // the repair only does without that memo
	Waste    *Waste     // that the repair of a slow solution saves, or nil

	importer  types.Importer
	validator []build.Package
	own       map[value.Value]int  // the steps that the solution takes on the failing and the refuting cases, or 0
	slow      map[value.Value]bool // whether it runs out of steps, on the cases that have cut off a mend
	pace      int                  // its steps for each call of the model
	stride    int                  // likewise on the failing case, if it answers that
	refuting  []judge.Case         // have failed mends that came through the screening
	hanging   []Mend               // are right as far as they come, and wait until no other is left
	slowed    Mend                 // gave right answers until a case took too long
	stalled   bool                 // a mend has been too slow where the solution is, so no other gets the benefit of the doubt
	widened   bool                 // wider keys have been tried
	builds    int

	// Edits that are no repair alone.
	survived     []edit.Edit // came through a screening
	curing, idle []edit.Edit // put the failing case right, or do it no harm
	graded       []graded    // those, on a few more cases
	closer       []half      // the likeliest to mend one mistake of two
	begun        []begun     // cannot be paired, and have failed the suite
}

// benchName is that of the switched solution in its worker.
const benchName = "switched"

// errChannels says that a solution cannot be run on a budget of steps.
var errChannels = errors.New("the solution uses channels")

// New lists the edits of a solution that compiles. It does not need s.Failure and s.Cases yet.
func New(ctx context.Context, s Subject) (*Search, error) {
	importer, err := s.Tools.Importer(ctx)
	if err != nil {
		return nil, err
	}
	q := &Search{Subject: s, importer: importer, own: map[value.Value]int{}, slow: map[value.Value]bool{}, Bench: edit.Bench{Name: benchName, Rules: s.Spec.Rules()}}
	q.Bench.Decisive = q.decisive
	pkgs, code, err := solution.Load(s.Spec, s.Files, importer)
	if err != nil {
		return nil, err
	}
	if edit.UsesChannels(code) {
		return nil, errChannels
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

// HangLimit only ends a worker that hangs out of the sight of its count of steps.
const HangLimit = 2 * time.Second

// Restoring returns a repair that saves some variables and puts them back, for those that are known to come back changed.
// A copy that keeps them from changing comes first.
func (s *Search) Restoring(ctx context.Context, variables []string) ([]Repair, error) {
	mends := singly(copies(s.List.Plain))
	for _, edits := range s.List.Restores(variables) {
		mends = append(mends, edits)
	}
	return s.confirm(ctx, mends, 1)
}

// Stopping returns a repair that ends the search at its first success, for one that is known to undo its answer.
func (s *Search) Stopping(ctx context.Context) ([]Repair, error) {
	return s.confirm(ctx, singly(s.List.Stops()), 1)
}

// among screens mends within so many steps, and confirms the best.
func (s *Search) among(ctx context.Context, mends []Mend, steps int) (repairs []Repair, untried []Mend, err error) {
	s.useCases(firstCases)
	var through survivors
	if untried, err = s.screen(mends, steps, &through); err != nil {
		return nil, nil, err
	}
	repairs, err = s.choose(ctx, through)
	return repairs, untried, err
}

// choose confirms the best of the survivors.
func (s *Search) choose(ctx context.Context, through survivors) ([]Repair, error) {
	s.rank(through.right)
	mends := append(through.right, through.cutOff...)
	if s.NoMemo != nil {
		return s.aroundMemo(ctx, mends)
	}
	return s.bestOf(ctx, mends)
}

// bestOf confirms the first of mends that bear a second look. What refutes those is put to the rest.
func (s *Search) bestOf(ctx context.Context, mends []Mend) (repairs []Repair, _ error) {
	for len(mends) > 0 && s.builds < mostBuilds {
		best, open, err := s.pick(mends)
		if err != nil {
			return nil, err
		}
		if len(best) > 0 {
			s.builds++
		}
		passed, err := s.confirm(ctx, best, mostLines)
		if err != nil {
			return nil, err
		}
		if repairs = append(passed, repairs...); len(passed) > 0 { // only a better one is still worth a build
			better := mends[:slices.IndexFunc(mends, passed[0].is)]
			open = slices.DeleteFunc(open, func(m Mend) bool { return !slices.ContainsFunc(better, m.is) })
		}
		mends = open
	}
	return repairs, nil
}

// slightPlain returns the smallest of the edits that need a build each.
func (s *Search) slightPlain() []edit.Edit {
	return slices.DeleteFunc(slices.Clone(s.List.Plain), func(e edit.Edit) bool { return !e.Slight() })
}

// singly makes a mend of each edit, cheapest first.
func singly(edits ...[]edit.Edit) []Mend {
	mends := slices.Collect(slices.Chunk(Mend(slices.Concat(edits...)), 1))
	slices.SortStableFunc(mends, byCost)
	return mends
}
