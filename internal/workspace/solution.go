package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
)

// SolutionFile is the name under which an exercise's skeleton is written.
const SolutionFile = "solution.go"

// Started says what became of an earlier solution.
type Started struct {
	Kept     bool   // it is still in place, and the skeleton was not written
	Archived string // the folder that it was moved to, if any
}

// Start writes the skeleton unless there is a solution, under whatever file
// name. With again, all the learner's Go files go to the archive first.
func (w *Workspace) Start(id string, skeleton []byte, again bool) (Started, error) {
	own, err := w.learnersGoFiles(id)
	if err != nil {
		return Started{}, err
	}
	var started Started
	if again {
		if started.Archived, err = w.archive(id, own); err != nil {
			return started, err
		}
	} else if slices.ContainsFunc(own, func(name string) bool { return !isTest(name) }) {
		return Started{Kept: true}, nil
	}
	return started, writeFile(w.path(id, SolutionFile), skeleton)
}

func isTest(name string) bool { return strings.HasSuffix(name, "_test.go") }

// learnersGoFiles returns the files of the exercise's package that kata did not generate.
func (w *Workspace) learnersGoFiles(id string) (names []string, err error) {
	generated, err := w.readManifest(id)
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(w.Dir(id))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		name := entry.Name()
		ignoredByGo := name[0] == '.' || name[0] == '_'
		if filepath.Ext(name) == ".go" && !ignoredByGo && generated[name] == "" {
			names = append(names, name)
		}
	}
	return names, nil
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
	entries, err := os.ReadDir(parent)
	if err != nil {
		return "", err
	}
	last := 0
	for _, entry := range entries {
		if n, err := strconv.Atoi(entry.Name()); err == nil {
			last = max(last, n)
		}
	}
	dir := filepath.Join(parent, strconv.Itoa(last+1))
	return dir, os.Mkdir(dir, 0o777)
}
