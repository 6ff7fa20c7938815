package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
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
func (w *Workspace) learnersGoFiles(id string) ([]string, error) {
	generated, err := w.readManifest(id)
	if err != nil {
		return nil, err
	}
	names, err := goFiles(w.Dir(id))
	return slices.DeleteFunc(names, func(name string) bool { return generated[name] != "" }), err
}

// goFiles returns the files that Go would read in dir, which need not exist.
func goFiles(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		name := entry.Name()
		ignoredByGo := name[0] == '.' || name[0] == '_'
		if filepath.Ext(name) == ".go" && !ignoredByGo {
			names = append(names, name)
		}
	}
	return names, nil
}
