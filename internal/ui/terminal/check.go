package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
)

const (
	reportWidth = 78
	// errorLines keeps a report on one screen. Later errors mostly follow from the first.
	errorLines = 12
	// longInput is the most bytes of an input that a suggested command spells out, if it can do without.
	longInput = 120
	// hugeInput is where a command that cannot do without its input is no longer worth offering.
	hugeInput = 500
)

// A Request is how the learner asked for a check, so that the report can answer in the same terms.
type Request struct {
	Kata  string   // as it was typed
	Dir   string   // the folder of the solution's files
	Files []string // as given with --file
	Flags []string // that give the same check again

	Questioned *spec.Spec // whose follow-up questions a pass puts, if any

	Watching bool           // a save checks again, and keys stand for commands
	Outcome  *coach.Outcome // of a pass that the log has
	Hinted   bool           // the log has the revealed repair as a hint
}

// Asked returns the Request that sub stands for, once it has been found to be about s.
func Asked(s app.Subject, sub app.Submission) Request {
	asked := Request{Kata: s.Name, Dir: s.Dir, Files: sub.Files}
	if s.AskNext {
		asked.Questioned = s.Spec
	}
	for _, file := range sub.Files {
		asked.Flags = append(asked.Flags, "--file", file)
	}
	if sub.Limit != 0 && sub.Limit != judge.DefaultLimit {
		asked.Flags = append(asked.Flags, "--timeout", sub.Limit.String())
	}
	return asked
}

// keyOr is Next, but in a watch it names the key that does the same.
func (st Style) keyOr(asked Request, key, purpose string, command ...string) string {
	if asked.Watching {
		return purpose + ": press " + st.paint(cyan, key) + "\n"
	}
	return st.Next(purpose, command...)
}

// again says how to have the same check once more, after the work that is due.
func (st Style) again(asked Request, work string) string {
	if asked.Watching {
		return work + ", then save.\n"
	}
	return st.Next(work+", then run", append([]string{"kata", "check", asked.Kata}, asked.Flags...)...)
}

// trace returns the command that draws the solution's search on input.
func (asked Request) trace(input value.Value) []string { return asked.onInput("trace", input) }

// traceFailure is trace for the failure of r. It leaves out a long input
// from the suite, since a trace finds the smallest failing case by itself.
func (asked Request) traceFailure(r *check.Result) []string {
	input := r.Failure.Case.Args
	if len(input) > longInput && (r.Fresh == nil || r.Fresh.Judged == 0) {
		return asked.command("trace")
	}
	return asked.trace(input)
}

// onInput returns a command that runs the same solution on one input.
func (asked Request) onInput(command string, input value.Value) []string {
	return append(asked.command(command), "--input", string(input))
}

// command returns a command about the same solution.
func (asked Request) command(command string) []string {
	words := []string{"kata", command, asked.Kata}
	for _, file := range asked.Files {
		words = append(words, "--file", file)
	}
	return words
}

// Check reports a verdict and ends with what to type next.
func (st Style) Check(r *check.Result, asked Request) string {
	var blocks []string
	code := sources{asked.Dir, r.Files}
	next := st.again(asked, "Mend it")
	switch kata := r.Rules.Kata; r.Verdict {
	case check.Pass:
		blocks = []string{st.headline(green, "✓", kata+": "+prose.Plural(r.Cases, "case")+" passed", ""), st.fresh(r, asked), st.cost(r, asked), st.snags(r, asked)}
		return paragraphs(append(blocks, st.Revealed(r, asked), st.questionsAfterPass(asked), st.afterPass(r, asked)))
	case check.NotStarted:
		blocks = []string{
			st.headline(yellow, "○", kata+": not started", string(r.Verdict)),
			indent(st.excerpt(code, r.Failure.At, "the next hole: "+r.Failure.Summary)...),
			st.fresh(r, asked),
		}
		next = st.again(asked, "Fill it in")
	case check.CompileError:
		blocks = []string{
			st.headline(red, "✗", kata+": the solution does not compile", string(r.Verdict)),
			indent(st.compileErrors(code, r.Errors)...),
		}
	default:
		return paragraphs([]string{st.Verdict(r), st.explanation(r, asked)})
	}
	return paragraphs(append(blocks, st.Revealed(r, asked), indent(next)))
}

func (st Style) questionsAfterPass(asked Request) string {
	return indent(st.askNext(asked.Questioned, asked.Kata, "For the answers")...)
}

func (st Style) afterPass(r *check.Result, asked Request) string {
	compare := st.Next("Compare with kata's own", "kata", "solution", asked.Kata)
	switch {
	case r.Mode == help.Interview:
		return indent(st.keyOr(asked, "n", "Go on with the interview", "kata", "interview"))
	case asked.Outcome == nil && r.Sealed:
		return ""
	case asked.Outcome == nil:
		return indent(compare)
	}
	steps := []string{compare, st.keyOr(asked, "n", "Go on", "kata", "next")}
	if asked.Outcome.Attempt.Looked || r.Sealed {
		steps = steps[1:]
	}
	return paragraphs([]string{indent(outcome(asked.Outcome)...), indent(steps...)})
}

// withheld stands in for the explanation of a failure whose cause and line are withheld.
func (st Style) withheld(r *check.Result, asked Request) string {
	f, steps := r.Failure, []string{"An interview shows only the symptom.", st.again(asked, "Mend it")}
	if r.Mode == help.Drill {
		steps = []string{"The debug level shows only the symptom: the bug is yours to find."}
		if f.Case.Args != "" && !r.Treeless { // the tree of one call need not show the bug, and to say so would tell which it is
			steps = append(steps, st.keyOr(asked, "t", "See its tree", asked.traceFailure(r)...))
		}
		steps = append(steps, st.debugStep(r, asked)...)
		steps = append(steps, st.keyOr(asked, "h", "For the cause, then the line", "kata", "hint", asked.Kata))
	}
	return paragraphs([]string{indent(firstPrints(f)...), indent(steps...)})
}

// paragraphs puts a blank line between the blocks that are not empty.
func paragraphs(blocks []string) string {
	return strings.Join(slices.DeleteFunc(blocks, func(block string) bool { return block == "" }), "\n")
}

// headline puts the stable code of a verdict at the right margin, out of the sentence's way.
func (st Style) headline(i ink, mark, text, code string) string {
	line := st.paint(i, mark) + " " + st.paint(bold, text)
	if code != "" {
		gap := reportWidth - columns(mark+" "+text+code)
		line += strings.Repeat(" ", max(gap, 2)) + st.paint(faint, code)
	}
	return line + "\n"
}

// compileErrors keeps the compiler's file:line:column form, which editors and terminals link.
func (st Style) compileErrors(code sources, errs []build.Diagnostic) (lines []string) {
	for i, e := range errs {
		if len(lines) >= errorLines {
			return append(lines, fmt.Sprintf("and %d more", len(errs)-i))
		}
		message := printable(strings.Split(strings.ReplaceAll(e.Message, "\t", "  "), "\n"))
		if e.File != "" {
			message[0] = st.paint(bold, code.position(e.File, e.Line, e.Col)+":") + " " + message[0]
		}
		lines = append(lines, message...)
		lines = append(lines, st.listing(code, judge.Place{File: e.File, Line: e.Line}, 0)...)
	}
	return lines
}

// printable tames lines that may quote the solution's own text.
func printable(lines []string) []string {
	const widest = 300
	for i, line := range lines {
		lines[i] = shorten(prose.Printable(line), widest)
	}
	return lines
}
