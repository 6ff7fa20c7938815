package terminal

import (
	"strings"

	"github.com/kata/kata/internal/diagnose/causes"
	"github.com/kata/kata/internal/judge"
)

// Pages lists the lessons, then the causes and mistakes with their meanings.
func (st Style) Pages(lessons []causes.Lesson, all []judge.Cause) string {
	course := [][]string{{"LESSON", "ABOUT"}}
	for _, lesson := range lessons {
		course = append(course, []string{lesson.Name, lesson.About})
	}
	rows := [][]string{{"CAUSE", "MEANING"}}
	for _, cause := range all {
		rows = append(rows, []string{string(cause), cause.Meaning()})
	}
	return paragraphs([]string{st.table(course), st.table(rows), st.Next("Read about one", "kata", "explain", "CAUSE")})
}

// Explanation renders a page. A terminal's own tabs would push its examples off the screen.
func (st Style) Explanation(page causes.Page) string {
	return st.Statement(strings.NewReplacer("\t", "    ", "\r", "").Replace(page.Text))
}
