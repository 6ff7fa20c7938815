package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/grade"
	"github.com/kata/kata/internal/judge/prose"
)

// Feedback tells one student of their results. It does not name them, as a name can be taken from a path.
func Feedback(rec grade.Record) string {
	blocks := []string{"Total: " + outOf(rec) + "\n"}
	for _, r := range rec {
		blocks = append(blocks, fmt.Sprintf("%s: %s\n", r.Kata, outOf(grade.Record{r}))+indent(feedback(r)...))
	}
	return paragraphs(blocks)
}

func outOf(rec grade.Record) string {
	if total, final := rec.Total(); final {
		return fmt.Sprintf("%d of %d", total, len(rec)*grade.FullMarks)
	}
	return "no score yet"
}

// feedback leaves out what is the teacher's: the errors of reading and of the tools, which
// name paths, and what the solution printed, which can tell of the machine that it ran on.
func feedback(r grade.Row) (lines []string) {
	switch r.Verdict {
	case check.Pass, check.NotStarted:
		lines = []string{r.Message}
	case check.CompileError:
		lines = []string{"The solution could not be built:"}
		for _, e := range r.Errors[:min(len(r.Errors), errorLines)] {
			lines = append(lines, e.String())
		}
	case check.Fail:
		page := "Read about it: kata explain " + string(cmp.Or(r.Mistake, r.Cause))
		lines = slices.Concat([]string{r.Message}, placeToLook(r), r.Notes, mistakesIn(r), []string{page, whyScore(r)})
	case check.Unjudged:
		lines = []string{"The tools failed, so this solution has not been judged."}
	case grade.Unreadable:
		lines = []string{"What was handed in could not be read as one solution of this kata."}
	default:
		lines = []string{"No solution of this kata was found."}
	}
	return printable(strings.Split(strings.Join(lines, "\n"), "\n"))
}

func placeToLook(r grade.Row) []string {
	if r.Line == 0 {
		return nil
	}
	place := fmt.Sprintf("Look at %s:%d", r.Source, r.Line)
	if r.Remark != "" {
		place += ": " + r.Remark
	}
	if r.Lead {
		return []string{place, "This line is only a lead: the mistake may be elsewhere."}
	}
	return []string{place}
}

// mistakesIn names what the edits of a repair mend. The line of one may be sound itself, as code may be missing beside it.
func mistakesIn(r grade.Row) (lines []string) {
	if r.Cause.Deep() && len(r.Repair.At) == 1 { // the cause has named it
		return nil
	}
	for i, at := range r.Repair.At {
		lines = append(lines, fmt.Sprintf("At or beside %s:%d, %s.", at.File, at.Line, r.Repair.Mends[i].Headline()))
	}
	return slices.Compact(lines)
}

func whyScore(r grade.Row) string {
	marked := prose.Plural(r.Marks.Tried, "marked case")
	if r.Marks.Alone {
		marked += ", each in a fresh process"
	}
	switch m := r.Marks; {
	case r.Score == grade.SlowMarks && m.Tried == 0:
		return fmt.Sprintf("Score: %d, for a solution that was right until it ran out of time.", r.Score)
	case m.Beyond() == 0:
		return fmt.Sprintf("Score: 0. It was right on %d of %s, and one fixed answer is right on %d.", m.Right, marked, m.Constant)
	default:
		return fmt.Sprintf("Score: it was right on %d of %s, and one fixed answer is right on %d. That earns %d × %d/%d, rounded down.",
			m.Right, marked, m.Constant, grade.MostMarks, m.Beyond(), m.Tried-m.Constant)
	}
}
