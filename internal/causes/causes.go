// Package causes reads the pages in docs/causes, one for each kind of mistake.
package causes

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/near"
)

// A Page explains one cause.
type Page struct {
	Cause judge.Cause
	Kata  string // the built-in one that its examples solve, and so a drill for the cause
	Text  string // Markdown
}

var kataLine = regexp.MustCompile("(?m)^For the kata `(.+)`:")

// Find returns the page of the cause with that name, in any case and with spaces or underscores for hyphens.
func Find(name string) (Page, error) {
	cause := judge.Cause(strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(name), "_", " ")), "-"))
	if !slices.Contains(judge.Causes, cause) {
		return Page{}, fmt.Errorf("there is no cause %.100q; %s", name, advice(string(cause)))
	}
	data, err := kata.Files.ReadFile("docs/causes/" + string(cause) + ".md")
	if err != nil {
		return Page{}, err
	}
	match := kataLine.FindSubmatch(data)
	if match == nil {
		return Page{}, fmt.Errorf("the page on %s names no kata", cause)
	}
	return Page{Cause: cause, Kata: string(match[1]), Text: string(data)}, nil
}

// advice suggests the causes that typed is a word of, or else the one that it is a slip for.
func advice(typed string) string {
	var names, meant []string
	for _, cause := range judge.Causes {
		names = append(names, string(cause))
		if strings.Contains("-"+string(cause), "-"+typed) && typed != "" {
			meant = append(meant, string(cause))
		}
	}
	if meant != nil {
		return "did you mean " + strings.Join(meant, " or ") + "?"
	}
	if closest := near.Word(typed, names); closest != "" {
		return "did you mean " + closest + "?"
	}
	return "kata explain lists them all"
}
