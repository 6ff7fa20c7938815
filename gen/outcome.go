package gen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// better returns the operator that holds between a better score and a worse one.
func better(s *spec.Spec) string {
	if s.Goal == judge.Min {
		return "<"
	}
	return ">"
}

// bestScore returns the variable that a bound has to beat.
func (n names) bestScore(s *spec.Spec) string {
	if s.End.Score.Text != "" {
		return n.Best
	}
	return n.Result
}

// keepScored records an answer whose score beats the best so far.
func (n names) keepScored(s *spec.Spec) string {
	return fmt.Sprintf("if %s := %s; !%s || %[1]s %[4]s %[5]s {\n%[6]s, %[5]s, %[3]s = %[7]s, %[1]s, true\n}",
		n.Value, s.End.Score.Text, n.Found, better(s), n.Best, n.Result, s.End.Answer.Text)
}

// keepNth counts an answer, and records the one that is asked for.
func (n names) keepNth(s *spec.Spec) string {
	return fmt.Sprintf("%s++\nif %s {\n%s = %s\n}", n.Seen, n.atNth(s), n.Result, s.End.Answer.Text)
}

func (n names) atNth(s *spec.Spec) string { return n.Seen + " == " + s.End.Nth.Text }

// leaveAtNth passes success up from the answer that is asked for. The search goes on from any other.
// One return does for both, unless a node must be put back, which would spoil the answer that stands.
func (n names) leaveAtNth(s *spec.Spec) (leave string, always bool) {
	if (s.End.Accept.Text == "" || s.End.Accept.Text == s.End.When.Text) && s.Node.Undo.Text == "" {
		return "return " + n.atNth(s), true
	}
	return "if " + n.atNth(s) + " {\nreturn true\n}", false
}

// declareResult declares the result with its value for no answer, and what ranks or counts the answers.
func (n names) declareResult(s *spec.Spec) string {
	t := s.Signature.Result
	declaration := "var " + n.Result + " " + t.Go
	switch {
	case s.None == "":
	case t.Kind == spec.List || t.Go == "int" || t.Go == "string":
		declaration = "var " + n.Result + " = " + literal(t, s.None)
	default:
		declaration += " = " + literal(t, s.None)
	}
	if s.End.Score.Text != "" {
		declaration += "\nvar " + n.Best + " " + s.End.Score.Type
	}
	if s.End.Nth.Text != "" {
		declaration += "\nvar " + n.Seen + " int"
	}
	return declaration
}

// literal writes a value of any type but a tree as Go.
func literal(t *spec.Type, v value.Value) string {
	switch {
	case t.Kind == spec.List:
		var items []string
		for _, item := range v.Items() {
			items = append(items, literal(t.Elem, item))
		}
		return t.Go + "{" + strings.Join(items, ", ") + "}"
	case t.Go == "string":
		return strconv.Quote(v.Text())
	case t.Kind == spec.String:
		return t.Go + "(" + strconv.Quote(v.Text()) + ")"
	case t.Kind == spec.Byte:
		return strconv.Quote(v.Text()) + "[0]"
	}
	return string(v)
}

// finish returns the spec's finish, which knows the flag of min and max as found.
func (n names) finish(s *spec.Spec) string {
	if s.FinishSeesFound && n.Found != "found" {
		return "found := " + n.Found + "\n" + s.Finish.Text
	}
	return s.Finish.Text
}

// onlyFinishSaysFound reports whether the flag can be called found, with no snippet hiding it.
func onlyFinishSaysFound(s *spec.Spec) bool {
	if !s.FinishSeesFound {
		return false
	}
	others := clone(s)
	others.Finish = spec.Code{}
	return !slices.Contains(identifiers(others), "found") && !slices.Contains(s.Finish.Declares, "found")
}

func outcomeMutants(s *spec.Spec, sl slots) (mutants []Mutant) {
	if !s.None.IsZero() && s.None != "" {
		zero := clone(s)
		zero.None = ""
		mutants = append(mutants, newMutant("none", "the zero value is given where there is no answer", "", "",
			func(to *slots) { to.Results = sl.results(zero) }))
	}
	if s.End.Nth.Text != "" {
		late := clone(s)
		late.End.Nth.Text = offByOne(s.End.Nth.Text, "+")
		mutants = append(mutants,
			newMutant("nth", "the answers are counted from 0", "", "", func(to *slots) { to.Ends = sl.endings(late) }))
	}
	return mutants
}
