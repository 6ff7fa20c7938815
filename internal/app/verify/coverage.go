package verify

import (
	"errors"
	"strings"

	"github.com/kata/kata/internal/suite/draw"
	"github.com/kata/kata/internal/suite/golden"
	"github.com/kata/kata/internal/suite/model"
)

// coverage notes the ends of the limits that the suite lacks, and fails each entry of draw that gives no case.
func (r *run) coverage() error {
	r.Report.Uncovered = golden.Uncovered(r.Spec, r.suite)
	if !draw.Drawable(r.Spec) {
		r.warn("no input is drawn, so the suite holds only the examples, the cases and small changes of them; give limits in inputs for %s",
			strings.Join(draw.Unlimited(r.Spec, r.Spec.Inputs), ", "))
		return nil
	}
	for i, entry := range r.Spec.Draws {
		if yields, err := r.model.Yields(r.seed, entry); err != nil {
			return err
		} else if !yields && r.Spec.DrawsOnInputs {
			r.problem("%s: inputs yields no case; its limits must leave room for an input that meets where, and that the model can search", r.Spec.File)
		} else if !yields {
			r.problem("%s: entry %d of draw yields no case; its limits must leave room for an input that meets inputs and where, and that the model can search",
				r.Spec.File, i+1)
		}
	}
	return nil
}

// runaway warns of a model that never ends on a legal input, which drawing takes for one that is only too large.
func (r *run) runaway() error {
	if r.model.Runaway == "" {
		return nil
	}
	switch _, err := r.model.Solve(r.model.Runaway); {
	case model.Crashed(err):
		r.warn("%v", err)
	case !errors.Is(err, model.ErrCostly):
		return err
	}
	return nil
}
