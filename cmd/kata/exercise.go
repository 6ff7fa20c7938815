package main

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/workspace"
)

// An exercise is what new and gen write, made in full before anything touches the disk.
type exercise struct {
	kata     *catalog.Kata
	level    gen.Level
	skeleton []byte
	files    []source.File
}

func (a *app) generate(ctx context.Context, k *catalog.Kata, level gen.Level) (*exercise, error) {
	goldens, err := k.Goldens(ctx, a.tools)
	if err != nil {
		return nil, err
	}
	e := &exercise{kata: k, level: level}
	if e.files, err = gen.Exercise(k.Spec, goldens); err != nil {
		return nil, err
	}
	e.skeleton, err = gen.Skeleton(k.Spec, level)
	return e, err
}

// write puts an exercise into a workspace and says what became of the learner's files.
func (a *app) write(w *workspace.Workspace, e *exercise, again bool) (kept bool, err error) {
	id := e.kata.Spec.ID
	if err := keepSpec(w, e.kata); err != nil {
		return false, err
	}
	w.Rescued = func(from, to string) {
		fmt.Fprintf(a.stdout, "Archived your edited %s as %s.\n", short(from), short(to))
	}
	if err := w.Write(id, e.files); err != nil {
		return false, err
	}
	started, err := w.Start(id, e.skeleton, again)
	if started.Archived != "" {
		fmt.Fprintf(a.stdout, "Archived your solution in %s.\n", short(started.Archived))
	}
	switch {
	case err != nil:
		return false, err
	case started.Kept:
		return true, a.print("Kept your solution of ", id, ". Its README and tests are up to date.\n")
	}
	file := short(filepath.Join(w.Dir(id), workspace.SolutionFile))
	return false, a.print("Wrote ", file, " (level ", string(e.level), "), its README and its tests.\n")
}

// keepSpec makes the kata's id stand for it in w. It may hide a built-in kata,
// but never replaces a spec of the workspace's own, which may be the only copy.
func keepSpec(w *workspace.Workspace, k *catalog.Kata) error {
	id, katas := k.Spec.ID, openCatalog(w)
	if slices.Contains(katas.IDs(), id) {
		switch known, err := katas.Find(id); {
		case err != nil:
			return err
		case bytes.Equal(known.YAML, k.YAML):
			return nil
		case !known.BuiltIn():
			return fmt.Errorf("the workspace has a different spec with the id %s\nDelete %s to replace it, or give %s another id",
				id, known.Spec.File, k.Spec.File)
		}
	}
	return w.KeepSpec(id, k.YAML)
}
