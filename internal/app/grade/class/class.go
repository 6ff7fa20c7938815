// Package class reads what a course's students sent, and finds each one's
// solution of a kata. Archives are read in memory: nothing is ever extracted.
package class

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// ErrMissing says that a student sent nothing for a kata.
var ErrMissing = errors.New("no solution was sent")

// ErrUntouched says that a student sent the debug level back with no change.
var ErrUntouched = errors.New("not started: the file is as it was handed out")

var errClassTooLarge = fmt.Errorf("the class's Go files and inner zips hold more than %d MB: grade it in parts", maxClassBytes>>20)

// A Student is one row of a gradebook.
type Student struct {
	Name string

	id    string       // tells namesakes apart: the export's number, or else the path
	path  string       // where the uploads are
	given *Work        // the file, or the folder's own files, if path is one that the teacher named
	katas []*spec.Spec // all that are being graded
	uploads
}

// Work is one student's solution of one kata.
type Work struct {
	Student string
	Path    string // where it was found
	Files   []source.File
	Err     error // wraps ErrMissing or ErrUntouched, or says which files are unreadable or ambiguous
}

// Read returns the students whose work is at paths, and then those on the
// roster, if one is named, who sent nothing. It reads all that it will ever need,
// before a solution can run and change a file. One student's trouble is in that
// student's Work. The katas tell a class from a student, and one kata's files from another's.
func Read(paths []string, roster string, katas []*spec.Spec) ([]Student, error) {
	enrolled, err := readRoster(roster)
	if err != nil {
		return nil, err
	}
	paths = expand(paths)
	r := reader{katas: katas, onePath: len(paths) == 1}
	var students []Student
	for _, path := range paths {
		students = append(students, r.path(path)...)
	}
	if r.bytes > maxClassBytes {
		return nil, errClassTooLarge
	}
	students = enrol(students, enrolled)
	keepApart(students)
	return students, nil
}

// expand does for patterns what not every shell does. One that matches nothing stays, and gets its row.
func expand(patterns []string) (paths []string) {
	hidden := func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }
	for _, pattern := range patterns {
		var matches []string
		if _, err := os.Lstat(pattern); err != nil {
			matches, _ = filepath.Glob(pattern) // a bad pattern is a file's name
			matches = slices.DeleteFunc(matches, func(m string) bool { return hidden(m) && !hidden(pattern) })
		}
		if len(matches) == 0 {
			matches = []string{pattern}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// keepApart adds their ids to the names that would not say who is meant.
func keepApart(students []Student) {
	names, ids := map[string]int{}, map[string]int{}
	for _, s := range students {
		names[s.Name]++
		ids[s.id]++
	}
	for i, s := range students {
		if ids[s.id] > 1 { // an export's files were named one by one
			s.id = s.path
		}
		if s.id != "" && (names[s.Name] > 1 || s.anonymous()) {
			students[i].Name = strings.TrimSpace(s.Name + " (" + s.id + ")")
		}
	}
}

func (s Student) anonymous() bool { return s.Name == participant || s.Name == "" }
