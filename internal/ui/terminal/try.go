package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/try"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
)

const (
	answerRows  = 10 // of a list of answers
	answerWidth = reportWidth - 4
	answerGap   = 4 // between the two columns
)

// Trial shows the solution's answer beside the model's, and ends with how to trace that input, if it can be.
func (st Style) Trial(t *try.Trial, asked Request) string {
	code := sources{asked.Dir, t.Files}
	if t.Verdict == check.CompileError {
		again := slices.Concat([]string{"kata", "try", asked.Kata}, asked.Flags, []string{"--input", string(t.Input)})
		return paragraphs([]string{
			st.headline(red, "✗", t.Rules.Kata+": the solution does not compile", string(t.Verdict)),
			indent(st.compileErrors(code, t.Errors)...),
			indent(st.Next("Mend it, then run", again...)),
		})
	}
	if t.Alone() {
		return st.trialAlone(t)
	}
	blocks := []string{
		st.trialHeadline(t),
		indent(triedCall(t.Rules, t.Input)...),
		indent(st.outsideLimits(t)...),
		indent(st.trialAnswers(t)...),
	}
	var next string
	if !t.Treeless {
		next = indent(st.Next("See the search", asked.trace(t.Input)...))
	}
	switch f := t.Failure; {
	case t.Verdict == check.NotStarted:
		blocks = append(blocks, indent(st.excerpt(code, f.At, "the next hole: "+f.Summary)...))
		next = indent(st.Next("See the model's search", "kata", "trace", asked.Kata, "--model", "--input", string(t.Input)))
		if t.Sealed {
			next = indent(st.Next("If you are stuck", "kata", "hint", asked.Kata))
		}
	case t.Verdict == check.Unjudged && t.Sealed && f != nil:
		blocks = append(blocks, indent("Yours gave no answer: "+shorten(prose.OneLine(f.Summary), 2*listedWidth)))
	case t.Verdict == check.Pass && t.Want == "": // it has matched a digest
	case t.Verdict == check.Unjudged && f != nil:
		blocks = append(blocks, indent("Yours gave none either: "+shorten(prose.OneLine(f.Summary), 2*listedWidth)))
	case f != nil:
		blocks = append(blocks, indent(findings(t.Rules, f)...), indent(st.excerpt(code, f.At, "")...))
	case t.Verdict == check.Pass && t.Got != t.Want && t.Rules.Compare == judge.AnyValid:
		blocks = append(blocks, indent("They differ, but any valid answer will do."))
	case t.Verdict == check.Pass && t.Rules.Compare.Canonical(t.Got) != t.Rules.Compare.Canonical(t.Want) && t.Rules.Tolerance > 0:
		blocks = append(blocks, indent("Their numbers differ by no more than this kata allows."))
	case t.Verdict == check.Pass && t.Got != t.Want:
		blocks = append(blocks, indent("They differ only in order, which is free here."))
	}
	return paragraphs(append(blocks, st.trialCost(t), indent(allPrints(t)...), next))
}

func (st Style) trialAnswers(t *try.Trial) []string {
	yours, answerer := answerColumn("yours", t.Rules, t.Got), "model"
	switch {
	case t.Sealed && t.Want == "":
		return yours
	case t.Sealed:
		answerer = "expected"
	case t.ByReference:
		answerer = "reference"
	}
	return st.beside(yours, answerColumn(answerer, t.Rules, t.Want))
}

func allPrints(t *try.Trial) []string {
	if t.Printed == "" {
		return nil
	}
	lines := []string{"It printed:"}
	for line := range strings.Lines(t.Printed) {
		lines = append(lines, "  "+strings.TrimSuffix(line, "\n"))
	}
	if t.PrintedCut {
		lines = append(lines, fmt.Sprintf("The prints are cut here, after %d kB. Try a smaller input, or print less.", try.MaxPrinted/1000))
	}
	return lines
}

func (st Style) trialHeadline(t *try.Trial) string {
	switch kata := t.Rules.Kata + ": "; {
	case t.Verdict == check.Pass:
		return st.headline(green, "✓", kata+t.Message(), "")
	case t.Verdict == check.Unjudged && t.Sealed:
		return st.headline(yellow, "○", kata+t.NoAnswer, string(t.Verdict))
	case t.Verdict == check.Unjudged:
		return st.headline(yellow, "○", kata+"the model gives no answer", string(t.Verdict))
	case t.Verdict == check.NotStarted:
		return st.headline(yellow, "○", kata+"not started", string(t.Verdict))
	case t.Outside != "":
		return st.headline(yellow, "✗", kata+"yours and the model differ", string(t.Failure.Cause))
	default:
		return st.headline(red, "✗", kata+t.Failure.Cause.Headline(), string(t.Failure.Cause))
	}
}

