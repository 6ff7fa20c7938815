package coach

import (
	"bytes"
	"embed"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/workspace"
)

// An Exercise is what new and gen write, made in full before anything touches the disk.
type Exercise struct {
	Kata     *catalog.Kata
	level    spec.Level
	skeleton []byte
	files    []source.File

	withholdSpec bool // since a spec holds the solution
}

// Started says what writing an exercise came to.
type Started struct {
	Level    spec.Level
	Sealed   bool   // the kata has no model, and only the skeleton was written
	Dir      string // the exercise's folder
	Kept     bool   // an earlier solution is still in place, and no skeleton was written
	Archived string // the folder that an earlier solution was moved to, if any
}

// HandOut makes an exercise for someone else, which gives away no more than its level does.
func HandOut(k *catalog.Kata, level spec.Level, goldens judge.Goldens, seed uint64) (*Exercise, error) {
	code, err := skeleton(k, level, goldens, roundOf(seed, len(goldens.Drills)))
	if err != nil {
		return nil, err
	}
	goldens.Drills = nil // their names tell of the solution's parts
	files, err := gen.Exercise(k.Spec, goldens)
	return &Exercise{Kata: k, level: level, skeleton: code, files: files, withholdSpec: level != spec.Worked}, err
}

func newExercise(k *catalog.Kata, level spec.Level, goldens judge.Goldens, round int) (*Exercise, error) {
	code, err := skeleton(k, level, goldens, round)
	if err != nil {
		return nil, err
	}
	files, err := gen.Exercise(k.Spec, goldens)
	return &Exercise{Kata: k, level: level, skeleton: code, files: files}, err
}

// skeleton returns a solution.go. round counts the earlier attempts at the debug level.
func skeleton(k *catalog.Kata, level spec.Level, goldens judge.Goldens, round int) ([]byte, error) {
	if level == spec.Debug {
		return gen.DebugSkeleton(k.Spec, []string{planted(k, goldens, round).Name}, 0)
	}
	return gen.Skeleton(k.Spec, level)
}

// planted returns the bug of a round at the debug level, or the zero Mutant if k has none.
// Rounds take the drills in turn, and each kata starts at a place of its own.
func planted(k *catalog.Kata, goldens judge.Goldens, round int) gen.Mutant {
	drills := slices.DeleteFunc(gen.Mutants(k.Spec), func(m gen.Mutant) bool { return !slices.Contains(goldens.Drills, m.Name) })
	if len(drills) == 0 {
		return gen.Mutant{}
	}
	first := int(crc32.ChecksumIEEE([]byte(k.Spec.ID)) % uint32(len(drills)))
	return drills[(first+round)%len(drills)]
}

// Write puts the exercise into a workspace. A solution that is there is kept or, with again, archived.
func (e *Exercise) Write(w *workspace.Workspace, again bool) (Started, error) {
	id := e.Kata.Spec.ID
	if err := e.settleSpec(w); err != nil {
		return Started{}, err
	}
	if err := w.Write(id, e.files); err != nil {
		return Started{}, err
	}
	earlier, err := w.Start(id, e.skeleton, again)
	if err == nil && !earlier.Kept && e.level == spec.Debug {
		err = help.NoteLevel(w.Root, id, e.level)
	}
	if err != nil && earlier.Archived != "" {
		err = fmt.Errorf("%w\nYour solution is archived in %s", err, earlier.Archived)
	}
	return Started{Level: e.level, Dir: w.Dir(id), Kept: earlier.Kept, Archived: earlier.Archived}, err
}

// settleSpec makes the exercise's id stand for its kata in w, or else for nothing. It
// may hide a built-in kata, but never a spec in the problems folder.
func (e *Exercise) settleSpec(w *workspace.Workspace) error {
	k, id := e.Kata, e.Kata.Spec.ID
	if problems := catalog.Open(embed.FS{}, w.ProblemsDir()); problems.Own(id) {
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
		return seal(w, k)
	}
	return w.KeepSpec(id, k.YAML)
}

// refresh brings what go test needs for an exercise up to this release. Failing to is only worth a warning.
func (c *Coach) refresh(k *catalog.Kata, goldens judge.Goldens) {
	id := k.Spec.ID
	if known, err := c.Catalog.Find(id); err != nil || !bytes.Equal(known.YAML, k.YAML) || !c.Workspace.Has(id) {
		return // k came by its path, and the exercise is not made from it
	}
	if err := c.rewrite(k, goldens); err != nil {
		c.Warn(fmt.Sprintf("the tests of %s were not brought up to date: %v", id, err))
	}
}

func (c *Coach) rewrite(k *catalog.Kata, goldens judge.Goldens) error {
	if k.Spec.Sealed {
		return c.Workspace.Refresh() // the suite stays as it was handed out
	}
	id := k.Spec.ID
	onDisk := func(name string) []byte {
		data, _ := os.ReadFile(filepath.Join(c.Workspace.Dir(id), name)) // one that is missing is out of date
		return data
	}
	// Cases that name no drills were handed out, maybe from a seed of the teacher's own.
	if given, err := judge.ParseGoldens(onDisk("testdata/cases.json")); err == nil && len(given.Drills) == 0 && len(goldens.Drills) > 0 {
		goldens = given
	}
	files, err := gen.Exercise(k.Spec, goldens)
	if err != nil {
		return err
	}
	// The README is no reason to write, as learners keep notes in it.
	if slices.ContainsFunc(files, func(f source.File) bool { return f.Name != "README.md" && !source.SameText(f.Data, onDisk(f.Name)) }) {
		return c.Workspace.Write(id, files)
	}
	return c.Workspace.Refresh()
}
