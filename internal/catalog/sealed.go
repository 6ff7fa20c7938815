package catalog

import (
	"fmt"
	"os"
	"sync"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
)

// AddSealed adds a kata that was handed out, from the files of its spec's public part and of its
// golden cases. It hides a built-in kata, but gives way to a whole spec. Call it before c is shared.
func (c *Catalog) AddSealed(id, public, cases string) {
	if c.own[id] {
		return
	}
	c.own[id] = true
	c.loaders[id] = sync.OnceValues(func() (*Kata, error) {
		k, err := c.load(openFile, spec.LoadPublic, public)
		if err == nil && k.Spec.ID != id {
			err = fmt.Errorf("%s has the id %s", public, k.Spec.ID)
		}
		if err != nil {
			return nil, errDamaged(id, err)
		}
		k.cases = cases
		return k, nil
	})
}

// handedOut returns the golden cases of a sealed kata, which nothing can compute again.
func (k *Kata) handedOut() (goldens judge.Goldens, err error) {
	data, err := os.ReadFile(k.cases)
	if err == nil {
		goldens, err = judge.ParseGoldens(data)
	}
	if err != nil {
		return goldens, errDamaged(k.Spec.ID, fmt.Errorf("cannot read its cases in %s: %v", k.cases, err))
	}
	return goldens, nil
}

// errDamaged does not wrap cause, or it would be taken for an author's mistake.
func errDamaged(id string, cause error) error {
	return fmt.Errorf("the hand-out of %s is damaged: %v\nCopy that file from a fresh hand-out", id, cause)
}
