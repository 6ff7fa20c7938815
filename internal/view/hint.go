package view

import (
	"fmt"
	"strings"

	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/judge"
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
	case len(h.Given) == 0:
		next = "You have had no hint yet.\n" + st.Next("For the first", "kata", "hint", h.Kata)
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
func clueLines(clue coach.Clue) (lines []string) {
	text := judge.OneLine(clue.Text)
	if clue.Topic != "" {
		text = clue.Topic + ": " + text
	}
	for text != "" {
		head, tail := fit(text, textWidth, textWidth, true)
		lines, text = append(lines, head), strings.TrimLeft(tail, " ")
	}
	return lines
}
