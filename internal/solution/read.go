// Package solution reads a learner's Go files and makes packages of them that
// a worker can serve. Files keep their names, and statements their lines.
package solution

import (
	"fmt"
	gobuild "go/build"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/kata/kata/internal/source"
)

// MaxBytes is the largest file that Read accepts.
const MaxBytes = 1 << 20

// Read returns the file at path or, for a folder, the files that go build
// would take from it. Each goes by its base name.
func Read(path string) ([]source.File, error) {
	paths := []string{path}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		if paths, err = goFiles(path); err != nil {
			return nil, err
		}
	}
	var files []source.File
	for _, p := range paths {
		data, err := readText(p)
		if err != nil {
			return nil, err
		}
		files = append(files, source.File{Name: filepath.Base(p), Data: data})
	}
	return files, nil
}

func goFiles(dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		// A file that cannot be told is kept, for reading or compiling to say what is wrong with it.
		if match, err := gobuild.Default.MatchFile(dir, name); match || err != nil {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	if paths == nil {
		return nil, fmt.Errorf("%s holds no solution: it has no Go file other than tests", dir)
	}
	return paths, nil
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
