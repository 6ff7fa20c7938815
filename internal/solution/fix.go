package solution

import (
	"bytes"
	"cmp"
	gobuild "go/build"
	"go/format"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
)

// A Snag is something that a check forgives and go test does not.
type Snag struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Fixable bool   `json:"fixable"` // Fix mends it
}

// Snags returns why go test would not compile the exercise in dir, given that a check does.
func Snags(s *spec.Spec, dir string) ([]Snag, error) {
	files, err := Read(dir)
	if err != nil {
		return nil, err
	}
	m := mender{signature: s.Signature}
	for _, f := range files {
		if wide(dir, f) {
			m.note(f.Name, 1, "the file is saved as UTF-16, not UTF-8")
		}
	}
	m.mend(files)
	for _, test := range readTests(dir) {
		m.mendHeader(test, true)
	}
	if m.code != nil {
		// The suite assigns the function to a variable of the kata's exact type.
		if fn := m.code.Types.Scope().Lookup(s.Signature.Name); fn != nil && usesOwnTypes(fn.Type().Underlying()) {
			m.refuse(fn.Pos(), "the signature has a type of your own; declare that with =, or write %s", s.Signature.Text)
		}
	}
	slices.SortStableFunc(m.snags, func(a, b Snag) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return m.snags, nil
}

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
			if match, _ := gobuild.Default.MatchFile(dir, name); match {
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

// usesOwnTypes reports whether t is made of a defined type other than TreeNode.
func usesOwnTypes(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return t.Obj().Name() != treeNode
	case *types.Signature:
		vars := slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables())
		return slices.ContainsFunc(vars, func(v *types.Var) bool { return usesOwnTypes(v.Type()) })
	case interface{ Elem() types.Type }:
		return usesOwnTypes(t.Elem())
	}
	return false
}
