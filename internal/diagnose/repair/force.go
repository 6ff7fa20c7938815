package repair

import (
	"maps"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/solution/edit"
)

const (
	forcedSteps = 4_000_000
	forcedCases = 6 // failing ones, on all of which a condition must help
	leastForced = 3 // on fewer, one may help by chance
)

// A Turning is a moment at which a condition, forced the other way, makes the answer better and no part of it worse.
type Turning struct {
	Sighting
	Gained, Freed value.Value // an item that was missing, and one that was too many; or ""
}

func (t Turning) helps() bool { return t.Gained != "" || t.Freed != "" }

// Force returns a turning on the failing case, if just one condition has one on each of several cases that fail.
// It takes only a list of all answers: innocent conditions move a count or an optimum as readily as the guilty one.
func (s *Search) Force() (Turning, bool) {
	if s.Bench.Rules.Goal != judge.All {
		return Turning{}, false
	}
	return s.force(leastForced, func(w edit.Watch) bool { return w.Condition })
}

// Admission is Force for a wrong answer, among the conditions that ask a test of the solution's own. These are so few
// that one case will do, if it has a right answer: where there is none to lose, any refusal helps.
func (s *Search) Admission() (Turning, bool) {
	if s.Failure.Cause != judge.InvalidResults || s.Failure.Case.Want.IsZero() {
		return Turning{}, false
	}
	t, ok := s.force(1, func(w edit.Watch) bool { return w.Asks.Name != "" })
	return t, ok && t.Freed != ""
}

func (s *Search) force(leastCases int, among func(edit.Watch) bool) (Turning, bool) {
	conditions := slices.DeleteFunc(s.List.Watches(), func(w edit.Watch) bool { return !among(w) })
	if len(conditions) == 0 || s.Failure.Got == "" || s.Bench.Rules.Goal == judge.All && !s.Failure.Case.Want.IsList() {
		return Turning{}, false
	}
	end := s.Bench.Spent + forcedSteps
	run, ok := s.follow(s.Failure.Case, mostMoments, conditions...)
	if !ok || !s.failsAlike(run) {
		return Turning{}, false
	}
	suspects, ok := s.turnings(s.Failure.Case, conditions, run, end)
	if !ok || len(suspects) == 0 {
		return Turning{}, false
	}
	tried := 1
	for _, c := range s.otherFailures() {
		conditions = slices.DeleteFunc(conditions, func(w edit.Watch) bool { return !suspects[w.Site()].helps() })
		if run, ok = s.follow(c, mostMoments, conditions...); !ok || run.Ending != trial.Wrong {
			continue
		}
		if helping, ok := s.turnings(c, conditions, run, end); ok {
			maps.DeleteFunc(suspects, func(site int, _ Turning) bool { return !helping[site].helps() })
			tried++
		}
	}
	if len(suspects) != 1 || tried < leastCases {
		return Turning{}, false
	}
	return slices.Collect(maps.Values(suspects))[0], true
}

// otherFailures returns a few more cheap cases that the solution gets wrong.
func (s *Search) otherFailures() (cases []judge.Case) {
	const cheap = 5000
	s.Bench.Use(s.ordinary(firstCases), func(int) int { return cheap })
	outcomes, _ := s.Bench.Survey(trial.Candidate{}) // after an error none is Wrong
	for _, o := range outcomes {
		if o.Ending == trial.Wrong && len(cases) < forcedCases-1 {
			cases = append(cases, o.Case)
		}
	}
	return cases
}

// turnings forces each moment of a run in turn, and returns the first turning of each site.
// It is not ok unless it has tried them all by the time that end steps are spent.
func (s *Search) turnings(c judge.Case, conditions []edit.Watch, run edit.Run, end int) (first map[int]Turning, ok bool) {
	if len(run.Moments) == mostMoments || s.Bench.Spent+len(run.Moments)*run.Steps/2 > end {
		return nil, false
	}
	var forced []trial.Candidate
	passes := map[int]int{}
	for _, m := range run.Moments {
		passes[m.Site]++
		forced = append(forced, trial.Candidate{Settings: []trial.Setting{sighting(conditions, m).Setting(passes[m.Site])}})
	}
	runs := s.Bench.Follow(forced, 0, end-s.Bench.Spent)
	first = map[int]Turning{}
	for i, after := range runs {
		m := run.Moments[i]
		if first[m.Site].helps() || after.Ending != trial.Right && after.Ending != trial.Wrong {
			continue
		}
		var t Turning
		if s.Bench.Rules.Goal == judge.All {
			t = s.improvement(c.Want, run.Got, after.Got)
		} else if after.Ending == trial.Right {
			t.Freed = run.Got
		}
		if t.helps() {
			t.Sighting = sighting(conditions, m)
			first[m.Site] = t
		}
	}
	return first, len(runs) == len(forced)
}

// improvement returns what is better in one list of answers than in the one before, or nothing if anything is worse.
func (s *Search) improvement(want, before, after value.Value) (t Turning) {
	was, is := s.excess(before, want), s.excess(after, want)
	for _, item := range slices.Concat(want.Items(), before.Items(), after.Items()) {
		switch key := s.Bench.Rules.Compare.CanonicalItem(item); {
		case is[key] < min(was[key], 0) || is[key] > max(was[key], 0):
			return Turning{}
		case is[key] > was[key]:
			t.Gained = item
		case is[key] < was[key]:
			t.Freed = item
		}
	}
	return t
}

// excess returns how many more times got has each item than want has.
func (s *Search) excess(got, want value.Value) map[value.Value]int {
	counts := map[value.Value]int{}
	for _, item := range got.Items() {
		counts[s.Bench.Rules.Compare.CanonicalItem(item)]++
	}
	for _, item := range want.Items() {
		counts[s.Bench.Rules.Compare.CanonicalItem(item)]--
	}
	return counts
}
