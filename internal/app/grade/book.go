package grade

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/kata/kata/internal/app/check"
)

// A Book holds a class's results: for each kata a row for each student, always in the same order.
type Book [][]Row

// A Record is one student's rows, one for each kata.
type Record []Row

// Records returns the book by student.
func (b Book) Records() []Record {
	records := make([]Record, len(b[0]))
	for _, rows := range b {
		for i, r := range rows {
			records[i] = append(records[i], r)
		}
	}
	return records
}

// Student returns the name on the record.
func (rec Record) Student() string { return rec[0].Student }

// Total adds up the scores. It is not final if the tools failed on a row.
func (rec Record) Total() (total int, final bool) {
	final = true
	for _, r := range rec {
		total, final = total+r.Score, final && r.Verdict != check.Unjudged
	}
	return total, final
}

// WriteFeedback writes a file for each student into dir.
func (b Book) WriteFeedback(dir string, text func(Record) string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	taken := map[string]bool{}
	for _, rec := range b.Records() {
		stem := fileStem(rec.Student())
		name := stem
		for n := 2; taken[strings.ToLower(name)]; n++ { // as some file systems ignore case
			name = fmt.Sprintf("%s-%d", stem, n)
		}
		taken[strings.ToLower(name)] = true
		if err := os.WriteFile(filepath.Join(dir, name+".txt"), []byte(text(rec)), 0o666); err != nil {
			return err
		}
	}
	return nil
}

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)\d)$`)

// fileStem keeps the letters and digits of a name, in a form that every system allows.
func fileStem(student string) string {
	const longest = 50 // characters, of up to four bytes each
	words := strings.FieldsFunc(norm.NFC.String(student), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) })
	stem := fmt.Sprintf("%.*s", longest, strings.Join(words, "-"))
	if stem == "" || windowsDevice.MatchString(stem) {
		return "student" + stem
	}
	return stem
}
