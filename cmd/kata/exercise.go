package main

import (
	"bytes"
	"fmt"
	"path/filepath"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/workspace"
)

// An exercise is what new and gen write, made in full before anything touches the disk.
type exercise struct {
	kata     *catalog.Kata
	level    gen.Level
	skeleton []byte
	files    []source.File

	withholdSpec bool // since a spec holds the solution
}

func newExercise(k *catalog.Kata, level gen.Level, goldens judge.Goldens) (e *exercise, err error) {
	e = &exercise{kata: k, level: level}
	if e.files, err = gen.Exercise(k.Spec, goldens); err != nil {
		return nil, err
	}
	e.skeleton, err = gen.Skeleton(k.Spec, level)
	return e, err
}

// write puts an exercise into a workspace and says what became of the learner's files.
func (a *app) write(w *workspace.Workspace, e *exercise, again bool) (kept bool, err error) {
	id := e.kata.Spec.ID
	w.Superseded = func(to string) { fmt.Fprintf(a.stdout, "Archived the earlier spec of %s as %s.\n", id, short(to)) }
	if err := settleSpec(w, e); err != nil {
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

// settleSpec makes the exercise's id stand for its kata in w, or else for nothing. It
// may hide a built-in kata, but never a spec in the problems folder.
func settleSpec(w *workspace.Workspace, e *exercise) error {
	k, id := e.kata, e.kata.Spec.ID
	if problems := catalog.Open(short(w.ProblemsDir())); problems.Own(id) {
		known, err := problems.Find(id)
		if err == nil && !bytes.Equal(known.YAML, k.YAML) {
			err = fmt.Errorf("the workspace has a different spec with the id %s\nChange the id in %s or in %s", id, known.Spec.File, k.Spec.File)
		}
		return err
	}
	switch {
	case k.BuiltIn():
		return w.ForgetSpec(id)
	case e.withholdSpec && !w.Keeps(id, k.YAML):
		return w.WithholdSpec(id)
	}
	return w.KeepSpec(id, k.YAML)
}
