package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/diagnose"
	"github.com/kata/kata/internal/judge"
)

// Limits that keep a failure on one screen.
const (
	textWidth  = reportWidth - 2 // inside the indent
	foldLines  = 3               // of one sentence or row
	noteLines  = 8
	printLines = 3
)

// failure tells what went wrong, where, and what shows it, from the fact to the advice.
func (st Style) failure(r *check.Result, asked Request) string {
	f := r.Failure
	var found diagnose.Finding
	if r.Finding != nil {
		found = *r.Finding
	}
	return paragraphs([]string{
		st.headline(red, "✗", r.Rules.Kata+": "+f.Cause.Headline(), string(f.Cause)),
		indent(st.evidence(r.Rules, f)...),
		indent(st.excerpt(sources{asked.Dir, r.Files}, f.At, found.Remark)...),
		indent(firstPrints(f)...),
		indent(slices.Concat(fewNotes(found.Notes), st.furtherSteps(f, asked))...),
	})
}

// evidence is the judge's, but a board that is filled in place is drawn, as its rows in a line defy comparing.
func (st Style) evidence(rules judge.Rules, f *judge.Failure) []string {
	if rules.Result != "" && rules.Compare == judge.Exact && len(rules.Params) == 1 {
		given, got, want := answerBoard(f.Case.Args.Field(rules.Result)), answerBoard(f.Got), answerBoard(f.Case.Want)
		if given != nil && got != nil && want != nil {
			boards := st.beside(Style{}.beside(titled("given", given), titled("yours", got)), titled("want", want))
			return slices.Concat([]string{rules.Func + "(" + rules.Result + ")"}, boards, foldAll(f.Notes))
		}
	}
	return foldAll(rules.Evidence(f))
}

func (st Style) furtherSteps(f *judge.Failure, asked Request) (lines []string) {
	// A trace is of one call in a fresh process, where no state is left over.
	if f.Case.Args != "" && f.Cause != judge.StaleState {
		lines = append(lines, st.keyOr(asked, "t", "See it happen", asked.trace(f.Case.Args)...))
	}
	return append(lines, st.Next("Read about it", "kata", "explain", string(f.Cause)))
}

// fewNotes drops notes from the middle, since the last one is the conclusion.
func fewNotes(all []string) []string {
	lines := foldAll(all)
	if len(lines) <= noteLines {
		return lines
	}
	last := foldAll(all[len(all)-1:])
	last = last[:min(len(last), foldLines)]
	kept := noteLines - len(last) - 1
	gap := fmt.Sprintf("… (%d more lines)", len(lines)-len(last)-kept)
	return slices.Concat(lines[:kept], []string{gap}, last)
}

func firstPrints(f *judge.Failure) []string {
	lines := f.Prints()
	if len(lines) > 1+printLines+1 { // with the title, and the mark that would take a line's place
		lines = append(lines[:1+printLines], "  …")
	}
	for i, line := range lines {
		lines[i] = cells.Truncate(line, textWidth, "…")
	}
	return lines
}

func foldAll(texts []string) (lines []string) {
	for _, text := range texts {
		for line := range strings.SplitSeq(text, "\n") {
			lines = append(lines, fold(line, textWidth)...)
		}
	}
	return lines
}

// fold fits a line into width columns, and cuts what a few lines cannot hold. It keeps the gaps that align rows.
func fold(line string, width int) (lines []string) {
	text := strings.TrimLeft(judge.Printable(line), " ")
	margin := strings.Repeat(" ", min(len(line)-len(strings.TrimLeft(line, " ")), width/2))
	hang := margin + "  "
	for len(lines) < foldLines-1 {
		room := width - len(margin)
		head, tail := fit(text, room, room, true)
		if at := openValue(head); tail != "" && at > len(head)/2 {
			head, tail = strings.TrimRight(head[:at], " "), text[at:]
		}
		lines = append(lines, margin+head)
		if text, margin = strings.TrimLeft(tail, " "), hang; text == "" {
			return lines
		}
	}
	return append(lines, cells.Truncate(margin+text, width, "…"))
}

// openValue returns where the word starts that opens a list or a set which text ends inside, or else 0.
func openValue(text string) int {
	start, depth := 0, 0
	for i, r := range text {
		switch {
		case r == '[' || r == '{':
			depth++
		case (r == ']' || r == '}') && depth > 0:
			depth--
		case r == ' ' && depth == 0:
			start = i + 1
		}
	}
	if depth == 0 {
		return 0
	}
	return start
}
