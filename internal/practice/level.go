package practice

import (
	"slices"

	"github.com/kata/kata/internal/spec"
)

// ladder lists the levels that scaffolding fades through.
var ladder = []spec.Level{spec.Guided, spec.Frame, spec.Blank}

// Level returns the level at which to start s: the one that its latest pass
// earned, or else the one that its track has reached. katas is the whole catalogue.
func (p *Progress) Level(s *spec.Spec, katas []*spec.Spec) spec.Level {
	for _, a := range slices.Backward(p.Of(s.ID).Attempts) {
		if rung := slices.Index(ladder, a.Level); a.Passed && rung >= 0 {
			return ladder[a.move(rung)]
		}
	}
	inTrack := map[string]bool{}
	for _, other := range katas {
		inTrack[other.ID] = other.Track == s.Track
	}
	rung := 0
	for _, a := range p.passes {
		if inTrack[a.Kata] {
			rung = a.move(rung)
		}
	}
	return ladder[rung]
}

// move returns where a pass leaves a learner who stood on a rung of the ladder. It may have been
// made on another rung: a good pass lower down is no step back, nor is help higher up a step on.
func (a *Attempt) move(from int) int {
	tried := slices.Index(ladder, a.Level)
	switch grade := a.Grade(); {
	case tried < 0:
		return from
	case grade == Clean:
		return max(from, min(tried+1, len(ladder)-1))
	case grade == Shaky:
		return max(from, tried)
	case tried > from:
		return from
	}
	return max(from-1, 0)
}
