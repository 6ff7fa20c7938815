package coach

import (
	"slices"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/workspace"
)

func isSealed(k *catalog.Kata) bool { return k.Spec.Sealed }

// seal gives w the public part of k's spec in place of the whole.
func seal(w *workspace.Workspace, k *catalog.Kata) error {
	public, err := gen.Public(k.Spec, k.YAML)
	if err != nil {
		return err
	}
	return w.SealSpec(k.Spec.ID, public)
}

// startSealed writes a skeleton and nothing else: the suite stays as it was handed out.
func (c *Coach) startSealed(k *catalog.Kata, level spec.Level, again bool) (Started, error) {
	id := k.Spec.ID
	code, err := gen.Skeleton(k.Spec, level)
	if err != nil {
		return Started{}, err
	}
	earlier, err := c.Workspace.Start(id, code, again)
	return Started{Level: level, Sealed: true, Dir: c.Workspace.Dir(id), Kept: earlier.Kept, Archived: earlier.Archived}, err
}

// adoptDrill records the start of a handed-out drill, which the log's first word on it
// would otherwise end. It returns the progress after that.
func (c *Coach) adoptDrill(p *practice.Progress, id string) *practice.Progress {
	if p.Of(id).Attempts == nil && c.mode(p, id) == help.Drill && c.note(practice.Event{Kind: practice.Started, Kata: id, Level: spec.Debug}) {
		return c.progressOrNone()
	}
	return p
}

// homework returns the unfinished exercises among katas if one of them is sealed, as a teacher has set it.
func (c *Coach) homework(p *practice.Progress, katas []*catalog.Kata) []*catalog.Kata {
	unfinished := slices.DeleteFunc(slices.Clone(katas), func(k *catalog.Kata) bool {
		r := p.Of(k.Spec.ID)
		return r.Passed() || r.Aside(c.today()) || !c.Workspace.Has(k.Spec.ID)
	})
	if !slices.ContainsFunc(unfinished, isSealed) {
		return nil
	}
	return unfinished
}
