package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
)

// Limits that keep a failure on one screen.
const (
	textWidth  = reportWidth - 2 // inside the indent
	foldLines  = 3               // of one sentence or row
	noteLines  = 8
	printLines = 3
)

// Verdict opens the report of a failure with what went wrong, which needs no diagnosis.
func (st Style) Verdict(r *check.Result) string {
	f := r.Failure
	return paragraphs([]string{
		st.headline(red, "✗", r.Rules.Kata+": "+f.Cause.Headline(), string(f.Cause)),
		indent(st.evidence(r.Rules, f)...),
	})
}

// AfterVerdict is the rest of the report on r, once the Verdict on bare has been shown.
func (st Style) AfterVerdict(bare, r *check.Result, asked Request) string {
	why := ""
	if cause := r.Failure.Cause; cause != bare.Failure.Cause {
		why = st.headline(red, " ", "Why: "+cause.Headline(), string(cause))
	}
	return "\n" + paragraphs([]string{why, st.explanation(r, asked)})
}

// explanation tells where a failure comes from and what shows it, from the fact to the advice.
func (st Style) explanation(r *check.Result, asked Request) string {
	if r.Withheld() {
		return paragraphs([]string{st.withheld(r, asked), st.fresh(r, asked)})
	}
	f, code := r.Failure, sources{asked.Dir, r.Files}
	facts, steps := slices.Concat(fewNotes(f.Reasons), foldAll(proof(code, f))), st.furtherSteps(r, asked)
	advice := []string{indent(slices.Concat(facts, steps)...)}
	if r.Reveal {
		advice = []string{indent(facts...), st.Revealed(r, asked), indent(steps...)}
	}
	return paragraphs(slices.Concat([]string{indent(st.guiltyLine(code, f)...), indent(firstPrints(f)...)}, advice, []string{st.fresh(r, asked)}))
}

// evidence is the judge's, but a board that is filled in place is drawn, as its rows in a line defy comparing.
func (st Style) evidence(rules judge.Rules, f *judge.Failure) []string {
	if rules.Result != "" && rules.Compare == judge.Exact && len(rules.Params) == 1 {
		given, got, want := answerBoard(f.Case.Args.Field(rules.Result)), answerBoard(f.Got), answerBoard(f.Case.Want)
		if given != nil && got != nil && want != nil {
			boards := st.beside(titled("given", given), Style{window: st.window}.beside(titled("yours", got), titled("want", want)))
			return slices.Concat([]string{rules.Func + "(" + rules.Result + ")"}, boards, foldAll(rules.Notes(f)))
		}
	}
	return foldAll(rules.Evidence(f))
}

func (st Style) furtherSteps(r *check.Result, asked Request) (lines []string) {
	f := r.Failure
	// A trace is of one call in a fresh process, where no state is left over.
	if f.Case.Args != "" && f.After == nil {
		switch {
		case r.Treeless:
		case f.Wasteful != "":
			lines = append(lines, st.Next("See it on the small input", asked.trace(f.Wasteful)...))
		default:
			lines = append(lines, st.keyOr(asked, "t", "See it happen", asked.traceFailure(r)...))
		}
		if f.Printed != "" && len(f.Case.Args) <= hugeInput {
			lines = append(lines, st.Next("See its prints", asked.onInput("try", f.Case.Args)...))
		}
	}
	lines = append(lines, st.debugStep(r, asked)...)
	if f.Repair != nil && !r.Reveal {
		lines = append(lines, st.keyOr(asked, "v", "See the change, as a hint", asked.reveal(r)...))
	}
	if f.Repair == nil || f.Cause.Deep() {
		return append(lines, st.Next("Read about it", "kata", "explain", string(f.Cause)))
	}
	return append(lines, st.Next("Read about the mistake", "kata", "explain", string(f.Repair.Mistake)), st.Next("Read about the symptom", "kata", "explain", string(f.Cause)))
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
		lines[i] = shorten(line, textWidth)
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
	text := strings.TrimLeft(prose.Printable(line), " ")
	margin := strings.Repeat(" ", min(len(line)-len(strings.TrimLeft(line, " ")), width/2))
	hang := margin + "  "
	for len(lines) < foldLines-1 {
		head, tail := firstLine(text, width-len(margin))
		if at := openValue(head); tail != "" && at > len(head)/2 {
			head, tail = strings.TrimRight(head[:at], " "), text[at:]
		}
		lines = append(lines, margin+head)
		if text, margin = strings.TrimLeft(tail, " "), hang; text == "" {
			return lines
		}
	}
	return append(lines, shorten(margin+text, width))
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
