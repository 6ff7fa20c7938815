package gen

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// A helper is one top-level declaration out of a spec's helpers.
type helper struct {
	names []string // code that mentions one of them needs it; with none, all code does
	text  string
}

// neededHelpers returns the declarations that code reaches.
// The others would clutter a skeleton, or give the solution away.
func neededHelpers(helpers, code string) (decls []string) {
	all := splitHelpers(helpers)
	for i, needed := range reached(all, code) {
		if needed || len(all[i].names) == 0 {
			decls = append(decls, all[i].text)
		}
	}
	return decls
}

// reached reports, for each helper, whether code mentions it or one that does.
func reached(all []helper, code string) []bool {
	needed := make([]bool, len(all))
	for mentioned := source.Idents(code); len(mentioned) > 0; mentioned = mentioned[1:] {
		for i, h := range all {
			if !needed[i] && slices.Contains(h.names, mentioned[0]) {
				needed[i], mentioned = true, append(mentioned, source.Idents(h.text)...)
			}
		}
	}
	return needed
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
	// What runs without being named, as init does, goes with all that it might set.
	named := slices.Clone(all)
	for i, h := range named {
		if len(h.names) > 0 {
			continue
		}
		for j, touched := range reached(named, h.text) {
			if touched {
				all[i].names = append(all[i].names, named[j].names...)
			}
		}
	}
	return all
}

func declaredNames(pkg *source.Package, decl ast.Decl) (names []string) {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		switch {
		case fn.Recv != nil && len(fn.Recv.List) > 0:
			return source.Idents(pkg.Text(fn.Recv.List[0].Type))
		case fn.Name.Name == "init":
			return nil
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