func (st Style) outsideLimits(t *try.Trial) []string {
	if t.Outside == "" {
		return nil
	}
	return []string{
		st.paint(yellow, "This input is outside the kata's limits:") + " " + value.Cut(prose.OneLine(t.Outside), 200) + ".",
		"A solution need not handle it.",
	}
}

// triedCall writes the call. If it is too long for a line, its boards are drawn below it.
func triedCall(rules judge.Rules, input value.Value) []string {
	if call := rules.ShowCall(input); columns(call) <= answerWidth {
		return printable([]string{call})
	}
	var args, boards []string
	for i, arg := range rules.Arguments(input) {
		if rows := answerBoard(arg); rows != nil {
			args = append(args, rules.Params[i])
			boards = append(boards, titled(rules.Params[i], rows)...)
		} else {
			args = append(args, arg.Brief(answerWidth))
		}
	}
	return append(printable([]string{rules.Func + "(" + strings.Join(args, ", ") + ")"}), boards...)
}

// findings is the judge's evidence, less the call and the answers, which are already shown.
func findings(rules judge.Rules, f *judge.Failure) []string {
	if f.Got != "" && rules.Goal != judge.All {
		return printable(slices.Clone(f.Notes))
	}
	return printable(slices.Concat([]string{f.Outcome()}, f.Differences(), f.Notes))
}

// answerColumn is a title and a few lines, however large the result is.
func answerColumn(title string, rules judge.Rules, result value.Value) []string {
	switch {
	case result == "":
		return titled(title, []string{"(no result)"})
	case rules.Goal == judge.All:
		answers := result.Items()
		return titled(title+": "+prose.Plural(len(answers), "answer"), firstAnswers(answers))
	}
	if rows := answerBoard(result); rows != nil {
		return titled(title, rows)
	}
	return titled(title, []string{result.Brief(2 * answerWidth)})
}

// firstAnswers draws boards only if all the answers are boards of one height: some lists of words are square by chance.
func firstAnswers(answers []value.Value) (lines []string) {
	boards := !slices.ContainsFunc(answers[:min(len(answers), 100)], func(answer value.Value) bool {
		rows := answer.Items()
		return answerBoard(answer) == nil || len(rows) != len(answers[0].Items()) || rows[0].IsString() && len(rows[0].Text()) != len(rows)
	})
	for i, answer := range answers {
		rows := []string{answer.Brief(2 * answerWidth)}
		if boards {
			if rows = answerBoard(answer); i > 0 {
				rows = slices.Insert(rows, 0, "")
			}
		}
		if i > 0 && len(lines)+len(rows) > answerRows {
			return append(lines, fmt.Sprintf("and %d more", len(answers)-i))
		}
		lines = append(lines, rows...)
	}
	return lines
}

// answerBoard draws a rectangle of letters or numbers. It returns nil for any other value, and for a huge one.
func answerBoard(v value.Value) (lines []string) {
	const longestSide = 16
	if !v.IsList() {
		return nil
	}
	var grid [][]string
	width := 0
	for _, row := range v.Items() {
		squares := rowSquares(row)
		if grid = append(grid, squares); len(squares) < 2 || len(squares) != len(grid[0]) || max(len(grid), len(squares)) > longestSide {
			return nil
		}
		for _, square := range squares {
			width = max(width, columns(square))
		}
	}
	if len(grid) < 2 {
		return nil
	}
	for _, squares := range grid {
		for i, square := range squares {
			squares[i] = padLeft(square, width)
		}
		lines = append(lines, strings.Join(squares, " "))
	}
	return lines
}

func rowSquares(row value.Value) (squares []string) {
	if row.IsString() {
		for _, letter := range row.Text() {
			square := string(letter)
			if !strconv.IsPrint(letter) { // as byte(9) is, where '9' was meant
				square = strings.Trim(strconv.QuoteRune(letter), "'")
			}
			squares = append(squares, square)
		}
	}
	if row.IsList() {
		for _, item := range row.Items() {
			squares = append(squares, item.Brief(answerWidth))
		}
	}
	return squares
}

func titled(title string, body []string) []string {
	lines := []string{title}
	for _, line := range body {
		lines = append(lines, "  "+shorten(prose.Printable(line), answerWidth))
	}
	return lines
}

// beside sets two titled columns side by side or, if they are too wide, one above the other.
func (st Style) beside(left, right []string) (lines []string) {
	widest := func(column []string) (width int) {
		for _, line := range column {
			width = max(width, columns(line))
		}
		return width
	}
	margin := widest(left) + answerGap
	if margin+widest(right) > st.room(answerWidth) {
		left[0], right[0] = st.paint(bold, left[0]), st.paint(bold, right[0])
		return slices.Concat(left, right)
	}
	lines = make([]string, max(len(left), len(right)))
	copy(lines, left)
	for i, line := range right {
		lines[i] = padRight(lines[i], margin) + line
	}
	lines[0] = st.paint(bold, lines[0])
	return lines
}
