package spec

import (
	"go/ast"
	"go/types"

	"github.com/kata/kata/internal/toolchain/source"
)

// checked type-checks statements as the body of the kata's function, and returns that body.
// What comes from an import has no type. The body is nil if some snippet does not parse.
func (s *Spec) checked(statements string) (*source.Package, *ast.BlockStmt) {
	text := "package p\n" + s.Signature.Text + " {\n" + statements + "\n}\n" + s.Helpers.Text
	if s.Signature.UsesTree() {
		text += "\ntype TreeNode struct { Val int; Left, Right *TreeNode }"
	}
	pkg, err := source.Parse([]source.File{{Name: "p.go", Data: []byte(text)}}, nil)
	if err != nil {
		return nil, nil
	}
	return pkg, pkg.Syntax[0].Decls[0].(*ast.FuncDecl).Body
}

// leavesUndeclared reports whether statements use a variable of this name that the spec does not declare.
func (s *Spec) leavesUndeclared(statements, name string) (undeclared bool) {
	pkg, body := s.checked(statements)
	if body == nil {
		return false
	}
	var visit func(ast.Node) bool
	visit = func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			ast.Inspect(n.X, visit)
			return false
		case *ast.Ident:
			if _, declares := pkg.Info.Defs[n]; n.Name == name && !declares {
				_, obj := pkg.Types.Scope().Innermost(n.Pos()).LookupParent(name, n.Pos())
				undeclared = undeclared || obj == nil && pkg.Info.Uses[n] == nil
			}
		}
		return true
	}
	ast.Inspect(body, visit)
	return undeclared
}

// typesAtNode returns the types that expressions have inside the recursive function, with nil for an unknown one.
func (s *Spec) typesAtNode(expressions Code) (all []types.Type) {
	pkg, body := s.checked(s.Path.State.Text + "\n_ = func(" + s.Path.Params.Text + ") {\n" + s.Node.Take.Text + "\n_ = []interface{}{" + expressions.Text + "} }")
	if body == nil {
		return nil
	}
	var last *ast.CompositeLit
	ast.Inspect(body, func(n ast.Node) bool {
		literal, ok := n.(*ast.CompositeLit)
		if ok {
			last = literal
		}
		return !ok
	})
	for _, e := range last.Elts {
		t := pkg.Info.TypeOf(e)
		if t == types.Typ[types.Invalid] {
			t = nil
		}
		all = append(all, types.Default(t))
	}
	return all
}

// typeName writes t as Go, or returns the fallback if t is unknown.
func typeName(t types.Type, fallback string) string {
	if t == nil {
		return fallback
	}
	return types.TypeString(t, func(*types.Package) string { return "" })
}
