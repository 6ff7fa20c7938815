package terminal

import (
	"fmt"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/spec/wrap"
)

// Hint shows a new hint alone, and otherwise all that were given. It ends with what to type next.
func (st Style) Hint(h coach.Hint) string {
	var blocks []string
	for i, clue := range h.Given {
		if !h.New || i == len(h.Given)-1 {
			blocks = append(blocks, st.paint(bold, fmt.Sprintf("Hint %d of %d", i+1, h.Total))+"\n"+indent(clueLines(clue)...))
		}
	}
	next := st.Next("For one more", "kata", "hint", h.Kata)
	switch {
	case h.Passed:
		next = "You have passed, so these hints do not count.\n"
	case h.Total == 0 && h.Sealed:
		next = "This exercise has no hints beyond its statement and the comments in its skeleton.\n"
	case len(h.Given) == 0 && h.Total > 0:
		next = "There is no hint to read again yet.\n" + st.Next("For the first", "kata", "hint", h.Kata)
	case len(h.Given) == h.Total && h.Sealed:
		next = "There are no more hints.\n" + st.Next("Watch your own search", "kata", "trace", h.Kata)
	case len(h.Given) == h.Total:
		next = "There are no more hints.\n" + st.Next("Watch the model search", "kata", "trace", h.Kata, "--model") +
			st.Next("Or read the solution", "kata", "solution", h.Kata)
	}
	if h.New && len(h.Given) > 1 {
		next += st.Next("Read the earlier ones again", "kata", "hint", h.Kata, "--seen")
	}
	return paragraphs(append(blocks, next))
}

// clueLines wraps a hint, and cuts none of it.
func clueLines(clue coach.Clue) []string {
	text := prose.OneLine(clue.Text)
	if clue.Topic != "" {
		text = clue.Topic + ": " + text
	}
	return wrap.Lines(text, textWidth)
}

// AfterReference says what to do once a reference has been read.
func (st Style) AfterReference(r app.Reference) string {
	if r.Passed {
		return st.plainForm(r) + st.Next("Compare it with yours, then go on", "kata", "next")
	}
	advice := st.Next("Now write it from memory", "kata", "new", r.Name, "--again", "--level", string(spec.Blank))
	if r.Looked {
		return st.plainForm(r) + countsAsLook + advice
	}
	return st.plainForm(r) + advice
}
