package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/solution/folder"
)

// judgeModule describes the judge as kata's own go.mod does, so that the two cannot drift apart.
type judgeModule struct {
	path, goVersion string
	cmp             module.Version
}

func (w *Workspace) readJudge() (judgeModule, error) {
	data, err := fs.ReadFile(w.sources, "go.mod")
	if err != nil {
		return judgeModule{}, err
	}
	mod, err := modfile.ParseLax("go.mod", data, nil)
	if err != nil {
		return judgeModule{}, err
	}
	cmp := module.Version{Path: cmpModule, Version: required(mod, cmpModule)}
	return judgeModule{modulePath(mod), mod.Go.Version, cmp}, nil
}

// Refresh brings up to date all that go test and git need beside the exercises.
func (w *Workspace) Refresh() error {
	judge, err := w.readJudge()
	if err != nil {
		return err
	}
	goVersion, err := w.writeGoMod(judge)
	if err != nil {
		return err
	}
	if err := w.writeJudge(judge); err != nil {
		return err
	}
	return errors.Join(w.writeCmp(judge), w.writeGoWork(goVersion), w.writeGitAttributes())
}

// writeJudge copies the judge's sources, as a module of their own.
func (w *Workspace) writeJudge(judge judgeModule) error {
	trees := []string{"katatest", "internal/judge", "internal/solution/folder", "internal/workspace/receipt"}
	if err := mirror(w.path(judgeDir), w.sources, trees, func(name string) bool { return !folder.IsTest(name) }); err != nil {
		return err
	}
	goMod := fmt.Appendf(nil, "module %s\n\ngo %s\n\nrequire %s %s\n", judge.path, judge.goVersion, judge.cmp.Path, judge.cmp.Version)
	return writeFile(w.path(judgeDir, "go.mod"), goMod)
}

// mirror copies the wanted files of some trees of sources into dir, and removes the Go files that another release left.
func mirror(dir string, sources fs.FS, trees []string, wanted func(name string) bool) error {
	copied := map[string]bool{}
	for _, tree := range trees {
		err := fs.WalkDir(sources, tree, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || !wanted(name) {
				return err
			}
			data, err := fs.ReadFile(sources, name)
			if err != nil {
				return err
			}
			copied[name] = true
			return writeFile(filepath.Join(dir, name), data)
		})
		if err != nil {
			return err
		}
	}
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || copied[name] {
			return err
		}
		return removeOptional(filepath.Join(dir, name))
	})
}

func (w *Workspace) readGoMod() (*modfile.File, error) {
	data, err := readOptional(w.path("go.mod"))
	if err != nil {
		return nil, err
	}
	return modfile.Parse(w.path("go.mod"), data, nil)
}

// GoVersion returns the go line of go.mod as Refresh leaves it: go test accepts none below the judge's.
// It is "" if go.mod cannot be read, which Refresh reports.
func (w *Workspace) GoVersion() string {
	judge, judgeErr := w.readJudge()
	mod, modErr := w.readGoMod()
	if judgeErr != nil || modErr != nil || judge.addTo(mod) != nil {
		return ""
	}
	return mod.Go.Version
}

// writeGoMod adds what the judge needs, keeps all else, and returns the module's Go version.
func (w *Workspace) writeGoMod(judge judgeModule) (string, error) {
	mod, err := w.readGoMod()
	if err != nil {
		return "", err
	}
	if name := modulePath(mod); name != "" && name != gen.Module {
		return "", fmt.Errorf("%s names the module %s, but the suites import it as %s; change the name back", w.path("go.mod"), name, gen.Module)
	}
	before := modfile.Format(mod.Syntax)
	if err := judge.addTo(mod); err != nil {
		return "", err
	}
	// A vendor folder has go-cmp already, and Go refuses a replace that the folder does not list.
	if !exists(w.path("vendor", "modules.txt")) {
		if err := judge.useCmpCopy(mod); err != nil {
			return "", err
		}
	}
	after := modfile.Format(mod.Syntax)
	if bytes.Equal(before, after) {
		return mod.Go.Version, nil
	}
	return mod.Go.Version, rewriteFile(w.path("go.mod"), after)
}

// addTo makes mod use the workspace's copy of the judge. It lowers no version.
func (judge judgeModule) addTo(mod *modfile.File) error {
	err := mod.AddModuleStmt(gen.Module)
	if mod.Go == nil || version.Compare("go"+mod.Go.Version, "go"+judge.goVersion) < 0 {
		err = errors.Join(err, mod.AddGoStmt(judge.goVersion))
	}
	for _, need := range []module.Version{{Path: judge.path, Version: "v0.0.0"}, judge.cmp} {
		if have := required(mod, need.Path); have == "" {
			mod.AddNewRequire(need.Path, need.Version, need == judge.cmp)
			mod.SetRequireSeparateIndirect(slices.Clone(mod.Require)) // as go mod tidy would
		} else if semver.Compare(have, need.Version) < 0 {
			err = errors.Join(err, mod.AddRequire(need.Path, need.Version))
		}
	}
	err = errors.Join(err, mod.AddReplace(judge.path, "", "./"+judgeDir, ""))
	mod.Cleanup()
	return err
}

func modulePath(mod *modfile.File) string {
	if mod.Module == nil {
		return ""
	}
	return mod.Module.Mod.Path
}

// required returns the version at which mod requires a module, or "".
func required(mod *modfile.File, path string) string {
	for _, r := range mod.Require {
		if r.Mod.Path == path {
			return r.Mod.Version
		}
	}
	return ""
}

func splitLines(data []byte) []string {
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
}

const goWork = "// Written by kata, so that Go ignores the go.work of a folder above.\ngo %s\n\nuse .\n"

var untouchedGoWork = regexp.MustCompile("^" + fmt.Sprintf(regexp.QuoteMeta(goWork), `\S+`) + "$")

// writeGoWork shields the module from an outer go.work, under which Go would refuse to build it.
func (w *Workspace) writeGoWork(goVersion string) error {
	file := w.path("go.work")
	old, err := readOptional(file)
	if err != nil || old != nil && !untouchedGoWork.Match(withLF(old)) {
		return err
	}
	if _, inside := nearest(filepath.Dir(w.Root), "go.work"); inside {
		return writeFile(file, fmt.Appendf(nil, goWork, goVersion))
	}
	if old != nil {
		return removeOptional(file)
	}
	return nil
}
