// Package proof tries a kata's cases on the ways to get it wrong: the spec's
// mutants, wrong strategies, and every slip of the model and of the reference.
//
// They all share one build, and run on budgets of steps, so that the outcome is
// the same on every machine.
package proof

import (
	"context"
	"slices"
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Kind is a kind of Suspect.
type Kind int

// The kinds.
const (
	Mutant   Kind = iota // the model with one slot filled wrongly
	Strategy             // a search that is wrong by design, such as a greedy one
	Slip                 // the model or the reference with one small edit
)

// A Suspect is a solution that may be wrong.
type Suspect struct {
	Kind   Kind
	Mutant gen.Mutant  // unless it is a Slip
	Caught *judge.Case // that tells it from the right solution, or nil
	Slower bool        // on some case its search was so much larger that it was cut off

	// Stalled says that it was Caught only by running out of steps. Given the judge's whole time limit, it may still finish.
	Stalled bool

	candidate trial.Candidate
	about     func() string
}

// About says what is wrong with s.
func (s *Suspect) About() string {
	if s.Kind == Slip {
		return s.about()
	}
	return s.Mutant.About
}

// A group is the suspects that one package holds, beside a right solution.
type group struct {
	edit.Bench
	suspects []*Suspect
	effort   int // the steps that each may take on one series of cases
}

// A Prover holds the suspects of one kata. It is for one goroutine.
type Prover struct {
	groups []*group
	binary *build.Binary
	worker *judge.Process
	series int // that Try has been given
}

// requestLimit only ends a worker that hangs out of the meter's sight.
const requestLimit = 20 * time.Second

// Open builds the suspects of s, whose model must compile. The reference may be nil.
func Open(ctx context.Context, tools *build.Toolchain, s *spec.Spec, reference []source.File) (*Prover, error) {
	groups, pkgs, err := suspects(ctx, tools, s, reference)
	if err != nil {
		return nil, err
	}
	binary, err := tools.Worker(ctx, pkgs...)
	if err != nil {
		return nil, err
	}
	p := &Prover{groups: groups, binary: binary, worker: judge.NewProcess(ctx, binary.Path, requestLimit)}
	for _, g := range groups {
		g.Worker, g.Rules = p.worker, s.Rules()
	}
	return p, nil
}

// Close ends the worker and removes its program. The Suspects stay as they are.
func (p *Prover) Close() {
	p.worker.Close()
	p.binary.Remove()
}

// Suspects returns them all, mutants first.
func (p *Prover) Suspects() (all []*Suspect) {
	for _, g := range p.groups {
		all = append(all, g.suspects...)
	}
	return all
}

// Try runs the suspects that are not caught yet on cases, and returns the few cases that catch any.
// Most of those that are left are harmless, so each series of cases gets less effort than the one before.
func (p *Prover) Try(cases []judge.Case) (telling []judge.Case, err error) {
	cases, p.series = tryingOrder(cases), p.series+1
	for _, g := range p.groups {
		free := g.free()
		if _, err := g.try(free, cases, g.effort, p.series); err != nil {
			return nil, err
		}
		for _, s := range free {
			if s.Caught != nil && !slices.ContainsFunc(telling, func(c judge.Case) bool { return c.Args == s.Caught.Args }) {
				telling = append(telling, *s.Caught)
			}
		}
	}
	return telling, nil
}

// Missed returns the suspects that are caught, but by none of the cases of suite. solve gives the answers behind its digests.
func (p *Prover) Missed(suite []judge.Case, solve func(args value.Value) (judge.Case, error)) (missed []*Suspect, _ error) {
	held := map[value.Value]bool{}
	for _, c := range suite {
		held[c.Args] = true
	}
	for _, g := range p.groups {
		doubted := slices.DeleteFunc(slices.Clone(g.suspects), func(s *Suspect) bool { return s.Caught == nil || held[s.Caught.Args] })
		uncaught, err := g.try(doubted, tryingOrder(suite), thorough, 1)
		if err != nil {
			return nil, err
		}
		passing, err := g.passing(uncaught, suite, solve)
		if err != nil {
			return nil, err
		}
		missed = append(missed, passing...)
	}
	return missed, nil
}

// free returns the suspects that are still worth trying. A slip that is only slower uses up its effort and shows nothing.
func (g *group) free() []*Suspect {
	return slices.DeleteFunc(slices.Clone(g.suspects), func(s *Suspect) bool { return s.Caught != nil || s.Slower && s.Kind == Slip })
}
