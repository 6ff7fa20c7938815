package gen

import (
	"github.com/dave/jennifer/jen"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

const validName = "KataValid"

// Types returns the file that declares TreeNode beside a solution.
func Types() source.File {
	data, err := goFile{Header: generated, Package: "solution", Decls: []jen.Code{treeNode()}}.render()
	if err != nil {
		panic(err) // no input reaches this text
	}
	return source.File{Name: "types.go", Data: data}
}

func treeNode() jen.Code {
	return jen.Comment("A TreeNode is a node of a binary tree.").Line().Type().Id("TreeNode").Struct(
		jen.Id("Val").Int(),
		jen.Id("Left").Op("*").Id("TreeNode"),
		jen.Id("Right").Op("*").Id("TreeNode"),
	)
}

// Valid returns a package of its own that declares the spec's validator, as KataValid.
func Valid(s *spec.Spec) (source.File, error) {
	data, err := validFile(s, "valid").render()
	return source.File{Name: "valid.go", Data: data}, err
}

func validFile(s *spec.Spec, pkg string) goFile {
	return goFile{Header: generated, Package: pkg, Helpers: s.Helpers.Text, Decls: withTypes(s, validFunc(s))}
}

func validFunc(s *spec.Spec) jen.Code {
	params := append(parameters(s), jen.Id("got").Op(s.AnswerType().Go))
	if s.ValidSeesWant {
		params = append(params, jen.Id("want").Op(s.AnswerType().Go))
	}
	return jen.Comment(validName + " says why got is no answer, or returns nil.").Line().
		Func().Id(validName).Params(params...).Error().
		Block(jen.Op(s.Valid.Text))
}

// withTypes completes declarations that compile apart from an exercise's types.go.
func withTypes(s *spec.Spec, decls ...jen.Code) []jen.Code {
	if s.Signature.UsesTree() {
		return append(decls, treeNode())
	}
	return decls
}
