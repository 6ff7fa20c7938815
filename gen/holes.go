package gen

import (
	"go/ast"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/templates"
)

// withHoles returns s with holes for its node and for what its author leaves open.
// A hole declares nothing, so code that needs its variables becomes a hole too.
func withHoles(s *spec.Spec) *spec.Spec {
	o := opener{language: s.Language, hole: nameFor(s).Hole, visible: s.Signature.Names()}
	o.valueHole = fresh(identifiers(s), o.hole+"Value")
	s = clone(s)
	o.statements(&s.Path.State, s.Leaves(spec.StateHole), "declare-state")

	outer := o
	outer.visible = append(slices.Clip(o.visible), "result")
	outer.statements(&s.Finish, false, "finish-result")
	outer = o
	for i := range s.Path.Starts {
		outer.statements(&s.Path.Starts[i], false, "loop-over-starts")
	}
	outer.arguments(&s.Path.Start, s.Path.Params.Text, false, "first-argument")

	o.declare(s.Path.Params.Declares)
	for i := range s.Node.Skip {
		o.statements(&s.Node.Skip[i].When, true, "test-node")
	}
	o.statements(&s.Node.Take, true, "take-node")
	o.statements(&s.Node.Undo, true, "put-node-back")
	o.arguments(&s.End.Nth, "_ int", false, "give-nth")
	o.arguments(&s.Memo.SoFar.Code, "_ "+s.Memo.SoFar.Type, false, "give-so-far")
	o.statements(&s.Choices.Before, s.Leaves(spec.BeforeHole), "prepare-choices")
	for i := range s.Choices.Each {
		o.statements(&s.Choices.Each[i], s.Leaves(spec.EachHole), "loop-over-choices")
	}
	o.statements(&s.Choices.Let, s.Leaves(spec.LetHole), "work-out-choice")
	o.statements(&s.Choices.Choose, false, "make-choice")
	o.arguments(&s.Choices.Next, s.Path.Params.Text, s.Leaves(spec.NextHole), "next-argument")

	if s.Leaves(spec.HelpersHole) {
		s.Helpers.Text = withoutBodies(s.Language, s.Helpers.Text)
	}
	s.Helpers.Text += "\n\n" + comment(s.Language.Fill("value-hole-note", struct{ ValueHole, Hole string }{o.valueHole, o.hole})) +
		"\nfunc " + o.valueHole + "[T any](what string, using ...any) T {\npanic(" + strconv.Quote(judge.HolePrefix) + " + what)\n}"
	return s
}

// An opener goes through the slots in the order of their scopes.
type opener struct {
	language        templates.Language
	hole, valueHole string
	visible, hidden []string // the variables so far that the skeleton declares, and those that went with a hole
}

func (o *opener) declare(names []string) {
	o.visible = slices.Concat(o.visible, names)
	o.hidden = slices.DeleteFunc(slices.Clone(o.hidden), func(name string) bool { return slices.Contains(names, name) })
}

func (o *opener) needsHidden(code string) bool {
	return slices.ContainsFunc(source.Idents(code), func(name string) bool { return slices.Contains(o.hidden, name) })
}

// call returns the hole for code. what is the key of its text.
func (o *opener) call(hole, what, code string) string {
	return holeCall(hole, o.language.Say(what), code, o.visible)
}

// holeCall returns a hole that names those of variables that code does, which keeps them in use.
func holeCall(hole, text, code string, variables []string) string {
	args := []string{strconv.Quote(text)}
	for _, name := range source.Idents(code) {
		if slices.Contains(variables, name) && !slices.Contains(args, name) {
			args = append(args, name)
		}
	}
	return hole + "(" + strings.Join(args, ", ") + ")"
}

func (o *opener) statements(code *spec.Code, chosen bool, what string) {
	if code.Text == "" || !chosen && !o.needsHidden(code.Text) {
		o.declare(code.Declares)
		return
	}
	o.hidden = slices.Concat(o.hidden, code.Declares)
	*code = spec.Code{Text: o.call(o.hole, what, code.Text)}
}

func (o *opener) arguments(code *spec.Code, params string, chosen bool, what string) {
	if code.Text == "" || !chosen && !o.needsHidden(code.Text) {
		return
	}
	args, types := splitArguments(code.Text), parameterTypes(params)
	if len(args) != len(types) { // one call gives them all, or they are variadic
		args, chosen = slices.Repeat([]string{code.Text}, len(types)), true
	}
	for i, arg := range args {
		if chosen || o.needsHidden(arg) {
			args[i] = o.call(o.valueHole+"["+strings.TrimPrefix(types[i], "...")+"]", what, arg)
		}
	}
	code.Text = strings.Join(args, ", ")
}

// withoutBodies leaves each function its comment and signature.
func withoutBodies(l templates.Language, helpers string) string {
	const open = "package p\n"
	pkg, err := source.Parse([]source.File{{Data: []byte(open + helpers)}}, nil)
	if err != nil {
		return helpers // the loader has reported it
	}
	var edits []source.Edit
	for _, decl := range pkg.Syntax[0].Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil && fn.Name.Name != "init" {
			hole := "{\n" + unwritten(l, fn.Name.Name) + "\n}"
			edits = append(edits, source.Edit{Pos: fn.Body.Pos(), End: fn.Body.End(), Text: hole})
		}
	}
	return string(pkg.Apply(edits)[0].Data[len(open):])
}

// unwritten returns the hole that stands for the whole body of a function.
func unwritten(l templates.Language, name string) string {
	return "panic(" + strconv.Quote(judge.HolePrefix+l.Fill("write-function", name)) + ")"
}

// shapeLike gives the bare spec of a frame the outline of s: where it starts and chooses, and whether it goes on past an answer.
func shapeLike(bare, s *spec.Spec, hole func(what string) spec.Code) {
	if s.Path.Starts != nil {
		bare.Path.Starts = []spec.Code{hole("loop-over-starts")}
	}
	if s.Node.Take.Text != "" {
		bare.Node.Take = hole("take-node")
		if s.Choices.Choose.Text == "" {
			bare.Choices.Choose, bare.Choices.Undo = spec.Code{}, spec.Code{}
		}
	}
	if s.Node.Undo.Text != "" {
		bare.Node.Undo = hole("put-node-back")
	}
	if s.Node.Skip != nil {
		bare.Node.Skip = []spec.Rule{{When: hole("test-node")}}
		if len(s.Choices.Stop)+len(s.Choices.Skip) == 0 {
			bare.Choices.Skip = nil
		}
	}
	if !s.Goal.Single() && mayGoOnPastAnswer(s.End) {
		bare.End.Accept, bare.End.When = hole("test-answer"), spec.Code{}
		if s.End.When.Text != "" {
			bare.End.When = hole("test-end")
		}
	}
}

// mayGoOnPastAnswer is false if accept is when, or when with more conditions.
func mayGoOnPastAnswer(end spec.End) bool {
	accept, when := end.Accept.Text, end.When.Text
	if accept == "" || accept == when {
		return false
	}
	return when == "" || strings.Contains(accept, "||") || !strings.HasPrefix(accept, when+" && ") && !strings.HasSuffix(accept, " && "+when)
}
