package spec

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"
)

// A Signature is the function that the learner writes.
type Signature struct {
	Code
	Name   string
	Params []Param
	Result *Type // nil if it returns nothing
}

// A Param is one parameter of a Signature.
type Param struct {
	Name string
	Type *Type
}

// A Kind is a family of types whose values are written alike.
type Kind int

// The kinds. A []byte is a String.
const (
	Bool Kind = iota
	Int
	Float
	Byte
	String
	List
	Tree
)

// A Type is one of the Go types that a signature may use.
type Type struct {
	Go   string
	Kind Kind
	Elem *Type // of a List
	Len  int   // of an array; 0 for a slice
	Bits int   // of an Int
}

// Leaf returns the type that is left when all lists are unwrapped.
func (t *Type) Leaf() *Type {
	if t.Kind == List {
		return t.Elem.Leaf()
	}
	return t
}

// Names returns the names of the parameters.
func (s Signature) Names() (names []string) {
	for _, p := range s.Params {
		names = append(names, p.Name)
	}
	return names
}

// UsesTree reports whether the exercise needs the type TreeNode.
func (s Signature) UsesTree() bool {
	return s.Result != nil && s.Result.Leaf().Kind == Tree ||
		slices.ContainsFunc(s.Params, func(p Param) bool { return p.Type.Leaf().Kind == Tree })
}

// signature returns a Signature without a Name after a problem.
func (r *reader) signature(n *yaml.Node) Signature {
	code, file := r.parseCode(n, "signature", funcHeader)
	sig := Signature{Code: code}
	if file == nil {
		return sig
	}
	before := len(r.problems)
	typeOf := func(e ast.Expr) *Type {
		t := parseType(e)
		if t == nil {
			r.fail(code.Pos, "the type %s is not supported; use bool, integers, float64, byte, string, *TreeNode, and slices or arrays of them", types.ExprString(e))
		}
		return t
	}
	fn := file.Decls[0].(*ast.FuncDecl)
	for _, field := range fn.Type.Params.List {
		t := typeOf(field.Type)
		if len(field.Names) == 0 {
			r.fail(code.Pos, "a parameter has no name; name each, as examples refer to them")
		}
		for _, id := range field.Names {
			if id.Name == "_" || slices.Contains(sig.Names(), id.Name) {
				r.fail(code.Pos, "the parameter name %s cannot be told from others; give each its own", id.Name)
			}
			sig.Params = append(sig.Params, Param{id.Name, t})
		}
	}
	switch results := fn.Type.Results; {
	case results.NumFields() > 1:
		r.fail(code.Pos, "the function has several results; return one")
	case results.NumFields() == 1:
		sig.Result = typeOf(results.List[0].Type)
	}
	if name := fn.Name.Name; name == "_" || name == "init" || name == "main" || name == "todo" {
		r.fail(code.Pos, "the function cannot be called %s; choose another name", name)
	}
	if len(r.problems) == before {
		sig.Name = fn.Name.Name
	}
	return sig
}

var intBits = map[string]int{
	"int": 64, "int64": 64, "int32": 32, "rune": 32, "int16": 16, "int8": 8,
	"uint": 64, "uint64": 64, "uint32": 32, "uint16": 16,
}

func parseType(e ast.Expr) *Type {
	t := &Type{Go: types.ExprString(e)}
	switch t.Go {
	case "bool":
		t.Kind = Bool
	case "float64":
		t.Kind = Float
	case "byte", "uint8":
		t.Kind = Byte
	case "string", "[]byte", "[]uint8":
		t.Kind = String
	case "*TreeNode":
		t.Kind = Tree
	default:
		if t.Bits = intBits[t.Go]; t.Bits > 0 {
			t.Kind = Int
			return t
		}
		array, ok := e.(*ast.ArrayType)
		if !ok {
			return nil
		}
		if array.Len != nil {
			if t.Len, _ = strconv.Atoi(types.ExprString(array.Len)); t.Len <= 0 {
				return nil
			}
		}
		if t.Kind, t.Elem = List, parseType(array.Elt); t.Elem == nil {
			return nil
		}
	}
	return t
}
