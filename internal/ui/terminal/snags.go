package terminal

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/solution"
)

// snags tells why go test would not judge a solution that has passed.
func (st Style) snags(r *check.Result, asked Request) string {
	if len(r.Snags) == 0 {
		return ""
	}
	heading := "go test may refuse this solution:"
	if slices.ContainsFunc(r.Snags, func(s solution.Snag) bool { return !s.MayCompile }) {
		heading = "go test would not compile this solution:"
	}
	lines := []string{st.paint(yellow, heading)}
	for i, snag := range r.Snags {
		if i == errorLines {
			lines = append(lines, fmt.Sprintf("  and %d more", len(r.Snags)-i))
			break
		}
		lines = append(lines, printable([]string{"  " + fmt.Sprintf("%s:%d", filepath.Join(asked.Dir, snag.File), snag.Line) + ": " + snag.Message})...)
	}
	if slices.ContainsFunc(r.Snags, func(s solution.Snag) bool { return s.Fixable }) {
		lines = append(lines, st.Next("Archive it and mend it", "kata", "check", asked.Kata, "--fix"))
	}
	return indent(lines...)
}
