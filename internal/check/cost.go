package check

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/model"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/value"
)

// Threshold is how many times the model's calls a search must make to be
// Excessive. Style alone accounts for less: a search that tests a choice on
// entering the call, not before it, makes a call for each one turned away.
const Threshold = 10

// A Cost sets the size of a solution's search beside the model's, on one input.
type Cost struct {
	Input      value.Value `json:"input"`
	Calls      int         `json:"calls"`
	AtLeast    bool        `json:"at_least,omitempty"` // the count was cut short
	ModelCalls int         `json:"model_calls"`
	Excessive  bool        `json:"excessive"`
	Threshold  int         `json:"threshold"`
	Uncounted  string      `json:"-"` // why there is no count, in one line
}

// MarshalJSON writes only the reason where there is no count, since 0 calls is a count too.
func (c Cost) MarshalJSON() ([]byte, error) {
	if c.Uncounted != "" {
		return json.Marshal(map[string]string{"uncounted": c.Uncounted})
	}
	type counted Cost
	return json.Marshal(counted(c))
}

// Cost counts the recursive calls of a solution that has passed. It cannot
// fail, as it is no part of the verdict: any trouble is told in Uncounted.
func (c Checker) Cost(ctx context.Context, files []source.File) *Cost {
	cost := &Cost{Threshold: Threshold}
	err := c.count(ctx, files, cost)
	switch noTree, ok := errors.AsType[*trace.NoTree](err); {
	case ok:
		cost.Uncounted = strings.TrimPrefix(noTree.Reason, "there is no tree: ")
	case err != nil:
		cost.Uncounted = value.Cut(joinLines(err.Error()), 200)
	}
	return cost
}

func (c Checker) count(ctx context.Context, files []source.File, cost *Cost) (err error) {
	chosen := costliestQuick(c.Spec.Suite(c.Goldens.Cases))
	if chosen.Calls == 0 { // an author's example comes without a count
		if chosen, err = c.solve(ctx, chosen.Args); err != nil {
			return err
		}
	}
	cost.Input, cost.ModelCalls = chosen.Args, chosen.Calls
	calls, err := trace.Count(ctx, c.Tools, c.Spec, files, chosen.Args)
	// The searches that most need pruning are those that run out of time when counted.
	_, unfinished := errors.AsType[*trace.Unfinished](err)
	if cost.AtLeast = unfinished && excessive(calls, chosen.Calls); err != nil && !cost.AtLeast {
		return err
	}
	cost.Calls, cost.Excessive = calls, excessive(calls, chosen.Calls)
	return nil
}

func excessive(calls, modelCalls int) bool { return calls >= Threshold*max(modelCalls, 1) }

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
