package terminal

import (
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/grade"
)

// byteOrderMark makes Excel read a CSV file as UTF-8.
const byteOrderMark = "\ufeff"

// Gradebook is CSV for a spreadsheet: a row for each student, a column for each kata, and a total.
func Gradebook(book grade.Book) string {
	header := []string{"student"}
	for _, rows := range book {
		header = append(header, nameCell(rows[0].Kata))
	}
	table := [][]string{append(header, "total")}
	for _, rec := range book.Records() {
		cells := []string{nameCell(rec.Student())}
		for _, r := range rec {
			cells = append(cells, scoreCell(r.Score, r.Verdict != check.Unjudged))
		}
		table = append(table, append(cells, scoreCell(rec.Total())))
	}
	return byteOrderMark + csvText(table)
}

// IsGradebook reports whether a file starts as Gradebook's do, also once a spreadsheet has saved it.
func IsGradebook(text []byte) bool { return gradebookHeader.Match(text) }

var gradebookHeader = regexp.MustCompile(`\A` + byteOrderMark + `?"?student"?[,;].*[,;]"?total"?\r?\n`)

// scoreCell keeps a failure of the tools from reading as a student's zero.
func scoreCell(score int, final bool) string {
	if !final {
		return string(check.Unjudged)
	}
	return strconv.Itoa(score)
}

// valueLike matches what a spreadsheet would turn into a number, a date, a truth value or an error.
var valueLike = regexp.MustCompile(`(?i)^\s*([(.$€£¥]*\p{Nd}|#|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ .]*\d[-/ ,\d]*$)`)

// nameCell is textCell for a name, which must also keep its leading zeros.
func nameCell(name string) string {
	if valueLike.MatchString(name) {
		name = "'" + name
	}
	return textCell(name)
}

func csvText(records [][]string) string {
	var b strings.Builder
	csv.NewWriter(&b).WriteAll(records) // a Builder cannot fail
	return b.String()
}
