package view

import (
	"strings"

	"github.com/kata/kata/internal/causes"
	"github.com/kata/kata/internal/judge"
)

// Causes lists causes with their meanings.
func (st Style) Causes(all []judge.Cause) string {
	rows := [][]string{{"CAUSE", "MEANING"}}
	for _, cause := range all {
		rows = append(rows, []string{string(cause), cause.Headline()})
	}
	return paragraphs([]string{st.table(rows), st.Next("Read about one", "kata", "explain", "CAUSE")})
}

// Explanation renders the page on a cause. A terminal's own tabs would push its examples off the screen.
func (st Style) Explanation(page causes.Page) string {
	return st.Statement(strings.NewReplacer("\t", "    ", "\r", "").Replace(page.Text))
}
