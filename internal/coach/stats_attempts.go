package coach

import (
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/workspace"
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

// pairAttempts goes by order, since a clone loses the times of files. Each start archives the attempt before
// it, so surplus archives are older than the log. If some are missing, there is no telling which.
func pairAttempts(archives []workspace.Archive, logged []*practice.Attempt) []EarlierAttempt {
	unlogged := len(archives) - max(0, len(logged)-1) // the last is still in the exercise's folder
	attempts := make([]EarlierAttempt, len(archives))
	for i, archive := range archives {
		if attempts[i].Archive = archive; 0 <= unlogged && unlogged <= i {
			attempts[i].Logged = logged[i-unlogged]
		}
	}
	return attempts
}

// Recall returns the files of an earlier attempt. To read one that passed
// while another is open is as good as reading the reference, and counts as a look.
func (c *Coach) Recall(k *catalog.Kata, earlier EarlierAttempt) (files []source.File, looked bool, err error) {
	if err := c.Allow("attempts", k.Spec.ID); err != nil {
		return nil, false, err
	}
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
	return files, true, c.Look(k)
}
