package terminal

import (
	"fmt"
	"strings"

	"github.com/kata/kata/internal/app/verify"
	"github.com/kata/kata/internal/judge/prose"
)

// Verified reports on one kata, the nth of total to finish. Alone, it also lists its mutants.
func (st Style) Verified(r verify.Report, n, total int) string {
	line := st.paint(green, "✓ ") + prose.OneLine(r.ID)
	if !r.OK {
		line = st.paint(red, "✗ ") + prose.OneLine(r.ID)
	}
	if r.Cases > 0 {
		line += fmt.Sprintf(": %s; mutants: %s; slips: %s", prose.Plural(r.Cases, "case"), tally(r.Mutants), tally(r.Slips))
	}
	var lines []string
	if total > 1 {
		line = st.paint(faint, fmt.Sprintf("%*d/%d ", len(fmt.Sprint(total)), n, total)) + line
	} else {
		lines = st.mutants(r.Details)
	}
	for _, end := range r.Uncovered {
		lines = append(lines, st.paint(yellow, "uncovered: ")+"the limits allow "+end.String()+", but no case has that")
	}
	for _, warning := range r.Warnings {
		lines = append(lines, st.paint(yellow, "warning: ")+prose.OneLine(warning))
	}
	for _, problem := range r.Problems {
		lines = append(lines, strings.Split(prose.Printable(problem), "\n")...)
	}
	return line + "\n" + indent(lines...)
}

func (st Style) mutants(outcomes []verify.Outcome) (lines []string) {
	inks := map[verify.Status]ink{verify.Caught: green, verify.Harmless: faint, verify.Missed: red}
	for _, status := range []verify.Status{verify.Caught, verify.Harmless, verify.Missed} { // what needs a look stays on the screen
		first := len(lines)
		for _, o := range outcomes {
			line := st.paint(inks[o.Status], fmt.Sprintf("%-9s", o.Status)) + o.About
			if o.Slower {
				line += " (only slower)"
			}
			if o.Status == status {
				lines = append(lines, line)
			}
		}
		if status == verify.Harmless && len(lines) > first {
			lines = append(lines, "These are harmless only on the inputs that were tried. If you know one that shows the mistake, add it to cases.")
		}
	}
	return lines
}

// VerifiedAll sums the reports up.
func (st Style) VerifiedAll(reports []verify.Report) string {
	var sum, slips verify.Tally
	sound := 0
	for _, r := range reports {
		sum, slips = sum.Plus(r.Mutants), slips.Plus(r.Slips)
		if r.OK {
			sound++
		}
	}
	return fmt.Sprintf("\n%d of %d katas verified; mutants: %s; slips: %s.\n", sound, len(reports), tally(sum), tally(slips))
}

func tally(t verify.Tally) string {
	return fmt.Sprintf("%d caught, %d harmless, %d missed", t.Caught, t.Harmless, t.Missed)
}
