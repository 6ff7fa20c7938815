// Package workspace makes every write to a learner's folder. docs/formats.md
// gives the layout.
package workspace

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/spec"
)

// format is the version of the layout.
const format = 1

// What kata keeps in a workspace. Go's ./... skips a folder that starts with a dot.
const (
	OwnDir       = ".kata"
	markerFile   = OwnDir + "/workspace.json"
	judgeDir     = OwnDir + "/judge"
	cmpDir       = OwnDir + "/go-cmp"
	manifestsDir = OwnDir + "/generated"
	archiveDir   = OwnDir + "/archive"
	specsDir     = OwnDir + "/specs"
)

// ErrNone is Find's error for a folder that lies in no workspace.
var ErrNone = errors.New("this folder is in no workspace; make one with kata init")

// A Workspace is a Go module with a folder for each exercise.
type Workspace struct {
	Root string // absolute

	// Rescued, if set, is told of each edited generated file that Write moves to the archive.
	Rescued func(from, to string)
	// Superseded, if set, is told where in the archive each outdated copy of a spec goes.
	Superseded func(to string)

	sources fs.FS // kata's own module, for the copy of the judge
}

// Init makes dir a workspace, or refreshes the one that it is.
func Init(dir string, sources fs.FS) (*Workspace, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	w := &Workspace{Root: root, sources: sources}
	if err := w.claim(); err != nil {
		return nil, err
	}
	if err := w.checkFormat(); err != nil {
		return nil, err
	}
	if err := w.Refresh(); err != nil {
		return nil, err
	}
	return w, nil
}

// Find returns the nearest workspace that holds dir. It writes nothing.
func Find(dir string, sources fs.FS) (*Workspace, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	root, ok := nearest(dir, markerFile)
	if !ok {
		return nil, ErrNone
	}
	w := &Workspace{Root: root, sources: sources}
	if err := w.checkFormat(); err != nil {
		return nil, err
	}
	return w, nil
}

// Dir returns the folder of an exercise, which need not exist.
func (w *Workspace) Dir(id string) string { return w.path(id) }

// Has reports whether the exercise has been written and its folder is still there.
func (w *Workspace) Has(id string) bool {
	return spec.CheckID(id) == nil && exists(w.manifestPath(id)) && exists(w.Dir(id))
}

// Exercises returns the ids for which Has holds, in order.
func (w *Workspace) Exercises() (ids []string) {
	entries, _ := os.ReadDir(w.Root) // what cannot be read holds none
	for _, entry := range entries {
		if w.Has(entry.Name()) {
			ids = append(ids, entry.Name())
		}
	}
	return ids
}

// ExerciseAt returns the exercise whose folder is dir or holds it.
func (w *Workspace) ExerciseAt(dir string) (id string, ok bool) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", false
	}
	rel, err := filepath.Rel(w.Root, dir)
	id, _, _ = strings.Cut(filepath.ToSlash(rel), "/")
	if err != nil || !w.Has(id) {
		return "", false
	}
	return id, true
}

// path joins slash-separated names to the root.
func (w *Workspace) path(names ...string) string {
	return filepath.Join(w.Root, filepath.Join(names...))
}

func (w *Workspace) checkFormat() error {
	file := w.path(markerFile)
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var marker struct{ Format int }
	if err := json.Unmarshal(data, &marker); err != nil || marker.Format < 1 {
		return fmt.Errorf(`%s is damaged; it should hold {"format": %d}`, file, format)
	}
	if marker.Format > format {
		return fmt.Errorf("the workspace %s has format %d, and this kata reads format %d; upgrade kata", w.Root, marker.Format, format)
	}
	return nil
}

// claim writes the marker. It comes before all else, so that the next write completes an interrupted Init.
func (w *Workspace) claim() error {
	refusal := w.checkUnclaimed()
	// Asked after the check, which may have seen the files of another Init at work.
	if exists(w.path(markerFile)) {
		return nil
	}
	if refusal != nil {
		return refusal
	}
	return writeFile(w.path(markerFile), fmt.Appendf(nil, "{\"format\": %d}\n", format))
}

// checkUnclaimed says why a go.mod of kata's at the root would harm someone else's code.
func (w *Workspace) checkUnclaimed() error {
	refuse := func(why string) error {
		return fmt.Errorf("%s %s; make the workspace in a folder of its own, as with kata init katas", w.Root, why)
	}
	if exists(w.path("go.mod")) {
		mod, err := w.readGoMod()
		if err != nil || modulePath(mod) != gen.Module {
			return refuse("is already a Go module")
		}
		return nil // a workspace that has lost its .kata
	}
	if exists(w.path("go.work")) {
		return refuse("already has a go.work")
	}
	if module, ok := nearest(w.Root, "go.mod"); ok && holdsGo(w.Root) {
		return refuse("holds Go files of the module in " + module)
	}
	return nil
}

func holdsGo(dir string) (found bool) {
	fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
		if found = strings.HasSuffix(name, ".go"); found {
			return fs.SkipAll
		}
		return nil
	})
	return found
}
