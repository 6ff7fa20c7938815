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

	"github.com/kata/kata"
	"github.com/kata/kata/internal/source"
)

const (
	module     = "github.com/kata/kata/"
	workerPath = module + "internal/worker"
	valuePath  = module + "internal/value"
	probePath  = module + "internal/probe"

	// glueFile is the name that messages give to the code that this package writes.
	glueFile = "kata_glue.go"
)

// A unit is a package as the compiler gets it.
type unit struct {
	path    string
	name    string
	texts   [][]byte
	imports []importSite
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

// program returns pkgs, each with a file that exports what it serves, and then package main.
func program(pkgs []Package) (units []unit) {
	var imports, funcs strings.Builder
	for i, p := range pkgs {
		u := unit{path: p.Path}
		for _, f := range p.Files {
			u.add(f)
		}
		// The import starts the worker's limits before the package's own initialisation.
		// The glue uses no predeclared name, as the package may give any of them a new meaning.
		glue := fmt.Appendf(nil, "package %s\nimport _ %q\n", u.name, workerPath)
		alias, export := "_", u.unusedName()
		for j, name := range slices.Sorted(maps.Keys(p.Serve)) {
			alias = fmt.Sprint("p", i)
			glue = fmt.Appendf(glue, "var %s%d = %s\n", export, j, p.Serve[name])
			fmt.Fprintf(&funcs, "%q: %s.%s%d,\n", name, alias, export, j)
		}
		if u.name != "" { // or else the glue would only repeat a syntax error
			u.add(source.File{Name: glueFile, Data: glue})
		}
		fmt.Fprintf(&imports, "import %s %q\n", alias, p.Path)
		units = append(units, u)
	}
	main := unit{path: "main"}
	main.add(source.File{Name: glueFile, Data: fmt.Appendf(nil,
		"package main\nimport %q\n%sfunc main() { worker.Serve(worker.Funcs{\n%s}) }\n", workerPath, &imports, &funcs)})
	return append(units, main)
}

// supportUnits returns the packages of kata's own that a worker may hold, in the order of their imports.
var supportUnits = sync.OnceValues(func() (units []unit, err error) {
	platform := gobuild.Context{GOOS: runtime.GOOS, GOARCH: runtime.GOARCH, Compiler: "gc", JoinPath: path.Join,
		OpenFile: func(name string) (io.ReadCloser, error) { return kata.Files.Open(name) }}
	for _, importPath := range []string{valuePath, workerPath, probePath} {
		dir := strings.TrimPrefix(importPath, module)
		entries, err := fs.ReadDir(kata.Files, dir)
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
			data, err := fs.ReadFile(kata.Files, name)
			if err != nil {
				return nil, err
			}
			u.add(source.File{Name: name, Data: data})
		}
		units = append(units, u)
	}
	return units, nil
})
