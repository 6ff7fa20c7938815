package spec

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/judge"
)

// agree checks the keys that must fit each other.
func (r *reader) agree(f fields, s *Spec) {
	before := len(r.problems)
	at := func(key string) Pos { return posOf(cmp.Or(f[key], f["signature"])) }
	sig, t := s.Signature, s.AnswerType()

	switch {
	case sig.Result != nil && s.Result != "":
		r.fail(at("result"), "result is for a function that returns nothing; remove it")
	case sig.Result == nil && !slices.Contains(sig.Names(), s.Result):
		r.fail(at("result"), "the function returns nothing; set result to the argument that holds the answer, one of: %s", strings.Join(sig.Names(), ", "))
	case s.Result != "" && !strings.HasPrefix(t.Go, "[]") && t.Kind != Tree:
		r.fail(at("result"), "a change to %s, of type %s, cannot reach the caller; return the answer instead", s.Result, t.Go)
	case s.Result != "" && s.Goal != judge.First:
		r.fail(at("goal"), "an answer left in an argument is one answer; write goal: first")
	case s.Goal == judge.All && !strings.HasPrefix(t.Go, "[]"):
		r.fail(at("goal"), "goal all collects a slice, but the function returns %s; change one of them", t.Go)
	case s.Goal == judge.Exists && t.Kind != Bool:
		r.fail(at("goal"), "goal exists gives a bool, but the function returns %s; change one of them", t.Go)
	case s.Goal == judge.Count && t.Kind != Int && t.Kind != Float,
		s.seeksBest() && !s.Sealed && s.End.Score.Text == "" && t.Kind != Int && t.Kind != Float && t.Go != "string":
		r.fail(at("goal"), "goal %s gives a number, but the function returns %s; change one of them", s.Goal, t.Go)
	case (s.Compare == judge.AnyOrder || s.Compare == judge.AnyOrderDeep) && t.Kind != List:
		r.fail(at("compare"), "compare %s needs a list, but the answer is %s; write compare: exact", s.Compare, t.Go)
	case s.Compare == judge.AnyOrderDeep && t.Leaf().Kind == Tree:
		r.fail(at("compare"), "compare %s would take different trees with the same values for one; write compare: any-order", s.Compare)
	}

	best := s.seeksBest()
	records := best || s.Goal == judge.All || s.Goal == judge.First && sig.Result != nil
	switch answer := s.End.Answer; {
	case records && !s.Sealed && answer.Text == "" && f["end"] != nil && f["end"].Kind == yaml.MappingNode:
		r.fail(at("end"), "goal %s records a value; add end.answer", s.Goal)
	case s.Goal == judge.Exists && answer.Text == "true":
		s.End.Answer = Code{} // it says what the goal says
	case s.Goal == judge.Exists && answer.Text != "":
		r.fail(answer.Pos, "goal exists records no value; remove end.answer, and put any condition in end.accept")
	}
	for _, rule := range slices.Concat(s.Choices.Stop, s.Choices.Skip) {
		if rule.Bound.Text != "" && !best {
			r.fail(rule.Bound.Pos, "bound compares with the best answer so far, which only the goals min and max have; use when")
		}
	}

	switch {
	case s.Compare == judge.AnyValid && s.Valid.Text == "":
		r.fail(at("compare"), "compare any-valid needs a way to tell a valid answer; add valid")
	case s.Compare != judge.AnyValid && s.Valid.Text != "":
		r.fail(s.Valid.Pos, "valid is only used with compare: any-valid; write that, or remove valid")
	}
	if params := s.Path.Params; params.Text != "" && !strings.Contains(params.Text, "...") {
		if s.Path.Start.Text == "" {
			r.fail(params.Pos, "the recursive function has parameters; add path.start, its first arguments")
		}
		if s.Choices.Next.Text == "" && len(s.Choices.Each) > 0 {
			r.fail(params.Pos, "the recursive function has parameters; add choices.next, the arguments of the recursive call")
		}
	}
	r.outcome(f, s)
	r.broken = r.broken || len(r.problems) > before
}
