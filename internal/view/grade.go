package view

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/grade"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/value"
)

const (
	gradeInputWidth   = 32
	gradeMessageWidth = 160
	// cellBytes is under what a spreadsheet holds in one cell.
	cellBytes = 32_000
)

// GradeStep is one line of progress.
func GradeStep(s grade.Step) string {
	line := fmt.Sprintf("%*d/%d %s: %s", len(strconv.Itoa(s.Total)), s.N, s.Total, gradedPath(s.Row.File), s.Row.Verdict)
	if s.Alone {
		line += " (judged again alone, as it ran out of time)"
	}
	return line + "\n"
}

// Grades is a table with a line for each row.
func (st Style) Grades(rows []grade.Row) string {
	table := [][]string{{"FILE", "VERDICT", "CAUSE", "LINE", "INPUT", "MESSAGE"}}
	for _, r := range rows {
		line := gradedLine(r)
		if line != "" && !strings.HasSuffix(r.File, r.Source) {
			line = judge.OneLine(r.Source) + ":" + line
		}
		colour := red
		if r.Verdict == check.Pass {
			colour = green
		}
		table = append(table, []string{gradedPath(r.File), st.paint(colour, string(r.Verdict)), string(r.Cause), line,
			cells.Truncate(judge.OneLine(string(r.Input)), gradeInputWidth, "…"), cells.Truncate(judge.OneLine(r.Message), gradeMessageWidth, "…")})
	}
	return st.table(table)
}

// gradedPath quotes a path that would not show as it is.
func gradedPath(path string) string {
	if path == "" || strings.ContainsFunc(path, func(r rune) bool { return !strconv.IsGraphic(r) }) {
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
	headline := st.paint(bold, fmt.Sprintf("%s: %d pass%s.", judge.Plural(len(rows), "submission"), passed, others)) + "\n"
	mistakes := grade.Mistakes(rows)
	if mistakes == nil {
		return headline
	}
	var table [][]string
	for _, m := range mistakes {
		table = append(table, []string{fmt.Sprintf("%*d", len(strconv.Itoa(mistakes[0].N)), m.N), string(m.Of), m.Of.Headline()})
	}
	return paragraphs([]string{headline, st.paint(bold, "Commonest mistakes") + "\n" + indent(align(table)...),
		st.Next("To go through the first in class", "kata", "explain", string(mistakes[0].Of))})
}

// GradesCSV writes a header and a record for each row.
func GradesCSV(rows []grade.Row) string {
	records := [][]string{{"file", "verdict", "cause", "line", "input", "message", "source"}}
	for _, r := range rows {
		record := []string{r.File, string(r.Verdict), string(r.Cause), gradedLine(r), string(r.Input), judge.OneLine(r.Message), r.Source}
		for i, cell := range record {
			record[i] = textCell(cell)
		}
		records = append(records, record)
	}
	var b strings.Builder
	csv.NewWriter(&b).WriteAll(records) // a Builder cannot fail
	return b.String()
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
