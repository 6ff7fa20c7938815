package golden

import (
	"context"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/draw"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build"
)

// A quota says how many cheap cases of each origin a suite holds at most.
type quota struct{ small, drawn, extreme, near int }

// quotaOf asks for far more where the answer is one bit or one number, which a wrong search often gets right by luck.
func quotaOf(s *spec.Spec) quota {
	if kind := s.AnswerType().Kind; kind == spec.Bool || kind == spec.Int || kind == spec.Float {
		return quota{small: 600, drawn: 700, extreme: 300, near: 400}
	}
	return quota{small: 120, drawn: 140, extreme: 40, near: 100}
}

const (
	// plainCalls is the largest search, with no pruning, of a cheap case from outside the spec's draw.
	plainCalls = 30_000
	// The rules that a search can do without are found on sampleCases that take at most sampleCalls.
	sampleCases = 40
	sampleCalls = 300
)

// A pool is the cases that there are to choose from, by origin.
type pool struct {
	spec  *spec.Spec
	model *model.Model
	plain *model.Plain
	seed  uint64

	drawn                       []judge.Case // of any cost, small first
	small, cheap, extreme, near []judge.Case
}

// gather fills a pool. Close its plain.
func gather(ctx context.Context, tools *build.Toolchain, s *spec.Spec, m *model.Model, seed uint64) (p *pool, err error) {
	p = &pool{spec: s, model: m, seed: seed}
	if p.drawn, err = m.Draw(seed, PoolSize); err != nil {
		return nil, err
	}
	sample := keep(p.drawn, func(c judge.Case) bool { return c.Calls <= sampleCalls })
	if p.plain, err = model.BuildPlain(ctx, tools, s, evenly(sample, sampleCases)); err != nil {
		return nil, err
	}
	if err := p.fill(quotaOf(s)); err != nil {
		p.plain.Close()
		return nil, err
	}
	return p, nil
}

func (p *pool) fill(q quota) (err error) {
	if len(p.drawn) == 0 {
		return nil
	}
	// Twice the quota leaves room to even out the outcomes.
	if p.cheap, err = p.model.Cheap(p.seed+1, p.drawn, 2*q.drawn-PoolSize); err != nil {
		return err
	}
	p.cheap = keep(slices.Concat(p.drawn, p.cheap), isCheap)
	if p.small, err = p.plainly(p.model.Small(p.seed, q.small)); err != nil {
		return err
	}
	if slices.ContainsFunc(draw.Ends(p.spec), func(e draw.End) bool { return e.Measure == draw.Values }) {
		if p.extreme, err = p.plainly(p.model.Extreme(p.seed, q.extreme*3/2)); err != nil {
			return err
		}
	}
	// A change to an input that has an answer makes a near miss, or an answer that is harder to find.
	rules := p.spec.Rules()
	answered := keep(slices.Concat(p.cheap, p.extreme), func(c judge.Case) bool { return isCheap(c) && !rules.Nothing(c.Args, c.Want) })
	p.near, err = p.plainly(p.model.Near(p.seed, answered, q.near*3/2))
	return err
}

// plainly keeps the cases that are cheap with no pruning too. The spec's draw sees to that for its own.
func (p *pool) plainly(cases []judge.Case, err error) (kept []judge.Case, _ error) {
	if err != nil {
		return nil, err
	}
	for _, c := range keep(cases, isCheap) {
		if _, ok, err := p.plain.Calls(c.Args, plainCalls); err != nil {
			return nil, err
		} else if ok {
			kept = append(kept, c)
		}
	}
	return kept, nil
}

func (p *pool) all() []judge.Case {
	return distinct(slices.Concat(p.drawn, p.small, p.cheap, p.extreme, p.near), nil)
}

// pick returns a spread of the drawn cases and the quota of cheap ones, none of them among known.
func (p *pool) pick(known []judge.Case) []judge.Case {
	rules, q := p.spec.Rules(), quotaOf(p.spec)
	picked := spread(rules, distinct(p.drawn, known))
	for _, origin := range []struct {
		cases []judge.Case
		n     int
	}{{p.small, q.small}, {p.cheap, q.drawn}, {p.extreme, q.extreme}, {p.near, q.near}} {
		cases := balanced(rules, distinct(origin.cases, slices.Concat(known, picked)), origin.n)
		picked = append(picked, cheapest(cases, bulkBudget*origin.n/(q.small+q.drawn+q.extreme+q.near))...)
	}
	return picked
}

// reachEnds adds to cases one for each end of the limits that they lack, where one is affordable.
func (p *pool) reachEnds(cases []judge.Case) ([]judge.Case, error) {
	for _, end := range draw.Ends(p.spec) {
		if reaches(cases, end) {
			continue
		}
		c, ok, err := p.model.Reach(p.seed, end, p.plain)
		if err != nil {
			return nil, err
		}
		if ok {
			cases = append(cases, c)
		}
	}
	return cases, nil
}

// Uncovered returns the ends of the limits that no case reaches.
func Uncovered(s *spec.Spec, cases []judge.Case) []draw.End {
	return slices.DeleteFunc(draw.Ends(s), func(end draw.End) bool { return reaches(cases, end) })
}

func reaches(cases []judge.Case, end draw.End) bool {
	return slices.ContainsFunc(cases, func(c judge.Case) bool { return end.ReachedBy(c.Args) })
}
