// Package folder says which files of a folder are a solution, for kata and for
// go test alike. Workspaces carry a copy of it, as they do of the judge.
package folder

import (
	"go/build"
	"os"
	"path/filepath"
	"strings"
)

// MainFile is the name under which an exercise's skeleton is written.
const MainFile = "solution.go"

// Solution names the files that go build would take from dir. It overrules
// a build constraint on MainFile, and on all files if none would be left.
func Solution(dir string) ([]string, error) {
	names, err := GoFiles(dir)
	var taken, leftOut []string
	for _, name := range names {
		if IsTest(name) {
			continue
		}
		// A file that cannot be told is kept, for reading or compiling to say what is wrong with it.
		if match, err := build.Default.MatchFile(dir, name); match || err != nil || name == MainFile {
			taken = append(taken, name)
		} else {
			leftOut = append(leftOut, name)
		}
	}
	if taken == nil {
		return leftOut, err
	}
	return taken, err
}

// GoFiles names all that the go command looks at in dir, with tests and whatever the build constraints.
func GoFiles(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		hidden := name[0] == '.' || name[0] == '_'
		if filepath.Ext(name) == ".go" && !hidden && !entry.IsDir() {
			names = append(names, name)
		}
	}
	return names, err
}

// IsTest reports whether name is that of a Go test file.
func IsTest(name string) bool { return strings.HasSuffix(name, "_test.go") }
