package grade

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/source"
)

// standIn is the name under which a solution of one file is judged, so that its
// copies can share the report, each with its own name put in.
const standIn = "kata_submission.go"

// A submission is one solution, however many paths hold it.
type submission struct {
	files  []source.File // nil if they could not be read
	copies []copyAt
	outcome
}

// A copyAt is the place of a submission among the paths, and the name of its first file there.
type copyAt struct {
	index      int
	path, name string
}

// collect reads every path before any solution runs and can change a file.
func collect(paths []string) (all []*submission) {
	seen := map[string]*submission{}
	for i, path := range paths {
		files, err := read(path)
		if err != nil {
			all = append(all, &submission{copies: []copyAt{{index: i, path: path}}, outcome: outcome{err: err}})
			continue
		}
		here := copyAt{i, path, files[0].Name}
		if len(files) == 1 {
			files[0].Name = standIn
		}
		key := digest(files)
		if seen[key] == nil {
			seen[key] = &submission{files: files}
			all = append(all, seen[key])
		}
		seen[key].copies = append(seen[key].copies, here)
	}
	return all
}

func digest(files []source.File) string {
	h := sha256.New()
	for _, f := range files {
		fmt.Fprintf(h, "%q %d %s", f.Name, len(f.Data), f.Data)
	}
	return string(h.Sum(nil))
}

func read(path string) ([]source.File, error) {
	if err := refuseSpecial(path); err != nil {
		return nil, err
	}
	files, err := solution.Read(path)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read %s: %w", failed.Path, failed.Err)
	}
	for _, f := range files {
		if bytes.IndexByte(f.Data, 0) >= 0 {
			return nil, fmt.Errorf("%s is not Go source: it holds binary data", f.Name)
		}
	}
	return files, err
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
