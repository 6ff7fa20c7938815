package check

import (
	"context"
	"time"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/suite/draw"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build"
)

// shrinkTime is how long new attempts may start. Each attempt on which a
// runaway runs away again takes the whole limit of a call, so it gets few.
const shrinkTime = 3 * time.Second

// shrink replaces r.Failure by a like one on the simplest input that it can find.
func (c Checker) shrink(ctx context.Context, binary *build.Binary, m *model.Model, r *Result) error {
	drawn := r.Failure
	if drawn.Case.Args == "" {
		return nil // a new worker failed before any call
	}
	// The symptom to keep is the exact one, which a digest does not give.
	err := c.Explain(ctx, r.Files, drawn)
	if err != nil {
		return err
	}
	deadline := time.Now().Add(shrinkTime)
	simplest := draw.Shrink(c.Spec.Signature, drawn.Case.Args, func(args value.Value) bool {
		if r.Fresh.CutShort = time.Now().After(deadline); r.Fresh.CutShort || err != nil {
			return false
		}
		var f *judge.Failure
		if f, err = c.attempt(ctx, binary, m, drawn.After, args); f != nil {
			err = c.Explain(ctx, r.Files, f)
		}
		if f == nil || !alike(f, drawn) {
			return false
		}
		r.Failure = f
		return true
	})
	if simplest != drawn.Case.Args {
		r.Fresh.ShrunkFrom = drawn.Case.Args
	}
	return err
}

// attempt returns the failure on args in a new worker that has first run the
// earlier cases. It is nil too if args are not fit to judge by.
func (c Checker) attempt(ctx context.Context, binary *build.Binary, m *model.Model, earlier []judge.Case, args value.Value) (*judge.Failure, error) {
	candidate, ok, err := admit(m, args)
	if !ok {
		return nil, err
	}
	session := c.Session(ctx, binary)
	defer session.Caller.Close()
	for _, e := range earlier {
		if f, err := session.Next(e); f != nil || err != nil {
			return nil, err
		}
	}
	return session.Next(candidate)
}

// admit solves args if they are inside the limits and no costlier than a drawn input.
// Shrinking makes shapes that no author foresaw, so a crash of the spec's Go only refuses them.
func admit(m *model.Model, args value.Value) (c judge.Case, ok bool, err error) {
	outside, err := m.Outside(args)
	if outside == "" && err == nil {
		c, err = m.SolveWithin(args, model.DrawnCalls)
	}
	if model.Unanswered(err) {
		return c, false, nil
	}
	return c, outside == "" && err == nil, err
}

// alike reports whether two failures have the same symptom. Panics on different lines are different mistakes.
func alike(a, b *judge.Failure) bool {
	return a.Cause == b.Cause && (a.Cause != judge.Panic || a.At == b.At)
}
