package coach

import (
	"context"
	"slices"
	"strings"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Hint is how far a learner has come through the hints of a kata.
type Hint struct {
	Kata   string
	Sealed bool   // there is no model to turn to after the last
	Given  []Clue // in this attempt, oldest first
	Total  int
	New    bool // the last of Given was given just now
	Passed bool // so all are given, and none counts
}

// A Clue is the text of one hint.
type Clue struct{ Topic, Text string }

// A rung is a clue with its place among all of a kata's. The log keeps that place, which holds whatever is left out.
type rung struct {
	Clue
	number int
}

// Hint gives one more hint and records it. When all are given it records nothing.
func (c *Coach) Hint(ctx context.Context, k *catalog.Kata) (Hint, error) {
	h, rungs, err := c.hints(ctx, k)
	if err != nil || len(h.Given) == h.Total {
		return h, err
	}
	next := rungs[len(h.Given)]
	h.Given, h.New = append(h.Given, next.Clue), true
	c.note(practice.Event{Kind: practice.Hinted, Kata: h.Kata, Number: next.number})
	return h, nil
}

// Seen returns the hints given so far, and records none.
func (c *Coach) Seen(ctx context.Context, k *catalog.Kata) (Hint, error) {
	h, _, err := c.hints(ctx, k)
	return h, err
}

func (c *Coach) hints(ctx context.Context, k *catalog.Kata) (h Hint, rungs []rung, err error) {
	p, id := c.progressOrNone(), k.Spec.ID
	clues := specClues(k.Spec)
	if k.Spec.StepUp != "" {
		clues = append(clues, Clue{"A step up, once it works", k.Spec.StepUp})
	}
	var inSight string
	if files, err := solution.Read(c.Workspace.Dir(id)); err == nil {
		checker, err := check.New(ctx, c.Tools, k)
		if err != nil {
			return h, nil, err
		}
		p = c.adopt(p, k, checker.Goldens, files)
		open := p.Of(id).Open()
		inSight = shownCode(k, open, checker.Goldens, files)
		if open != nil && open.Level == spec.Debug {
			bug, err := bugClues(ctx, checker, files, c.bugOf(k, checker.Goldens, debugRounds(p.Of(id))-1))
			if err != nil {
				return h, nil, err
			}
			clues = append(bug, clues...)
		}
	}
	rungs = unseen(clues, inSight)
	h = Hint{Kata: id, Sealed: k.Spec.Sealed, Total: len(rungs), Passed: p.Of(id).Passed()}
	for _, r := range rungs {
		if open := p.Of(id).Open(); h.Passed || open != nil && r.number <= open.Reached {
			h.Given = append(h.Given, r.Clue)
		}
	}
	return h, rungs, nil
}

// shownCode returns the skeleton that an attempt began with or, if the log does not tell its level, files.
func shownCode(k *catalog.Kata, open *practice.Attempt, goldens judge.Goldens, files []source.File) (code string) {
	if open != nil && open.Level != "" {
		if begun, err := skeleton(k, open.Level, goldens, 0); err == nil {
			return string(begun)
		}
	}
	for _, f := range files {
		code += string(f.Data)
	}
	return code
}

// unseen numbers clues, and leaves out the empty ones and those that a comment in code gives word for word.
func unseen(clues []Clue, code string) (rungs []rung) {
	var comments string
	for line := range strings.Lines(code) {
		_, comment, _ := strings.Cut(line, "//")
		comments += unspaced(comment)
	}
	for i, clue := range clues {
		if !strings.Contains(comments, unspaced(clue.Text)) {
			rungs = append(rungs, rung{clue, i + 1})
		}
	}
	return rungs
}

// unspaced makes text the same however it was wrapped.
func unspaced(text string) string { return strings.Join(strings.Fields(text), "") }

// specClues answers the three questions, then tells of the traps.
func specClues(s *spec.Spec) []Clue {
	clues := []Clue{{"The path", s.Path.About}, {"The choice list", s.Choices.About}, {"The end condition", s.End.About}}
	for _, hint := range s.Hints {
		clues = append(clues, Clue{"", hint})
	}
	if len(s.Hints) > 0 {
		return clues
	}
	for _, rule := range slices.Concat(s.Node.Skip, s.Choices.Stop, s.Choices.Skip) {
		if rule.Why != "" {
			clues = append(clues, Clue{"A reason to turn a choice away", rule.Why})
		}
	}
	return clues
}

// Look records that the learner reads the reference of k, unless their latest attempt has passed.
func (c *Coach) Look(k *catalog.Kata) (counted bool) {
	c.adoptDrill(c.progressOrNone(), k.Spec.ID)
	c.Glance() // for a pass under go test; trouble with the log is told below
	if c.progressOrNone().Of(k.Spec.ID).Passed() {
		return false
	}
	c.note(practice.Event{Kind: practice.Looked, Kata: k.Spec.ID})
	return true
}

// Reveal records that the learner sees a repair for k, if they have an attempt open.
func (c *Coach) Reveal(k *catalog.Kata) (counted bool) {
	c.Glance() // for a pass under go test
	return c.progressOrNone().Of(k.Spec.ID).Open() != nil && c.note(practice.Event{Kind: practice.Hinted, Kata: k.Spec.ID, Reveal: true})
}
