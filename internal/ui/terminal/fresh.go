package terminal

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge/prose"
)

// fresh tells of the newly drawn inputs, if any were asked for, and how to get the same ones again.
func (st Style) fresh(r *check.Result, asked Request) string {
	fresh := r.Fresh
	switch {
	case fresh == nil:
		return ""
	case fresh.Judged == 0 && r.Verdict == check.Pass:
		return indent(st.paint(yellow, "No fresh inputs: "+fresh.Shortfall+"."))
	case fresh.Judged == 0:
		return indent("No fresh inputs were drawn, as the suite comes first.")
	}
	replay := st.Next("Draw the same again", slices.Concat(
		[]string{"kata", "check", asked.Kata}, asked.Flags,
		[]string{"--fresh", strconv.Itoa(fresh.N), "--seed", strconv.FormatUint(fresh.Seed, 10)})...)
	if r.Verdict != check.Pass {
		return indent(append(st.freshFailure(r, asked), replay)...)
	}
	lines := []string{fmt.Sprintf("%s passed too (seed %d).", prose.Plural(fresh.Judged, "fresh input"), fresh.Seed)}
	if fresh.Shortfall != "" {
		lines = append(lines, st.paint(yellow, fmt.Sprintf("You asked for %d, but %s.", fresh.N, fresh.Shortfall)))
	}
	return indent(append(lines, replay)...)
}

// freshFailure says where the failing input came from.
func (st Style) freshFailure(r *check.Result, asked Request) []string {
	fresh, f := r.Fresh, r.Failure
	lines := []string{fmt.Sprintf("The suite passed; fresh input %d did not (seed %d).", fresh.Judged, fresh.Seed)}
	if fresh.ShrunkFrom != "" {
		lines = append(lines, shorten("Shrunk from "+prose.OneLine(r.Rules.ShowCall(fresh.ShrunkFrom)), textWidth))
	}
	if fresh.CutShort {
		lines = append(lines, "Shrinking ran out of time, so a smaller input may fail too.")
	}
	// A trial is one call in a new process, where no state is left over.
	if f.Case.Args != "" && f.After == nil {
		lines = append(lines, st.Next("Run this input alone", slices.Concat(
			[]string{"kata", "try", asked.Kata}, asked.Flags, []string{"--input", string(f.Case.Args)})...))
	}
	return lines
}
