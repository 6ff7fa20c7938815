package view

import (
	"fmt"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/verify"
)

// Verified reports on one kata, the nth of total to finish. Alone, it also lists its mutants.
func (st Style) Verified(r verify.Report, n, total int) string {
	line := st.paint(green, "✓ ") + judge.OneLine(r.ID)
	if !r.OK {
		line = st.paint(red, "✗ ") + judge.OneLine(r.ID)
	}
	if r.Cases > 0 {
		line += fmt.Sprintf(": %s; mutants: %s", judge.Plural(r.Cases, "case"), tally(r.Mutants))
	}
	var lines []string
	if total > 1 {
		line = st.paint(faint, fmt.Sprintf("%*d/%d ", len(fmt.Sprint(total)), n, total)) + line
	} else {
		lines = st.mutants(r.Details)
	}
	for _, warning := range r.Warnings {
		lines = append(lines, st.paint(yellow, "warning: ")+judge.OneLine(warning))
	}
	for _, problem := range r.Problems {
		lines = append(lines, strings.Split(judge.Printable(problem), "\n")...)
	}
	return line + "\n" + indent(lines...)
}

func (st Style) mutants(outcomes []verify.Outcome) (lines []string) {
	inks := map[verify.Status]ink{verify.Caught: green, verify.Harmless: faint, verify.Missed: red}
	for _, o := range outcomes {
		line := st.paint(inks[o.Status], fmt.Sprintf("%-9s", o.Status)) + o.About
		if o.Slower {
			line += " (only slower)"
		}
		lines = append(lines, line)
	}
	return lines
}

// VerifiedAll sums the reports up.
func (st Style) VerifiedAll(reports []verify.Report) string {
	var sum verify.Tally
	sound := 0
	for _, r := range reports {
		sum = verify.Tally{Caught: sum.Caught + r.Mutants.Caught, Harmless: sum.Harmless + r.Mutants.Harmless, Missed: sum.Missed + r.Mutants.Missed}
		if r.OK {
			sound++
		}
	}
	return fmt.Sprintf("\n%d of %d katas verified; mutants: %s.\n", sound, len(reports), tally(sum))
}

func tally(t verify.Tally) string {
	return fmt.Sprintf("%d caught, %d harmless, %d missed", t.Caught, t.Harmless, t.Missed)
}
