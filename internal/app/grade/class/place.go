package class

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
)

// The limits that docs/teaching.md states.
const (
	maxZipBytes       = 1 << 30
	maxZipEntries     = 100_000
	maxNameBytes      = 1024
	maxClassBytes     = 512 << 20
	maxStudentBytes   = 32 << 20
	maxStudentEntries = 5000
	maxZips           = 3 // one inside another
	maxDepth          = 20
)

// A place is a file or a folder, on disk or in a zip.
type place struct {
	fsys        fs.FS
	name        string   // in fsys
	path        string   // for people; a zip is a folder in it
	within      []string // the folders and zips that lead here, by the names that the student chose
	zips, depth int
	exercise    bool // it is in the folder that kata wrote for an exercise
}

func (p place) child(name string) place {
	p.name, p.path, p.depth = path.Join(p.name, name), filepath.Join(p.path, name), p.depth+1
	return p
}

// entries lists a folder, without what tools leave in it.
func (p place) entries() ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(p.fsys, p.name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return strings.HasPrefix(e.Name(), ".") || slices.Contains([]string{"__MACOSX", "vendor", "node_modules", "testdata"}, e.Name())
	}), err
}

func (p place) has(name string) bool {
	_, err := fs.Stat(p.fsys, path.Join(p.name, name))
	return err == nil
}

func (p place) isRepository() bool {
	return slices.ContainsFunc([]string{".kata", ".git", "go.mod"}, p.has)
}

// disk is os.DirFS without the demand that names be UTF-8, which those unpacked from a Chinese zip may not be.
type disk string

func (d disk) Open(name string) (fs.File, error) { return os.Open(filepath.Join(string(d), name)) }

func (d disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.Join(string(d), name)) }

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

func openZip(path string, r io.ReaderAt, size int64) (fs.FS, error) {
	if size > maxZipBytes {
		return nil, fmt.Errorf("%s is larger than %d GB, the limit for a zip", path, maxZipBytes>>30)
	}
	z, err := zip.NewReader(r, size)
	if err != nil {
		return nil, fmt.Errorf("%s is not Go source, and cannot be opened: %w", path, err)
	}
	if len(z.File) > maxZipEntries {
		return nil, fmt.Errorf("%s has more than %d entries, the limit for a zip", path, maxZipEntries)
	}
	for _, f := range z.File {
		if len(f.Name) > maxNameBytes {
			return nil, fmt.Errorf("%s has a name of more than %d bytes, the limit in a zip", path, maxNameBytes)
		}
		f.Name = strings.ReplaceAll(legible(f.Name), `\`, "/") // as some Windows tools write it
	}
	return z, nil
}

// legible returns text as UTF-8. Chinese Windows writes zips' names and CSV files in GBK, and does not say so.
func legible(text string) string {
	if !utf8.ValidString(text) {
		text, _ = simplifiedchinese.GB18030.NewDecoder().String(text) // it replaces what it cannot decode
	}
	return text
}
