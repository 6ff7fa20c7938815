package workspace

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/kata/kata/internal/source"
)

// fixesDir keeps the copies that Replace makes apart from attempts, which are told by their order.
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
	if archived, err = nextNumbered(w.path(archiveDir, id, fixesDir)); err != nil {
		return nil, "", err
	}
	for _, name := range own {
		data, err := os.ReadFile(w.path(id, name))
		if err != nil {
			return nil, "", err
		}
		if err := writeFile(filepath.Join(archived, name), data); err != nil {
			return nil, "", err
		}
	}
	for _, f := range files {
		if err := writeFile(w.path(id, f.Name), f.Data); err != nil {
			return written, archived, err
		}
		written = append(written, f.Name)
	}
	return written, archived, nil
}
