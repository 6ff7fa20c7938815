package check

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/model"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/value"
)

// A Trial is a check on one input of the learner's choice. If it is Unjudged,
// its Failure is the solution's crash, if there was one.
type Trial struct {
	Result
	Input     value.Value
	Outside   string      // how Input breaks the kata's limits, if it does
	Got, Want value.Value // the solution's answer and the model's; "" if none came
	NoAnswer  string      // why the model gave none
	Printed   string      // the start of what the solution printed
}

// Try runs input through the solution in files and the model, and judges the
// one by the other. It needs no Goldens. Errors are as for Check.
func (c Checker) Try(ctx context.Context, files []source.File, input value.Value) (*Trial, error) {
	t := &Trial{Result: Result{Rules: c.Spec.Rules(), Files: files}, Input: input}
	binary, err := c.build(ctx, files)
	if fault, ok := errors.AsType[*build.CompileError](err); ok {
		t.Verdict, t.Errors = CompileError, fault.Diagnostics
		return t, nil
	} else if err != nil {
		return nil, err
	}
	defer binary.Remove()

	if err := c.askModel(ctx, t); err != nil {
		return nil, err
	}
	session := c.session(ctx, binary)
	defer session.Caller.Close()
	if err := t.run(session); err != nil {
		return nil, err
	}
	if t.Failure != nil {
		return t, c.explain(ctx, files, t.Failure)
	}
	return t, nil
}

// askModel sets Outside, and Want or NoAnswer. A spec promises nothing outside
// its limits, so only inside them is a crash its fault.
func (c Checker) askModel(ctx context.Context, t *Trial) error {
	m, err := model.Build(ctx, c.Tools, c.Spec)
	if err != nil {
		return err
	}
	defer m.Close()

	if t.Outside, err = m.Outside(t.Input); crashed(err) {
		t.Outside = "the condition " + value.Cut(c.Spec.Where.Text, 80) + " cannot be worked out on it"
	} else if err != nil {
		return err
	}
	solved, err := m.Solve(t.Input)
	switch {
	case errors.Is(err, model.ErrCostly):
		t.NoAnswer = "the model's search on this input is too large"
	case crashed(err) && t.Outside != "":
		t.NoAnswer = "the model is not made for this input, and crashes or runs out of time or memory"
	case err != nil:
		return err
	}
	t.Want = solved.Want
	return nil
}

// crashed reports whether err, from a running model, says that the spec's Go gave no result.
func crashed(err error) bool {
	_, ok := errors.AsType[*spec.Problems](err)
	return ok
}

// run calls the solution and reaches the verdict.
func (t *Trial) run(session *judge.Session) error {
	reply, err := session.Caller.Call(judge.SolveFunc, t.Rules.Arguments(t.Input)...)
	if err != nil {
		return err
	}
	if t.Printed = reply.Printed; reply.OK() {
		t.Got = t.Rules.Answer(reply.Value)
	}
	// Outside the limits a validator may refuse even the model's own answer.
	agrees := t.Outside != "" && t.Got == t.Want
	if !reply.OK() || t.Want != "" && !agrees {
		if t.Failure, err = session.Verdict(judge.Case{Args: t.Input, Want: t.Want}, reply); err != nil {
			return err
		}
	}
	if t.Verdict = verdictOn(t.Failure); t.Want == "" && t.Verdict != NotStarted {
		t.Verdict = Unjudged
	}
	return nil
}

// Message tells the outcome in one line.
func (t Trial) Message() string {
	switch {
	case t.Verdict == Unjudged:
		return "no verdict: " + t.NoAnswer
	case t.Verdict == Pass && t.Outside != "":
		return "your answer agrees with the model"
	case t.Verdict == Pass:
		return "your answer is right"
	}
	return t.Result.Message()
}

// MarshalJSON returns what kata try --json prints: the keys of a check, and both answers whatever the verdict.
func (t Trial) MarshalJSON() ([]byte, error) {
	out := struct {
		report
		Outside   string `json:"outside,omitempty"`
		GotCount  *int   `json:"got_count,omitempty"`
		WantCount *int   `json:"want_count,omitempty"`
	}{t.report(t.Message()), t.Outside, t.count(t.Got), t.count(t.Want)}
	out.Input, out.Got, out.Want = t.Input, ifSmall(t.Got), ifSmall(t.Want)
	out.Printed = value.Cut(t.Printed, maxValueBytes)
	return json.Marshal(out)
}

func (t Trial) count(answers value.Value) *int {
	if t.Rules.Goal != judge.All || answers == "" {
		return nil
	}
	return new(len(answers.Items()))
}
