package gen

import (
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/kata/kata/internal/spec"
)

// CallsPerLevel is how many calls a mutant may make for each of the model's before it counts as slower.
const CallsPerLevel = 20

// MutantFunc returns the name that Model gives to the function of mutant i.
func MutantFunc(i int) string { return fmt.Sprintf("KataMutant%d", i) }

func mutantFuncs(s *spec.Spec, mutants []Mutant) []jen.Code {
	var decls []jen.Code
	parameters := s.Signature.Text[strings.Index(s.Signature.Text, "("):]
	for i, m := range mutants {
		sl := fill(s)
		m.change(&sl)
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
	mention(&sl.Take, s.Node.Take.Declares...)
	mention(&sl.Before, s.Choices.Before.Declares...)
	for _, clause := range s.Choices.Each {
		mention(&sl.Let, clause.Declares...)
	}
	mention(&sl.Let, s.Choices.Let.Declares...)
	mention(&sl.Choose, s.Choices.Choose.Declares...)
	for _, name := range []string{sl.Found, sl.Best, sl.Seen} {
		if strings.Contains(sl.Results, "var "+name+" ") {
			mention(&sl.Results, name)
		}
	}
}
