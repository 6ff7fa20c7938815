package workspace

import (
	"errors"
	"io/fs"
	"os"
	"slices"

	"github.com/kata/kata/internal/solution/folder"
	"github.com/kata/kata/internal/workspace/receipt"
)

// SolutionFile is the name under which an exercise's skeleton is written.
const SolutionFile = folder.MainFile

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
	} else if slices.ContainsFunc(own, func(name string) bool { return !folder.IsTest(name) }) {
		return Started{Kept: true}, nil
	}
	return started, w.WriteSkeleton(id, skeleton)
}

// WriteSkeleton replaces SolutionFile, and archives nothing.
func (w *Workspace) WriteSkeleton(id string, skeleton []byte) error {
	receipt.Discard(w.Root, id)
	return writeFile(w.path(id, SolutionFile), skeleton)
}

// LoneSolution returns the text of SolutionFile, if that can be read and is the whole solution.
func (w *Workspace) LoneSolution(id string) ([]byte, bool) {
	own, err := w.learnersGoFiles(id)
	if err != nil || !slices.Equal(slices.DeleteFunc(own, folder.IsTest), []string{SolutionFile}) {
		return nil, false
	}
	text, err := os.ReadFile(w.path(id, SolutionFile))
	return text, err == nil
}

// learnersGoFiles returns the files of the exercise's package that kata did not generate.
func (w *Workspace) learnersGoFiles(id string) ([]string, error) {
	generated, err := w.readManifest(id)
	if err != nil {
		return nil, err
	}
	names, err := folder.GoFiles(w.Dir(id))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return slices.DeleteFunc(names, func(name string) bool { return generated[name] != "" }), err
}
