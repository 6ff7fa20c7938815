package grade

import (
	"cmp"
	"context"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/toolchain/build"
)

// Bounds on the cost of going on after a failure.
const (
	quickShare   = 10 // a quick case gets this part of the time limit
	quickLosses  = 3  // workers that may hang or die on quick cases; on others, one may
	slowingShare = 30 // a call that takes this part of its limit is slow
	aloneCases   = 40 // that get a worker each
)

// A mark is what a failing solution has earned.
type mark struct {
	score    int
	marks    Marks // zero if it is only slow
	doubtful bool  // it ran out of time on some cases and was slow on others, so load may have played a part
}

// mark runs binary, whose first failure is f, on the sample.
func (sc scheme) mark(ctx context.Context, c check.Checker, binary *build.Binary, f *judge.Failure) (mark, error) {
	if sc.onlySlow(f) {
		return mark{score: SlowMarks}, nil
	}
	cases, spare, alone := sc.sample, 1, f.Cause == judge.StaleState
	if sc.quick {
		c.Limit, spare = cmp.Or(c.Limit, judge.DefaultLimit)/quickShare, quickLosses
	}
	if alone { // or the one mistake would spoil every call but the first
		cases = cases[:min(len(cases), aloneCases)]
	}
	session := c.Session(ctx, binary)
	defer session.Caller.Close()
	t, stalled, slowing := newTally(sc.rules), false, false
	for _, one := range cases {
		reply, err := session.Caller.Call(judge.SolveFunc, sc.rules.Arguments(one.Args)...)
		if err != nil {
			return mark{}, err
		}
		got, right, err := answerTo(session, one, reply)
		if err != nil {
			return mark{}, err
		}
		t.add(one, got, right)
		stalled, slowing = stalled || reply.Stalled(), slowing || right && reply.Took > session.Limit/slowingShare
		if reply.InInit || !reply.OK() && reply.Kind != worker.Panicked {
			if spare--; spare == 0 {
				break
			}
		}
		if alone {
			session.Caller.Close()
		}
	}
	t.total.Alone = alone
	return mark{t.total.score(), t.total, stalled && slowing}, nil
}

// answerTo spends no time on telling how an answer is wrong, unless the validator must be asked.
func answerTo(s *judge.Session, c judge.Case, reply judge.Reply) (got value.Value, right bool, err error) {
	if !reply.OK() {
		return "", false, nil
	}
	got = s.Rules.Answer(reply.Value)
	if s.Rules.Compare != judge.AnyValid {
		return got, got != "" && s.Rules.Same(c, got), nil
	}
	f, err := s.Verdict(c, reply)
	return got, f == nil, err
}
