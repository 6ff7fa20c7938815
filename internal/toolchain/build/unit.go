package build

import (
	"bytes"
	"fmt"
	gobuild "go/build"
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

const (
	module     = "github.com/kata/kata/"
	workerPath = module + "internal/judge/worker"
	valuePath  = module + "internal/judge/value"
	probePath  = module + "internal/judge/probe"
	trialPath  = module + "internal/judge/trial"

	// glueFile is the name that messages give to the code that this package writes.
	glueFile = "kata_glue.go"
)

// A unit is a package as the compiler gets it.
type unit struct {
	path     string
	name     string
	texts    [][]byte
	imports  []importSite
	exports  map[string]string // its names for the functions that it serves, by the worker's
	language string            // such as go1.26; "" for the compiler's newest

	noInlining bool
}

type importSite struct {
	path string
	at   token.Position
}

// add appends a file, under a line directive that gives it its name wherever it is written.
func (u *unit) add(f source.File) {
	name := strings.ReplaceAll(strings.ToValidUTF8(f.Name, "?"), "\n", "?")
	text := fmt.Appendf(nil, "//line %s:1:1\n%s", name, bytes.TrimPrefix(f.Data, []byte("\uFEFF")))
	u.texts = append(u.texts, text)

	fset := token.NewFileSet()
	syntax, _ := parser.ParseFile(fset, "", text, parser.ImportsOnly) // the compiler reports bad syntax
	if u.name == "" {
		u.name = syntax.Name.Name
	}
	for _, spec := range syntax.Imports {
		if imported := source.ImportPath(spec); imported != "" {
			u.imports = append(u.imports, importSite{imported, fset.Position(spec.Path.Pos())})
		}
	}
}

// unusedName returns a start for exported names that occurs nowhere in u.
func (u *unit) unusedName() string {
	name := "KataServe"
	for slices.ContainsFunc(u.texts, func(text []byte) bool { return bytes.Contains(text, []byte(name)) }) {
		name += "_"
	}
	return name
}

func (u *unit) importsAny(others []unit) bool {
	paths := importsOf(*u)
	return slices.ContainsFunc(others, func(other unit) bool { return slices.Contains(paths, other.path) })
}

func importsOf(units ...unit) (paths []string) {
	for _, u := range units {
		for _, site := range u.imports {
			paths = append(paths, site.path)
		}
	}
	return paths
}

// unitsOf returns pkgs, each with a file that exports what it serves.
func unitsOf(pkgs []Package) (units []unit) {
	for _, p := range pkgs {
		u := unit{path: p.Path, noInlining: p.NoInlining, exports: map[string]string{}}
		for _, f := range p.Files {
			u.add(f)
		}
		// The import starts the worker's limits before the package's own initialisation.
		// The glue uses no predeclared name, as the package may give any of them a new meaning.
		glue := fmt.Appendf(nil, "package %s\nimport _ %q\n", u.name, workerPath)
		export := u.unusedName()
		for i, name := range slices.Sorted(maps.Keys(p.Serve)) {
			u.exports[name] = fmt.Sprint(export, i)
			glue = fmt.Appendf(glue, "var %s = %s\n", u.exports[name], p.Serve[name])
		}
		if u.name != "" { // or else the glue would only repeat a syntax error
			u.add(source.File{Name: glueFile, Data: glue})
		}
		units = append(units, u)
	}
	return units
}

// supportUnits returns the packages of kata's own that a worker may hold, in the order of their imports.
var supportUnits = sync.OnceValues(func() (units []unit, err error) {
	platform := gobuild.Context{GOOS: runtime.GOOS, GOARCH: runtime.GOARCH, Compiler: "gc", JoinPath: path.Join,
		OpenFile: func(name string) (io.ReadCloser, error) { return judge.WorkerSources.Open(name) }}
	for _, importPath := range []string{valuePath, workerPath, probePath, trialPath} {
		dir := path.Base(importPath)
		entries, err := fs.ReadDir(judge.WorkerSources, dir)
		if err != nil {
			return nil, err
		}
		u := unit{path: importPath}
		for _, entry := range entries {
			if match, err := platform.MatchFile(dir, entry.Name()); err != nil {
				return nil, err
			} else if !match || strings.HasSuffix(entry.Name(), "_test.go") {
				continue
			}
			name := path.Join(dir, entry.Name())
			data, err := fs.ReadFile(judge.WorkerSources, name)
			if err != nil {
				return nil, err
			}
			u.add(source.File{Name: "internal/judge/" + name, Data: data})
		}
		units = append(units, u)
	}
	return units, nil
})
