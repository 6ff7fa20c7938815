package solution

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/kata/kata/internal/solution/folder"
	"github.com/kata/kata/internal/toolchain/source"
)

// testSnags returns what is wrong in the learner's tests, and where their names
// or the solution's clash with the suite's. The headers of all files are mended.
func testSnags(solution, tests []source.File) (snags []Snag) {
	packages := map[string][]source.File{packageName: slices.Clone(solution)}
	generated := map[string]bool{}
	for _, f := range tests {
		syntax, err := parser.ParseFile(token.NewFileSet(), f.Name, f.Data, parser.ParseComments|parser.SkipObjectResolution)
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			snags = append(snags, snagAt(list[0].Pos, list[0].Msg))
			continue
		}
		name := syntax.Name.Name
		if generated[f.Name] = ast.IsGenerated(syntax); generated[f.Name] { // first, so that a clash is laid at the learner's file
			packages[name] = slices.Insert(packages[name], 0, f)
		} else {
			packages[name] = append(packages[name], f)
		}
	}
	for _, files := range packages {
		code, err := source.Parse(files, namesOnly{})
		if err != nil {
			continue // each file has been parsed already
		}
		found := slices.Concat(typeSnags(code), testFuncSnags(code))
		snags = append(snags, slices.DeleteFunc(found, func(s Snag) bool { return generated[s.File] })...)
	}
	return snags
}

func snagAt(at token.Position, message string) Snag {
	return Snag{File: at.Filename, Line: at.Line, Message: message}
}

// namesOnly imports a package as a name of which nothing is known. To read package testing would slow a check.
type namesOnly struct{}

func (namesOnly) Import(path string) (*types.Package, error) {
	return types.NewPackage(path, source.PackageName(path)), errors.ErrUnsupported
}

// typeSnags returns the errors that do not come from knowing nothing of the imports.
func typeSnags(code *source.Package) (snags []Snag) {
	for _, err := range code.Errors {
		if !err.Pos.IsValid() {
			continue
		}
		imports := code.Syntax[code.FileOf(err.Pos)].Imports
		inImport := slices.ContainsFunc(imports, func(s *ast.ImportSpec) bool { return s.Path.Pos() == err.Pos })
		unknown := slices.ContainsFunc(imports, bringsUnknownNames) && code.Types.Scope().Lookup(identAt(code, err.Pos)) == nil
		if continued := strings.HasPrefix(err.Msg, "\t"); !inImport && !unknown && !continued {
			snags = append(snags, snagAt(code.Fset.Position(err.Pos), err.Msg))
		}
	}
	for _, file := range code.Syntax {
		for _, s := range code.UnusedImports(file) {
			snags = append(snags, snagAt(code.Fset.Position(s.Pos()), "unused import of "+source.ImportPath(s)))
		}
	}
	return snags
}

// bringsUnknownNames reports whether s is a dot import, or of a package whose name its path does not tell.
func bringsUnknownNames(s *ast.ImportSpec) bool {
	if s.Name != nil {
		return s.Name.Name == "."
	}
	host, _, _ := strings.Cut(source.ImportPath(s), "/")
	return strings.Contains(host, ".")
}

// identAt returns the name that is declared at pos, or "".
func identAt(code *source.Package, pos token.Pos) string {
	for ident := range code.Info.Defs {
		if ident.Pos() == pos {
			return ident.Name
		}
	}
	return ""
}

// testFunc matches the name of a function that go test calls.
var testFunc = regexp.MustCompile(`^(Test|Benchmark|Fuzz)($|\P{Ll})`)

// testFuncSnags returns the functions that go test would call, and cannot.
func testFuncSnags(code *source.Package) (snags []Snag) {
	for i, file := range code.Syntax {
		for _, decl := range file.Decls {
			fn, ok := decl.(*ast.FuncDecl)
			if !ok || fn.Recv != nil || !folder.IsTest(code.Files[i].Name) || !testFunc.MatchString(fn.Name.Name) {
				continue
			}
			name, want := fn.Name.Name, fn.Name.Name[:1]
			switch param := soleParam(fn.Type); {
			case name == "TestMain" && param == "M":
				snags = append(snags, snagAt(code.Fset.Position(fn.Pos()), "the suite has a TestMain, and there can be only one; remove yours"))
			case param != want:
				snags = append(snags, snagAt(code.Fset.Position(fn.Pos()), name+" must take one *testing."+want+" and return nothing"))
			}
		}
	}
	return snags
}

// soleParam returns T for func(*T) and func(*p.T), which is all that go test looks at, and otherwise "".
func soleParam(fn *ast.FuncType) string {
	if fn.Params.NumFields() != 1 || fn.Results.NumFields() != 0 || fn.TypeParams != nil {
		return ""
	}
	pointer, ok := fn.Params.List[0].Type.(*ast.StarExpr)
	if !ok {
		return ""
	}
	name := types.ExprString(pointer.X)
	return name[strings.LastIndex(name, ".")+1:]
}
