package solution

import (
	"bytes"
	gobuild "go/build"
	"go/format"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// Fix returns new texts for the files in dir that have fixable snags or that
// gofmt would change. They are UTF-8 and keep their line ends. It writes nothing.
func Fix(s *spec.Spec, dir string) (changed []source.File, err error) {
	files, err := Read(dir)
	if err != nil {
		return nil, err
	}
	m := mender{signature: s.Signature, rewrite: true}
	m.mend(files)
	mended := m.files[:len(files)] // without an added TreeNode
	for _, test := range readTests(dir) {
		files, mended = append(files, test), append(mended, m.mendHeader(test, true))
	}
	lf, crlf := []byte("\n"), []byte("\r\n")
	for i, f := range files {
		text := bytes.ReplaceAll(mended[i].Data, crlf, lf)
		if formatted, err := format.Source(text); err == nil { // bad syntax is for the check to report
			text = formatted
		}
		if 2*bytes.Count(f.Data, crlf) > bytes.Count(f.Data, lf) {
			text = bytes.ReplaceAll(text, lf, crlf)
		}
		if !bytes.Equal(text, f.Data) || wide(dir, f) {
			changed = append(changed, source.File{Name: f.Name, Data: text})
		}
	}
	return changed, nil
}

// readTests returns the tests in dir that go test would compile. A check has no use for them, so it passes over any trouble.
func readTests(dir string) (tests []source.File) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, "_test.go") {
			if match, err := gobuild.Default.MatchFile(dir, name); match || err != nil {
				read, _ := Read(filepath.Join(dir, name))
				tests = append(tests, read...)
			}
		}
	}
	return tests
}

// wide reports whether reading f turned UTF-16 into UTF-8.
func wide(dir string, f source.File) bool {
	saved, _ := os.ReadFile(filepath.Join(dir, f.Name)) // which Read has just done
	return !utf8.Valid(saved) && utf8.Valid(f.Data)
}

// Tidied returns changed files with the imports that they now need, and formatted if they were before.
func Tidied(before, changed []source.File) []source.File {
	m := mender{rewrite: true, files: changed}
	m.parse()
	m.apply(m.addImports, m.dropImports)
	tidied := slices.Clone(before)
	for i, f := range m.files {
		if bytes.Equal(changed[i].Data, before[i].Data) {
			continue
		}
		tidied[i] = f
		was, _ := format.Source(before[i].Data) // a file that does not parse is not formatted
		if is, err := format.Source(f.Data); err == nil && bytes.Equal(was, before[i].Data) {
			tidied[i].Data = is
		}
	}
	return tidied
}
