package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
)

// Evidence tells of the failing call in a few lines, however large its result.
func (r Rules) Evidence(f *Failure) []string {
	var lines []string
	switch call := r.ShowCall(f.Case.Args); {
	case f.Case.Args == "":
		lines = []string{"before any call: " + f.Summary}
	case len(call)+len(f.Outcome()) <= 72:
		lines = []string{call + "   " + f.Outcome()}
	case f.Due == "":
		lines = []string{call, "  " + f.Summary}
	default:
		lines = []string{call, "  " + f.Summary, "  want " + f.Due}
	}
	lines = slices.Concat(lines, f.Differences(), r.Notes(f))
	return strings.Split(prose.Printable(strings.Join(lines, "\n")), "\n")
}

// Differences has a row each for the unexpected, the repeated and the missing answers.
func (f *Failure) Differences() []string {
	return slices.Concat(listAnswers("unexpected", f.Unexpected), listAnswers("repeated", f.Repeated), listAnswers("missing", f.Missing))
}

func listAnswers(label string, answers []value.Value) []string {
	if len(answers) == 0 {
		return nil
	}
	line := fmt.Sprintf("  %-10s", label)
	for i, answer := range answers {
		text := answer.Brief(120)
		if i > 0 && len(line)+len(text) > 64 {
			return []string{fmt.Sprintf("%s and %d more", line, len(answers)-i)}
		}
		line += " " + text
	}
	return []string{line}
}

// Notes returns those of f, and what other calls have shown about it.
func (r Rules) Notes(f *Failure) []string {
	notes := slices.Clip(f.Notes)
	switch {
	case len(f.After) == 1:
		return append(notes, "This call is right in a fresh process, and wrong after "+r.ShowCall(f.After[0].Args)+".")
	case len(f.After) > 1:
		return append(notes, "This call is right in a fresh process, and wrong after "+prose.Plural(len(f.After), "other call")+".")
	case f.Flaky:
		return append(notes, "The same call is right on other runs: the result depends on chance or timing.")
	}
	return notes
}

// Prints returns the first lines that the solution printed, made safe for a terminal.
func (f *Failure) Prints() []string {
	const maxLines, maxWidth = 6, 100
	if f.Printed == "" {
		return nil
	}
	lines := []string{"It printed:"}
	for line := range strings.Lines(f.Printed) {
		if len(lines) > maxLines {
			return append(lines, "  …")
		}
		lines = append(lines, "  "+value.Cut(prose.Printable(strings.TrimRight(line, "\r\n")), maxWidth))
	}
	return lines
}
