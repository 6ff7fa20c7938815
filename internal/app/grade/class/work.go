package class

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// Work returns the student's solution of kata.
func (s Student) Work(kata *spec.Spec) Work {
	w := s.find(kata)
	w.Student, w.Path = s.Name, cmp.Or(w.Path, s.path)
	return w
}

func (s Student) find(kata *spec.Spec) Work {
	found := s.candidates(kata)
	if s.takenAsGiven(kata, found) {
		return *s.given
	}
	if s.err != nil {
		return Work{Err: s.err}
	}
	if len(found) == 0 {
		return s.withoutSolution(kata)
	}
	first := found[0]
	switch {
	case first.err != nil:
		return Work{Path: first.path, Err: first.err}
	case !first.solves(kata):
		return workOf(filter(found, func(f *file) bool { return f.err == nil && f.dir() == first.dir() }))
	case slices.ContainsFunc(found, func(f *file) bool { return !bytes.Equal(f.data, first.data) }):
		return Work{Err: fmt.Errorf("cannot tell which is the solution: %s is declared in %s", kata.Signature.Name, list(paths(found)))}
	}
	return workOf(s.withHelpers(first, kata))
}

// takenAsGiven reports whether the path that the teacher named is the solution, and not somewhere above it.
func (s Student) takenAsGiven(kata *spec.Spec, found []*file) bool {
	if s.given == nil {
		return false
	}
	own := filter(s.files, func(f *file) bool { return f.dir() == filepath.Clean(s.path) && isSource(f.name) })
	if len(own) == 0 {
		return s.given.Err == nil || len(s.files) == 0 && !s.repository && s.err == nil
	}
	if slices.ContainsFunc(own, func(f *file) bool { return s.solvesAnother(f, kata) }) {
		return false
	}
	return len(found) == 0 || slices.ContainsFunc(own, func(f *file) bool { return f.solves(kata) || f.err != nil })
}

// candidates returns the files with the best claim to be the solution.
func (s Student) candidates(kata *spec.Spec) []*file {
	found := filter(s.files, func(f *file) bool {
		return f.namedFor(kata) || f.solves(kata) && !s.ofRival(f, kata) || f.err != nil && !s.ofAnother(f, kata)
	})
	if len(found) == 0 {
		return nil
	}
	latest := slices.MaxFunc(found, func(a, b *file) int { return a.compare(b.upload) })
	found = prefer(found, func(f *file) bool { return f.compare(latest.upload) == 0 })
	if slices.ContainsFunc(found, func(f *file) bool { return f.unwritten(kata) }) { // the hand-out may come back beside the work
		found = prefer(found, func(f *file) bool { return f.solves(kata) && !f.unwritten(kata) })
	}
	found = prefer(found, func(f *file) bool { return f.solves(kata) || f.err != nil })
	found = prefer(found, func(f *file) bool { return f.namedFor(kata) })
	found = prefer(found, func(f *file) bool { return f.solves(kata) })
	found = prefer(found, func(f *file) bool { return f.inFolderOf(kata) })
	found = prefer(found, func(f *file) bool { return !f.constrained })
	return prefer(found, func(f *file) bool { return f.err != nil })
}

// othersNamedBy returns the other katas that f is named for.
func (s Student) othersNamedBy(f *file, kata *spec.Spec) []*spec.Spec {
	return filter(s.katas, func(k *spec.Spec) bool { return k.ID != kata.ID && f.namedFor(k) })
}

// ofRival reports whether f is named for another kata whose function has the same name, or may have.
func (s Student) ofRival(f *file, kata *spec.Spec) bool {
	others := s.othersNamedBy(f, kata)
	if len(others) == 0 {
		return f.exercise
	}
	return slices.ContainsFunc(others, func(k *spec.Spec) bool { return k.Signature.Name == kata.Signature.Name })
}

// ofAnother reports whether f is named for another kata.
func (s Student) ofAnother(f *file, kata *spec.Spec) bool {
	return f.exercise || len(s.othersNamedBy(f, kata)) > 0
}

func (s Student) solvesAnother(f *file, kata *spec.Spec) bool {
	return s.ofAnother(f, kata) || !f.solves(kata) && slices.ContainsFunc(s.katas, f.solves)
}

// withoutSolution tells work in which the function is misnamed, or that is not Go, from none.
func (s Student) withoutSolution(kata *spec.Spec) Work {
	switch {
	case len(s.files) == 0 && len(s.others) > 0 && !s.repository:
		return Work{Err: fmt.Errorf("no Go file or zip was sent, only %s", list(s.others))}
	case len(s.files) == 0:
		return Work{Err: ErrMissing}
	}
	latest := slices.MaxFunc(s.files, func(a, b *file) int { return a.compare(b.upload) })
	apart := func(f *file) bool { return s.solvesAnother(f, kata) || f.dir() != latest.dir() }
	if s.repository && latest.folder != "" || slices.ContainsFunc(s.files, apart) {
		return Work{Err: fmt.Errorf("%w for %s, whose function is %s", ErrMissing, kata.ID, kata.Signature.Name)}
	}
	return workOf(s.withHelpers(latest, kata))
}

// withHelpers returns main with the files beside it that belong to it. In the kata's own
// folder all do. Elsewhere they may solve other katas, so only those that it needs are taken.
func (s Student) withHelpers(main *file, kata *spec.Spec) []*file {
	beside := filter(s.files, func(f *file) bool { return f != main && f.dir() == main.dir() && f.err == nil && !f.constrained })
	if main.inFolderOf(kata) {
		return append(filter(beside, func(f *file) bool { return !f.solves(kata) }), main)
	}
	slices.SortStableFunc(beside, func(a, b *file) int { return b.compare(a.upload) })
	taken := []*file{main}
	for i := 0; i < len(taken); i++ {
		for _, f := range beside {
			if taken[i].needs(f) && !slices.ContainsFunc(taken, f.clashes) {
				taken = append(taken, f)
			}
		}
	}
	return taken
}

// workOf returns files of one folder as a solution. Its path is that of the file, or of their folder unless the whole class shares that.
func workOf(files []*file) Work {
	w := Work{Path: files[0].path}
	if len(files) > 1 && filepath.Base(w.Path) == files[0].name {
		w.Path = files[0].dir()
	}
	for _, f := range files {
		w.Files = append(w.Files, source.File{Name: legible(f.name), Data: f.data})
	}
	slices.SortFunc(w.Files, func(a, b source.File) int { return strings.Compare(a.Name, b.Name) })
	return w
}

func paths(files []*file) (paths []string) {
	for _, f := range files {
		paths = append(paths, f.path)
	}
	return paths
}

func list(paths []string) string {
	const most = 10
	if len(paths) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(paths[:most], ", "), len(paths)-most)
	}
	return strings.Join(paths, ", ")
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(v T) bool { return !keep(v) })
}

func count[T any](all []T, is func(T) bool) int { return len(filter(all, is)) }

// prefer is filter, unless that would leave nothing.
func prefer(files []*file, better func(*file) bool) []*file {
	if best := filter(files, better); len(best) > 0 {
		return best
	}
	return files
}
