package workspace

import (
	"archive/zip"
	_ "embed"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/kata/kata/internal/solution/folder"
)

// cmpModule is the judge's one dependency. A workspace has a copy, so that go test downloads nothing.
const cmpModule = "github.com/google/go-cmp"

// cmpZip is the module's zip as Go downloads it. A test holds it to go.mod and go.sum.
//
//go:embed go-cmp.zip
var cmpZip string

// writeCmp copies go-cmp with its licence, and without its tests and their fixtures.
func (w *Workspace) writeCmp(judge judgeModule) error {
	archive, err := zip.NewReader(strings.NewReader(cmpZip), int64(len(cmpZip)))
	if err != nil {
		return err
	}
	sources, err := fs.Sub(archive, judge.cmp.String())
	if err != nil {
		return err
	}
	return mirror(w.path(cmpDir), sources, []string{"."}, func(name string) bool {
		isCode := path.Ext(name) == ".go" && !folder.IsTest(name) && !strings.HasPrefix(name, "cmp/internal/test")
		return isCode || name == "go.mod" || name == "LICENSE"
	})
}

// useCmpCopy points mod at the workspace's copy of go-cmp, unless its owner has replaced that module.
// The replace names a version, so that a later one which the owner requires is still the one used.
func (judge judgeModule) useCmpCopy(mod *modfile.File) (err error) {
	const dir = "./" + cmpDir
	for _, r := range slices.Clone(mod.Replace) {
		switch {
		case r.Old.Path != cmpModule:
		case r.New.Path != dir:
			return err
		case r.Old != judge.cmp: // of another release
			err = errors.Join(err, mod.DropReplace(r.Old.Path, r.Old.Version))
		}
	}
	err = errors.Join(err, mod.AddReplace(judge.cmp.Path, judge.cmp.Version, dir, ""))
	mod.Cleanup()
	return err
}
