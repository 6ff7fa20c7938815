package terminal

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/grade"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
)

const (
	gradeInputWidth   = 32
	gradeMessageWidth = 160
	// cellBytes is under what a spreadsheet holds in one cell.
	cellBytes = 32_000
)

// GradeStep is one line of progress.
func GradeStep(s grade.Step) string {
	line := fmt.Sprintf("%*d/%d %s: %s", len(strconv.Itoa(s.Total)), s.N, s.Total, gradedPath(cmp.Or(s.Row.File, s.Row.Student)), s.Row.Verdict)
	if s.Alone {
		line += " (judged again alone, as it ran out of time)"
	}
	return line + "\n"
}

// GradeTables has the table and the summary of each kata, under its id if there are several.
func (st Style) GradeTables(book grade.Book) string {
	return st.byKata(book, func(rows []grade.Row) string { return st.Grades(rows) + "\n" + st.GradeSummary(rows) })
}

// GradeSummaries is GradeTables without the tables.
func (st Style) GradeSummaries(book grade.Book) string { return st.byKata(book, st.GradeSummary) }

func (st Style) byKata(book grade.Book, text func([]grade.Row) string) string {
	var blocks []string
	for _, rows := range book {
		if len(book) > 1 {
			blocks = append(blocks, st.paint(bold, rows[0].Kata)+"\n")
		}
		blocks = append(blocks, text(rows))
	}
	return paragraphs(blocks)
}

// Grades is a table with a line for each row. A window that is too narrow for it gets the marks first, and what fits of the rest.
func (st Style) Grades(rows []grade.Row) string {
	table := [][]string{{"FILE", "VERDICT", "CAUSE", "LINE", "INPUT", "MESSAGE", "STUDENT", "SCORE"}}
	narrow := [][]string{{"STUDENT", "SCORE", "VERDICT", "CAUSE", "LINE", "MESSAGE"}}
	for _, r := range rows {
		line := gradedLine(r)
		if line != "" && !strings.HasSuffix(r.File, r.Source) {
			line = prose.OneLine(r.Source) + ":" + line
		}
		colour := red
		if r.Verdict == check.Pass {
			colour = green
		}
		student, score, verdict := prose.OneLine(r.Student), strconv.Itoa(r.Score), st.paint(colour, string(r.Verdict))
		input, message := shorten(prose.OneLine(string(r.Input)), gradeInputWidth), shorten(prose.OneLine(r.Message), gradeMessageWidth)
		table = append(table, []string{gradedPath(r.File), verdict, string(r.Cause), line, input, message, student, score})
		narrow = append(narrow, []string{student, score, verdict, string(r.Cause), line, message})
	}
	if whole := st.table(table); st.clip(whole) == whole {
		return whole
	}
	return st.clip(st.table(narrow))
}

// gradedPath quotes a path that would not show as it is.
func gradedPath(path string) string {
	if strings.ContainsFunc(path, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		return strconv.QuoteToGraphic(path)
	}
	return path
}

func gradedLine(r grade.Row) string {
	if r.Line == 0 {
		return ""
	}
	return strconv.Itoa(r.Line)
}

// GradeSummary counts the verdicts and lists the class's mistakes, the commonest first.
func (st Style) GradeSummary(rows []grade.Row) string {
	passed, others := 0, ""
	for _, v := range grade.Verdicts(rows) {
		if v.Of == check.Pass {
			passed = v.N
		} else {
			others += fmt.Sprintf(", %d %s", v.N, v.Of)
		}
	}
	headline := st.paint(bold, fmt.Sprintf("%s: %d pass%s.", prose.Plural(len(rows), "submission"), passed, others)) + "\n"
	mistakes := grade.Mistakes(rows)
	if mistakes == nil {
		return headline
	}
	var table [][]string
	for _, m := range mistakes {
		table = append(table, []string{fmt.Sprintf("%*d", len(strconv.Itoa(mistakes[0].N)), m.N), string(m.Of), m.Of.Meaning()})
	}
	return paragraphs([]string{headline, st.paint(bold, "Commonest mistakes") + "\n" + indent(align(table)...),
		st.Next("To go through the first in class", "kata", "explain", string(mistakes[0].Of))})
}

// GradesCSV writes a header and a record for each row. With several katas, a last column tells them apart.
func GradesCSV(book grade.Book) string {
	header := []string{"file", "verdict", "cause", "line", "input", "message", "source", "mistake", "student", "score"}
	if len(book) > 1 {
		header = append(header, "kata")
	}
	records := [][]string{header}
	for _, r := range slices.Concat(book...) {
		record := []string{r.File, string(r.Verdict), string(r.Cause), gradedLine(r), string(r.Input), prose.OneLine(r.Message),
			r.Source, string(r.Mistake), r.Student, strconv.Itoa(r.Score), r.Kata}
		for i, cell := range record {
			record[i] = textCell(cell)
		}
		records = append(records, record[:len(header)])
	}
	return csvText(records)
}

// formulaStart allows for spreadsheets that trim a cell first, or read full-width signs as plain ones.
var formulaStart = regexp.MustCompile(`^([\t\r\n]|[\s\pZ]*[-=+@－＝＋＠])`)

// textCell keeps a spreadsheet from taking cell for a formula.
func textCell(cell string) string {
	if formulaStart.MatchString(cell) {
		cell = "'" + cell
	}
	return value.Cut(cell, cellBytes)
}
