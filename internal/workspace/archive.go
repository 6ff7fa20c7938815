package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
)

// An Archive is an earlier attempt at a kata.
type Archive struct {
	Number int // of its folder; rescued files and specs leave gaps
	Dir    string
	Time   time.Time // when it was last saved, or cloned
	Names  []string  // of its Go files, without tests
}

// Attempts returns the archived solutions of a kata, oldest first.
func (w *Workspace) Attempts(id string) ([]Archive, error) {
	if err := spec.CheckID(id); err != nil {
		return nil, err
	}
	generated, err := w.readManifest(id)
	if err != nil {
		return nil, err
	}
	numbers, err := numbered(w.path(archiveDir, id))
	if err != nil {
		return nil, err
	}
	var attempts []Archive
	for _, n := range numbers {
		a := Archive{Number: n, Dir: w.path(archiveDir, id, strconv.Itoa(n))}
		if err := a.findSolution(generated); err != nil {
			return nil, err
		}
		if len(a.Names) > 0 {
			attempts = append(attempts, a)
		}
	}
	return attempts, nil
}

func (a *Archive) findSolution(generated manifest) error {
	names, err := goFiles(a.Dir)
	if err != nil {
		return err
	}
	for _, name := range names {
		if isTest(name) || generated[name] != "" {
			continue
		}
		info, err := os.Stat(filepath.Join(a.Dir, name))
		if err != nil {
			return err
		}
		if a.Names = append(a.Names, name); info.ModTime().After(a.Time) {
			a.Time = info.ModTime()
		}
	}
	return nil
}

// Read returns the files that Names lists.
func (a Archive) Read() ([]source.File, error) {
	var files []source.File
	for _, name := range a.Names {
		data, err := os.ReadFile(filepath.Join(a.Dir, name))
		if err != nil {
			return nil, err
		}
		files = append(files, source.File{Name: name, Data: data})
	}
	return files, nil
}

// archive moves files of an exercise to a new folder, which it returns. With no files it makes none.
func (w *Workspace) archive(id string, names []string) (string, error) {
	if len(names) == 0 {
		return "", nil
	}
	dir, err := nextNumbered(w.path(archiveDir, id))
	if err != nil {
		return "", err
	}
	for _, name := range names {
		to := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
			return dir, err
		}
		if err := robustio.Rename(w.path(id, name), to); err != nil {
			return dir, err
		}
	}
	return dir, nil
}

// nextNumbered makes a folder in parent that is numbered above all the others.
func nextNumbered(parent string) (string, error) {
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return "", err
	}
	numbers, err := numbered(parent)
	if err != nil {
		return "", err
	}
	for n := slices.Max(append(numbers, 0)) + 1; ; n++ {
		dir := filepath.Join(parent, strconv.Itoa(n))
		if err := os.Mkdir(dir, 0o777); !errors.Is(err, fs.ErrExist) { // or another kata got there first
			return dir, err
		}
	}
}

// numbered returns the numbers that name folders in parent, in rising order.
func numbered(parent string) (numbers []int, err error) {
	entries, err := os.ReadDir(parent)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		if n, err := strconv.Atoi(entry.Name()); err == nil && entry.IsDir() {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers, nil
}
