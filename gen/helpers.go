package gen

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/kata/kata/internal/source"
)

// A helper is one top-level declaration out of a spec's helpers.
type helper struct {
	names []string // code that mentions one of them needs it
	text  string
}

// neededHelpers returns the declarations that code reaches.
// The others would clutter a skeleton, or give the solution away.
func neededHelpers(helpers, code string) (decls []string) {
	all := splitHelpers(helpers)
	needed := make([]bool, len(all))
	for mentioned := source.Idents(code); len(mentioned) > 0; mentioned = mentioned[1:] {
		for i, h := range all {
			if !needed[i] && slices.Contains(h.names, mentioned[0]) {
				needed[i], mentioned = true, append(mentioned, source.Idents(h.text)...)
			}
		}
	}
	for i, h := range all {
		if needed[i] {
			decls = append(decls, h.text)
		}
	}
	return decls
}

func splitHelpers(helpers string) (all []helper) {
	pkg, err := source.Parse([]source.File{{Data: []byte("package p\n" + helpers)}}, nil)
	if err != nil {
		return nil // the loader has reported it
	}
	data, done := pkg.Files[0].Data, pkg.Syntax[0].Name.End()
	for _, decl := range pkg.Syntax[0].Decls {
		// A declaration takes the comments before it along.
		h := helper{text: strings.Trim(string(data[pkg.Offset(done):pkg.Offset(decl.End())]), "; \t\n")}
		done = decl.End()
		h.names = declaredNames(pkg, decl)
		all = append(all, h)
	}
	return all
}

func declaredNames(pkg *source.Package, decl ast.Decl) (names []string) {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		switch {
		case fn.Recv != nil && len(fn.Recv.List) > 0:
			return source.Idents(pkg.Text(fn.Recv.List[0].Type))
		case fn.Name.Name == "init": // it goes with the variables that it sets
			return slices.DeleteFunc(source.Idents(pkg.Text(fn)), func(name string) bool { return pkg.Types.Scope().Lookup(name) == nil })
		}
		return []string{fn.Name.Name}
	}
	for _, s := range decl.(*ast.GenDecl).Specs {
		switch s := s.(type) {
		case *ast.TypeSpec:
			names = append(names, s.Name.Name)
		case *ast.ValueSpec:
			for _, id := range s.Names {
				names = append(names, id.Name)
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "_" })
}
