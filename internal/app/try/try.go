// Package try judges a solution on one input of the learner's choice, beside the model.
package try

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/trace"
)

// MaxPrinted is how many bytes of a solution's prints a Trial keeps.
const MaxPrinted = 100_000

// A Trial is a check on one input of the learner's choice. If it is Unjudged,
// its Failure is the solution's crash, if there was one.
type Trial struct {
	check.Result
	Input       value.Value
	Outside     string      // how Input breaks the kata's limits, if it does
	Got, Want   value.Value // the solution's answer and the model's; "" if none came
	ByReference bool        // Want is the reference's, as the model gave none
	NoAnswer    string      // why the model gave none
	Printed     string      // what the solution printed, made safe for a terminal
	PrintedCut  bool        // it printed more than MaxPrinted

	digest judge.Case // Count and Digest, of an answer that a sealed kata has in no other form
}

// Run puts input to the solution in files and to the model, and judges the
// one by the other. c needs Goldens only if its kata is sealed. Errors are as for its Check.
func Run(ctx context.Context, c check.Checker, files []source.File, input value.Value) (*Trial, error) {
	r, binary, err := c.Build(ctx, files)
	if err != nil {
		return nil, err
	}
	t := &Trial{Result: *r, Input: input}
	if binary == nil {
		return t, nil
	}
	defer binary.Remove()
	t.Treeless = trace.Treeless(ctx, c.Tools, c.Spec, files)

	if t.Alone() {
		t.Outside = c.Spec.Outside(input)
	} else if c.Spec.Sealed {
		t.askSuite(c)
	} else if err := t.askModel(ctx, c); err != nil {
		return nil, err
	}
	session := c.Session(ctx, binary)
	process := judge.NewProcess(ctx, binary.Path, session.Limit)
	defer process.Close()
	session.Caller = process
	reply, err := t.call(process)
	if err != nil {
		return nil, err
	}
	if err := t.judge(session, reply); err != nil {
		return nil, err
	}
	if t.Failure != nil {
		if err := c.Explain(ctx, files, t.Failure); err != nil {
			return nil, err
		}
	}
	if t.Conclude(); !t.known() && t.Verdict != check.NotStarted {
		t.Verdict = check.Unjudged
	}
	return t, nil
}

// Alone reports whether the model is left out, so that the solution's answer is all there is to show.
func (t Trial) Alone() bool { return !t.Mode.Allows(help.ModelAnswer) }

// Sound reports whether the solution's answer is right or, if none was to be expected to judge it by, whether one came.
func (t Trial) Sound() bool {
	return t.Verdict == check.Pass || (t.Alone() || t.Sealed && !t.known()) && t.Got != ""
}

// askModel sets Outside, and Want or NoAnswer. Inside the limits,
// the reference answers where the model cannot.
func (t *Trial) askModel(ctx context.Context, c check.Checker) error {
	m, err := model.Build(ctx, c.Tools, c.Spec)
	if err != nil {
		return err
	}
	defer m.Close()

	if t.Outside, err = m.Outside(t.Input); model.Crashed(err) {
		t.Outside = "the condition " + value.Cut(c.Spec.Where.Text, 80) + " cannot be worked out on it"
	} else if err != nil {
		return err
	}
	solved, err := m.Solve(t.Input)
	switch {
	case errors.Is(err, model.ErrCostly):
		t.NoAnswer = "the model's search on this input is too large"
	case model.Crashed(err) && t.Outside != "":
		t.NoAnswer = "the model is not made for this input, and crashes or runs out of time or memory"
	case model.Crashed(err):
		t.NoAnswer = "the model crashes or runs out of time or memory on this input"
	case err != nil:
		return err
	}
	if t.Want = solved.Want; t.Want != "" || t.Outside != "" {
		return nil
	}
	t.Want, err = c.AskReference(ctx, t.Input)
	t.ByReference = t.Want != ""
	return err
}

// askSuite is askModel for a sealed kata, whose only answers are those of its cases.
func (t *Trial) askSuite(c check.Checker) {
	t.Outside = c.Spec.Outside(t.Input)
	suite := c.Spec.Suite(c.Goldens.Cases)
	if i := slices.IndexFunc(suite, func(known judge.Case) bool { return known.Args == t.Input }); i >= 0 {
		t.Want, t.digest = suite[i].Want, judge.Case{Count: suite[i].Count, Digest: suite[i].Digest}
	} else {
		t.NoAnswer = "the suite lacks this input, and a hand-out holds no model"
	}
}

// known reports whether there is an answer to judge by.
func (t Trial) known() bool { return t.Want != "" || t.digest.Digest != "" }

// call runs the solution, and keeps what it prints from its initialisation on.
func (t *Trial) call(process *judge.Process) (judge.Reply, error) {
	process.KeepPrints(MaxPrinted)
	reply, err := process.Start()
	printed, flooded := reply.Printed, reply.Flooded
	if err == nil && reply.Kind == worker.Ready {
		reply, err = process.Call(judge.SolveFunc, t.Rules.Arguments(t.Input)...)
		printed, flooded = printed+reply.Printed, flooded || reply.Flooded
	}
	t.PrintedCut = flooded || len(printed) > MaxPrinted
	t.Printed = prose.Printable(strings.ReplaceAll(printed[:min(len(printed), MaxPrinted)], "\r\n", "\n"))
	return reply, err
}

// judge sets Got and Failure.
func (t *Trial) judge(session *judge.Session, reply judge.Reply) (err error) {
	if reply.OK() {
		t.Got = t.Rules.Answer(reply.Value)
	}
	// Outside the limits a validator may refuse even the model's own answer.
	agrees := t.Outside != "" && t.Got == t.Want
	if !reply.OK() || t.known() && !agrees {
		t.Failure, err = session.Verdict(judge.Case{Args: t.Input, Want: t.Want, Count: t.digest.Count, Digest: t.digest.Digest}, reply)
	}
	return err
}

// Message tells the outcome in one line.
func (t Trial) Message() string {
	switch {
	case t.Verdict == check.Unjudged && t.Alone() && t.Failure != nil:
		return "your solution gave no answer: " + prose.OneLine(t.Failure.Summary)
	case t.Verdict == check.Unjudged && t.Alone():
		return "no verdict: an interview shows only your answer"
	case t.Verdict == check.Unjudged:
		return "no verdict: " + t.NoAnswer
	case t.Verdict == check.Pass && t.Outside != "":
		return "your answer agrees with the model"
	case t.Verdict == check.Pass:
		return "your answer is right"
	}
	return t.Result.Message()
}

// MarshalJSON returns what kata try --json prints: the keys of a check, and both answers whatever the verdict.
func (t Trial) MarshalJSON() ([]byte, error) {
	out := struct {
		check.Report
		Outside    string `json:"outside,omitempty"`
		GotCount   *int   `json:"got_count,omitempty"`
		WantCount  *int   `json:"want_count,omitempty"`
		PrintedCut bool   `json:"printed_cut,omitempty"`
	}{t.Report(), t.Outside, t.count(t.Got), t.count(t.Want), t.PrintedCut}
	out.Input, out.Message = t.Input, t.Message()
	out.Show(t.Got, t.Want, "")
	out.Printed, out.Withheld = t.Printed, out.Withheld || t.Alone()
	return json.Marshal(out)
}

func (t Trial) count(answers value.Value) *int {
	if t.Rules.Goal != judge.All || answers == "" {
		return nil
	}
	return new(len(answers.Items()))
}
