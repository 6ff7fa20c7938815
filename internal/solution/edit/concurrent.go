package edit

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/kata/kata/internal/toolchain/source"
)

// No budget could count the steps of goroutines, and an edit could leave one waiting for ever.
// So the switched package runs each to its end where it is started, and its locks never block.

// UsesChannels reports whether p does, whose goroutines could not be run in that way.
func UsesChannels(p *source.Package) bool {
	return slices.ContainsFunc(p.Syntax, func(f *ast.File) bool { return holds[*ast.ChanType](f) })
}

// Concurrent reports whether p may start a goroutine, so that it can fail where the switched package does not.
func Concurrent(p *source.Package) bool {
	return slices.ContainsFunc(p.Syntax, func(f *ast.File) bool { return holds[*ast.GoStmt](f) || slices.ContainsFunc(f.Imports, isSync) })
}

func isSync(spec *ast.ImportSpec) bool { return source.ImportPath(spec) == "sync" }

// sequential makes the go statements of switched files plain calls. It works on the text, as variants are copies of it.
func sequential(files []source.File) {
	for _, f := range files {
		for t := range source.Tokens(f.Data, 0) {
			if t.Kind == token.GO {
				copy(f.Data[t.Offset:], "  ")
			}
		}
	}
}
