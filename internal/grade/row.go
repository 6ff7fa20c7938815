package grade

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/value"
)

// Unreadable is the verdict on a path that gave no source to judge. Where there
// was source and the tools failed on it, the verdict is check.Unjudged.
const Unreadable check.Verdict = "unreadable"

// A Row is the outcome for one path.
type Row struct {
	File    string // the path as it was given
	Verdict check.Verdict
	Cause   judge.Cause
	Source  string // the base name of the file that Line is in
	Line    int
	Input   value.Value
	Message string

	report map[string]json.RawMessage
}

// MarshalJSON returns what kata check --json prints, but with the path as "file", and check's file as "source".
func (r Row) MarshalJSON() ([]byte, error) { return json.Marshal(r.report) }

// An outcome keeps of a check only its JSON, which is small however large the answers were.
type outcome struct {
	report  []byte
	err     error // why there is no report
	passed  bool
	stalled bool // it ran out of time, and might not on an idle machine
}

func outcomeOf(r *check.Result, err error) outcome {
	if err != nil {
		return outcome{err: err}
	}
	report, err := json.Marshal(r)
	return outcome{report: report, err: err, passed: r.Verdict == check.Pass}
}

// row returns the outcome for the copy of s at path, whose first file is called name.
func (s *submission) row(kata, path, name string) Row {
	verdict, err := Unreadable, s.err
	if s.files != nil {
		verdict = check.Unjudged
	}
	if err == nil {
		quoted := quote(name)
		var row Row
		if row, err = rowOf(path, bytes.ReplaceAll(s.report, []byte(standIn), quoted[1:len(quoted)-1])); err == nil {
			return row
		}
	}
	message := strings.ReplaceAll(err.Error(), standIn, name)
	return Row{File: path, Verdict: verdict, Message: message, report: map[string]json.RawMessage{
		"kata": quote(kata), "file": quote(path), "verdict": quote(string(verdict)), "message": quote(message),
	}}
}

func rowOf(path string, report []byte) (row Row, err error) {
	if err := cmp.Or(json.Unmarshal(report, &row), json.Unmarshal(report, &row.report)); err != nil {
		return Row{}, err
	}
	row.File, row.Source, row.report["file"] = path, row.File, quote(path)
	if row.Source != "" {
		row.report["source"] = quote(row.Source)
	}
	return row, nil
}

func quote(text string) json.RawMessage {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return quoted
}

// A Count says how many rows have one verdict, or one cause.
type Count[T ~string] struct {
	Of T
	N  int
}

// Verdicts counts the rows by verdict, the commonest first.
func Verdicts(rows []Row) []Count[check.Verdict] {
	return count(rows, func(r Row) check.Verdict { return r.Verdict })
}

// Mistakes counts the failures by cause, the commonest first.
func Mistakes(rows []Row) []Count[judge.Cause] {
	return count(rows, func(r Row) judge.Cause { return r.Cause })
}

func count[T ~string](rows []Row, of func(Row) T) (counts []Count[T]) {
	times := map[T]int{}
	for _, r := range rows {
		times[of(r)]++
	}
	delete(times, "")
	for _, key := range slices.Sorted(maps.Keys(times)) {
		counts = append(counts, Count[T]{key, times[key]})
	}
	slices.SortStableFunc(counts, func(a, b Count[T]) int { return b.N - a.N })
	return counts
}
