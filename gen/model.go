package gen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/templates"
)

// The functions that Model declares beside the spec's own, and the panic of a search that is over budget.
const (
	// MeterFunc(budget int) returns the number of calls since it last ran, and allows the next search that many.
	MeterFunc = "KataMeter"
	// WhereFunc(arguments) reports whether they meet the spec's where.
	WhereFunc = "KataWhere"
	// BuildFunc(arguments, size, seed) returns the arguments as the spec's build leaves them, and true.
	BuildFunc = "KataBuild"
	// ValidFunc(arguments, got) is the spec's valid, if it has one.
	ValidFunc = validName

	OverBudget = "kata: the search is over its budget of calls"
)

// countCall opens the recursive function of a metered search.
var countCall = fmt.Sprintf("if kataCalls++; kataCalls > kataBudget {\npanic(%q)\n}", OverBudget)

// Model returns a package that holds all of a spec's Go, with a search that counts
// its calls, and the given mutants, so that one build serves them all. A compiler
// reports a mistake in mutant i in a file named "<i>.mutant".
func Model(s *spec.Spec, mutants ...Mutant) (source.File, error) {
	if err := s.NeedModel(); err != nil {
		return source.File{}, err
	}
	g := modelFile(s, fill(s))
	g.Decls, g.Unformatted = append(g.Decls, mutantFuncs(s, mutants)...), true
	g.Helpers += "\n" + templates.Fill("strategies.go", struct{}{})
	data, err := g.render()
	return source.File{Name: "model.go", Data: data}, err
}

// Located is Model for finding mistakes. A compiler reports one in located[i]
// in a file named "<i>.snippet", with lines and columns counted from that snippet's start.
func Located(s *spec.Spec) (file source.File, located []spec.Code, err error) {
	marked := clone(s)
	for i, code := range snippets(marked) {
		located = append(located, *code)
		if code.Text != "" {
			code.Text = fmt.Sprintf("/*line %d.snippet:1:1*/%s", i, code.Text)
		}
	}
	g := modelFile(marked, fill(marked))
	// The helpers go in whole, so that their lines stay.
	g.Decls, g.Helpers, g.Unformatted = slices.Insert(g.Decls, 0, jen.Code(jen.Op(marked.Helpers.Text))), "", true
	data, err := g.render()
	return source.File{Name: "model.go", Data: data}, located, err
}

// unevaluated has the compiler check expressions that only traces evaluate.
func unevaluated(code spec.Code) string {
	if code.Text == "" {
		return ""
	}
	return "\nif false {\n_ = []interface{}{" + code.Text + "}\n}"
}

func modelFile(s *spec.Spec, sl slots) goFile {
	sl.Enter = countCall
	sl.Enter += unevaluated(s.Path.Show) + unevaluated(s.Scene.At)
	if tried := unevaluated(s.Scene.Tries) + unevaluated(s.Scene.Puts); tried != "" {
		sl.Choose = tried + "\n" + sl.Choose
	}
	decls := append([]jen.Code{function("", s.Signature.Text, sl.body())}, meter()...)
	decls = append(decls, whereFunc(s), buildFunc(s))
	if s.Valid.Text != "" {
		decls = append(decls, validFunc(s))
	}
	return goFile{Package: "model", Helpers: s.Helpers.Text, Decls: withTypes(s, decls...)}
}

func meter() []jen.Code {
	return []jen.Code{
		jen.Var().List(jen.Id("kataCalls"), jen.Id("kataBudget")).Op("=").List(jen.Lit(0), jen.Op("int(^uint(0) >> 1)")),
		function("", "func "+MeterFunc+"(budget int) (calls int)", "calls, kataCalls, kataBudget = kataCalls, 0, budget\nreturn calls"),
	}
}

func whereFunc(s *spec.Spec) jen.Code {
	condition := jen.True()
	if s.Where.Text != "" {
		condition = jen.Op(s.Where.Text)
	}
	return jen.Func().Id(WhereFunc).Params(parameters(s)...).Bool().Block(jen.Return(condition))
}

func buildFunc(s *spec.Spec) jen.Code {
	names := s.Signature.Names()
	var results []jen.Code
	for _, p := range s.Signature.Params {
		results = append(results, jen.Op(p.Type.Go))
	}
	// A parameter of the same name hides rng or size.
	rng, size := fresh(names, "rng"), fresh(names, "size")
	params := append(parameters(s), jen.Id(size).Int(), jen.Id("kataSeed").Uint64())
	return jen.Func().Id(BuildFunc).Params(params...).Params(append(results, jen.Bool())...).Block(
		jen.Id(rng).Op(":=").Qual("math/rand/v2", "New").Call(jen.Qual("math/rand/v2", "NewPCG").Call(jen.Id("kataSeed"), jen.Lit(0))),
		jen.Id("_").Op("=").Id(rng),
		jen.Op(s.Build.Text),
		jen.Return(jen.Op(strings.Join(append(names, "true"), ", "))),
	)
}
