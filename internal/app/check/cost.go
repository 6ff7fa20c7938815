package check

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/suite/work"
	"github.com/kata/kata/internal/toolchain/source"
)

// Threshold is how many times the model's calls a search must make to be
// Excessive. Style alone accounts for less: a search that tests a choice on
// entering the call, not before it, makes a call for each one turned away.
const Threshold = 10

// A Cost sets a solution's work beside the model's: its calls on one case, and its steps on many inputs.
type Cost struct {
	Input      value.Value `json:"input"`
	Calls      int         `json:"calls"`
	AtLeast    bool        `json:"at_least,omitempty"` // the count was cut short
	ModelCalls int         `json:"model_calls"`
	Excessive  bool        `json:"excessive"`
	Threshold  int         `json:"threshold"`
	Uncounted  string      `json:"-"` // why there is no count of calls, in one line
	Unasked    bool        `json:"-"` // only SlowOn is worth the learner's attention

	work.Survey
}

// MarshalJSON writes the reason in place of a count that is missing, since 0 calls is a count too.
func (c Cost) MarshalJSON() ([]byte, error) {
	if c.Uncounted != "" {
		return json.Marshal(struct {
			Uncounted string `json:"uncounted"`
			work.Survey
		}{c.Uncounted, c.Survey})
	}
	type counted Cost
	return json.Marshal(counted(c))
}

// Cost measures a solution that has passed. It cannot fail, as it is no
// part of the verdict: any trouble is told in Uncounted.
func (c Checker) Cost(ctx context.Context, files []source.File) *Cost {
	return c.measure(ctx, files, &Cost{Threshold: Threshold}, work.Thorough)
}

// CostIfSlow is a quicker Cost, for a learner who has not asked. It is nil unless it has a SlowOn.
func (c Checker) CostIfSlow(ctx context.Context, files []source.File) *Cost {
	if cost := c.measure(ctx, files, &Cost{Threshold: Threshold, Unasked: true}, work.Glance); cost.SlowOn != "" {
		return cost
	}
	return nil
}

// CostOn is Cost for the calls on one input alone. It needs no Goldens.
func (c Checker) CostOn(ctx context.Context, files []source.File, input value.Value) *Cost {
	cost := &Cost{Threshold: Threshold}
	meter, err := work.NewMeter(ctx, c.Tools, c.Spec, c.Reference, files)
	if err == nil {
		defer meter.Close()
		err = c.countCalls(ctx, meter, judge.Case{Args: input}, cost)
	}
	if err != nil {
		cost.Uncounted = value.Cut(joinLines(err.Error()), 200)
	}
	return cost
}

func (c Checker) measure(ctx context.Context, files []source.File, cost *Cost, depth work.Depth) *Cost {
	meter, err := work.NewMeter(ctx, c.Tools, c.Spec, c.Reference, files)
	if err == nil {
		defer meter.Close()
		cost.Survey, err = meter.Survey(c.Goldens, depth)
	}
	if err == nil && (!cost.Unasked || cost.SlowOn != "") {
		err = c.countCalls(ctx, meter, costliestQuick(c.Spec.Suite(c.Goldens.Cases)), cost)
	}
	if err != nil {
		cost.Uncounted = value.Cut(joinLines(err.Error()), 200)
	}
	return cost
}

func (c Checker) countCalls(ctx context.Context, meter *work.Meter, chosen judge.Case, cost *Cost) (err error) {
	if !meter.Recursive {
		return fmt.Errorf("%s uses no recursion", c.Spec.Signature.Name)
	}
	if chosen.Calls == 0 { // an author's example or a learner's input comes without a count
		if chosen, err = c.solve(ctx, chosen.Args); err != nil {
			return err
		}
	}
	count, err := meter.Count(chosen.Args, 4*work.Budget)
	switch {
	case err != nil:
		return err
	case count.Crashed:
		return errors.New("the counted call crashed")
	case count.Exhausted:
		return errors.New("the counted call ran out of time or memory")
	}
	cost.Input, cost.ModelCalls = chosen.Args, chosen.Calls
	cost.Calls, cost.AtLeast, cost.Excessive = count.Calls, count.AtLeast, count.Calls >= Threshold*max(chosen.Calls, 1)
	return nil
}

// costliestQuick returns the case on which pruning shows best: the one with the
// model's largest search, short of those that leave no time for counting.
func costliestQuick(cases []judge.Case) judge.Case {
	rank := func(c judge.Case) int {
		if c.Calls > model.DrawnCalls {
			return -c.Calls
		}
		return c.Calls
	}
	return slices.MaxFunc(cases, func(a, b judge.Case) int { return cmp.Compare(rank(a), rank(b)) })
}
