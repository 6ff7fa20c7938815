package coach

import (
	"path/filepath"
	"slices"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/workspace"
	"github.com/kata/kata/internal/workspace/receipt"
)

// An EarlierAttempt is an archived solution, with its history.
type EarlierAttempt struct {
	workspace.Archive
	Logged *practice.Attempt // nil if the log cannot tell
}

// Attempts returns the archived solutions of a kata, oldest first.
func (c *Coach) Attempts(k *catalog.Kata) ([]EarlierAttempt, error) {
	archives, err := c.Workspace.Attempts(k.Spec.ID)
	if err != nil {
		return nil, err
	}
	progress, err := c.Progress()
	if err != nil {
		return nil, err
	}
	return pairAttempts(archives, progress.Of(k.Spec.ID).Attempts), nil
}

// pairAttempts gives each archive the attempts that name it; two clones may have
// archived the same text. It raises the numbers that a merge has made equal.
func pairAttempts(archives []workspace.Archive, logged []*practice.Attempt) []EarlierAttempt {
	var named, unnamed []EarlierAttempt
	for _, archive := range archives {
		before := len(named)
		for _, a := range logged {
			if slices.Contains(a.Archives, filepath.Base(archive.Dir)) {
				named = append(named, EarlierAttempt{archive, a})
			}
		}
		if len(named) == before {
			unnamed = append(unnamed, EarlierAttempt{Archive: archive})
		}
	}
	pairByOrder(unnamed, logged)
	slices.SortStableFunc(named, func(a, b EarlierAttempt) int { return a.Logged.Began.Compare(b.Logged.Began) })
	attempts := append(unnamed, named...)
	slices.SortStableFunc(attempts, func(a, b EarlierAttempt) int { return a.Number - b.Number })
	for i := 1; i < len(attempts); i++ {
		attempts[i].Number = max(attempts[i].Number, attempts[i-1].Number+1)
	}
	return attempts
}

// pairByOrder serves archives from before the log named them. Each start archived the attempt before
// it, so surplus archives are older than the log. If some are missing, there is no telling which.
func pairByOrder(archives []EarlierAttempt, logged []*practice.Attempt) {
	archived := slices.IndexFunc(logged, func(a *practice.Attempt) bool { return a.Archives != nil })
	if archived < 0 {
		archived = max(0, len(logged)-1) // the last is still in the exercise's folder
	}
	if unlogged := len(archives) - archived; unlogged >= 0 {
		for i, a := range logged[:archived] {
			archives[unlogged+i].Logged = a
		}
	}
}

// inFolder returns the attempt whose solution is in the exercise's folder, or nil.
// That is the latest, unless a merge has kept the solution of another clone.
func (c *Coach) inFolder(r *practice.Record, id string) *practice.Attempt {
	if r.Attempts == nil {
		return nil
	}
	digest := c.digest(id)
	for _, a := range slices.Backward(r.Attempts) {
		if a.Digest == digest && a.Archives == nil {
			return a
		}
	}
	return r.Attempts[len(r.Attempts)-1]
}

// digest identifies the solution in an exercise's folder, briefly enough for the log.
func (c *Coach) digest(id string) string {
	return receipt.TakeSnapshot(c.Workspace.Dir(id)).Digest()[:12]
}

// Recall returns the files of an earlier attempt. To read one that passed
// while another is open is as good as reading the reference, and counts as a look.
func (c *Coach) Recall(k *catalog.Kata, earlier EarlierAttempt) (files []source.File, looked bool, err error) {
	progress, err := c.Glance()
	if err != nil {
		return nil, false, err
	}
	if files, err = earlier.Read(); err != nil {
		return nil, false, err
	}
	if earlier.Logged == nil || !earlier.Logged.Passed || progress.Of(k.Spec.ID).Open() == nil {
		return files, false, nil
	}
	return files, c.Look(k), nil
}
