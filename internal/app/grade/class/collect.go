package class

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/solution/folder"
)

// uploads is all that one student sent.
type uploads struct {
	files      []*file  // Go files, and whatever could not be opened to look for them
	others     []string // the paths of the rest
	repository bool
	entries    int
	bytes      int64
	err        error // why none of it can be judged
}

// collect adds the folder at p to u.
func (r *reader) collect(u *uploads, p place, from upload) {
	if p.depth > maxDepth {
		u.err = fmt.Errorf("%s is more than %d folders deep, the limit", p.path, maxDepth)
		return
	}
	entries, err := p.entries()
	if err != nil {
		u.files = append(u.files, unreadable(p, from, cannotRead(p.path, err)))
	}
	u.repository = u.repository || p.isRepository()
	if u.entries += len(entries); u.entries > maxStudentEntries {
		u.err = fmt.Errorf("%s brings the files to more than %d, the limit for a student", p.path, maxStudentEntries)
	}
	for _, e := range entries {
		if u.err != nil {
			return
		}
		child := p.child(e.Name())
		if e.IsDir() {
			child.within = append(slices.Clip(p.within), e.Name())
			child.exercise = p.has(path.Join(".kata/generated", e.Name()+".json"))
			r.collect(u, child, from)
		} else {
			r.collectFile(u, child, e, upload{e.Name(), from.serial, from.revision})
		}
	}
}

// collectFile adds the file at p to u, or what is in it if it is a zip.
func (r *reader) collectFile(u *uploads, p place, e fs.DirEntry, as upload) {
	var err error
	switch {
	case isZip(as.name):
		err = r.collectZip(u, p, e, as)
	case isSource(as.original()):
		err = r.collectGo(u, p, e, as)
	default:
		u.others = append(u.others, p.path)
	}
	if err != nil {
		u.files = append(u.files, unreadable(p, as, err))
	}
}

func isSource(name string) bool {
	return path.Ext(name) == ".go" && !folder.IsTest(name) && !strings.HasPrefix(name, ".")
}

func (r *reader) collectZip(u *uploads, p place, e fs.DirEntry, as upload) error {
	if p.zips >= maxZips {
		return fmt.Errorf("%s is not opened: the limit is %d zips, one inside another", p.path, maxZips)
	}
	data, err := r.load(u, p, e, maxStudentBytes)
	if err != nil {
		return err
	}
	if p.fsys, err = openZip(p.path, bytes.NewReader(data), int64(len(data))); err != nil {
		return err
	}
	p.name, p.zips, p.within = ".", p.zips+1, append(slices.Clip(p.within), stem(as.name), stem(as.original()))
	r.collect(u, p, as)
	return nil
}

func (r *reader) collectGo(u *uploads, p place, e fs.DirEntry, as upload) error {
	data, err := r.load(u, p, e, solution.MaxBytes)
	if err != nil {
		return err
	}
	f, err := parseFile(p, as, data)
	if err == nil && !f.generated {
		u.files = append(u.files, f)
	}
	return err
}

// load reads a file if its stated size is within the limits. A zip fails to give more than it states.
func (r *reader) load(u *uploads, p place, e fs.DirEntry, limit int64) ([]byte, error) {
	info, err := e.Info()
	switch {
	case err != nil:
		return nil, cannotRead(p.path, err)
	case !info.Mode().IsRegular(): // a link could lead to another's work
		return nil, fmt.Errorf("%s is not a regular file", p.path)
	case uint64(info.Size()) > uint64(limit):
		return nil, fmt.Errorf("%s is larger than %d MB, the limit for such a file", p.path, limit>>20)
	case u.bytes+info.Size() > maxStudentBytes:
		u.err = fmt.Errorf("%s brings the Go files and zips to more than %d MB, the limit for a student", p.path, maxStudentBytes>>20)
		return nil, u.err
	}
	u.bytes += info.Size()
	if r.bytes += info.Size(); r.bytes > maxClassBytes {
		u.err = errClassTooLarge
		return nil, u.err
	}
	f, err := p.fsys.Open(p.name)
	if err != nil {
		return nil, cannotRead(p.path, err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if err != nil {
		return nil, cannotRead(p.path, err)
	}
	return data, nil
}
