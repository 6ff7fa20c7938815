package check

import (
	"fmt"
	"strings"

	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Verdict is the outcome of a check in one word.
type Verdict string

// The verdicts.
const (
	Pass         Verdict = "pass"
	Fail         Verdict = "fail"
	CompileError Verdict = "compile-error"
	NotStarted   Verdict = "not-started"
	Unjudged     Verdict = "unjudged" // there was nothing to judge by, or the tools failed
)

// A Result is all that a check found out. Both the text and the JSON are made from it.
type Result struct {
	Sealed   bool // the kata has no model
	Treeless bool // the solution is known to have no decision tree to trace

	Rules   judge.Rules
	Verdict Verdict
	Cases   int                // in the suite, whether or not all were reached
	Failure *judge.Failure     // for Fail and NotStarted
	Errors  []build.Diagnostic // for CompileError; never empty then
	Files   []source.File      // as the learner wrote them
	Dir     string             // of Files, from the current folder, if the caller has added it
	Cost    *Cost              // for Pass, if the caller has added it
	Snags   []solution.Snag    // for Pass in a workspace: why go test would not compile it
	NoTest  bool               // in a workspace: go test may not compile it, whatever the verdict
	Fresh   *Fresh             // if fresh inputs were asked for

	Mode   help.Mode // which may have left of Failure only its symptom
	Reveal bool      // the learner has asked to see the repair

	// For Fail: what to log, even if it is withheld for now.
	Cause   judge.Cause
	Mistake judge.Mistake
}

// announce gives c.Failed the verdict on r as it stands, in a copy that the diagnosis leaves alone.
func (c Checker) announce(r Result) {
	if c.Failed != nil {
		r.Failure = new(*r.Failure)
		r.Conclude()
		c.Failed(&r)
	}
}

// Conclude derives the verdict from Failure, and takes out of that what Mode withholds.
func (r *Result) Conclude() {
	f := r.Failure
	if f == nil {
		r.Verdict = Pass
		return
	}
	if f.At.Line == 0 && f.Repair != nil {
		f.At = f.Repair.Changes[0].At
	}
	for _, file := range r.Files {
		if file.Name == f.At.File {
			f.At = f.At.In(file.Data)
		}
	}
	if f.Cause == judge.NotStarted {
		r.Verdict = NotStarted
		return
	}
	r.Verdict, r.Cause, r.Mistake = Fail, f.Cause, f.Mistake()
	if r.Withheld() {
		r.Failure = r.Rules.SymptomOnly(*f)
	}
	if !r.Mode.Diagnoses() {
		r.Cause, r.Mistake = r.Failure.Cause, ""
	}
}

// Withheld reports whether a failure shows only its symptom.
func (r Result) Withheld() bool { return !r.Mode.Allows(help.Diagnosis) }

// At returns the place to look at first, or zero if there is none.
func (r Result) At() judge.Place {
	switch r.Verdict {
	case CompileError:
		return judge.Place{File: r.Errors[0].File, Line: r.Errors[0].Line, Col: r.Errors[0].Col}
	case Fail, NotStarted:
		return r.Failure.At
	}
	return judge.Place{}
}

// Message tells the result in one line.
func (r Result) Message() string {
	switch f := r.Failure; r.Verdict {
	case Pass:
		return "passed " + prose.Plural(r.Cases, "case") + r.Fresh.message()
	case Unjudged:
		return "no verdict"
	case CompileError:
		first := r.Errors[0]
		first.Message = r.FirstError()
		return first.String()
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
		if f.Variable != "" {
			headline += " (" + f.Variable + ")"
		}
		return fmt.Sprintf("%s: %s: %s", headline, call, joinLines(f.Outcome()))
	}
}

// FirstError tells a CompileError in one line, without its position.
func (r Result) FirstError() string {
	message := joinLines(r.Errors[0].Message)
	if more := len(r.Errors) - 1; more > 0 {
		message += " (and " + prose.Plural(more, "more error") + ")"
	}
	return message
}

func joinLines(text string) string { return strings.NewReplacer("\n\t", "; ", "\n", " ").Replace(text) }
