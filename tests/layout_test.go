package tests

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const modulePath = "github.com/kata/kata"

// layers lists the folders of the product from the top down. Each may import from itself and from those after it.
var layers = []string{
	"cmd", "internal/ui", "internal/app", "internal/diagnose", "internal/trace", "internal/catalog",
	"katatest", "internal/workspace", "internal/practice", "internal/suite", "internal/solution",
	"gen", "internal/spec", "templates", "internal/toolchain", "internal/judge",
}

func TestInternalHasAtMostTwelveFolders(t *testing.T) {
	entries, err := fs.ReadDir(checkout, "internal")
	if err != nil {
		t.Fatal(err)
	}
	if folders := slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() }); len(folders) > 12 {
		t.Errorf("internal has %d folders: %v", len(folders), folders)
	}
}

func TestImportsRunDownward(t *testing.T) {
	for pkg, imports := range productImports(t) {
		from := layerOf(pkg)
		if from < 0 && pkg != modulePath {
			t.Errorf("%s is in no layer", pkg)
		}
		for _, imported := range imports {
			if to := layerOf(imported); 0 <= to && to < from {
				t.Errorf("%s imports %s, which stands above it", pkg, imported)
			}
		}
	}
}

func TestPracticeDoesNotReachTheGenerator(t *testing.T) {
	const jennifer = "github.com/dave/jennifer/jen"
	imports := productImports(t)
	if !imports.reaches(modulePath+"/internal/suite/golden", jennifer) {
		t.Fatal("golden runs the generated model, yet no path from it to jennifer was found")
	}
	if imports.reaches(modulePath+"/internal/practice", jennifer) {
		t.Error("practice reaches jennifer")
	}
}

// layerOf returns the index of a package's layer, or -1.
func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return strings.HasPrefix(pkg+"/", modulePath+"/"+layer+"/") })
}

// An importGraph holds what each package imports.
type importGraph map[string][]string

func (g importGraph) reaches(from, to string) bool {
	return from == to || slices.ContainsFunc(g[from], func(next string) bool { return g.reaches(next, to) })
}

// productImports reads the files for every system, but no tests and no solutions.
func productImports(t *testing.T) importGraph {
	t.Helper()
	graph := importGraph{}
	err := fs.WalkDir(checkout, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == "tests" || name == "solutions" || entry.Name() == "testdata":
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		pkg := path.Join(modulePath, path.Dir(name))
		imports := graph[pkg]
		for _, spec := range file.Imports {
			if imported, _ := strconv.Unquote(spec.Path.Value); !slices.Contains(imports, imported) {
				imports = append(imports, imported)
			}
		}
		graph[pkg] = imports
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

// Whatever imports the embedded files is rebuilt after each edit of a spec.
func TestOnlyTheCommandImportsTheEmbeddedFiles(t *testing.T) {
	var importers []string
	for pkg, imports := range productImports(t) {
		if slices.Contains(imports, modulePath) {
			importers = append(importers, pkg)
		}
	}
	if want := []string{modulePath + "/cmd/kata"}; !slices.Equal(importers, want) {
		t.Errorf("the root package is imported by %v, want %v", importers, want)
	}
}
