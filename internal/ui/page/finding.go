package page

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/trace"
)

// A finding is what the page says of a wrong solution. It holds only these words of a failure, and so never its repair.
type finding struct {
	Headline string      `json:"headline"`
	Cause    judge.Cause `json:"cause"`
	Facts    []string    `json:"facts"`
	At       *place      `json:"at,omitzero"` // the line at fault
	Remark   string      `json:"remark,omitzero"`
	Step     *int        `json:"step,omitzero"` // where it first goes wrong
}

type place struct {
	File int `json:"file"`
	Line int `json:"line"`
}

// crashKind is the kind of the step that ends the page of a run that did not return.
const crashKind trace.Kind = "crash"

// addMistake adds all that tells of a mistake, once the nodes are in place.
func (d *data) addMistake(t *trace.Trace, tree *trace.Tree) {
	for _, s := range tree.Steps {
		if s.Kind == trace.Answer || s.Kind == trace.Return {
			d.Events[s.Index].Mark, d.Events[s.Index].Left = s.Mark, s.Left
		}
	}
	if t.Crash != nil && len(d.Events) > 0 {
		crash := event{Kind: crashKind, Why: t.Crash.Summary}
		if at := placeOf(t, t.Crash.At); at != nil {
			crash.File, crash.Line = at.File, at.Line
		}
		if n := len(tree.Open); n > 0 && tree.Open[n-1].Mark == trace.Crashed {
			crash.Node = d.Events[tree.Open[n-1].Index].Node
		}
		d.Events = append(d.Events, crash)
	}
	d.Finding = findingOf(t)
	if d.Finding != nil && t.Failure() != nil && !t.Review.Withheld && len(d.Events) > 0 {
		d.Finding.Step = new(len(d.Events) - 1)
		if s := t.FirstWrong(tree); s != nil {
			d.Finding.Step = &s.Index
		}
	}
}

// addMissing adds the branches that call never took. They show once it has returned.
func (d *data) addMissing(call *trace.Step, id int) {
	end := len(d.Events) - 1
	if id > 0 {
		end = d.Nodes[id-1].End
	}
	for _, answer := range call.Missing {
		if end >= 0 {
			d.Nodes = append(d.Nodes, node{Parent: id, Mark: trace.Missing, At: end, Start: end, End: end, Missing: answer.Brief(maxResult)})
		}
	}
}

func findingOf(t *trace.Trace) *finding {
	here, checked := t.Failure(), t.Review.Finding
	f := cmp.Or(checked, here)
	if f == nil {
		return nil
	}
	found := &finding{Headline: f.Cause.Headline(), Cause: f.Cause, Facts: facts(t, here, checked)}
	if t.Review.Withheld {
		found.Facts = append(found.Facts, "The cause and the line are yours to find.")
		return found
	}
	found.At, found.Remark = placeOf(t, f.At), f.Remark
	if f.Lead && found.At != nil {
		found.Facts = append(found.Facts, "The line is only a lead: the mistake may be elsewhere.")
	}
	return found
}

// facts give the verdict on the traced input and, if that is not what the check failed on, the check's.
func facts(t *trace.Trace, here, checked *judge.Failure) []string {
	lines := []string{}
	switch {
	case t.Crash != nil: // which has a notice of its own
	case here != nil:
		lines = append([]string{"On this input: " + here.Outcome()}, here.Differences()...)
	case t.Review.Right:
		lines = append(lines, "On this input the answer is right.")
	}
	if checked != nil && checked.Case.Args != "" && (here == nil || checked.Case.Args != t.Input) {
		lines = append(lines, fmt.Sprintf("kata check fails on %s: %s", t.Rules.ShowCall(checked.Case.Args), checked.Outcome()))
		lines = append(lines, t.Rules.Notes(checked)...)
	}
	return lines
}

// placeOf returns nil for a place that is not in the traced files.
func placeOf(t *trace.Trace, at judge.Place) *place {
	i := slices.IndexFunc(t.Files, func(f source.File) bool { return f.Name == at.File })
	if i < 0 || at.Line == 0 {
		return nil
	}
	return &place{i, at.Line}
}
