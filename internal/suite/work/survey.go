package work

import (
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
)

// A Depth says how long a survey goes on.
type Depth effort

// The depths.
var (
	Glance   = Depth{call: Budget, total: 30_000_000, stall: 3_000_000} // for a survey that nobody asked for
	Thorough = Depth{call: Budget, total: 300_000_000, stall: 50_000_000}
)

// A Survey is what came of trying a solution on easy inputs.
type Survey struct {
	Tried int          `json:"tried,omitempty"`    // how many easy inputs
	Worst []Comparison `json:"compared,omitempty"` // a few, the most wasteful first
	// SlowOn is the first of Worst, if the solution did not finish it.
	SlowOn value.Value `json:"slow_on,omitempty"`
	// AsModel says that the solution took the model's very steps. It then has no
	// SlowOn, as it is the search that the kata teaches.
	AsModel bool `json:"as_model,omitempty"`
}

// A Comparison sets a solution's work on one input beside the model's and the reference's.
type Comparison struct {
	Input     value.Value `json:"input"`
	Yours     Count       `json:"yours"`
	Model     Count       `json:"model"`
	Reference *Count      `json:"reference,omitempty"`
}

// Survey tries the learner's solution on a suite's telling inputs and its costliest cases, and then on variations.
func (m *Meter) Survey(goldens judge.Goldens, depth Depth) (s Survey, err error) {
	const shown = 3
	trials, err := m.climb(learner, goldens.Telling, starts(m.spec, goldens.Cases), effort(depth))
	if len(trials) == 0 {
		return s, err
	}
	s.Tried = len(trials)
	// A climb ends among inputs that are much alike, so those shown come from all along it.
	for i := range min(shown, len(trials)) {
		c, err := m.compare(trials[i*len(trials)/min(shown, len(trials))])
		if err != nil {
			return s, err
		}
		s.Worst = append(s.Worst, c)
	}
	if !trials[0].unfinished() {
		return s, nil
	}
	if s.AsModel, err = m.asModel(s.Worst[0], starts(m.spec, goldens.Cases)); !s.AsModel {
		s.SlowOn = trials[0].args
	}
	return s, err
}

func (m *Meter) compare(t trial) (c Comparison, err error) {
	c = Comparison{Input: t.args, Yours: t.Count}
	if c.Model, err = m.count(model, t.args, yardstickBudget); err != nil || !m.hasReference {
		return c, err
	}
	ref, err := m.count(reference, t.args, yardstickBudget)
	c.Reference = &ref
	return c, err
}

// asModel reports whether the learner's counts are the model's on the worst input and on others.
func (m *Meter) asModel(worst Comparison, others []value.Value) (bool, error) {
	if worst.Model.finished() {
		return false, nil
	}
	for _, args := range append(others, worst.Input) {
		yours, err := m.count(learner, args, Easy)
		if err != nil {
			return false, err
		}
		if theirs, err := m.count(model, args, Easy); yours != theirs || err != nil {
			return false, err
		}
	}
	return true, nil
}
