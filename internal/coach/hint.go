package coach

import (
	"context"
	"slices"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
)

// A Hint is how far a learner has come through the hints of a kata.
type Hint struct {
	Kata   string
	Given  []Clue // in this attempt, oldest first
	Total  int
	New    bool // the last of Given was given just now
	Passed bool // so all are given, and none counts
}

// A Clue is the text of one hint.
type Clue struct{ Topic, Text string }

// Hint gives one more hint and records it. When all are given it records nothing.
func (c *Coach) Hint(ctx context.Context, k *catalog.Kata) (Hint, error) {
	h, clues, err := c.hints(ctx, k)
	if err != nil || len(h.Given) == h.Total {
		return h, err
	}
	h.Given, h.New = clues[:len(h.Given)+1], true
	c.note(practice.Event{Kind: practice.Hinted, Kata: h.Kata})
	return h, nil
}

// Seen returns the hints given so far, and records none.
func (c *Coach) Seen(ctx context.Context, k *catalog.Kata) (Hint, error) {
	h, _, err := c.hints(ctx, k)
	return h, err
}

func (c *Coach) hints(ctx context.Context, k *catalog.Kata) (h Hint, clues []Clue, err error) {
	p, id := c.progressOrNone(), k.Spec.ID
	if err := c.allow(p, "hint", id); err != nil {
		return h, nil, err
	}
	clues = specClues(k.Spec)
	if files, err := solution.Read(c.Workspace.Dir(id)); err == nil {
		goldens, err := k.Goldens(ctx, c.Tools)
		if err != nil {
			return h, nil, err
		}
		p = c.adopt(p, k, goldens, files)
		if open := p.Of(id).Open(); open != nil && open.Level == gen.Debug {
			bug, err := c.bugClues(ctx, k, goldens, files, planted(k, goldens, debugRounds(p.Of(id))-1))
			if err != nil {
				return h, nil, err
			}
			clues = append(bug, clues...)
		}
	}
	h = Hint{Kata: id, Total: len(clues), Passed: hasPassed(p.Of(id))}
	if h.Passed {
		h.Given = clues
	} else if open := p.Of(id).Open(); open != nil {
		h.Given = clues[:min(open.Hints, len(clues))]
	}
	return h, clues, nil
}

// specClues answers the three questions, then tells of the traps.
func specClues(s *spec.Spec) []Clue {
	clues := []Clue{{"The path", s.Path.About}, {"The choice list", s.Choices.About}, {"The end condition", s.End.About}}
	for _, hint := range s.Hints {
		clues = append(clues, Clue{"", hint})
	}
	if len(s.Hints) > 0 {
		return clues
	}
	for _, rule := range slices.Concat(s.Choices.Stop, s.Choices.Skip) {
		if rule.Why != "" {
			clues = append(clues, Clue{"A reason to turn a choice away", rule.Why})
		}
	}
	return clues
}

func hasPassed(r *practice.Record) bool { return r.Attempts != nil && r.Open() == nil }

// Look records that the learner reads the reference of k, unless their latest attempt has passed.
func (c *Coach) Look(k *catalog.Kata) error {
	c.Glance() // for a pass under go test; trouble with the log is told below
	p, id := c.progressOrNone(), k.Spec.ID
	if err := c.allow(p, "solution", id); err != nil {
		return err
	}
	if !hasPassed(p.Of(id)) {
		c.note(practice.Event{Kind: practice.Looked, Kata: id})
	}
	return nil
}
