package class

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const maxRosterBytes = 16 << 20

// The headings of a roster's columns, folded.
var (
	nameHeadings  = []string{"fullname", "studentname", "name", "student", "姓名", "全名", "学生姓名", "学生"}
	firstHeadings = []string{"firstname", "givenname", "名", "名字"}
	lastHeadings  = []string{"lastname", "surname", "familyname", "姓", "姓氏"}
	idHeadings    = []string{"identifier", "id"}
)

// notPeople are the rows that Canvas adds to a gradebook, folded.
var notPeople = []string{"", "pointspossible", "studenttest", "teststudent"}

// A person is a row of a roster.
type person struct {
	name, id string
	cells    []string // folded; one may be the login or the number that a folder is named by
	spelt    []string // the name, folded, beginning at each of its words
}

func readRoster(path string) ([]person, error) {
	if path == "" {
		return nil, nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, cannotRead("the roster "+path, err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), maxRosterBytes+1))
	switch {
	case err != nil:
		return nil, cannotRead("the roster "+path, err)
	case len(data) > maxRosterBytes:
		return nil, fmt.Errorf("the roster %s is larger than %d MB, the limit", path, maxRosterBytes>>20)
	case slices.Contains(data, 0):
		return nil, fmt.Errorf("the roster %s is not text: save it as CSV", path)
	}
	people, err := parseRoster(legible(string(data)))
	if err != nil {
		return nil, cannotRead("the roster "+path, err)
	}
	if len(people) == 0 {
		return nil, fmt.Errorf("the roster %s names nobody", path)
	}
	return people, nil
}

func parseRoster(text string) (people []person, err error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.LazyQuotes, r.FieldsPerRecord = separator(text), true, -1
	rows, err := r.ReadAll()
	if len(rows) == 0 {
		return nil, err
	}
	header, rows := cutHeader(rows)
	for _, row := range rows {
		if p := personIn(header, row); !slices.Contains(notPeople, fold(p.name)) {
			people = append(people, p)
		}
	}
	return people, nil
}

// cutHeader returns the folded headings, or nil, and the rows below them. Titles of one cell may stand above.
func cutHeader(rows [][]string) (header []string, rest [][]string) {
	headings := slices.Concat(nameHeadings, firstHeadings, idHeadings)
	for i, row := range rows {
		header = foldAll(row)
		if slices.ContainsFunc(header, func(cell string) bool { return slices.Contains(headings, cell) }) {
			return header, rows[i+1:]
		}
		if count(header, func(cell string) bool { return cell != "" }) > 1 {
			break
		}
	}
	return nil, rows
}

// separator allows for Excel, which writes tabs in Unicode text, and semicolons where a comma is the decimal point.
func separator(text string) rune {
	line, _, _ := strings.Cut(text, "\n")
	for _, r := range "\t;" {
		if strings.ContainsRune(line, r) {
			return r
		}
	}
	return ','
}

func personIn(header, row []string) person {
	cell := func(headings []string) string {
		for _, h := range headings {
			if i := slices.Index(header, h); 0 <= i && i < len(row) {
				return strings.TrimSpace(row[i])
			}
		}
		return ""
	}
	p := person{id: strings.TrimPrefix(cell(idHeadings), participant+" "), cells: foldAll(row)}
	switch first, last := cell(firstHeadings), cell(lastHeadings); {
	case header == nil || len(header) == 1:
		// "Lee, Ann" is one name, but a number or an address is no part of it.
		parts := filter(row, func(c string) bool { return fold(c) != "" && !strings.ContainsAny(c, "@0123456789") })
		p.name = strings.TrimSpace(cmp.Or(strings.Join(parts, ","), row[0]))
	case first != "" && last != "":
		p.name = first + " " + last
	default:
		p.name = cmp.Or(cell(nameHeadings), first, last)
	}
	if p.name == "" && p.id != "" {
		p.name = participant
	}
	words := words(p.name)
	for i := range words {
		p.spelt = append(p.spelt, strings.Join(slices.Concat(words[i:], words[:i]), ""))
	}
	return p
}

// numbers returns the cells that may be a student's number. A shorter one counts the rows, and turns up in names by chance.
func (p person) numbers() []string {
	const shortest = 4
	numbers := filter(p.cells, func(cell string) bool { return len(cell) >= shortest && strings.ContainsAny(cell, "0123456789") })
	return slices.Compact(slices.Sorted(slices.Values(numbers)))
}

// enrol gives students their names on the roster, and adds the people who match no student.
func enrol(students []Student, roster []person) []Student {
	names := make([]string, len(students))
	for i, s := range students {
		names[i] = fold(s.Name)
	}
	matched, owners := make([]bool, len(students)), map[string]int{}
	for _, p := range roster {
		for _, number := range p.numbers() {
			owners[number]++
		}
	}
	// The surest matches come first, so that a namesake cannot take their places.
	for _, matches := range []func(person, int) bool{
		func(p person, i int) bool {
			// A roster's own numbering may run into an export's, so the names must have something in common.
			inName := func(word string) bool { return strings.Contains(names[i], word) }
			return p.id != "" && p.id == students[i].id && (students[i].anonymous() || slices.ContainsFunc(words(p.name), inName))
		},
		func(p person, i int) bool { return p.spelt[0] == names[i] },
		func(p person, i int) bool { return slices.Contains(p.spelt, names[i]) },
		func(p person, i int) bool { return names[i] != "" && slices.Contains(p.cells, names[i]) },
		func(p person, i int) bool { // as in 20260101-张伟-作业1
			inName := func(part string) bool { return strings.Contains(names[i], part) }
			return slices.ContainsFunc(p.spelt, inName) && slices.ContainsFunc(p.numbers(), func(n string) bool { return owners[n] == 1 && inName(n) })
		},
	} {
		roster = slices.DeleteFunc(roster, func(p person) bool {
			for i := range students {
				if !matched[i] && matches(p, i) {
					students[i].Name, matched[i] = p.name, true
					return true
				}
			}
			return false
		})
	}
	for _, p := range roster {
		students = append(students, Student{Name: p.name, id: p.id})
	}
	return students
}

var (
	accent = regexp.MustCompile(`\pM`)
	word   = regexp.MustCompile(`\p{Han}|[^\p{Han}\pP\pS\pZ\pC]+`)
)

// words splits a name, in lower case and without accents. Each Chinese character is a word.
func words(name string) []string {
	return word.FindAllString(accent.ReplaceAllString(norm.NFKD.String(strings.ToLower(name)), ""), -1)
}

// fold leaves of a name what no system changes.
func fold(name string) string { return strings.Join(words(name), "") }

func foldAll(names []string) (folded []string) {
	for _, name := range names {
		folded = append(folded, fold(name))
	}
	return folded
}
