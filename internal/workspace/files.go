package workspace

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// writeFile gives a file its content in one step, unless it has that content already.
func writeFile(file string, data []byte) error {
	if old, err := os.ReadFile(file); err == nil && bytes.Equal(withLF(old), withLF(data)) {
		return nil
	}
	return replaceFile(file, data, func(*os.File) error { return nil })
}

// rewriteFile is writeFile for a file of the learner's, which may be a link and may have a mode of their choosing.
func rewriteFile(file string, data []byte) error {
	target, err := filepath.EvalSymlinks(file)
	if errors.Is(err, fs.ErrNotExist) {
		return writeFile(file, data)
	} else if err != nil {
		return err
	}
	info, err := os.Stat(target)
	if err != nil {
		return err
	}
	return writeDurably(target, data, info.Mode())
}

// writeDurably returns once the file is on the disk. It is for what kata could not write again.
func writeDurably(file string, data []byte, mode fs.FileMode) error {
	err := replaceFile(file, data, func(temp *os.File) error {
		temp.Chmod(mode) // some file systems have no modes
		return temp.Sync()
	})
	if dir, err := os.Open(filepath.Dir(file)); err == nil {
		dir.Sync() // Windows cannot
		dir.Close()
	}
	return err
}

// replaceFile writes data beside file, lets finish have the new file, and renames it.
func replaceFile(file string, data []byte, finish func(temp *os.File) error) error {
	dir := filepath.Dir(file)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	// Not os.CreateTemp, whose files only their owner can read.
	temp, err := os.Create(filepath.Join(dir, ".kata-"+rand.Text()))
	if err == nil {
		defer os.Remove(temp.Name())
		_, err = temp.Write(data)
		err = cmp.Or(err, finish(temp), temp.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, errors.Unwrap(err))
	}
	return robustio.Rename(temp.Name(), file)
}

// readOptional reads a missing file as an empty one.
func readOptional(file string) ([]byte, error) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// removeOptional removes a file that may be gone, as when another kata got there first.
func removeOptional(file string) error {
	if err := os.Remove(file); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// withLF undoes what git does to line ends on Windows, which is no edit.
func withLF(data []byte) []byte {
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}

func digest(data []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(withLF(data)))
}

func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}

// nearest returns the first of dir and the folders above it that holds name.
func nearest(dir, name string) (string, bool) {
	for !exists(filepath.Join(dir, name)) {
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
	return dir, true
}
