package class

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution/folder"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// A file is a student's Go file, or with err something that may have held one.
type file struct {
	upload
	path     string
	titles   []string // what the student called it and the folders around it, folded
	folder   string   // the last of those folders
	exercise bool
	err      error

	data                   []byte
	declared, methods      []string
	holes                  []string // the functions that panic as a skeleton does
	mentioned              map[string]bool
	generated, constrained bool
}

func unreadable(p place, as upload, err error) *file {
	f := newFile(p, as)
	f.err = err
	return f
}

func newFile(p place, as upload) *file {
	f := &file{upload: as, path: p.path, exercise: p.exercise, mentioned: map[string]bool{}}
	for _, name := range p.within {
		f.folder = fold(name)
		f.titles = append(f.titles, f.folder)
	}
	f.titles = append(f.titles, fold(stem(as.name)), fold(stem(as.original())))
	return f
}

// parseFile learns what it can of code that may lack a package clause, or not parse at all.
func parseFile(p place, as upload, data []byte) (*file, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, cannotRead(p.path, err)
	}
	if err := refuseBinary(p.path, data); err != nil {
		return nil, err
	}
	f := newFile(p, as)
	f.data, f.constrained = data, constrained(as.name, data)
	clause, previous := "package p;", token.ILLEGAL
	for t := range source.Tokens(data, 0) {
		switch {
		case t.Kind == token.PACKAGE:
			clause = ""
		case t.Kind == token.IDENT && previous == token.FUNC:
			f.declare(t.Literal)
		case t.Kind == token.IDENT:
			f.mentioned[t.Literal] = true
		}
		previous = t.Kind
	}
	syntax, _ := parser.ParseFile(token.NewFileSet(), "", clause+string(data), parser.ParseComments|parser.SkipObjectResolution) // the compiler will report it
	f.generated = ast.IsGenerated(syntax) && as.name != folder.MainFile
	ast.Inspect(syntax, f.noteDeclaration)
	return f, nil
}

func (f *file) noteDeclaration(n ast.Node) (descend bool) {
	switch n := n.(type) {
	case *ast.File, *ast.GenDecl:
		return true
	case *ast.FuncDecl:
		if n.Recv != nil {
			f.methods = append(f.methods, n.Name.Name)
		}
		if source.Any(n, func(text *ast.BasicLit) bool { return strings.HasPrefix(text.Value, `"`+judge.HolePrefix) }) {
			f.holes = append(f.holes, n.Name.Name)
		}
	case *ast.TypeSpec:
		f.declare(n.Name.Name)
	case *ast.ValueSpec:
		for _, name := range n.Names {
			f.declare(name.Name)
		}
	}
	return false
}

func (f *file) declare(name string) {
	if name != "_" && name != "init" && name != "main" {
		f.declared = append(f.declared, name)
	}
}

// constrained reports whether go build would leave the file out.
func constrained(name string, data []byte) bool {
	match, err := source.File{Name: name, Data: data}.Builds()
	return !match && err == nil && name != folder.MainFile
}

func (f *file) dir() string { return filepath.Dir(f.path) }

func (f *file) solves(kata *spec.Spec) bool { return slices.Contains(f.declared, kata.Signature.Name) }

// unwritten reports whether f is a skeleton of the kata that still has a hole.
func (f *file) unwritten(kata *spec.Spec) bool {
	return f.solves(kata) && slices.ContainsFunc(f.holes, func(name string) bool { return name == kata.Signature.Name || f.mentioned[name] })
}

func (f *file) namedFor(kata *spec.Spec) bool { return slices.Contains(f.titles, fold(kata.ID)) }

func (f *file) inFolderOf(kata *spec.Spec) bool { return f.folder == fold(kata.ID) }

// needs reports whether f mentions something that g declares.
func (f *file) needs(g *file) bool {
	return slices.ContainsFunc(slices.Concat(g.declared, g.methods), func(name string) bool { return f.mentioned[name] })
}

// clashes reports whether f and g cannot be of one package.
func (f *file) clashes(g *file) bool {
	return f.name == g.name || slices.ContainsFunc(f.declared, func(name string) bool { return slices.Contains(g.declared, name) })
}
