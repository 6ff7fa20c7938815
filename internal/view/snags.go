package view

import (
	"fmt"
	"slices"

	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/solution"
)

// snags tells why go test would not compile a solution that has passed.
func (st Style) snags(r *check.Result, asked Request) string {
	if len(r.Snags) == 0 {
		return ""
	}
	code, lines := sources{asked.Dir, r.Files}, []string{st.paint(yellow, "go test would not compile this solution:")}
	for i, snag := range r.Snags {
		if i == errorLines {
			lines = append(lines, fmt.Sprintf("  and %d more", len(r.Snags)-i))
			break
		}
		lines = append(lines, printable([]string{"  " + code.position(snag.File, snag.Line, 0) + ": " + snag.Message})...)
	}
	if slices.ContainsFunc(r.Snags, func(s solution.Snag) bool { return s.Fixable }) {
		lines = append(lines, st.Next("Archive it and mend it", "kata", "check", asked.Kata, "--fix"))
	}
	return indent(lines...)
}
