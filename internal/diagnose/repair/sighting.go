package repair

import (
	"slices"
	"sort"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

// So many moments are kept of a run. A smallest failing input seldom has as many.
const (
	mostMoments = 3000
	mostOfOne   = 30_000 // of one line, in a run that ends: the last of them may be the one that does the harm
)

// A Sighting is one moment of the solution, as it was written, on the failing case or on that of a Waste.
type Sighting struct {
	edit.Watch
	trial.Moment
}

// follow runs a case with some watches on. It is not ok if that ends the worker.
func (s *Search) follow(c judge.Case, moments int, watches ...edit.Watch) (run edit.Run, ok bool) {
	var watched trial.Candidate
	for _, w := range watches {
		watched.Settings = append(watched.Settings, w.Setting(0))
	}
	s.Bench.Use([]judge.Case{c}, func(int) int { return min(s.steps(c), mostSteps) })
	return s.again(watched, moments)
}

// again runs a candidate on the case that was last followed, and keeps so many moments.
func (s *Search) again(c trial.Candidate, moments int) (run edit.Run, ok bool) {
	runs := s.Bench.Follow([]trial.Candidate{c}, moments, mostSteps)
	if len(runs) == 0 {
		return edit.Run{Ending: trial.Crashed}, false
	}
	return runs[0], true
}

// failsAlike reports whether a run is the failure, which a solution that varies or keeps state need not repeat.
func (s *Search) failsAlike(run edit.Run) bool {
	if s.Failure.Got == "" {
		return run.Ending != trial.Right && run.Ending != trial.Wrong
	}
	canonical := s.Bench.Rules.Compare.Canonical
	return run.Ending == trial.Wrong && canonical(run.Got) == canonical(s.Failure.Got)
}

// Races reports whether the failure goes once the solution's goroutines run one after another. Any edit might then seem to mend it.
func (s *Search) Races() bool {
	if !edit.Concurrent(s.Code) || s.Failure.After != nil {
		return false
	}
	own, _ := s.runOn(s.Failure.Case, failingSteps)
	return own.Ending == trial.Right
}

// Sight returns the moment that does the harm at the place of e, one of the edits of m: the case
// comes right if the run takes up m just before that moment, and no longer if just after it.
func (s *Search) Sight(m Mend, e edit.Edit) (_ Sighting, ok bool) {
	w, ok := s.List.WatchOf(e)
	slow, shown := s.Failure.Cause == judge.TooSlow, s.Failure.Case
	plain := e.Mends == judge.StartValue // from the line itself
	if !ok || plain || s.line(w.Pos) != s.line(e.Pos) && !w.Condition || slow && s.Waste == nil {
		return Sighting{}, false
	}
	if slow {
		shown = s.Waste.Case
	}
	w = s.List.Widened(w, e)
	moments := mostMoments
	if s.Failure.Got != "" {
		moments = mostOfOne
	}
	written, ok := s.follow(shown, moments, w)
	if !ok || !slow && !s.failsAlike(written) {
		return Sighting{}, false
	}
	mended, _ := s.again(edit.Candidate(m...), 0)
	runaway := slow || written.Ending == trial.TooDeep || written.Ending == trial.TooLong
	harmful := sort.Search(len(written.Moments), func(i int) bool {
		late, _ := s.again(w.MendedAfter(i+1, m...), 0)
		// A runaway can be stopped at any time, so there the harm is the first step that is wasted.
		return late.Ending != mended.Ending || runaway && late.Steps > mended.Steps
	})
	if harmful == len(written.Moments) {
		return Sighting{}, false
	}
	if len(m) > 1 && !runaway {
		harmful = s.telling(w, e, harmful, len(written.Moments))
	}
	return Sighting{w, written.Moments[harmful]}, true
}

// telling returns, of so many moments, the first from the given one at which e alone makes a difference, or else
// the given one. In a mend of several edits the harm may be done at another's line, while this one is still right.
func (s *Search) telling(w edit.Watch, e edit.Edit, from, moments int) int {
	taken := edit.Candidate(e)
	if from > 0 {
		taken = w.MendedAfter(from, e)
	}
	before, _ := s.again(taken, 0)
	n := sort.Search(moments-from, func(i int) bool {
		after, _ := s.again(w.MendedAfter(from+i+1, e), 0)
		return after.Ending != before.Ending || after.Got != before.Got || after.Steps != before.Steps
	})
	if from+n == moments {
		return from
	}
	return from + n
}

// SightCrash returns the moment of a panic, if that is the last before it and on its line.
func (s *Search) SightCrash() (Sighting, bool) {
	watches := s.List.Watches()
	run, ok := s.follow(s.Failure.Case, mostMoments, watches...)
	if !ok || run.Ending != trial.Crashed || len(run.Moments) == 0 || len(run.Moments) == mostMoments {
		return Sighting{}, false
	}
	seen := sighting(watches, run.Moments[len(run.Moments)-1])
	return seen, s.line(seen.Pos).SameLine(s.Failure.At)
}

// SightHollow returns the first moment at the place where code is plainly missing, if the failing case comes to just one such.
func (s *Search) SightHollow() (Sighting, bool) {
	watches := slices.DeleteFunc(s.List.Watches(), func(w edit.Watch) bool { return w.Hollow == "" })
	if len(watches) == 0 {
		return Sighting{}, false
	}
	run, ok := s.follow(s.Failure.Case, mostMoments, watches...)
	if !ok || !s.failsAlike(run) || len(run.Moments) == 0 {
		return Sighting{}, false
	}
	first := run.Moments[0]
	return sighting(watches, first), !slices.ContainsFunc(run.Moments, func(m trial.Moment) bool { return m.Site != first.Site })
}

func sighting(watches []edit.Watch, m trial.Moment) Sighting {
	return Sighting{watches[slices.IndexFunc(watches, func(w edit.Watch) bool { return w.Site() == m.Site })], m}
}
