package tests

import (
	"fmt"
	"go/ast"
	"go/types"
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// TestNamesChangeNoDiagnosis holds the learners' mistakes to their pins, with all names made meaningless.
func TestNamesChangeNoDiagnosis(t *testing.T) {
	t.Parallel()
	c := readCorpus(t, "learners")
	pins := c.pins(t)
	for _, e := range c.entries {
		if !e.wrong {
			continue
		}
		t.Run(e.name, func(t *testing.T) {
			t.Parallel()
			e.files = renamed(t, e.files, e.kata.Spec.Signature.Name)
			want, limit := pins[e.name], e.limit()
			if want.cause == judge.TooSlow { // TestCorpus shows that it is, at the real limit
				limit = shortLimit
			}
			if got := e.check(t, limit); got != want {
				t.Errorf("renamed, it gets %v; as written, %v", got, want)
			}
		})
	}
}

// renamed gives a meaningless name to all that files declare, except the entry
// function and exported methods, which an interface may ask for. No line moves.
func renamed(t *testing.T, files []source.File, entry string) []source.File {
	t.Helper()
	pkg, err := source.Parse(files, nil)
	if err != nil {
		t.Fatal(err)
	}
	// One new name for each old one keeps any shadowing, which may be the mistake.
	names := map[string]string{}
	var edits []source.Edit
	for _, file := range pkg.Syntax {
		for node := range ast.Preorder(file) {
			id, ok := node.(*ast.Ident)
			if !ok || id.Name == entry || !renamable(pkg.Info.ObjectOf(id), pkg.Types) {
				continue
			}
			if names[id.Name] == "" {
				names[id.Name] = fmt.Sprint("q", len(names))
			}
			edits = append(edits, source.Edit{Pos: id.Pos(), End: id.End(), Text: names[id.Name]})
		}
	}
	if len(edits) == 0 {
		t.Fatalf("nothing to rename in %s", files[0].Name)
	}
	return pkg.Apply(edits)
}

func renamable(object types.Object, own *types.Package) bool {
	if object == nil || object.Pkg() != own || object.Name() == "_" {
		return false
	}
	switch object := object.(type) {
	case *types.PkgName:
		return false
	case *types.Func:
		return object.Name() != "init" && (object.Signature().Recv() == nil || !object.Exported())
	}
	return true
}
