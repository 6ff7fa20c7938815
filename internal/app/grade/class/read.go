package class

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/solution/folder"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// A reader turns the paths that a teacher names into students.
type reader struct {
	katas   []*spec.Spec
	onePath bool
	bytes   int64 // read so far
}

func (r *reader) path(path string) []Student {
	s := r.student(path)
	info, err := os.Stat(path)
	if err == nil && info.Mode().IsRegular() && isZip(path) {
		return r.zip(s, info.Size())
	}
	files, readErr := read(path)
	s.given = &Work{Path: path, Files: files, Err: readErr}
	if err != nil || !info.IsDir() {
		return []Student{s}
	}
	return r.folder(s, place{fsys: disk(path), name: ".", path: path})
}

// student returns one who is named after path, or after its folder where path only says what the work is.
func (r *reader) student(path string) Student {
	s := Student{id: path, path: path, katas: r.katas}
	dir, _ := filepath.Abs(path) // reading will fail too
	for dir != filepath.Dir(dir) && (filepath.Base(dir) == folder.MainFile || r.isKata(stem(filepath.Base(dir)))) {
		dir = filepath.Dir(dir)
	}
	s.Name = legible(stem(filepath.Base(dir)))
	if l, ok := parseLabel(filepath.Base(dir)); ok {
		s.Name, s.id = l.student, l.id
	}
	return s
}

func (r *reader) isKata(name string) bool {
	return slices.ContainsFunc(r.katas, func(k *spec.Spec) bool { return fold(k.ID) == fold(name) })
}

func (r *reader) zip(s Student, size int64) []Student {
	f, err := os.Open(s.path)
	if err != nil {
		s.err = cannotRead(s.path, err)
		return []Student{s}
	}
	defer f.Close()
	fsys, err := openZip(s.path, f, size)
	if err != nil {
		s.err = err
		return []Student{s}
	}
	return r.folder(s, place{fsys: fsys, name: ".", path: s.path, zips: 1})
}

// folder returns the class that is in root, or else s with all that root holds.
func (r *reader) folder(s Student, root place) []Student {
	top, entries := unwrap(root)
	if isExport(entries) || r.onePath && r.isClass(top, entries) {
		return r.class(top, entries)
	}
	r.collect(&s.uploads, root, upload{})
	return []Student{s}
}

// unwrap passes through folders that hold nothing but another, as zipping and unzipping add them.
func unwrap(top place) (place, []fs.DirEntry) {
	for {
		entries, _ := top.entries() // collecting reports it
		if len(entries) != 1 || !entries[0].IsDir() || isExport(entries) || top.isRepository() || top.depth >= maxDepth {
			return top, entries
		}
		top = top.child(entries[0].Name())
	}
}

// isClass reports whether a folder that is no export has an entry for each
// student: whether two are repositories, or two solve the same kata.
func (r *reader) isClass(top place, entries []fs.DirEntry) bool {
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == folder.MainFile || r.isKata(stem(e.Name())) }) {
		return false
	}
	if count(entries, isGoFile) > 0 {
		// What lies beside a student's Go files may be an old copy of them.
		entries = filter(entries, isGoFile)
	} else if count(entries, func(e fs.DirEntry) bool { return top.child(e.Name()).isRepository() }) > 1 {
		return true
	}
	if top.isRepository() {
		return false
	}
	trial := *r
	students := trial.class(top, entries)
	return slices.ContainsFunc(r.katas, func(k *spec.Spec) bool {
		return count(students, func(s Student) bool {
			return slices.ContainsFunc(s.files, func(f *file) bool { return f.solves(k) && !f.constrained })
		}) > 1
	})
}

// class returns a student for each id that an export's entries bear, and for each other entry that may be work.
func (r *reader) class(top place, entries []fs.DirEntry) (students []Student) {
	index := map[string]int{}
	for _, e := range entries {
		at := top.child(e.Name())
		l, labelled := parseLabel(e.Name())
		if !labelled {
			if !e.IsDir() && !isGoFile(e) && !isZip(e.Name()) {
				continue
			}
			l = label{student: legible(stem(e.Name())), id: at.path, upload: upload{name: e.Name()}}
		}
		if _, seen := index[l.id]; !seen {
			index[l.id] = len(students)
			students = append(students, Student{Name: l.student, id: l.id, path: at.path, katas: r.katas})
		}
		at.depth, at.within = 0, nil
		if e.IsDir() {
			r.collect(&students[index[l.id]].uploads, at, l.upload)
		} else {
			r.collectFile(&students[index[l.id]].uploads, at, e, l.upload)
		}
	}
	return students
}

func isGoFile(e fs.DirEntry) bool { return !e.IsDir() && isSource(e.Name()) }

func stem(name string) string {
	if isZip(name) || filepath.Ext(name) == ".go" {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}

// read takes a file or a folder as kata check does.
func read(path string) ([]source.File, error) {
	if err := refuseSpecial(path); err != nil {
		return nil, err
	}
	files, err := solution.Read(path)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, cannotRead(failed.Path, err)
	}
	for _, f := range files {
		if err := refuseBinary(f.Name, f.Data); err != nil {
			return nil, err
		}
	}
	return files, err
}

func cannotRead(path string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}

func refuseBinary(name string, data []byte) error {
	if bytes.IndexByte(data, 0) >= 0 {
		return fmt.Errorf("%s is not Go source: it holds binary data", name)
	}
	return nil
}

// refuseSpecial keeps a named pipe or a device, which an archive can hold, from making the whole class wait.
func refuseSpecial(path string) error {
	paths := []string{path}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		names, _ := fs.Glob(os.DirFS(path), "*.go") // its one error is a bad pattern
		for _, name := range names {
			paths = append(paths, filepath.Join(path, name))
		}
	}
	for _, p := range paths {
		if info, err := os.Stat(p); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a regular file", p)
		}
	}
	return nil
}
