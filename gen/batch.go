package gen

import (
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/kata/kata/internal/spec"
)

// CallsPerLevel ties a mutant's depth to its budget: one that goes deeper than
// a level for every so many calls allowed counts as recursing without end.
const CallsPerLevel = 20

// MutantFunc returns the name that Model gives to the function of mutant i.
func MutantFunc(i int) string { return fmt.Sprintf("KataMutant%d", i) }

func mutantFuncs(s *spec.Spec, mutants []Mutant) []jen.Code {
	decls := []jen.Code{jen.Var().Id("kataDepth").Int()}
	parameters := s.Signature.Text[strings.Index(s.Signature.Text, "("):]
	for i, m := range mutants {
		sl := fill(s)
		m.change(&sl)
		sl.Enter = countCall + fmt.Sprintf(`
			kataDepth++
			defer func() { kataDepth-- }()
			if kataDepth > kataBudget/%d {
				panic("the recursion never ends")
			}`, CallsPerLevel)
		keepInUse(s, &sl)
		decls = append(decls, function(fmt.Sprintf("/*line %d.mutant:1:1*/", i), "func "+MutantFunc(i)+parameters, sl.body()), jen.Op(sl.Globals))
	}
	return decls
}

// keepInUse mentions every variable, as a mutant may have dropped its only use.
func keepInUse(s *spec.Spec, sl *slots) {
	mention := func(slot *string, names ...string) {
		for _, name := range names {
			*slot += "\n_ = " + name
		}
	}
	mention(&sl.State, s.Path.State.Declares...)
	mention(&sl.Before, s.Choices.Before.Declares...)
	for _, clause := range s.Choices.Each {
		mention(&sl.Let, clause.Declares...)
	}
	mention(&sl.Let, s.Choices.Let.Declares...)
	mention(&sl.Choose, s.Choices.Choose.Declares...)
	if strings.Contains(sl.Results, "var "+sl.Found+" ") {
		mention(&sl.Results, sl.Found)
	}
}
