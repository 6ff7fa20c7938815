package judge

import (
	"iter"
	"slices"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
)

// tryAll is Try for each case up to the first failure. It returns how many passed.
func (s *Session) tryAll(cases []Case) (passed int, f *Failure, err error) {
	try := s.tryCompared
	if s.Rules.Compare == AnyValid {
		try = s.tryValidated
	}
	sc := &scout{session: s, waiting: cases}
	defer sc.close()
	for batch := range slices.Chunk(cases, worker.Window) {
		n, f, err := try(batch, sc)
		if passed += n; f != nil || err != nil {
			return passed, f, err
		}
	}
	return passed, nil, nil
}

func (s *Session) tryCompared(cases []Case, sc *scout) (passed int, f *Failure, err error) {
	for reply, err := range s.solveAll(cases) {
		if err != nil {
			return passed, nil, err
		}
		if f, err := s.Verdict(cases[passed], reply); f != nil || err != nil {
			return passed, f, err
		}
		passed++
		if f := sc.ahead(reply); f != nil {
			return passed, f, nil
		}
	}
	return passed, nil, nil
}

// tryValidated gathers the answers first, as the validator runs in the same worker.
func (s *Session) tryValidated(cases []Case, sc *scout) (passed int, slow *Failure, err error) {
	var replies []Reply
	for reply, err := range s.solveAll(cases) {
		if err != nil {
			return 0, nil, err
		}
		if replies = append(replies, reply); !reply.OK() {
			break
		}
		s.notePace(reply)
		if slow = sc.ahead(reply); slow != nil {
			break
		}
	}
	accepted, err := s.plainlyValid(cases, replies)
	if err != nil {
		return 0, nil, err
	}
	for i, reply := range replies {
		if accepted[i] {
			continue
		}
		if f, err := s.Verdict(cases[i], reply); f != nil || err != nil {
			return i, f, err
		}
	}
	return len(replies), slow, nil
}

// plainlyValid reports for each reply whether an answer is due, and it holds one that the validator accepts.
func (s *Session) plainlyValid(cases []Case, replies []Reply) ([]bool, error) {
	var requests []Request
	var asked []int
	for i, reply := range replies {
		c, got := cases[i], s.Rules.Answer(reply.Value)
		if got != "" && !got.IsZero() && got != s.Rules.None && !s.Rules.Nothing(c.Args, c.Want) {
			requests, asked = append(requests, Request{ValidFunc, s.Rules.ValidArguments(c, got)}), append(asked, i)
		}
	}
	accepted := make([]bool, len(replies))
	for reply, err := range s.callAll(requests) {
		if err != nil || reply.Value != value.Null {
			return accepted, err
		}
		accepted[asked[0]], asked = true, asked[1:]
	}
	return accepted, nil
}

func (s *Session) solveAll(cases []Case) iter.Seq2[Reply, error] {
	requests := make([]Request, len(cases))
	for i, c := range cases {
		requests[i] = s.request(c)
	}
	return s.callAll(requests)
}

// callAll is Process.CallAll for any Caller.
func (s *Session) callAll(requests []Request) iter.Seq2[Reply, error] {
	if p, ok := s.Caller.(*Process); ok {
		return p.CallAll(requests)
	}
	return func(yield func(Reply, error) bool) {
		for _, r := range requests {
			if reply, err := s.Caller.Call(r.Func, r.Args...); !yield(reply, err) || err != nil {
				return
			}
		}
	}
}
