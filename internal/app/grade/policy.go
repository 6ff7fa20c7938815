package grade

import (
	"fmt"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Policy says what a solution may import. The zero Policy refuses what an
// exercise has no use for. It stops accidents and idle mischief, and is no sandbox.
type Policy struct {
	Allow []string // import paths that are let through
	Any   bool     // refuse nothing, not even a directive
}

var (
	// refusedTrees are refused with all the packages below them, except for those in harmless.
	refusedTrees = strings.Fields(`C crypto/tls database debug embed expvar go/build go/importer internal log/syslog
		net os plugin runtime syscall unsafe vendor github.com/kata/kata kata.local`)
	// A leftover main often uses os.
	harmless = strings.Fields(`go/build/constraint net/netip net/url os runtime runtime/metrics`)

	refusedDirectives = []string{"//go:linkname", "//go:embed", "//go:cgo_"}
)

func (p Policy) refuses(imported string) bool {
	imported = path.Clean(imported)
	return !slices.Contains(p.Allow, imported) && !slices.Contains(harmless, imported) &&
		slices.ContainsFunc(refusedTrees, func(tree string) bool { return strings.HasPrefix(imported+"/", tree+"/") })
}

// refusals takes files as they go to the compiler, so that it sees the imports that pasted code was given.
func (p Policy) refusals(files []source.File) (found []build.Diagnostic) {
	if p.Any {
		return nil
	}
	for _, f := range files {
		found = slices.Concat(found, p.imports(f), directives(f))
	}
	return found
}

func (p Policy) imports(f source.File) (found []build.Diagnostic) {
	fset := token.NewFileSet()
	syntax, _ := parser.ParseFile(fset, f.Name, f.Data, parser.ImportsOnly) // bad syntax does not compile
	for _, spec := range syntax.Imports {
		if imported := source.ImportPath(spec); p.refuses(imported) {
			found = append(found, build.At(fset.Position(spec.Path.Pos()), fmt.Sprintf("import %q is not allowed in a graded solution", imported)))
		}
	}
	return found
}

// directives scans, so that text in a string or inside another comment is not taken for one.
func directives(f source.File) (found []build.Diagnostic) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile(f.Name, -1, len(f.Data))
	s.Init(file, f.Data, nil, scanner.ScanComments)
	for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
		if tok == token.COMMENT && slices.ContainsFunc(refusedDirectives, func(d string) bool { return strings.HasPrefix(text, d) }) {
			found = append(found, build.At(file.Position(pos), strings.Fields(text)[0]+" is not allowed in a graded solution"))
		}
	}
	return found
}
