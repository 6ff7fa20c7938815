package repair

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

// This file finds the edits that may mend one mistake of two.

const (
	glanceCases = 2 // of each kind, on which an edit must gain for a longer look
	closerCases = 8
	gradingWork = 2_500_000
	mostCloser  = 30
	mostAlike   = 3 // of those with one gain, not all on one line
)

// A graded edit has been tried beside the solution as it is written.
type graded struct {
	edit.Edit
	gain  int
	acts  bool // the failing case runs otherwise with it
	harms bool // it spoils a right answer, or leaves no answer where there was one
}

// A half is an edit that seems to mend one mistake of two.
type half struct {
	edit.Edit
	fails func() (judge.Case, error) // for the other mistake
}

// note keeps a mend of one mistake that has been screened, if it may be half of a repair.
func (s *Search) note(m Mend, o edit.Outcome) {
	switch {
	case s.graded != nil: // too late, and m may be a pair
	case o.Ending == trial.Right:
		s.survived = append(s.survived, edit.Joined(m))
	case o.Case.Args == "":
	case o.Case.Args != s.Failure.Case.Args:
		s.curing = append(s.curing, edit.Joined(m))
	case len(m) == 1 && m.cost() <= dearestHalf && (o.Ending == trial.Wrong || s.Failure.Got == ""):
		s.idle = append(s.idle, m[0])
	}
}

// sift grades the noted edits, and picks those that bring the solution closer.
func (s *Search) sift() error {
	s.useCases(firstCases)
	own, errOwn := s.Bench.Survey(trial.Candidate{})
	few := s.samples(own, glanceCases)
	slices.Reverse(s.survived)
	slices.SortStableFunc(s.curing, func(a, b edit.Edit) int { return a.Cost - b.Cost })
	curing, errCuring := s.grade(slices.Concat(s.survived, s.curing), few) // the likeliest first, so that the work reaches them
	idle, errIdle := s.grade(s.idle, few)
	s.graded = append(curing, idle...)
	gaining, err := s.grade(likeliest(s.graded), s.samples(own, closerCases))
	if err := errors.Join(errOwn, errCuring, errIdle, err); err != nil {
		return err
	}
	for _, e := range s.varied(gaining) {
		s.closer = append(s.closer, half{e, sync.OnceValues(func() (judge.Case, error) { return s.cheapestFailure(e) })})
	}
	return nil
}

// cheapestFailure returns a small case that the solution fails with e, or none if the bench has none.
func (s *Search) cheapestFailure(e edit.Edit) (judge.Case, error) {
	s.useCases(len(s.Cases))
	some, err := s.secondLook(Mend{e})
	if err != nil || s.survives(some) {
		return judge.Case{}, err
	}
	cases := slices.DeleteFunc(s.ordinary(len(s.Cases)), func(c judge.Case) bool { return s.steps(c) >= s.steps(some.Case) })
	slices.SortStableFunc(cases, func(a, b judge.Case) int { return s.steps(a) - s.steps(b) })
	s.Bench.Use(cases, func(i int) int { return s.steps(cases[i]) })
	if cheaper, err := s.secondLook(Mend{e}); err == nil && !s.survives(cheaper) {
		some = cheaper
	}
	return some.Case, nil
}

// samples returns the failing case and the cheapest n of each kind, by whether the solution gets them right and whether they
// have an answer. So an edit gains nothing by always saying yes, or no.
func (s *Search) samples(own []edit.Outcome, n int) []judge.Case {
	type kind struct{ right, empty bool }
	type size struct {
		kind
		calls, answer int
	}
	cases, taken, met := []judge.Case{s.Failure.Case}, map[kind]int{}, map[size]bool{}
	for _, o := range slices.SortedStableFunc(slices.Values(own), func(a, b edit.Outcome) int { return s.calls(a.Case) - s.calls(b.Case) }) {
		k := kind{o.Ending == trial.Right, o.Case.Want.IsZero()}
		if size := (size{k, o.Case.Calls, len(o.Case.Want)}); taken[k] < n && !met[size] && o.Case.Args != s.Failure.Case.Args {
			cases, taken[k], met[size] = append(cases, o.Case), taken[k]+1, true
		}
	}
	return cases
}

// grade tries as many of the first edits as its work reaches.
func (s *Search) grade(edits []edit.Edit, cases []judge.Case) (all []graded, _ error) {
	const spoiling = 3 * trial.Alike // on top of the score that is lost
	s.Bench.Use(cases, func(i int) int { return s.steps(cases[i]) })
	tried := []trial.Candidate{{}}
	for _, e := range edits {
		tried = append(tried, edit.Candidate(e))
	}
	rows, err := s.Bench.Surveys(tried, gradingWork)
	for i := 1; i < len(rows); i++ {
		own, row := rows[0], rows[i]
		e := graded{Edit: edits[i-1], gain: score(row...) - score(own...), acts: row[0].Steps != own[0].Steps || score(row[0]) != score(own[0])}
		for j, was := range own {
			worse := was.Ending <= trial.Wrong && row[j].Ending > was.Ending
			e.harms, e.gain = e.harms || worse, e.gain-spoiling*trial.Bit(worse && was.Ending == trial.Right)
		}
		all = append(all, e)
	}
	return all, err
}

// score counts a right answer most, a wrong one of about the right size less, and no answer not at all.
func score(outcomes ...edit.Outcome) (score int) {
	for _, o := range outcomes {
		switch {
		case o.Ending == trial.Right && o.Case.Want.IsZero(): // which doing nothing gets right too
			score += trial.Alike + 1
		case o.Ending == trial.Right:
			score += 3 * trial.Alike
		case o.Ending == trial.Wrong:
			score += 1 + o.Likeness
		}
	}
	return score
}

func byGain(a, b graded) int { return cmp.Or(b.gain-a.gain, a.Cost-b.Cost) }

// likeliest returns the edits that gain, first those that the fewest others outdo at no more cost: a dear edit often gains most by luck.
func likeliest(edits []graded) []edit.Edit {
	var byOutdone [][]edit.Edit
	ahead := map[int]int{} // by cost
	for _, e := range slices.SortedStableFunc(slices.Values(edits), byGain) {
		if e.gain <= 0 {
			break
		}
		outdone := 0
		for cost := range e.Cost + 1 {
			outdone += ahead[cost]
		}
		ahead[e.Cost]++
		byOutdone = append(byOutdone, nil)
		byOutdone[outdone] = append(byOutdone[outdone], e.Edit)
	}
	return slices.Concat(byOutdone...)
}

// varied returns the likeliest edits, but only a few that are alike.
func (s *Search) varied(edits []graded) []edit.Edit {
	type effect struct {
		judge.Place
		gain int
	}
	var kept []graded
	gains, effects := map[int]int{}, map[effect]int{}
	for _, e := range slices.SortedStableFunc(slices.Values(edits), byGain) {
		if does := (effect{s.line(e.Pos), e.gain}); gains[e.gain] < mostAlike && effects[does] < mostAlike-1 {
			kept, gains[e.gain], effects[does] = append(kept, e), gains[e.gain]+1, effects[does]+1
		}
	}
	all := likeliest(kept)
	return all[:min(len(all), mostCloser)]
}
