package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kata/kata/internal/solution/folder"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// An Archive is an earlier attempt at a kata.
type Archive struct {
	Number int // of its folder; rescued files and specs leave gaps, and a merge leaves twins
	Dir    string
	Time   time.Time // when it was last saved, or cloned
	Names  []string  // of its solution's files
}

// Attempts returns the archived solutions of a kata, oldest first.
func (w *Workspace) Attempts(id string) ([]Archive, error) {
	if err := spec.CheckID(id); err != nil {
		return nil, err
	}
	generated, err := w.readManifest(id)
	if err != nil {
		return nil, err
	}
	folders, err := archivesIn(w.path(archiveDir, id))
	if err != nil {
		return nil, err
	}
	var attempts []Archive
	for _, a := range folders {
		if err := a.findSolution(generated); err != nil {
			return nil, err
		}
		if len(a.Names) > 0 {
			attempts = append(attempts, a)
		}
	}
	return attempts, nil
}

func (a *Archive) findSolution(generated manifest) error {
	names, err := folder.Solution(a.Dir)
	if err != nil {
		return err
	}
	for _, name := range names {
		if generated[name] != "" {
			continue
		}
		info, err := os.Lstat(filepath.Join(a.Dir, name))
		if err != nil {
			return err
		}
		if a.Names = append(a.Names, name); info.ModTime().After(a.Time) {
			a.Time = info.ModTime()
		}
	}
	return nil
}

// Read returns the files that Names lists.
func (a Archive) Read() ([]source.File, error) {
	var files []source.File
	for _, name := range a.Names {
		data, err := os.ReadFile(filepath.Join(a.Dir, name))
		if err != nil {
			return nil, err
		}
		files = append(files, source.File{Name: name, Data: data})
	}
	return files, nil
}

// archive moves files of an exercise to a new folder, which it returns. With no files it makes none.
func (w *Workspace) archive(id string, names []string) (string, error) {
	if len(names) == 0 {
		return "", nil
	}
	return moveTo(w.path(archiveDir, id), w.Dir(id), names)
}

// moveTo is copyTo, and then removes the files. What a link points to stays as it is.
func moveTo(parent, from string, names []string) (string, error) {
	dir, err := copyTo(parent, from, names)
	if err != nil {
		return "", err
	}
	for _, name := range names {
		if err := removeOptional(filepath.Join(from, name)); err != nil {
			return dir, err
		}
	}
	return dir, nil
}

// copyTo copies files of the folder from to a new archive in parent, and returns that once all is on the disk.
// Its name is the next number and a digest, so that two clones never give one name to different files.
func copyTo(parent, from string, names []string) (string, error) {
	var files []source.File
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(from, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue // a link to nothing
		} else if err != nil {
			return "", err
		}
		files = append(files, source.File{Name: name, Data: data})
	}
	earlier, err := archivesIn(parent)
	if err != nil || files == nil {
		return "", err
	}
	number := 1
	if len(earlier) > 0 {
		number += earlier[len(earlier)-1].Number
	}
	dir := filepath.Join(parent, fmt.Sprintf("%d-%.8s", number, digestOfFiles(files)))
	for _, f := range files {
		if err := writeCopy(filepath.Join(dir, f.Name), filepath.Join(from, f.Name), f.Data); err != nil {
			return "", err
		}
	}
	return dir, nil
}

func digestOfFiles(files []source.File) string {
	var list []byte
	for _, f := range files {
		list = fmt.Appendf(list, "%q %s\n", f.Name, digest(f.Data))
	}
	return digest(list)
}

// writeCopy gives file the data, the mode and the time of original.
func writeCopy(file, original string, data []byte) error {
	info, err := os.Stat(original)
	if err != nil {
		return err
	}
	if err := writeDurably(file, data, info.Mode()); err != nil {
		return err
	}
	return os.Chtimes(file, time.Time{}, info.ModTime())
}

// archivesIn returns the numbered folders in parent, in rising order. Older ones have no digest in their names.
func archivesIn(parent string) (archives []Archive, err error) {
	entries, err := os.ReadDir(parent)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		number, _, _ := strings.Cut(entry.Name(), "-")
		if n, err := strconv.Atoi(number); err == nil && entry.IsDir() {
			archives = append(archives, Archive{Number: n, Dir: filepath.Join(parent, entry.Name())})
		}
	}
	slices.SortStableFunc(archives, func(a, b Archive) int { return a.Number - b.Number })
	return archives, nil
}
