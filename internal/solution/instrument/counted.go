package instrument

import (
	"go/ast"

	"github.com/kata/kata/internal/toolchain/source"
)

// Counted returns the package's files with probes that only count steps, for probe.Measure:
// the calls of the recursive functions, and the turns of every loop.
func (s *Search) Counted() []source.File {
	script := NewScript(s.Package)
	for _, f := range s.Funcs {
		script.Insert(f.Body.Lbrace+1, "§probe.Recurse();")
	}
	for _, n := range source.Every[ast.Node](s.Package) {
		if pos := source.Turn(n); pos.IsValid() {
			script.Insert(pos, "§probe.Step();")
		}
	}
	return script.Files()
}
