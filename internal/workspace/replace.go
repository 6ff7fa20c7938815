package workspace

import (
	"slices"

	"github.com/kata/kata/internal/toolchain/source"
)

// fixesDir keeps the copies that Replace makes apart from attempts.
const fixesDir = "before-fix"

// Replace gives files of the learner's new texts, once the whole solution has
// been copied to the archive. It passes over generated files, and returns the
// names of those that it wrote and the folder of the copy.
func (w *Workspace) Replace(id string, files []source.File) (written []string, archived string, err error) {
	own, err := w.learnersGoFiles(id)
	files = slices.DeleteFunc(slices.Clone(files), func(f source.File) bool { return !slices.Contains(own, f.Name) })
	if err != nil || len(files) == 0 {
		return nil, "", err
	}
	if archived, err = copyTo(w.path(archiveDir, id, fixesDir), w.Dir(id), own); err != nil {
		return nil, "", err
	}
	for _, f := range files {
		if err := rewriteFile(w.path(id, f.Name), f.Data); err != nil {
			return written, archived, err
		}
		written = append(written, f.Name)
	}
	return written, archived, nil
}
