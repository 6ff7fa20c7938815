package diagnose

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"

	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// allowFunc is the worker's name for probe.Allow.
const allowFunc = "allow"

// copies puts many versions of a solution into one package, since starting the
// compiler costs more than compiling one of them. Each counts its steps.
type copies struct {
	importer types.Importer
	files    []source.File
	serve    map[string]string
	name     string // of the package
}

func newCopies(importer types.Importer) *copies {
	return &copies{importer: importer, serve: map[string]string{allowFunc: "kataAllow"}}
}

// add takes in a version and the functions to serve from it, unless it is not valid Go.
func (c *copies) add(files []source.File, serve map[string]string) bool {
	code, err := source.Check(files, c.importer)
	if err != nil {
		return false
	}
	suffix := fmt.Sprint("_kata", len(c.files))
	var edits []source.Edit
	for _, n := range source.Every[ast.Node](code) {
		if id, ok := n.(*ast.Ident); ok && namedByPackage(code.Info.ObjectOf(id), code.Types) {
			edits = append(edits, source.Insert(id.End(), suffix))
		} else if pos := stepAt(n); pos.IsValid() {
			edits = append(edits, source.Insert(pos, "kataStep();"))
		}
	}
	c.name, c.files = code.Types.Name(), append(c.files, code.Apply(edits)...)
	for name, fn := range serve {
		c.serve[name] = fn + suffix
	}
	return true
}

// namedByPackage reports whether obj is declared at the top of pkg, or is a field that embeds such a type.
func namedByPackage(obj types.Object, pkg *types.Package) bool {
	if field, ok := obj.(*types.Var); ok && field.Embedded() {
		t := field.Type()
		if pointer, ok := t.(*types.Pointer); ok {
			t = pointer.Elem()
		}
		named, ok := t.(interface{ Obj() *types.TypeName })
		return ok && namedByPackage(named.Obj(), pkg)
	}
	return obj != nil && pkg.Scope().Lookup(obj.Name()) == obj
}

// stepAt returns where n takes a step, if it is a function, a loop or a goto.
func stepAt(n ast.Node) token.Pos {
	switch n := n.(type) {
	case *ast.FuncDecl:
		if n.Body != nil {
			return n.Body.Lbrace + 1
		}
	case *ast.FuncLit:
		return n.Body.Lbrace + 1
	}
	return source.Turn(n)
}

func (c *copies) whole() build.Package {
	meter := fmt.Appendf(nil, "package %s\nimport %q\nfunc kataStep() { probe.Step() }\nvar kataAllow = probe.Allow\n", c.name, probe.ImportPath)
	files := append(c.files, source.File{Name: "kata_meter.go", Data: meter})
	return build.Package{Path: "kata.local/experiments", Files: files, Serve: c.serve, NoInlining: true}
}
