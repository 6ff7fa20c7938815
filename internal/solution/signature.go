package solution

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/solution/folder"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/spec/near"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

const treeNode = "TreeNode"

// misfits says why the judge could not call the solution, which the compiler has no means to see.
func misfits(p *source.Package, want spec.Signature) (found []build.Diagnostic) {
	report := func(pos token.Pos, format string, args ...any) {
		found = append(found, build.At(p.Fset.Position(pos), fmt.Sprintf(format, args...)))
	}
	scope := p.Types.Scope()
	if node := scope.Lookup(treeNode); want.UsesTree() && !isTreeNode(node.Type()) {
		report(node.Pos(), "TreeNode must be a struct with the fields Val int and Left, Right *TreeNode; delete it to use the kata's own")
		return found
	}
	wanted := "\n\twant " + want.Text
	switch fn := scope.Lookup(want.Name); {
	case fn == nil:
		if other := standIn(p, want); other != nil {
			report(other.Pos(), "there is no function %s; is %s meant to be it?%s", want.Name, other.Name(), wanted)
		} else {
			report(ownSyntax(p).Name.Pos(), "there is no function %s%s", want.Name, wanted)
		}
	case !fits(fn, want):
		report(fn.Pos(), "%s has the wrong signature\n\thave %s%s", want.Name, declaration(p, fn), wanted)
	}
	return found
}

// ownSyntax returns the file in which the function belongs.
func ownSyntax(p *source.Package) *ast.File {
	return p.Syntax[max(0, slices.IndexFunc(p.Files, func(f source.File) bool { return f.Name == folder.MainFile }))]
}

// standIn returns the function that was most likely meant as the wanted one, or nil.
func standIn(p *source.Package, want spec.Signature) types.Object {
	scope := p.Types.Scope()
	var funcs, fitting []string
	for _, name := range scope.Names() {
		if fn, ok := scope.Lookup(name).(*types.Func); ok {
			funcs = append(funcs, name)
			if fits(fn, want) {
				fitting = append(fitting, name)
			}
		}
	}
	name := cmp.Or(near.Word(want.Name, fitting), near.Word(want.Name, funcs))
	if name == "" && fitting != nil {
		name = fitting[0]
	}
	return scope.Lookup(name)
}

// declaration quotes a function's header as it was written, since imported types are unknown here.
func declaration(p *source.Package, obj types.Object) string {
	for _, decl := range p.Syntax[p.FileOf(obj.Pos())].Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && fn.Name.Pos() == obj.Pos() {
			return p.Text(fn.Type)
		}
	}
	return types.ObjectString(obj, types.RelativeTo(p.Types))
}

// fits reports whether obj is a function, or a variable that holds one, with the wanted
// types. A type of the learner's may stand for the type beneath it.
func fits(obj types.Object, want spec.Signature) bool {
	sig, ok := obj.Type().Underlying().(*types.Signature)
	if _, isType := obj.(*types.TypeName); !ok || isType || sig.Variadic() || sig.TypeParams() != nil {
		return false
	}
	params := slices.Collect(sig.Params().Variables())
	if !slices.EqualFunc(params, want.Params, func(v *types.Var, p spec.Param) bool { return sameShape(v.Type(), p.Type) }) {
		return false
	}
	if want.Result == nil {
		return sig.Results().Len() == 0
	}
	return sig.Results().Len() == 1 && sameShape(sig.Results().At(0).Type(), want.Result)
}

func sameShape(t types.Type, want *spec.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		basic := types.Universe.Lookup(want.Go)
		return basic != nil && types.Identical(t, basic.Type())
	case *types.Pointer:
		return want.Kind == spec.Tree && isTreeNode(t.Elem())
	case *types.Array:
		return want.Len > 0 && t.Len() == int64(want.Len) && sameShape(t.Elem(), want.Elem)
	case *types.Slice:
		if want.Kind == spec.String {
			return want.Go != "string" && types.Identical(t.Elem(), types.Typ[types.Byte])
		}
		return want.Kind == spec.List && want.Len == 0 && sameShape(t.Elem(), want.Elem)
	}
	return false
}

// isTreeNode allows further fields, which the judge leaves zero.
func isTreeNode(t types.Type) bool {
	has := func(name string, want types.Type) bool {
		obj, _, indirect := types.LookupFieldOrMethod(t, false, nil, name)
		field, ok := obj.(*types.Var)
		return ok && !indirect && types.Identical(field.Type().Underlying(), want)
	}
	child := types.NewPointer(t)
	return has("Val", types.Typ[types.Int]) && has("Left", child) && has("Right", child)
}
