package check

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/diagnose"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/value"
)

// A Verdict is the outcome of a check in one word.
type Verdict string

// The verdicts.
const (
	Pass         Verdict = "pass"
	Fail         Verdict = "fail"
	CompileError Verdict = "compile-error"
	NotStarted   Verdict = "not-started"
	Unjudged     Verdict = "unjudged" // only of a Trial: the model has no answer to judge by
)

// A Result is all that a check found out. Both the text and the JSON are made from it.
type Result struct {
	Rules   judge.Rules
	Verdict Verdict
	Cases   int                // in the suite, whether or not all were reached
	Failure *judge.Failure     // for Fail and NotStarted
	Finding *diagnose.Finding  // for Fail, unless only the verdict was asked for; Failure has its Cause and At too
	Errors  []build.Diagnostic // for CompileError; never empty then
	Files   []source.File      // as the learner wrote them
	Cost    *Cost              // for Pass, if the caller has added it
	Snags   []solution.Snag    // for Pass in a workspace: why go test would not compile it
	Fresh   *Fresh             // if fresh inputs were asked for

	Withheld  bool // a failure shows only its symptom
	Interview bool // and that is because of an interview, so no help is to be offered
}

// Deep reports whether r names the mistake behind a failure, and not just its symptom.
func (r Result) Deep() bool { return r.Verdict == Fail && r.Failure.Cause.Deep() }

// Withhold leaves of a failure what the call did, and takes out why and where.
func (r *Result) Withhold() {
	if r.Withheld = true; r.Verdict != Fail {
		return
	}
	f := *r.Failure
	f.Cause, f.At, f.After = r.symptom(), judge.Place{}, nil
	if f.Got == "" {
		f.Notes = nil // those of a crash tell of its frames
	}
	f.Notes = slices.DeleteFunc(slices.Clone(f.Notes), func(note string) bool { return strings.Contains(note, "in a fresh process") })
	r.Failure, r.Finding = &f, nil
}

// WithholdForInterview is Withhold with no offer of help.
func (r *Result) WithholdForInterview() {
	r.Withhold()
	r.Interview = true
}

// symptom returns what the judge would call the failure if it knew only of the one call.
func (r Result) symptom() judge.Cause {
	f := r.Failure
	switch {
	case !r.Deep():
		return f.Cause
	case f.Reply.OK():
		return r.Rules.Symptom(f.Case, f.Got).Cause
	}
	crash, _ := (&judge.Session{Rules: r.Rules}).Verdict(f.Case, f.Reply) // which calls nothing for a crash, and cannot fail
	return crash.Cause
}

// Message tells the result in one line.
func (r Result) Message() string {
	switch f := r.Failure; r.Verdict {
	case Pass:
		return "passed " + judge.Plural(r.Cases, "case") + r.Fresh.message()
	case CompileError:
		message := joinLines(r.Errors[0].String())
		if more := len(r.Errors) - 1; more > 0 {
			message += fmt.Sprintf(" (and %s)", judge.Plural(more, "more error"))
		}
		return message
	case NotStarted:
		if f.At.Line == 0 {
			return f.Cause.Headline() + ": " + joinLines(f.Summary)
		}
		return fmt.Sprintf("%s: the next hole is at %s:%d: %s", f.Cause.Headline(), f.At.File, f.At.Line, joinLines(f.Summary))
	default:
		call := "before any call"
		if f.Case.Args != "" {
			call = r.Rules.ShowCall(f.Case.Args)
		}
		headline := f.Cause.Headline()
		if r.Finding != nil && r.Finding.Variable != "" {
			headline += " (" + r.Finding.Variable + ")"
		}
		return fmt.Sprintf("%s: %s: %s", headline, call, joinLines(f.Summary))
	}
}

func joinLines(text string) string { return strings.NewReplacer("\n\t", "; ", "\n", " ").Replace(text) }

// Limits on the JSON, which stays small however large the answer is.
const (
	maxValueBytes = 4 << 10
	maxAnswers    = 10
)

type report struct {
	Kata     string      `json:"kata"`
	Verdict  Verdict     `json:"verdict"`
	Cause    judge.Cause `json:"cause,omitempty"`
	File     string      `json:"file,omitempty"`
	Line     int         `json:"line,omitempty"`
	Variable string      `json:"variable,omitempty"`
	Input    value.Value `json:"input,omitempty"`
	Message  string      `json:"message"`
	Cases    int         `json:"cases,omitempty"`
	Cost     *Cost       `json:"cost,omitempty"`
	Withheld bool        `json:"withheld,omitempty"`
	*freshReport

	Got        value.Value        `json:"got,omitempty"`
	Want       value.Value        `json:"want,omitempty"`
	Missing    *answers           `json:"missing,omitempty"`
	Unexpected *answers           `json:"unexpected,omitempty"`
	Repeated   *answers           `json:"repeated,omitempty"`
	Remark     string             `json:"remark,omitempty"` // on the line
	Notes      []string           `json:"notes,omitempty"`
	Printed    string             `json:"printed,omitempty"`
	Errors     []build.Diagnostic `json:"errors,omitempty"`
	Snags      []solution.Snag    `json:"go_test_errors,omitempty"`
}

type answers struct {
	Count int           `json:"count"`
	First []value.Value `json:"first"`
}

// MarshalJSON returns what kata check --json prints. It leaves out the keys that do not apply.
func (r Result) MarshalJSON() ([]byte, error) { return json.Marshal(r.report(r.Message())) }

func (r Result) report(message string) report {
	out := report{Kata: r.Rules.Kata, Verdict: r.Verdict, Message: message, Cases: r.Cases, Cost: r.Cost, freshReport: r.Fresh.report(), Errors: r.Errors, Snags: r.Snags}
	switch f := r.Failure; r.Verdict {
	case CompileError:
		out.File, out.Line = r.Errors[0].File, r.Errors[0].Line
	case NotStarted:
		out.File, out.Line = f.At.File, f.At.Line
	case Fail:
		out.Cause, out.File, out.Line, out.Input = f.Cause, f.At.File, f.At.Line, f.Case.Args
		out.Withheld = r.Withheld
		out.Got, out.Want = ifSmall(f.Got), ifSmall(f.Case.Want)
		out.Missing, out.Unexpected, out.Repeated = sample(f.Missing), sample(f.Unexpected), sample(f.Repeated)
		out.Notes, out.Printed = f.Notes, value.Cut(f.Printed, maxValueBytes)
		if found := r.Finding; found != nil {
			out.Variable, out.Remark, out.Notes = found.Variable, found.Remark, slices.Concat(f.Notes, found.Notes)
		}
	}
	return out
}

func ifSmall(v value.Value) value.Value {
	if len(v) > maxValueBytes {
		return ""
	}
	return v
}

func sample(all []value.Value) *answers {
	if len(all) == 0 {
		return nil
	}
	some := &answers{Count: len(all), First: []value.Value{}}
	for _, answer := range all[:min(len(all), maxAnswers)] {
		if len(answer) <= maxValueBytes {
			some.First = append(some.First, answer)
		}
	}
	return some
}
