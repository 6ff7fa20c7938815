package workspace

import (
	"os"
	"path/filepath"
	"strings"
)

const publicExt = ".public"

// A Sealed exercise was handed out with the public part of its spec.
type Sealed struct {
	ID            string
	Public, Cases string // files
}

// SealSpec notes that an exercise was made from a spec that the workspace is not given, and stores the public part of that.
func (w *Workspace) SealSpec(id string, public []byte) error {
	if err := w.ForgetSpec(id); err != nil {
		return err
	}
	if err := writeFile(w.withheldPath(id), []byte("This exercise was handed out without its spec. Judge it with go test.\n")); err != nil {
		return err
	}
	return writeFile(w.publicPath(id), public)
}

// SealedExercises returns the exercises on which SealSpec had the last word.
func (w *Workspace) SealedExercises() (all []Sealed) {
	entries, _ := os.ReadDir(w.path(specsDir)) // the catalogue reports a folder that cannot be read
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), publicExt); ok && w.Withheld(id) {
			all = append(all, Sealed{id, w.publicPath(id), filepath.Join(w.Dir(id), "testdata", "cases.json")})
		}
	}
	return all
}

func (w *Workspace) publicPath(id string) string { return w.path(specsDir, id+publicExt) }
