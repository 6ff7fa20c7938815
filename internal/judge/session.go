package judge

import (
	"cmp"
	"time"

	"github.com/kata/kata/internal/judge/worker"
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
	Total  time.Duration // if not zero, a solution whose calls take longer together is TooSlow

	history []Case
	slowing bool // a call has taken a good part of the limit
	patient bool // the limit has been raised for a solution that prints
}

// Run judges the cases, which must be SmallFirst, then Again. It returns the first failure or nil.
func (s *Session) Run(cases []Case) (*Failure, error) {
	if f, err := s.Next(cases...); f != nil || err != nil {
		return f, err
	}
	return s.Next(Again(cases)...)
}

// Next judges cases after those before them, up to the first failure, and
// finds out whether the earlier ones are to blame for it.
func (s *Session) Next(cases ...Case) (*Failure, error) {
	for len(cases) > 0 {
		passed, f, err := s.tryAll(cases)
		s.history = append(s.history, cases[:passed]...)
		if f == nil || err != nil {
			return nil, err
		}
		if f, err = s.inquire(cases[passed], f); f != nil || err != nil {
			return f, err
		}
		cases = cases[passed+1:]
	}
	return nil, nil
}

// First returns the first failure among cases, or nil, and does not look into it.
func (s *Session) First(cases []Case) (*Failure, error) {
	_, f, err := s.tryAll(cases)
	return f, err
}

// inquire looks into f, the failure that came when c was next. It returns nil if c only needed time for its prints.
func (s *Session) inquire(c Case, f *Failure) (_ *Failure, err error) {
	if f.Cause == TooSlow && f.Reply.Stalled() && f.Reply.Flooded && !s.patient && s.setLimit(printAllowance*s.Limit) {
		s.patient, s.history = true, nil
		if f, err = s.Try(c); f == nil || err != nil {
			s.history = []Case{c}
			return nil, err
		}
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
	request := s.request(c)
	reply, err := s.Caller.Call(request.Func, request.Args...)
	if err != nil {
		return nil, err
	}
	return s.Verdict(c, reply)
}

func (s *Session) request(c Case) Request {
	return Request{cmp.Or(s.Func, SolveFunc), s.Rules.Arguments(c.Args)}
}

// Verdict judges a reply to c.
func (s *Session) Verdict(c Case, reply Reply) (f *Failure, err error) {
	got := s.Rules.Answer(reply.Value)
	if reply.OK() && got == "" {
		reply = garbledReply()
	}
	if !reply.OK() {
		f := crash(reply, pace{limit: s.Limit, tiny: c.Tiny(), slowing: s.slowing})
		if !reply.InInit {
			f.Case = c
		}
		return f, nil
	}
	s.notePace(reply)
	if s.Rules.Compare == AnyValid {
		f, err = s.validate(c, got)
	} else if !s.Rules.Same(c, got) {
		f = s.Rules.Symptom(c, got)
	}
	if f != nil {
		f.Printed, f.Reply = reply.Printed, reply
	}
	return f, err
}

func (s *Session) notePace(reply Reply) { s.slowing = s.slowing || reply.Took > s.Limit/30 }

// StartFailure describes a reply from Process.Start, or returns nil if the worker is ready.
func StartFailure(reply Reply, limit time.Duration) *Failure {
	if reply.Kind == worker.Ready {
		return nil
	}
	return crash(reply, pace{limit: limit, tiny: true})
}

// Tiny reports whether no search could be slow on c.
func (c Case) Tiny() bool {
	parts, magnitude := c.Args.Size()
	return parts+magnitude/2 <= 6
}
