package check

import (
	"encoding/json"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/toolchain/build"
)

// Limits on the JSON, which stays small however large the answer is.
const (
	maxValueBytes = 4 << 10
	maxAnswers    = 10
)

// A Report is a Result as JSON has it, for check, try and grade alike. Keys that do not apply are left out.
type Report struct {
	Kata     string      `json:"kata"`
	Verdict  Verdict     `json:"verdict"`
	Cause    judge.Cause `json:"cause,omitempty"`
	File     string      `json:"file,omitempty"`
	Path     string      `json:"path,omitempty"` // opens from the current folder
	Line     int         `json:"line,omitempty"`
	Column   int         `json:"column,omitempty"`
	Variable string      `json:"variable,omitempty"`
	Input    value.Value `json:"input,omitempty"`
	Message  string      `json:"message"`
	Cases    int         `json:"cases,omitempty"`
	Cost     *Cost       `json:"cost,omitempty"`
	SlowOn   value.Value `json:"slow_on,omitempty"`
	Withheld bool        `json:"withheld,omitempty"`
	*Fresh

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

	Mistake   judge.Cause `json:"mistake,omitempty"` // if more is known than the symptom
	Lead      bool        `json:"lead,omitempty"`
	CrashedAt Line        `json:"crashed_at,omitzero"`
	Repair    Repair      `json:"repair,omitzero"`
	*revealReport
}

type answers struct {
	Count int           `json:"count"`
	First []value.Value `json:"first"`
}

// MarshalJSON returns what kata check --json prints.
func (r Result) MarshalJSON() ([]byte, error) { return json.Marshal(r.Report()) }

// Report returns what there is to keep of r, however large its answers are.
func (r Result) Report() Report {
	out := Report{
		Kata: r.Rules.Kata, Verdict: r.Verdict, Message: r.Message(), Cases: r.Cases,
		Cost: r.Cost, Fresh: r.Fresh, Errors: r.Errors, Snags: r.Snags, revealReport: r.revealReport(),
	}
	if r.Cost != nil {
		out.SlowOn = r.Cost.SlowOn
	}
	at := r.At()
	out.Path = r.Position().Filename
	out.File, out.Line, out.Column = at.File, at.Line, at.Col
	if f := r.Failure; r.Verdict == Fail {
		out.Cause, out.Input, out.Withheld = f.Cause, f.Case.Args, r.Withheld()
		out.Show(f.Got, f.Case.Want, f.Printed)
		out.Missing, out.Unexpected, out.Repeated = sample(f.Missing), sample(f.Unexpected), sample(f.Repeated)
		out.Variable, out.Remark, out.Notes = f.Variable, f.Remark, slices.Concat(r.Rules.Notes(f), f.Reasons)
		out.Lead, out.CrashedAt, out.Repair = f.Lead, Line{f.CrashedAt.File, f.CrashedAt.Line}, repairReport(f.Repair)
		if f.Cause.Deep() || f.Repair != nil {
			out.Mistake = f.Cause.Blame(f.Mistake())
		}
	}
	return out
}

// Show sets what a call gave, should have given and printed, as far as they are small.
func (r *Report) Show(got, want value.Value, printed string) {
	r.Got, r.Want, r.Printed = ifSmall(got), ifSmall(want), value.Cut(printed, maxValueBytes)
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
