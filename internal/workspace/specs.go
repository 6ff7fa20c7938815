package workspace

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/kata/kata/internal/spec"
)

// ProblemsDir returns the folder of the specs that the workspace's owner writes.
func (w *Workspace) ProblemsDir() string { return w.path("problems") }

// SpecDirs returns the folders that hold the workspace's own specs: the owner's, then KeepSpec's.
func (w *Workspace) SpecDirs() []string { return []string{w.ProblemsDir(), w.path(specsDir)} }

// KeepSpec stores a spec from elsewhere, so that its exercise can be checked by id
// wherever the workspace goes. A different copy goes to the archive.
func (w *Workspace) KeepSpec(id string, yaml []byte) error {
	if err := spec.CheckID(id); err != nil {
		return err
	}
	if !w.Keeps(id, yaml) {
		if err := w.ForgetSpec(id); err != nil {
			return err
		}
	}
	return writeFile(w.keptPath(id), yaml)
}

// Keeps reports whether yaml is the copy that KeepSpec stored for id.
func (w *Workspace) Keeps(id string, yaml []byte) bool {
	kept, err := os.ReadFile(w.keptPath(id))
	return err == nil && bytes.Equal(withLF(kept), withLF(yaml))
}

// Withheld reports whether the exercise is there and its spec was left out of a hand-out.
func (w *Workspace) Withheld(id string) bool { return w.Has(id) && exists(w.withheldPath(id)) }

// ForgetSpec undoes KeepSpec and SealSpec. A kept copy, which may be the only one, goes to the archive.
func (w *Workspace) ForgetSpec(id string) error {
	if err := spec.CheckID(id); err != nil {
		return err
	}
	for _, path := range []string{w.withheldPath(id), w.publicPath(id)} {
		if err := removeOptional(path); err != nil {
			return err
		}
	}
	from := w.keptPath(id)
	if !exists(from) {
		return nil
	}
	name := filepath.Base(from)
	dir, err := moveTo(w.path(archiveDir, id), filepath.Dir(from), []string{name})
	if err == nil && w.Superseded != nil {
		w.Superseded(filepath.Join(dir, name))
	}
	return err
}

// Spoilers returns what kata keeps for an exercise that may give its solution away.
func (w *Workspace) Spoilers(id string) (paths []string) {
	for _, path := range []string{w.keptPath(id), w.path(archiveDir, id)} {
		if exists(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

func (w *Workspace) keptPath(id string) string     { return w.path(specsDir, id+".yaml") }
func (w *Workspace) withheldPath(id string) string { return w.path(specsDir, id+".withheld") }

// CreateSpec writes a new spec, and the schema beside it if that is missing. It overwrites nothing.
func CreateSpec(file string, yaml []byte) error {
	if exists(file) {
		return fmt.Errorf("%s exists already; choose another id", file)
	}
	if schema := filepath.Join(filepath.Dir(file), spec.SchemaFile); !exists(schema) {
		if err := writeFile(schema, []byte(spec.Schema)); err != nil {
			return err
		}
	}
	return writeFile(file, yaml)
}
