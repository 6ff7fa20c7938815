package terminal

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/toolchain/source"
)

// Attempts lists the earlier attempts at the kata that goes by name.
func (st Style) Attempts(name string, attempts []coach.EarlierAttempt) string {
	if len(attempts) == 0 {
		return "There is no earlier attempt. One is kept each time you start a kata again.\n"
	}
	rows := [][]string{{"N", "WHEN", "LEVEL", "GRADE", "HELP AND TROUBLE"}}
	for _, a := range attempts {
		when, level, grade, trouble := a.Time, "-", "-", ""
		if l := a.Logged; l != nil {
			when, level, grade, trouble = l.Last, cmp.Or(prose.OneLine(string(l.Level)), level), "unfinished", helpAndTrouble(l)
			if l.Passed {
				grade = string(l.Grade())
			}
		}
		rows = append(rows, []string{strconv.Itoa(a.Number), when.Format("2006-01-02 15:04"), level, grade, trouble})
	}
	latest := strconv.Itoa(attempts[len(attempts)-1].Number)
	return paragraphs([]string{st.table(rows), st.Next("Read one", "kata", "attempts", name, latest)})
}

func helpAndTrouble(a *practice.Attempt) string {
	var parts []string
	if a.Hints > 0 {
		parts = append(parts, prose.Plural(a.Hints, "hint"))
	}
	if a.Looked {
		parts = append(parts, "a look")
	}
	return strings.Join(append(parts, failedChecks(a.Failures, a.Mistakes)...), ", ")
}

// failedChecks counts those of an attempt, and those that its grade goes by. It is nil if there were none.
func failedChecks(failures int, mistakes []judge.Cause) []string {
	if failures == 0 {
		return nil
	}
	text := prose.Plural(failures, "failed check")
	if len(mistakes) < failures {
		text += fmt.Sprintf(" (%d without repeats)", len(mistakes))
	}
	return []string{text}
}

// Recalled is the text of an earlier attempt, with a heading for each file if it has several.
func Recalled(files []source.File) (text string) {
	for _, f := range files {
		if len(files) > 1 {
			text += "// ---- " + f.Name + " ----\n"
		}
		text += string(f.Data)
	}
	return text
}
