package repair

import (
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

// mostMoments are kept of a run. A smallest failing input seldom has as many.
const mostMoments = 3000

// A Sighting is one moment of the solution, as it was written, on the failing case.
type Sighting struct {
	edit.Watch
	trial.Moment
}

// follow runs a case with some watches on, and then a mend. It is not ok if that ends the worker.
func (s *Search) follow(c judge.Case, watches []edit.Watch, m Mend) (run edit.Run, ok bool) {
	var watched trial.Candidate
	for _, w := range watches {
		watched.Settings = append(watched.Settings, w.Setting(0))
	}
	watched.Settings = append(watched.Settings, edit.Candidate(m...).Settings...)
	s.Bench.Use([]judge.Case{c}, func(int) int { return min(s.steps(c), mostSteps) })
	runs := s.Bench.Follow([]trial.Candidate{watched}, mostMoments, mostSteps)
	if len(runs) == 0 {
		return run, false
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

// Sight returns the last moment at the place of e, one of the edits of m, before the runs with and without e part.
func (s *Search) Sight(m Mend, e edit.Edit) (_ Sighting, ok bool) {
	w, ok := s.List.WatchOf(e)
	if !ok || s.line(w.Pos) != s.line(e.Pos) && !w.Condition {
		return Sighting{}, false
	}
	watches := s.List.Watches()
	written, ok := s.follow(s.Failure.Case, watches, nil)
	if !ok || !s.failsAlike(written) {
		return Sighting{}, false
	}
	mended, ok := s.follow(s.Failure.Case, watches, m)
	if !ok {
		return Sighting{}, false
	}
	hidden := map[int]bool{}
	for _, w := range watches {
		hidden[w.Site()] = slices.ContainsFunc(m, func(e edit.Edit) bool { return e.Hides(w) })
	}
	shared := parting(written.Moments, mended.Moments, hidden)
	if shared == mostMoments {
		return Sighting{}, false
	}
	for _, moment := range slices.Backward(written.Moments[:shared]) {
		if moment.Site == w.Site() {
			return Sighting{w, moment}, true
		}
	}
	return Sighting{}, false
}

// parting returns how many moments of one run come before the first that the other, which is blind at some sites, does not share.
func parting(written, mended []trial.Moment, hidden map[int]bool) int {
	mended = slices.DeleteFunc(mended, func(m trial.Moment) bool { return hidden[m.Site] })
	for i, m := range written {
		if hidden[m.Site] {
			continue
		}
		if len(mended) == 0 || m.Site != mended[0].Site || !slices.Equal(m.Values, mended[0].Values) {
			return i
		}
		mended = mended[1:]
	}
	return len(written)
}

// SightCrash returns the moment of a panic, if that is the last before it and on its line.
func (s *Search) SightCrash() (Sighting, bool) {
	watches := s.List.Watches()
	run, ok := s.follow(s.Failure.Case, watches, nil)
	if !ok || run.Ending != trial.Crashed || len(run.Moments) == 0 || len(run.Moments) == mostMoments {
		return Sighting{}, false
	}
	seen := sighting(watches, run.Moments[len(run.Moments)-1])
	at := s.line(seen.Pos)
	return seen, at.File == s.Failure.At.File && at.Line == s.Failure.At.Line
}

func sighting(watches []edit.Watch, m trial.Moment) Sighting {
	return Sighting{watches[slices.IndexFunc(watches, func(w edit.Watch) bool { return w.Site() == m.Site })], m}
}
