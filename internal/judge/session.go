package judge

import (
	"slices"
	"time"

	"github.com/kata/kata/internal/worker"
)

// printAllowance multiplies the limit for a search that is still moving but prints
// a great deal: even discarded output takes time to format.
const printAllowance = 8

// A Session judges one solution on a series of cases, in one worker, so that
// state left over from a call shows in a later one.
type Session struct {
	Rules  Rules
	Caller Caller
	Limit  time.Duration // the Caller's, for messages
	Func   string        // the worker's name for the solution, if not SolveFunc

	history []Case
	slowing bool // a call has taken a good part of the limit
	patient bool // the limit has been raised for a solution that prints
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
	if f != nil && f.Cause == TooSlow && f.Reply.Stalled() && f.Reply.Flooded && !s.patient && s.setLimit(printAllowance*s.Limit) {
		s.patient, s.history = true, nil
		f, err = s.Try(c)
	}
	if f == nil || err != nil {
		s.history = append(s.history, c)
		return nil, err
	}
	switch {
	case len(s.history) == 0 || f.Cause == NotStarted:
	case f.Reply.Stalled() || f.Reply.Kind == worker.Overfull:
		f, err = s.blameStall(f)
	default:
		f, err = s.blameHistory(f)
	}
	s.history = nil
	return f, err
}

// setLimit ends the worker and gives later calls another limit. It reports whether the Caller has limits.
func (s *Session) setLimit(limit time.Duration) bool {
	p, ok := s.Caller.(*Process)
	if ok {
		p.Close()
		p.limit, s.Limit = limit, limit
	}
	return ok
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
		f := crash(reply, pace{limit: s.Limit, tiny: parts+magnitude/2 <= 6, slowing: s.slowing})
		if !reply.InInit {
			f.Case = c
		}
		return f, nil
	}
	s.slowing = s.slowing || reply.Took > s.Limit/30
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

// StartFailure describes a reply from Process.Start, or returns nil if the worker is ready.
func StartFailure(reply Reply, limit time.Duration) *Failure {
	if reply.Kind == worker.Ready {
		return nil
	}
	return crash(reply, pace{limit: limit, tiny: true})
}
