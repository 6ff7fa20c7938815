package instrument

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Script is the edits that put probes into a package. Edits at one place keep their order.
//
// In its formats, § stands for a prefix that occurs nowhere in the package, and §probe is package probe.
type Script struct {
	source.Prefix
	pkg   *source.Package
	edits []source.Edit
}

// NewScript returns a script for p with no edits yet.
func NewScript(p *source.Package) *Script {
	return &Script{Prefix: p.FreePrefix(), pkg: p}
}

// Replace puts code in place of the source from pos up to end.
func (s *Script) Replace(pos, end token.Pos, format string, args ...any) {
	s.edits = append(s.edits, source.Edit{Pos: pos, End: end, Text: s.Code(format, args...)})
}

// Insert adds code at pos.
func (s *Script) Insert(pos token.Pos, format string, args ...any) {
	s.Replace(pos, pos, format, args...)
}

// Wrap makes n the last argument of the call that format opens, as "§probe.Watch(%d, " does.
func (s *Script) Wrap(n ast.Node, format string, args ...any) {
	s.Insert(n.Pos(), " "+format, args...) // a keyword may end just here
	s.Insert(n.End(), ")")
}

// Files returns the package's files with the edits made, and an import in each that calls a probe.
func (s *Script) Files() []source.File {
	edits, qualifier := slices.Clone(s.edits), s.Code("§probe.")
	for i, file := range s.pkg.Syntax {
		if slices.ContainsFunc(s.edits, func(e source.Edit) bool { return s.pkg.FileOf(e.Pos) == i && strings.Contains(e.Text, qualifier) }) {
			edits = append(edits, source.Insert(file.Name.End(), s.Code("; import §probe %q", probe.ImportPath)))
		}
	}
	return s.pkg.Apply(edits)
}
