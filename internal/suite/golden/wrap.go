package golden

import (
	"math"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/draw"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/suite/proof"
)

const (
	wrapInputs = 4 // that are tried at each end of the limits
	wrapCases  = 2
)

// wrapTraps returns inputs that hold, as an argument, a number that a search in 32 bits
// wraps around to. Such a search then meets a target that it should not. No draw would hit one.
func (p *pool) wrapTraps(prover *proof.Prover) ([]judge.Case, error) {
	target := slices.IndexFunc(p.spec.Signature.Params, func(param spec.Param) bool {
		return param.Type.Kind == spec.Int && p.spec.Inputs[param.Name].Values.Has(math.MaxInt32/4)
	})
	if target < 0 || len(p.drawn) == 0 {
		return nil, nil
	}
	for _, end := range draw.Ends(p.spec) {
		tries := 0
		for input := range draw.Toward(p.spec, p.seed, end) {
			if tries++; tries > wrapInputs {
				break
			}
			if traps, err := p.trapsFrom(prover, input.Args, target); err != nil || len(traps) == wrapCases {
				return traps, err
			}
		}
	}
	return nil, nil
}

func (p *pool) trapsFrom(prover *proof.Prover, args value.Value, target int) (traps []judge.Case, err error) {
	c, ok, err := p.far(args)
	if !ok {
		return nil, err
	}
	wrapped, err := prover.Wrapped(c)
	if err != nil || len(wrapped) < wrapCases {
		return nil, err
	}
	rules := p.spec.Rules()
	for i := range wrapCases {
		items := rules.Arguments(args)
		items[target] = wrapped[(2*i+1)*len(wrapped)/(2*wrapCases)]
		if c, ok, err = p.far(value.Object(rules.Params, items)); !ok {
			return nil, err
		}
		traps = append(traps, c)
	}
	return traps, nil
}

// far solves args if they are legal, and as affordable as an end of the limits.
func (p *pool) far(args value.Value) (c judge.Case, ok bool, err error) {
	if outside, err := p.model.Outside(args); model.Unanswered(err) || outside != "" {
		return c, false, nil
	} else if err != nil {
		return c, false, err
	}
	return p.model.Far(args, p.plain)
}
