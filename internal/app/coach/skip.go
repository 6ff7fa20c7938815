package coach

import (
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
)

// Skipped says what putting a kata aside came to.
type Skipped struct {
	Kata        string
	Back, Today practice.Day
	Kept        bool // the workspace has its exercise
	Mode        help.Mode
}

// Skip puts a kata aside. It touches none of its files.
func (c *Coach) Skip(k *catalog.Kata) (Skipped, error) {
	id := k.Spec.ID
	c.adoptDrill(c.progressOrNone(), id)
	if err := c.Record(practice.Event{Kind: practice.Skipped, Kata: id}); err != nil {
		return Skipped{}, err
	}
	p, err := c.Progress()
	if err != nil {
		return Skipped{}, err
	}
	return Skipped{Kata: id, Back: p.Of(id).Back, Today: c.today(), Kept: c.Workspace.Has(id), Mode: c.Mode(id)}, nil
}

// takeUp ends the rest of a kata that was put aside.
func (c *Coach) takeUp(p *practice.Progress, id string) {
	if p.Of(id).Aside(c.today()) {
		c.note(practice.Event{Kind: practice.Resumed, Kata: id})
	}
}
