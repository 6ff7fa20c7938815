package verify

import (
	"github.com/kata/kata/internal/suite/draw"
	"github.com/kata/kata/internal/suite/golden"
)

// coverage notes the ends of the limits that the suite lacks, and fails each entry of draw that gives no case.
func (r *run) coverage() error {
	r.Report.Uncovered = golden.Uncovered(r.Spec, r.suite)
	if !draw.Drawable(r.Spec) {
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
