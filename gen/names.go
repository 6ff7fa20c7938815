package gen

import (
	"slices"
	"strconv"

	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
)

// names are the framework's own identifiers, chosen so that no snippet has them.
type names struct{ Recur, Result, Found, Value, Hole string }

func nameFor(s *spec.Spec) names {
	taken := identifiers(s)
	n := names{
		Recur: fresh(taken, "backtrack", "explore"), Result: fresh(taken, "result", "answer"),
		Found: fresh(taken, "found", "solved"), Value: fresh(taken, "value", "candidate"), Hole: fresh(taken, "todo"),
	}
	if s.Finish.Text != "" {
		n.Result = "result" // finish refers to it by this name
	}
	return n
}

func identifiers(s *spec.Spec) (taken []string) {
	for _, code := range snippets(s) {
		taken = append(taken, source.Idents(code.Text)...)
	}
	return taken
}

// fresh returns the first of the wishes that is free, or else the first with a number.
func fresh(taken []string, wishes ...string) string {
	for i := 2; ; i++ {
		for _, name := range wishes {
			if !slices.Contains(taken, name) {
				return name
			}
		}
		wishes = append(wishes, wishes[0]+strconv.Itoa(i))
	}
}

// snippets returns every piece of Go in s, absent ones too.
func snippets(s *spec.Spec) []*spec.Code {
	all := []*spec.Code{
		&s.Signature.Code, &s.Path.State, &s.Path.Params, &s.Path.Start, &s.Path.Show,
		&s.Choices.Before, &s.Choices.Let, &s.Choices.Choose, &s.Choices.Next, &s.Choices.Undo,
		&s.End.When, &s.End.Accept, &s.End.Answer, &s.Finish, &s.Helpers, &s.Valid, &s.Where, &s.Build,
	}
	for _, clauses := range [][]spec.Code{s.Path.Starts, s.Choices.Each} {
		for i := range clauses {
			all = append(all, &clauses[i])
		}
	}
	for _, rules := range [][]spec.Rule{s.Choices.Stop, s.Choices.Skip} {
		for i := range rules {
			all = append(all, &rules[i].When, &rules[i].Bound)
		}
	}
	return all
}

// clone returns a copy of s whose snippets can be changed.
func clone(s *spec.Spec) *spec.Spec {
	c := *s
	c.Path.Starts, c.Choices.Each = slices.Clone(s.Path.Starts), slices.Clone(s.Choices.Each)
	c.Choices.Stop, c.Choices.Skip = slices.Clone(s.Choices.Stop), slices.Clone(s.Choices.Skip)
	return &c
}
