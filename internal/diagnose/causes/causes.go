// Package causes reads the pages in docs/causes, one for each kind of mistake, and the lessons.
package causes

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec/near"
)

// A Page explains one cause. That of a lesson has no Cause, and may have no Kata.
type Page struct {
	Cause judge.Cause
	Kata  string // the built-in one that its examples solve, and so a drill for the cause
	Text  string // Markdown
}

var kataLine = regexp.MustCompile("(?m)^For the kata `(.+)`:")

// Names returns all that Find knows: the causes, then the mistakes.
func Names() []judge.Cause {
	names := slices.Clone(judge.Causes)
	for _, m := range judge.Mistakes {
		names = append(names, judge.Cause(m))
	}
	return names
}

// read returns the page of a cause, or the section of a mistake as a page of its own.
func read(docs fs.FS, name judge.Cause) ([]byte, error) {
	if slices.Contains(judge.Causes, name) {
		return fs.ReadFile(docs, "docs/causes/"+string(name)+".md")
	}
	all, err := fs.ReadFile(docs, "docs/causes/mistakes.md")
	_, rest, _ := strings.Cut(string(all), "\n## "+string(name)+":")
	section, _, _ := strings.Cut(rest, "\n## ")
	return []byte("# " + string(name) + ":" + section), err
}

// Find returns the page of the cause or lesson with that name, in any case and with spaces or underscores for hyphens.
func Find(docs fs.FS, name string) (Page, error) {
	cause := judge.Cause(strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(name), "_", " ")), "-"))
	if slices.ContainsFunc(Lessons, func(l Lesson) bool { return l.Name == string(cause) }) {
		data, err := fs.ReadFile(docs, "docs/lessons/"+string(cause)+".md")
		return Page{Kata: solvedIn(data), Text: string(data)}, err
	}
	if !slices.Contains(Names(), cause) {
		return Page{}, fmt.Errorf("there is no cause %.100q; %s", name, advice(string(cause)))
	}
	data, err := read(docs, cause)
	if err != nil {
		return Page{}, err
	}
	page := Page{Cause: cause, Kata: solvedIn(data), Text: string(data)}
	if page.Kata == "" {
		return Page{}, fmt.Errorf("the page on %s names no kata", cause)
	}
	return page, nil
}

// solvedIn returns the kata that the examples of a page solve, or "".
func solvedIn(page []byte) string {
	if match := kataLine.FindSubmatch(page); match != nil {
		return string(match[1])
	}
	return ""
}

// advice suggests the pages that typed may stand for.
func advice(typed string) string {
	var names []string
	for _, lesson := range Lessons {
		names = append(names, lesson.Name)
	}
	for _, cause := range Names() {
		names = append(names, string(cause))
	}
	if meant := near.Names(typed, names); meant != nil {
		return "did you mean " + strings.Join(meant, " or ") + "?"
	}
	return "kata explain lists them all"
}
