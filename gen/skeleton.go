// Package gen turns a spec into files: skeletons, suites and the model. It does
// no I/O, and the same spec always gives the same bytes.
//
// It serves the kata command; as its functions take internal types, other
// modules cannot build on it.
package gen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
)

// A Level says how much of the solution a skeleton gives.
type Level string

// The levels.
const (
	Worked Level = "worked" // the annotated model
	Guided Level = "guided" // the state and the loop; end, skip, choose and undo are holes
	Frame  Level = "frame"  // the bare framework and the three questions
	Blank  Level = "blank"  // the signature
	Debug  Level = "debug"  // a mutant, which DebugSkeleton writes
)

// Levels lists the levels that Skeleton writes, from most given to least.
var Levels = []Level{Worked, Guided, Frame, Blank}

// Skeleton returns an exercise's solution.go.
func Skeleton(s *spec.Spec, level Level) ([]byte, error) {
	hole := holeFunc(nameFor(s).Hole)
	switch level {
	case Worked:
		return solutionFile(s, "", annotate(s, fill(s)).body())
	case Guided:
		return solutionFile(s, "", guided(s).body(), hole)
	case Frame:
		return solutionFile(s, "", frame(s).body(), hole)
	case Blank:
		return solutionFile(s, "", comment("Settle the path, the choice list and the end condition first.")+
			"\npanic("+strconv.Quote(judge.HolePrefix+"write "+s.Signature.Name)+")")
	}
	return nil, fmt.Errorf("there is no level %q; choose one of %v", level, Levels)
}

func solutionFile(s *spec.Spec, globals, body string, more ...jen.Code) ([]byte, error) {
	doc := comment(fmt.Sprintf("%s solves the kata “%s”.", s.Signature.Name, s.Title)) + "\n//\n" + comment(s.Statement)
	return goFile{Package: "solution", Helpers: s.Helpers.Text, Decls: []jen.Code{jen.Op(globals), function(doc, s.Signature.Text, body)}, Last: more}.render()
}

func holeFunc(name string) jen.Code {
	return jen.Op(comment(name+" marks a hole: replace each call with your own code. The arguments after the first are the variables that you will need there.")).Line().
		Func().Id(name).Params(jen.Id("what").String(), jen.Id("using").Op("...").Any()).Bool().
		Block(jen.Panic(jen.Lit(judge.HolePrefix).Op("+").Id("what")))
}

// annotate adds the teacher's comments.
func annotate(s *spec.Spec, sl slots) slots {
	sl.PathNote = comment("Path: " + sentence(s.Path.About))
	sl.EndNote = comment("End condition: " + sentence(s.End.About))
	sl.ChoicesNote = comment("Choice list: " + sentence(s.Choices.About))
	sl.DescendNote, sl.SuccessNote = "// Explore.", "// the answer stands, so nothing is undone"
	if sl.Choose != "" {
		sl.ChooseNote = "// Choose."
	} else {
		sl.DescendNote = "// Choose and explore: the arguments carry the choice."
	}
	if sl.Undo != "" {
		sl.UndoNote = "// Undo, so that the next choice starts from the same state."
	}
	for i, r := range slices.Concat(s.Choices.Stop, s.Choices.Skip) {
		if r.Why != "" && i < len(sl.Rules) {
			sl.Rules[i].Note = "// " + oneLine(r.Why)
		}
	}
	return sl
}

func guided(s *spec.Spec) slots {
	sl := annotate(s, fill(s))
	variables := append(s.Signature.Names(), sl.Result, sl.Found)
	variables = slices.Concat(variables, s.Path.State.Declares, s.Path.Params.Declares)
	// A hole names the variables of the code that it stands for, which also keeps them in use.
	open := func(code *string, what string) {
		if *code == "" {
			return
		}
		args := []string{strconv.Quote(what)}
		for _, name := range source.Idents(*code) {
			if slices.Contains(variables, name) && !slices.Contains(args, name) {
				args = append(args, name)
			}
		}
		*code = sl.Hole + "(" + strings.Join(args, ", ") + ")"
	}
	open(&sl.Ends[0].If, "test whether this node is an answer")
	open(&sl.Ends[0].Record, "record the answer")
	if len(sl.Ends) > 1 {
		open(&sl.Ends[1].If, "test whether the search can go no deeper")
	}
	for _, code := range append([]spec.Code{s.Choices.Before, s.Choices.Let}, s.Choices.Each...) {
		variables = append(variables, code.Declares...)
	}
	for i := range sl.Rules {
		open(&sl.Rules[i].If, "test whether to "+map[string]string{"break": "stop trying choices", "continue": "skip this choice"}[sl.Rules[i].Leave])
	}
	// The recursive call cannot do without a variable that choose declares.
	if !slices.ContainsFunc(source.Idents(sl.Next), func(name string) bool { return slices.Contains(s.Choices.Choose.Declares, name) }) {
		open(&sl.Choose, "make the choice")
	} else {
		variables = append(variables, s.Choices.Choose.Declares...)
	}
	open(&sl.Undo, "undo the choice")
	return sl
}

// frame takes nothing from the spec's Go, only its words and its goal.
func frame(s *spec.Spec) slots {
	n := nameFor(s)
	hole := func(what string) spec.Code { return spec.Code{Text: n.Hole + "(" + strconv.Quote(what) + ")"} }
	bare := &spec.Spec{
		Signature: s.Signature, Goal: s.Goal, Result: s.Result,
		Path: spec.Path{About: s.Path.About},
		Choices: spec.Choices{
			About: s.Choices.About, Each: []spec.Code{hole("loop over the choice list")},
			Skip:   []spec.Rule{{When: hole("test whether to skip this choice")}},
			Choose: hole("make the choice"), Undo: hole("undo the choice"),
		},
		End: spec.End{About: s.End.About, When: hole("write the end condition")},
	}
	sl := annotate(bare, fill(bare))
	sl.PathNote += "\n" + comment("Declare it here, or give "+sl.Recur+" parameters that carry it.")
	if hasResult(bare) {
		sl.Results = "var " + sl.Result + " " + s.Signature.Result.Go
		sl.Ends[0].Record = hole("record the answer in " + sl.Result).Text
	}
	return sl
}
