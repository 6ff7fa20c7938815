package grade

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
)

// Unreadable is the verdict on a path that gave no source to judge. Where there
// was source and the tools failed on it, the verdict is check.Unjudged.
const Unreadable check.Verdict = "unreadable"

// Missing is the verdict on a student who sent nothing for the kata.
const Missing check.Verdict = "missing"

// A Row is the outcome for one path: what kata check reports, but with the path as File.
type Row struct {
	check.Report
	Source string `json:"source,omitempty"` // the base name of the file that Line is in

	Marks   Marks  `json:"marks,omitzero"`
	Student string `json:"student"`
	Score   int    `json:"score"`
}

// An outcome keeps of a check only its report, which is small however large the answers were.
type outcome struct {
	check.Report
	mark
	stalled bool // it ran out of time, and might not on an idle machine
}

func noVerdict(why check.Verdict, err error) outcome {
	return outcome{Report: check.Report{Verdict: why, Message: err.Error()}}
}

// row returns the outcome for the copy at path, whose first file is called name.
func (o outcome) row(kata, student, path, name string) Row {
	r := Row{Report: o.Report, Source: o.File, Marks: o.marks, Student: student, Score: o.score}
	r.Kata, r.File, r.Notes, r.Errors = kata, path, slices.Clone(r.Notes), slices.Clone(r.Errors)
	r.Repair.At, r.Repair.Others = slices.Clone(r.Repair.At), slices.Clone(r.Repair.Others)
	texts := []*string{&r.Source, &r.Message, &r.Remark, &r.Printed, &r.CrashedAt.File}
	for _, lines := range [][]check.Line{r.Repair.At, r.Repair.Others} {
		for i := range lines {
			texts = append(texts, &lines[i].File)
		}
	}
	for i := range r.Notes {
		texts = append(texts, &r.Notes[i])
	}
	for i := range r.Errors {
		texts = append(texts, &r.Errors[i].File, &r.Errors[i].Message)
	}
	for _, text := range texts {
		*text = strings.ReplaceAll(*text, standIn, name)
	}
	return r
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

// Mistakes counts the failures by mistake, or by symptom where none is known, the commonest first.
func Mistakes(rows []Row) []Count[judge.Cause] {
	return count(rows, func(r Row) judge.Cause { return cmp.Or(r.Mistake, r.Cause) })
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
