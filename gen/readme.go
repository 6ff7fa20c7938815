package gen

import (
	"fmt"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
)

// Statement returns the problem in Markdown, with its limits and examples and nothing of its solution.
func Statement(s *spec.Spec) string {
	page := struct {
		Title, Facts, Statement, Signature, Comparison string
		Limits                                         []string
		Examples                                       [][]string
	}{
		Title: s.Title, Facts: facts(s), Statement: strings.TrimSpace(s.Statement),
		Signature: s.Signature.Text, Limits: limits(s),
	}
	if s.Compare != judge.Exact {
		page.Comparison = s.Language.Say(string(s.Compare))
	}
	for _, e := range s.Examples {
		var lines []string
		for _, name := range s.Signature.Names() {
			lines = append(lines, name+" = "+string(e.Args.Field(name)))
		}
		page.Examples = append(page.Examples, append(lines, "→ "+string(e.Want)))
	}
	return s.Language.Fill("README.md.tmpl", page)
}

func readme(s *spec.Spec) string {
	return Statement(s) + "\n" + s.Language.Say("how-to-start") + "\n"
}

func facts(s *spec.Spec) string {
	var parts []string
	if s.Difficulty != "" {
		parts = append(parts, s.Language.Say(s.Difficulty))
	}
	if s.Track != "" {
		parts = append(parts, s.Track)
	}
	if s.LeetCode != 0 {
		parts = append(parts, fmt.Sprintf("LeetCode %d", s.LeetCode))
	}
	return strings.Join(parts, " · ")
}

func limits(s *spec.Spec) (lines []string) {
	for _, name := range s.Signature.Names() {
		if text := s.Inputs[name].Describe(s.Language); text != "" {
			lines = append(lines, s.Language.Labelled("`"+name+"`", text))
		}
	}
	if showsWhere(s) {
		lines = append(lines, "`"+oneLine(s.Where.Text)+"`")
	}
	return lines
}
