// Package solution reads a learner's Go files and makes packages of them that
// a worker can serve. Files keep their names, and statements their lines.
package solution

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/kata/kata/internal/solution/folder"
	"github.com/kata/kata/internal/toolchain/source"
)

// MaxBytes is the largest file that Read accepts.
const MaxBytes = 1 << 20

// Read returns the named files, which must be of one folder, or for a folder
// the files that go build would take from it. Each goes by its base name.
func Read(paths ...string) ([]source.File, error) {
	if len(paths) == 1 && isDir(paths[0]) {
		var err error
		if paths, err = solutionIn(paths[0]); err != nil {
			return nil, err
		}
	}
	var files []source.File
	for _, p := range paths {
		if isDir(p) || folderOf(p) != folderOf(paths[0]) {
			return nil, fmt.Errorf("cannot take %s: a solution is one folder, or files of one folder", p)
		}
		if slices.ContainsFunc(files, func(f source.File) bool { return f.Name == filepath.Base(p) }) {
			continue
		}
		data, err := readText(p)
		if err != nil {
			return nil, err
		}
		files = append(files, source.File{Name: filepath.Base(p), Data: data})
	}
	return files, nil
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func folderOf(file string) string {
	dir, _ := filepath.Abs(filepath.Dir(file)) // reading will fail too
	return dir
}

// ErrNone is the error, after its name, of a folder with no solution.
var ErrNone = errors.New("holds no solution: it has no Go file other than tests")

func solutionIn(dir string) (paths []string, err error) {
	names, err := folder.Solution(dir)
	if err == nil && names == nil {
		return nil, fmt.Errorf("%s %w", dir, ErrNone)
	}
	for _, name := range names {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths, err
}

func readText(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), MaxBytes+1))
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("%s is larger than %d MB, the limit for a solution's file", path, MaxBytes>>20)
	}
	return data, err
}
