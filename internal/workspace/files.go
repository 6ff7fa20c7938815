package workspace

import (
	"bytes"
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
	dir := filepath.Dir(file)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	// Not os.CreateTemp, whose files only their owner can read.
	temp := filepath.Join(dir, ".kata-"+rand.Text())
	defer os.Remove(temp)
	if err := os.WriteFile(temp, data, 0o666); err != nil {
		return fmt.Errorf("cannot write %s: %w", file, errors.Unwrap(err))
	}
	return robustio.Rename(temp, file)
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
