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

	"github.com/dave/jennifer/jen"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/templates"
)

// A Level says how much of the solution a skeleton gives.
type Level = spec.Level

// The levels. Skeleton writes all but Debug, which DebugSkeleton does.
const (
	Worked = spec.Worked
	Guided = spec.Guided
	Frame  = spec.Frame
	Blank  = spec.Blank
	Debug  = spec.Debug
)

// Levels lists the levels that Skeleton writes, from most given to least.
var Levels = []Level{Worked, Guided, Frame, Blank}

// Skeleton returns an exercise's solution.go.
func Skeleton(s *spec.Spec, level Level) ([]byte, error) {
	if err := s.NeedModel(); err != nil && level != Blank {
		return nil, err
	}
	hole := holeFunc(s.Language, nameFor(s).Hole)
	switch level {
	case Worked:
		return solutionFile(s, "", annotate(s, fill(s)).body())
	case Guided:
		holed := withHoles(s)
		return solutionFile(holed, "", withOpenKey(holed, guided(holed, nameFor(s).Hole)).body(), hole)
	case Frame:
		return solutionFile(s, "", withMemoDue(s, frame(s)).body(), hole)
	case Blank:
		return solutionFile(s, "", comment(s.Language.Say("blank-note"))+"\n"+unwritten(s.Language, s.Signature.Name))
	}
	return nil, fmt.Errorf("there is no level %q; choose one of %v", level, Levels)
}

func solutionFile(s *spec.Spec, globals, body string, more ...jen.Code) ([]byte, error) {
	doc := comment(s.Language.Fill("solves", struct{ Func, Title string }{s.Signature.Name, s.Title})) + "\n//\n" + comment(s.Statement)
	return goFile{Package: "solution", Helpers: s.Helpers.Text, Decls: []jen.Code{jen.Op(globals), function(doc, s.Signature.Text, body)}, Last: more}.render()
}

func holeFunc(l templates.Language, name string) jen.Code {
	return jen.Op(comment(l.Fill("hole-note", name))).Line().
		Func().Id(name).Params(jen.Id("what").String(), jen.Id("using").Op("...").Any()).Bool().
		Block(jen.Panic(jen.Lit(judge.HolePrefix).Op("+").Id("what")))
}

// annotate adds the teacher's comments.
func annotate(s *spec.Spec, sl slots) slots {
	l := s.Language
	sl.PathNote = comment(l.Fill("path-note", sentence(l, s.Path.About)))
	sl.EndNote = comment(l.Fill("end-note", sentence(l, s.End.About)))
	sl.ChoicesNote = comment(l.Fill("choices-note", sentence(l, s.Choices.About)))
	sl.DescendNote, sl.SuccessNote = remark(l.Say("explore-note")), remark(l.Say("success-note"))
	if sl.Choose != "" {
		sl.ChooseNote = remark(l.Say("choose-note"))
	} else {
		sl.DescendNote = remark(l.Say("choose-and-explore-note"))
	}
	if sl.Undo != "" {
		sl.UndoNote = remark(l.Say("undo-note"))
	}
	if s.Game {
		sl.DescendNote = remark(l.Say("game-note"))
	}
	sl.Memo.Note = memoNote(s)
	sl.annotateNode(l, s.Node)
	for i, r := range slices.Concat(s.Choices.Stop, s.Choices.Skip) {
		if r.Why != "" && i < len(sl.Rules) {
			sl.Rules[i].Note = remark(r.Why)
		}
	}
	return sl
}

func guided(s *spec.Spec, hole string) slots {
	sl := annotate(s, fill(s))
	variables := append(s.Signature.Names(), sl.Result, sl.Found, sl.Best, sl.Seen)
	sl.Hole = hole
	variables = slices.Concat(variables, s.Path.State.Declares, s.Path.Params.Declares)
	open := func(code *string, what string) {
		if *code != "" {
			*code = holeCall(sl.Hole, s.Language.Say(what), *code, variables)
		}
	}
	open(&sl.Ends[0].If, "test-answer")
	open(&sl.Ends[0].Record, "record-answer")
	if len(sl.Ends) > 1 {
		open(&sl.Ends[1].If, "test-end")
	}
	variables = slices.Concat(variables, s.Choices.Before.Declares, s.Choices.Let.Declares, declaredBy(s.Choices.Each))
	for i := range sl.Rules {
		open(&sl.Rules[i].If, map[string]string{"break": "test-stop", "continue": "test-skip"}[sl.Rules[i].Leave])
	}
	// The recursive call cannot do without a variable that choose declares.
	if !slices.ContainsFunc(source.Idents(sl.Next), func(name string) bool { return slices.Contains(s.Choices.Choose.Declares, name) }) {
		open(&sl.Choose, "make-choice")
	} else {
		variables = append(variables, s.Choices.Choose.Declares...)
	}
	open(&sl.Undo, "undo-choice")
	return sl
}

// frame takes nothing from the spec's Go, only its words, its goal and its outline.
func frame(s *spec.Spec) slots {
	n := nameFor(s)
	call := func(text string) string { return n.Hole + "(" + strconv.Quote(text) + ")" }
	hole := func(what string) spec.Code { return spec.Code{Text: call(s.Language.Say(what))} }
	bare := &spec.Spec{
		Language: s.Language, Signature: s.Signature, Goal: s.Goal, Result: s.Result, Game: s.Game,
		Path: spec.Path{About: s.Path.About},
		Choices: spec.Choices{
			About: s.Choices.About, Each: []spec.Code{hole("loop-over-choices")},
			Skip:   []spec.Rule{{When: hole("test-skip")}},
			Choose: hole("make-choice"), Undo: hole("undo-choice"),
		},
		End: spec.End{About: s.End.About, When: hole("write-end")},
	}
	shapeLike(bare, s, hole)
	sl := annotate(bare, fill(bare))
	sl.PathNote += "\n" + comment(s.Language.Fill("path-due", sl.Recur))
	if hasResult(bare) {
		sl.Results = "var " + sl.Result + " " + s.Signature.Result.Go
		sl.Ends[0].Record = call(s.Language.Fill("record-answer-in", sl.Result))
	}
	return sl
}
