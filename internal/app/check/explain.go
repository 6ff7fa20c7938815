package check

import (
	"context"
	"fmt"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/source"
)

// Explain adds to f what the judge alone cannot know. It never changes the verdict.
func (c Checker) Explain(ctx context.Context, files []source.File, f *judge.Failure) error {
	texts := map[string][]byte{}
	for _, file := range files {
		texts[file.Name] = file.Data
	}
	f.Locate(texts)
	if f.Case.Digest != "" && f.Got != "" {
		return c.nameAnswers(ctx, f)
	}
	return nil
}

// nameAnswers compares the result with the model's whole answer, of which the case has only a digest.
func (c Checker) nameAnswers(ctx context.Context, f *judge.Failure) error {
	rules := c.Spec.Rules()
	solved, err := c.solve(ctx, f.Case.Args)
	if model.Unanswered(err) {
		// With no whole answer to hand, what the digest told must do.
		if solved.Want, err = c.AskReference(ctx, f.Case.Args); solved.Want == "" || !rules.Same(f.Case, solved.Want) {
			return err
		}
	}
	if err != nil {
		return err
	}
	if !rules.Same(f.Case, solved.Want) {
		return fmt.Errorf("the golden cases of %s are out of date: its model now gives another answer to %s", rules.Kata, rules.ShowCall(f.Case.Args))
	}
	f.Case.Want, f.Case.Count, f.Case.Digest = solved.Want, 0, ""
	exact := rules.Symptom(f.Case, f.Got)
	f.Summary, f.Due, f.Notes = exact.Summary, exact.Due, exact.Notes
	f.Missing, f.Unexpected, f.Repeated = exact.Missing, exact.Unexpected, exact.Repeated
	if f.Cause != judge.StaleState {
		f.Cause = exact.Cause
	}
	return nil
}

func (c Checker) solve(ctx context.Context, args value.Value) (judge.Case, error) {
	m, err := model.Build(ctx, c.Tools, c.Spec)
	if err != nil {
		return judge.Case{}, err
	}
	defer m.Close()
	return m.Solve(args)
}
