package model

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
)

// A Plain is the model less the rules that only save time. It stands for the
// right solutions that prune nothing, which a suite must leave time for.
type Plain struct{ model *Model }

// BuildPlain compiles s with a switch on each rule, and turns off those that no answer in sample needs.
func BuildPlain(ctx context.Context, tools *build.Toolchain, s *spec.Spec, sample []judge.Case) (*Plain, error) {
	switched := *s
	rules := slices.Concat(s.Choices.Stop, s.Choices.Skip)
	for i, rule := range rules {
		if bound := rule.Bound.Text; bound != "" { // which is never needed, but may be all that uses a variable
			rules[i] = spec.Rule{Why: rule.Why, When: spec.Code{Text: fmt.Sprintf("false && (%s) > 0", bound)}}
		} else {
			rules[i].When.Text = fmt.Sprintf("%s>>%d&1 == 0 && (%s)", droppedVar, i, rule.When.Text)
		}
	}
	switched.Choices.Stop, switched.Choices.Skip = rules[:len(s.Choices.Stop)], rules[len(s.Choices.Stop):]
	m, err := Build(ctx, tools, &switched)
	if err != nil {
		return nil, err
	}
	p := &Plain{model: m}
	for i := range rules {
		m.dropped |= 1 << i
		if same, err := p.agrees(sample); err != nil {
			m.Close()
			return nil, err
		} else if !same {
			m.dropped &^= 1 << i
		}
	}
	return p, nil
}

// Close ends the process and removes its program.
func (p *Plain) Close() { p.model.Close() }

// agrees reports whether p ends on most of sample, and with the same answer wherever it does.
func (p *Plain) agrees(sample []judge.Case) (bool, error) {
	unfinished := 0
	for _, c := range sample {
		switch got, err := p.model.SolveWithin(c.Args, 4*CheapCalls); {
		case errors.Is(err, ErrCostly):
			unfinished++
		case Crashed(err):
			return false, nil
		case err != nil || !p.model.rules.Same(c, got.Want):
			return false, err
		}
	}
	return 2*unfinished < len(sample), nil
}

// Calls returns the size of the search on args, and whether it is within budget.
func (p *Plain) Calls(args value.Value, budget int) (calls int, ok bool, err error) {
	c, err := p.model.SolveWithin(args, budget)
	if Unanswered(err) {
		return 0, false, nil
	}
	return c.Calls, err == nil, err
}
