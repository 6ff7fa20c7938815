package terminal

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/judge/prose"
)

// plan says whether the learner is on course and what today holds. It is empty without a plan.
func (st Style) plan(p *coach.PlanStats) string {
	if p == nil {
		return ""
	}
	heading := fmt.Sprintf("Your interview is %s (%s)", daysAway(p.DaysLeft), p.By)
	solved := fmt.Sprintf("Solved %d of %s%s.", p.Solved, prose.Plural(p.Total, "kata"), planScope(p.Filter))
	if p.DaysLeft == 0 {
		return st.paint(bold, heading) + "\n" + indent(solved, "The plan asks for nothing more. Good luck.")
	}
	if p.Rehearsal != "" {
		solved += " Rehearsal from " + p.Rehearsal + "."
	}
	return st.paint(bold, heading+": ") + st.course(p) + "\n" + indent(append([]string{solved}, dayLines(p.Today)...)...)
}

func planScope(filter map[string]string) string {
	var parts []string
	for _, facet := range slices.Sorted(maps.Keys(filter)) {
		parts = append(parts, prose.OneLine(facet+" "+filter[facet]))
	}
	if parts == nil {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

func (st Style) course(p *coach.PlanStats) string {
	if p.OnCourse {
		return st.paint(green, "on course")
	}
	var lags []string
	if p.Behind > 0 {
		lags = append(lags, prose.Plural(p.Behind, "kata")+" behind")
	}
	if p.Overdue > 0 {
		lags = append(lags, prose.Plural(p.Overdue, "review")+" overdue")
	}
	return st.paint(yellow, strings.Join(lags, ", "))
}

func dayLines(day coach.DayStats) (lines []string) {
	add := func(verb string, ids []string) {
		if len(ids) > 0 {
			line := fmt.Sprintf("Today, %d to %s: %s", len(ids), verb, strings.Join(ids, ", "))
			lines = append(lines, breakRows(line, reportWidth-2)...)
		}
	}
	add("review", day.Reviews)
	add("solve", day.New)
	add("rehearse", day.Rehearse)
	if lines == nil {
		return []string{"The plan asks for no more today."}
	}
	return lines
}

// Skipped says until when a kata is put aside.
func (st Style) Skipped(s coach.Skipped) string {
	text := fmt.Sprintf("Put %s aside. It comes back %s (%s).", s.Kata, dayFrom(s.Today, s.Back), s.Back)
	if s.Kept {
		text += " Your work is kept."
	}
	if s.Mode == help.Interview {
		return text + "\nIt stays in the interview that is running.\n\n" + st.Next("Go on with that", "kata", "interview")
	}
	return text + "\n\n" + st.Next("Take it up sooner", "kata", "new", s.Kata) + st.Next("Carry on", "kata", "next")
}

func (st Style) aside(katas []coach.ReviewDate) string {
	if len(katas) == 0 {
		return ""
	}
	var lines []string
	for _, k := range katas {
		lines = append(lines, fmt.Sprintf("%-14s  %s", "back "+daysAway(k.InDays), k.Kata))
	}
	return st.paint(bold, "Put aside") + "\n" + indent(lines...)
}
