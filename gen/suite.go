package gen

import (
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

const (
	// Module is the path of a workspace's module.
	Module = "kata.local/exercises"

	katatest    = "github.com/kata/kata/katatest"
	goldensFile = "testdata/cases.json"
	entry       = "KataEntry"
)

// Exercise returns every file of an exercise in a workspace, except solution.go.
func Exercise(s *spec.Spec, goldens judge.Goldens) ([]source.File, error) {
	files, err := Suite(s, goldens, Module)
	return append(files, source.File{Name: "README.md", Data: []byte(readme(s))}), err
}

// Suite returns the files that test the solution in the package parent/<id>.
func Suite(s *spec.Spec, goldens judge.Goldens, parent string) ([]source.File, error) {
	export, err := bytesOf(exportFile(s))
	if err != nil {
		return nil, err
	}
	test, err := bytesOf(testFile(s, parent+"/"+s.ID))
	if err != nil {
		return nil, err
	}
	files := []source.File{{Name: "export_test.go", Data: export}, {Name: "solution_test.go", Data: test}, {Name: goldensFile, Data: goldens.Marshal()}}
	if s.Signature.UsesTree() {
		files = append(files, Types())
	}
	if s.Compare == judge.AnyValid {
		valid, err := validFile(s, "solution_test").render()
		if err != nil {
			return nil, err
		}
		files = append(files, source.File{Name: "valid_test.go", Data: valid})
	}
	return files, nil
}

// exportFile is all that the suite adds to the learner's package, so that no name of theirs clashes with it.
func exportFile(s *spec.Spec) *jen.File {
	f := jen.NewFile("solution")
	f.HeaderComment(generated)
	f.Anon(katatest + "/guard")
	f.Comment(s.Language.Fill("entry-note", entry))
	f.Var().Id(entry).Func().Params(parameters(s)...).Add(resultType(s)).Op("=").Id(s.Signature.Name)
	return f
}

func testFile(s *spec.Spec, solution string) *jen.File {
	// The validator's helpers share this package.
	taken := source.Idents(s.Helpers.Text)
	if s.Compare != judge.AnyValid {
		taken = nil
	}
	suite, examples, goldens := fresh(taken, "suite"), fresh(taken, "examples"), fresh(taken, "goldens")

	f := jen.NewFile("solution_test")
	f.HeaderComment(generated)
	f.Anon("embed")
	f.ImportAlias(solution, fresh(taken, "solution"))
	f.ImportName(katatest, "katatest")
	f.Var().Id(examples).Op("=").Index().Qual(katatest, "Example").Custom(lines, exampleRows(s)...).Line()
	f.Comment(s.Language.Say("cases-note"))
	f.Comment("//\n//go:embed " + goldensFile)
	f.Var().Id(goldens).Index().Byte().Line()

	fields := append(ruleFields(s), field("Solution", jen.Qual(solution, entry)))
	if s.Compare == judge.AnyValid {
		fields = append(fields, field("Valid", jen.Id(validName)))
	}
	fields = append(fields, field("Examples", jen.Id(examples)), field("Goldens", jen.Id(goldens)))
	f.Var().Id(suite).Op("=").Qual(katatest, "Suite").Custom(lines, fields...).Line()
	f.Func().Id("TestMain").Params(jen.Id("m").Op("*").Qual("testing", "M")).Block(jen.Id(suite).Dot("Main").Call(jen.Id("m"))).Line()
	f.Func().Id("TestSolution").Params(jen.Id("t").Op("*").Qual("testing", "T")).Block(jen.Id(suite).Dot("Run").Call(jen.Id("t")))
	return f
}

// lines is a composite literal with one element a line, in the order given.
var lines = jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}

func field(name string, v jen.Code) jen.Code { return jen.Id(name).Op(":").Add(v) }

func ruleFields(s *spec.Spec) []jen.Code {
	var params []jen.Code
	for _, name := range s.Signature.Names() {
		params = append(params, jen.Lit(name))
	}
	fields := []jen.Code{field("Kata", jen.Lit(s.ID)), field("Func", jen.Lit(s.Signature.Name)), field("Params", jen.Index().String().Values(params...))}
	if s.Result != "" {
		fields = append(fields, field("Result", jen.Lit(s.Result)))
	}
	if s.None != "" {
		fields = append(fields, field("None", jsonLiteral(s.None)))
	}
	if s.Tolerance > 0 {
		fields = append(fields, field("Tolerance", jen.Lit(s.Tolerance)))
	}
	return append(fields, field("Goal", jen.Lit(string(s.Goal))), field("Compare", jen.Lit(string(s.Compare))))
}

func exampleRows(s *spec.Spec) (rows []jen.Code) {
	for _, e := range s.Examples {
		rows = append(rows, jen.Custom(lines, field("Args", jsonLiteral(e.Args)), field("Want", jsonLiteral(e.Want))))
	}
	return rows
}

// jsonLiteral writes v in backquotes where it can, with a long list at one item a line.
func jsonLiteral(v value.Value) jen.Code {
	const width = 90
	text := string(v)
	if !strconv.CanBackquote(text) {
		return jen.Lit(text)
	}
	if items := v.Items(); len(text) > width && v.IsList() && len(text) > 6*len(items) {
		var b strings.Builder
		for _, item := range items {
			b.WriteString(",\n\t\t\t" + string(item))
		}
		text = "[" + b.String()[1:] + "]"
	}
	return jen.Op("`" + text + "`")
}

func parameters(s *spec.Spec) (params []jen.Code) {
	for _, p := range s.Signature.Params {
		params = append(params, jen.Id(p.Name).Op(p.Type.Go))
	}
	return params
}

func resultType(s *spec.Spec) jen.Code {
	if s.Signature.Result == nil {
		return jen.Null()
	}
	return jen.Op(s.Signature.Result.Go)
}
