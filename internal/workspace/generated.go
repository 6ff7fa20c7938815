package workspace

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// A manifest holds the digest of each file that kata wrote into an exercise's
// folder, by slash-separated name. Every other file there is the learner's.
type manifest map[string]string

// Write makes files the generated files of an exercise, and refreshes what go
// test needs beside them. A generated file that the learner has edited goes to
// the archive first. If a file of the learner's is in the way, nothing changes.
func (w *Workspace) Write(id string, files []source.File) error {
	old, err := w.readManifest(id)
	if err != nil {
		return err
	}
	next := manifest{}
	for _, f := range files {
		next[f.Name] = digest(f.Data)
	}
	if err := next.check(); err != nil {
		return err
	}
	edited, err := w.edited(id, old, next)
	if err != nil {
		return err
	}
	if err := w.Refresh(); err != nil {
		return err
	}
	if err := w.rescue(id, edited); err != nil {
		return err
	}
	for _, f := range files {
		if err := writeFile(w.path(id, f.Name), f.Data); err != nil {
			return err
		}
	}
	for name := range old {
		if next[name] != "" {
			continue
		}
		if err := removeOptional(w.path(id, name)); err != nil {
			return err
		}
	}
	return writeJSON(w.manifestPath(id), next)
}

// edited returns the generated files whose content going from old to next would lose.
func (w *Workspace) edited(id string, old, next manifest) (names []string, err error) {
	all := maps.Clone(next)
	maps.Copy(all, old)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		data, err := readOptional(w.path(id, name))
		if err != nil {
			return nil, err
		}
		if now := digest(data); len(data) == 0 || now == old[name] || now == next[name] {
			continue
		}
		if old[name] == "" {
			return nil, fmt.Errorf("%s is your file, and the exercise needs its name; rename it", w.path(id, name))
		}
		names = append(names, name)
	}
	return names, nil
}

func (w *Workspace) rescue(id string, names []string) error {
	dir, err := w.archive(id, names)
	if err != nil || w.Rescued == nil {
		return err
	}
	for _, name := range names {
		w.Rescued(w.path(id, name), filepath.Join(dir, name))
	}
	return nil
}

// check keeps Write, which replaces and removes what m names, off the solution and inside its folder.
func (m manifest) check() error {
	for name := range m {
		if name == SolutionFile || !fs.ValidPath(name) || !filepath.IsLocal(name) {
			return fmt.Errorf("%q cannot be a generated file", name)
		}
	}
	return nil
}

func (w *Workspace) manifestPath(id string) string { return w.path(manifestsDir, id+".json") }

func (w *Workspace) readManifest(id string) (manifest, error) {
	if err := spec.CheckID(id); err != nil {
		return nil, err
	}
	data, err := readOptional(w.manifestPath(id))
	if data == nil || err != nil {
		return nil, err
	}
	var m manifest
	if err := errors.Join(json.Unmarshal(data, &m), m.check()); err != nil {
		return nil, fmt.Errorf("%s is damaged (%w); delete it and run kata new %s", w.manifestPath(id), err, id)
	}
	return m, nil
}

func writeJSON(path string, v any) error {
	data, err := json.MarshalIndent(v, "", "\t")
	if err != nil {
		return err
	}
	return writeFile(path, append(data, '\n'))
}
