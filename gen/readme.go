package gen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/templates"
)

var comparisons = map[judge.Comparison]string{
	judge.AnyOrder:     "The answers may come in any order.",
	judge.AnyOrderDeep: "The answers may come in any order, and so may the items of each.",
	judge.AnyValid:     "Any valid answer passes, not only the one in an example.",
}

// Statement returns the problem in Markdown, with its limits and examples and nothing of its solution.
func Statement(s *spec.Spec) string {
	page := struct {
		Title, Facts, Statement, Signature, Comparison string
		Limits                                         []string
		Examples                                       [][]string
	}{
		Title: s.Title, Facts: facts(s), Statement: strings.TrimSpace(s.Statement),
		Signature: s.Signature.Text, Comparison: comparisons[s.Compare], Limits: limits(s),
	}
	for _, e := range s.Examples {
		var lines []string
		for _, name := range s.Signature.Names() {
			lines = append(lines, name+" = "+string(e.Args.Field(name)))
		}
		page.Examples = append(page.Examples, append(lines, "→ "+string(e.Want)))
	}
	return templates.Fill("README.md", page)
}

func readme(s *spec.Spec) string {
	return Statement(s) + "\nWrite your solution in `solution.go`, and run `go test` in this folder.\n"
}

func facts(s *spec.Spec) string {
	parts := []string{s.Difficulty, s.Track}
	if s.LeetCode != 0 {
		parts = append(parts, fmt.Sprintf("LeetCode %d", s.LeetCode))
	}
	return strings.Join(slices.DeleteFunc(parts, func(p string) bool { return p == "" }), " · ")
}

func limits(s *spec.Spec) (lines []string) {
	for _, name := range s.Signature.Names() {
		if text := s.Inputs[name].Describe(); text != "" {
			lines = append(lines, "`"+name+"`: "+text)
		}
	}
	// A condition that calls helpers would mean nothing to the reader.
	if s.Where.Text != "" && neededHelpers(s.Helpers.Text, s.Where.Text) == nil && !strings.Contains(s.Where.Text, "func(") {
		lines = append(lines, "`"+oneLine(s.Where.Text)+"`")
	}
	return lines
}
