package check

import (
	"context"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build"
)

const (
	// MaxFresh is the most inputs that one check may draw.
	MaxFresh = 10_000
	// heldBytes is the longest list of answers that is held whole while all the others are drawn.
	heldBytes = 4 << 10
	// witnesses is how many fresh inputs a diagnosis must hold on, besides the failing ones.
	witnesses = 50
)

// A Draw asks for N inputs that the suite does not have. The same Seed gives the same inputs.
type Draw struct {
	N    int    `json:"-"`
	Seed uint64 `json:"seed"`
}

// Fresh tells what came of a Draw.
type Fresh struct {
	Draw
	Judged     int         `json:"fresh"`                      // the failing one included; 0 if the suite did not pass
	Shortfall  string      `json:"shortfall,omitempty"`        // why fewer than N were drawn, in one line
	ShrunkFrom value.Value `json:"shrunk_from,omitempty"`      // the failing input as it was drawn, if a simpler one fails too
	CutShort   bool        `json:"shrink_cut_short,omitempty"` // shrinking ran out of time
}

// judgeFresh goes on in the session that passed the suite, so that state left
// over from it shows too. It sets r.Failure and r.Fresh, and returns the cases
// to add to the suite for a diagnosis, as the suite alone cannot tell a repair from the fault.
func (c Checker) judgeFresh(ctx context.Context, binary *build.Binary, session *judge.Session, suite []judge.Case, r *Result) ([]judge.Case, error) {
	m, err := model.Build(ctx, c.Tools, c.Spec)
	if err != nil {
		return nil, err
	}
	defer m.Close()

	cases, drawable, err := c.drawFresh(m, suite)
	switch {
	case model.Crashed(err): // which is for the author to hear of, from kata verify
		r.Fresh.Shortfall = "the kata could make no further input with an answer"
	case err != nil:
		return nil, err
	case len(cases) < c.Fresh.N:
		r.Fresh.Shortfall = shortfall(len(cases), drawable)
	}
	for _, next := range cases {
		r.Fresh.Judged++
		if r.Failure, err = session.Next(next); err != nil {
			return nil, err
		}
		if r.Failure != nil {
			return append(evenly(cases, witnesses), next), c.shrink(ctx, binary, m, r)
		}
	}
	return nil, nil
}

// drawFresh returns up to N cases, small first, and whether the kata has anything to draw from.
// With an error come the cases drawn before it.
func (c Checker) drawFresh(m *model.Model, suite []judge.Case) (cases []judge.Case, drawable bool, err error) {
	rules, known := c.Spec.Rules(), map[value.Value]bool{}
	for _, old := range suite {
		known[old.Args] = true
	}
	for drawn, err := range m.Drawn(c.Fresh.Seed) {
		if err != nil {
			return judge.SmallFirst(cases), drawable, err
		}
		drawable = true
		if known[drawn.Args] {
			continue
		}
		if len(drawn.Want) > heldBytes && rules.Goal == judge.All && rules.Compare != judge.AnyValid {
			drawn = rules.Condense(drawn)
		}
		if cases = append(cases, drawn); len(cases) == c.Fresh.N {
			break
		}
	}
	return judge.SmallFirst(cases), drawable, nil
}

func shortfall(found int, drawable bool) string {
	switch {
	case !drawable:
		return "this kata has nothing to draw inputs from"
	case found == 0:
		return "every input that was drawn is in the suite already"
	}
	return "only " + prose.Plural(found, "input") + " outside the suite came up in the draw"
}

// evenly returns at most n of cases, from all along them.
func evenly(cases []judge.Case, n int) []judge.Case {
	some := make([]judge.Case, min(n, len(cases)))
	for i := range some {
		some[i] = cases[i*len(cases)/len(some)]
	}
	return some
}

// message is what a pass adds to its one line.
func (f *Fresh) message() string {
	switch {
	case f == nil:
		return ""
	case f.Judged == 0:
		return "; " + f.Shortfall
	case f.Shortfall != "":
		return " and " + prose.Plural(f.Judged, "fresh input") + "; no more came up in the draw"
	}
	return " and " + prose.Plural(f.Judged, "fresh input")
}
