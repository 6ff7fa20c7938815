package gen

import (
	"slices"
	"strconv"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// names are the framework's own identifiers, chosen so that no snippet has them.
type names struct {
	Recur, Result, Found, Value, Hole string

	Best, Seen, Won                         string
	Table, Key, KeyType, Known, OK, Earlier string // of a memo
}

func nameFor(s *spec.Spec) names {
	taken := identifiers(s)
	n := names{
		Recur: fresh(taken, "backtrack", "explore"), Result: fresh(taken, "result", "answer"),
		Found: fresh(taken, "found", "solved"), Value: fresh(taken, "value", "candidate"), Hole: fresh(taken, "todo"),
		Best: fresh(taken, "best", "bestScore"), Seen: fresh(taken, "seen", "answers"), Won: fresh(taken, "won", "wins"),
		Table: fresh(taken, "memo", "cache"), Key: fresh(taken, "key", "memoKey"), KeyType: fresh(taken, "state", "memoState"),
		Known: fresh(taken, "known", "stored"), OK: fresh(taken, "ok", "met"), Earlier: fresh(taken, "before", "earlier"),
	}
	if s.Finish.Text != "" {
		n.Result = "result" // finish refers to it by this name
	}
	if onlyFinishSaysFound(s) {
		n.Found = "found"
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
		&s.End.Score.Code, &s.End.Nth, &s.Memo.Key, &s.Memo.SoFar.Code,
		&s.Node.Take, &s.Node.Undo,
		&s.Scene.At, &s.Scene.Tries, &s.Scene.Puts,
	}
	for _, clauses := range [][]spec.Code{s.Path.Starts, s.Choices.Each} {
		for i := range clauses {
			all = append(all, &clauses[i])
		}
	}
	for _, rules := range [][]spec.Rule{s.Node.Skip, s.Choices.Stop, s.Choices.Skip} {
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
	c.Node.Skip = slices.Clone(s.Node.Skip)
	return &c
}
