package judge

import (
	"fmt"
	"slices"
	"time"

	"github.com/kata/kata/internal/value"
	"github.com/kata/kata/internal/worker"
)

// A Session judges one solution on a series of cases, in one worker, so that
// state left over from a call shows in a later one.
type Session struct {
	Rules  Rules
	Caller Caller
	Limit  time.Duration // the Caller's, for messages
	Func   string        // the worker's name for the solution, if not SolveFunc

	history []Case
	slowest time.Duration
}

// Run judges the cases, which must be SmallFirst, then Again. It returns the first failure or nil.
func (s *Session) Run(cases []Case) (*Failure, error) {
	for _, c := range slices.Concat(cases, Again(cases)) {
		if f, err := s.Next(c); f != nil || err != nil {
			return f, err
		}
	}
	return nil, nil
}

// Next judges c after the cases before it, and finds out whether they are to blame for a failure.
func (s *Session) Next(c Case) (*Failure, error) {
	f, err := s.Try(c)
	if f == nil || err != nil {
		s.history = append(s.history, c)
		return nil, err
	}
	if len(s.history) > 0 && !f.Reply.Stalled() && f.Cause != NotStarted {
		if f, err = s.blameHistory(f); err != nil {
			return nil, err
		}
	}
	s.history = nil
	return f, nil
}

// Try judges one call, with no inquiry into the reason for a failure.
func (s *Session) Try(c Case) (*Failure, error) {
	name := s.Func
	if name == "" {
		name = SolveFunc
	}
	reply, err := s.Caller.Call(name, s.Rules.Arguments(c.Args)...)
	if err != nil {
		return nil, err
	}
	return s.Verdict(c, reply)
}

// Verdict judges a reply to c.
func (s *Session) Verdict(c Case, reply Reply) (f *Failure, err error) {
	if !reply.OK() {
		parts, magnitude := c.Args.Size()
		f := crash(reply, pace{limit: s.Limit, tiny: parts+magnitude/2 <= 6, slowing: s.slowest > s.Limit/30})
		if !reply.InInit {
			f.Case = c
		}
		return f, nil
	}
	s.slowest = max(s.slowest, reply.Took)
	got := s.Rules.Answer(reply.Value)
	if s.Rules.Compare == AnyValid {
		f, err = s.validate(c, got)
	} else if !s.Rules.Same(c, got) {
		f = s.Rules.Symptom(c, got)
	}
	if f != nil {
		f.Printed, f.Overlap, f.Reply = reply.Printed, reply.Overlap, reply
	}
	return f, err
}

func (s *Session) validate(c Case, got value.Value) (*Failure, error) {
	f := &Failure{Cause: InvalidResults, Case: c, Got: got, Summary: "returned " + got.Brief(120)}
	due, given := !s.Rules.Nothing(c.Args, c.Want), !s.Rules.Nothing(c.Args, got)
	switch {
	case !due && !given:
		return nil, nil
	case !given:
		f.Cause, f.Summary = MissingResults, f.Summary+", but there is an answer"
		return f, nil
	case !due:
		f.Summary += ", but there is no answer"
	}
	reply, err := s.Caller.Call(ValidFunc, append(s.Rules.Arguments(c.Args), got)...)
	switch {
	case err != nil:
		return nil, err
	case !reply.OK():
		f.Notes = append(f.Notes, "It does not have the shape of an answer.")
	case reply.Value != value.Null:
		f.Notes = append(f.Notes, "Not valid: "+Printable(reply.Value.Text())+".")
	case due:
		return nil, nil
	}
	return f, nil
}

// blameHistory returns f as StaleState if its case always passes alone and
// always fails after earlier calls. Repeating rules out a solution that is
// merely random, as one that ranges over a map may be.
func (s *Session) blameHistory(f *Failure) (*Failure, error) {
	const repeats = 4
	for range repeats {
		if alone, err := s.replay(nil, f.Case); alone != nil || err != nil {
			return alone, err
		}
	}
	for _, earlier := range [][]Case{s.history[len(s.history)-1:], s.history[:1], s.history} {
		var spoiled *Failure
		for range repeats {
			var err error
			if spoiled, err = s.replay(earlier, f.Case); err != nil {
				return nil, err
			} else if spoiled == nil {
				break
			}
		}
		if spoiled == nil {
			continue
		}
		spoiled.Cause, spoiled.After, spoiled.At = StaleState, earlier, Place{}
		culprit := s.Rules.ShowCall(earlier[0].Args)
		if len(earlier) > 1 {
			culprit = Plural(len(earlier), "other call")
		}
		spoiled.Notes = append(spoiled.Notes, fmt.Sprintf("It is right in a fresh process, and wrong after %s.", culprit))
		return spoiled, nil
	}
	f.Notes = append(f.Notes, "The same call is right on other runs: the result depends on chance or timing.")
	return f, nil
}

// replay judges c in a fresh worker, after the earlier cases.
func (s *Session) replay(earlier []Case, c Case) (*Failure, error) {
	s.Caller.Close()
	for _, e := range earlier {
		if _, err := s.Try(e); err != nil {
			return nil, err
		}
	}
	return s.Try(c)
}

// StartFailure describes a reply from Process.Start, or returns nil if the worker is ready.
func StartFailure(reply Reply, limit time.Duration) *Failure {
	if reply.Kind == worker.Ready {
		return nil
	}
	return crash(reply, pace{limit: limit, tiny: true})
}
