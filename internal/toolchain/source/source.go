// Package source reads and edits Go source without a compiler. Its edits go
// onto the original bytes and add no lines, so line numbers stay the author's.
package source

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A File is Go source under the name that messages give it.
type File struct {
	Name string
	Data []byte
}

// A Package is parsed files with such type information as could be had.
type Package struct {
	Files  []File
	Fset   *token.FileSet
	Syntax []*ast.File
	Types  *types.Package
	Info   *types.Info
	Errors []types.Error
}

// Parse returns an error only for bad syntax. With a nil importer, all that comes from an import has no type.
func Parse(files []File, importer types.Importer) (*Package, error) {
	p := &Package{Files: files, Fset: token.NewFileSet(), Info: &types.Info{
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Types: map[ast.Expr]types.TypeAndValue{},
	}}
	for _, f := range files {
		syntax, err := parser.ParseFile(p.Fset, f.Name, f.Data, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		p.Syntax = append(p.Syntax, syntax)
	}
	if importer == nil {
		importer = noImports{}
	}
	config := types.Config{Importer: importer, Error: func(err error) { p.Errors = append(p.Errors, err.(types.Error)) }}
	p.Types, _ = config.Check("solution", p.Fset, p.Syntax, p.Info)
	return p, nil
}

// Check is Parse for code that must compile: the first error of types is its error too.
func Check(files []File, importer types.Importer) (*Package, error) {
	p, err := Parse(files, importer)
	if err == nil && len(p.Errors) > 0 {
		return nil, p.Errors[0]
	}
	return p, err
}

type noImports struct{}

func (noImports) Import(string) (*types.Package, error) { return nil, errors.ErrUnsupported }

// Offset returns the index of pos in its file's data.
func (p *Package) Offset(pos token.Pos) int { return p.Fset.File(pos).Offset(pos) }

// FileOf returns the index of the file that holds pos.
func (p *Package) FileOf(pos token.Pos) int {
	return slices.IndexFunc(p.Syntax, func(f *ast.File) bool { return f.FileStart <= pos && pos <= f.FileEnd })
}

// Text returns the source of n.
func (p *Package) Text(n ast.Node) string { return p.Between(n.Pos(), n.End()) }

// Between returns the source from pos up to end.
func (p *Package) Between(pos, end token.Pos) string {
	return string(p.Files[p.FileOf(pos)].Data[p.Offset(pos):p.Offset(end)])
}

// An Edit replaces the source from Pos up to End.
type Edit struct {
	Pos, End token.Pos
	Text     string
}

// Insert returns the edit that adds text at pos.
func Insert(pos token.Pos, text string) Edit { return Edit{pos, pos, text} }

// Changed returns the source from pos up to end, with edits made in it. Edits at one place keep
// their order, and those that overlap give text that may not compile.
func (p *Package) Changed(pos, end token.Pos, edits []Edit) string {
	var text strings.Builder
	for _, e := range slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int { return int(a.Pos - b.Pos) }) {
		text.WriteString(p.Between(pos, max(pos, e.Pos)))
		text.WriteString(e.Text)
		pos = max(pos, e.End)
	}
	text.WriteString(p.Between(pos, end))
	return text.String()
}

// Apply returns the files with the edits made.
func (p *Package) Apply(edits []Edit) []File {
	files := make([]File, len(p.Files))
	for i, f := range p.Syntax {
		own := slices.DeleteFunc(slices.Clone(edits), func(e Edit) bool { return p.FileOf(e.Pos) != i })
		files[i] = File{p.Files[i].Name, []byte(p.Changed(f.FileStart, f.FileEnd, own))}
	}
	return files
}
