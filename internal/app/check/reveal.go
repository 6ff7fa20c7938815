package check

import (
	"bytes"
	"slices"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// Revealed reports whether r shows the change that mends the solution.
func (r Result) Revealed() bool { return r.Reveal && r.Verdict == Fail && r.Failure.Repair != nil }

// Diff returns the repair as a unified diff, or "" unless it is Revealed.
func (r Result) Diff() (text string) {
	if !r.Revealed() {
		return ""
	}
	for _, mended := range r.Failure.Repair.Files {
		i := slices.IndexFunc(r.Files, func(f source.File) bool { return f.Name == mended.Name })
		whole := diff.Diff(mended.Name, r.Files[i].Data, mended.Name+" (repaired)", mended.Data)
		_, hunks, _ := bytes.Cut(whole, []byte("\n")) // the first line only names the files once more
		text += string(hunks)
	}
	return text
}

// revealReport holds the keys that Reveal adds to the JSON.
type revealReport struct {
	Revealed bool   `json:"revealed"`
	Diff     string `json:"diff,omitempty"`
	Repaired string `json:"repaired,omitempty"` // the file that Line is in, if no other has to change
}

func (r Result) revealReport() *revealReport {
	if !r.Reveal {
		return nil
	}
	out := &revealReport{Revealed: r.Revealed(), Diff: r.Diff()}
	if f := r.Failure; out.Revealed && len(f.Repair.Files) == 1 && f.Repair.Files[0].Name == f.At.File {
		out.Repaired = string(f.Repair.Files[0].Data)
	}
	return out
}

// A Line is a place as JSON has it.
type Line struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// A Repair tells of a judge.Repair, all but the change itself.
type Repair struct {
	Mistake judge.Mistake   `json:"mistake"`
	At      []Line          `json:"at"`
	Mends   []judge.Mistake `json:"mends,omitempty"`
	Others  []Line          `json:"others,omitempty"`
	Cases   int             `json:"cases"`
}

func repairReport(r *judge.Repair) Repair {
	if r == nil {
		return Repair{}
	}
	report := Repair{Mistake: r.Mistake, Others: lines(r.Alternatives()...), Cases: r.Cases}
	for _, c := range r.Changes {
		report.At, report.Mends = append(report.At, lines(c.At)...), append(report.Mends, c.Mends)
	}
	return report
}

func lines(places ...judge.Place) (all []Line) {
	for _, p := range places {
		all = append(all, Line{p.File, p.Line})
	}
	return all
}
