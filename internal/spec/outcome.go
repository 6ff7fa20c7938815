package spec

import (
	"go/types"

	"github.com/kata/kata/internal/judge"
)

// A Score is an expression by which paths or answers are ranked.
type Score struct {
	Code
	Type string
}

func (s *Spec) seeksBest() bool { return s.Goal == judge.Min || s.Goal == judge.Max }

// outcome reads and checks the keys that say what the search makes of its answers, beyond its goal.
func (r *reader) outcome(f fields, s *Spec) {
	if n := f["none"]; !absent(n) {
		if t := s.Signature.Result; t == nil || t.Leaf().Kind == Tree || s.Goal != judge.First && !s.seeksBest() {
			r.fail(posOf(n), "none is for the goals first, min and max, in a function that returns something other than a tree; remove it")
		} else {
			s.None = r.value(n, "none", t)
		}
	}
	if s.Game && s.Goal != judge.Exists {
		r.fail(posOf(f["game"]), "a game asks whether the player to move can win; write goal: exists")
	}
	if s.Game && s.Finish.Text != "" {
		r.fail(s.Finish.Pos, "a game gives the outcome for the first player as it is; remove finish")
	}
	if nth := s.End.Nth; nth.Text != "" && (s.Goal != judge.First || s.Result != "") {
		r.fail(nth.Pos, "end.nth says which one answer the function returns; write goal: first, and give the function a result")
	}
	if score := s.End.Score; score.Text != "" && !s.seeksBest() {
		r.fail(score.Pos, "end.score ranks answers, which only the goals min and max do; remove it")
	}
	r.typeScore(s, &s.End.Score, "end.score")
	r.agreeMemo(s)
	s.ValidSeesWant = s.Valid.Text != "" && s.leavesUndeclared(s.Valid.Text, "want")
	s.FinishSeesFound = s.Finish.Text != "" && s.seeksBest() && s.leavesUndeclared(s.Path.State.Text+"\n"+s.Finish.Text, "found")
}

// typeScore takes a score for an int unless its type shows.
func (r *reader) typeScore(s *Spec, score *Score, what string) {
	if score.Text == "" {
		return
	}
	for _, t := range s.typesAtNode(score.Code) {
		score.Type = typeName(t, "int")
		if t == nil {
			continue
		}
		if basic, ok := t.Underlying().(*types.Basic); !ok || basic.Info()&types.IsOrdered == 0 {
			r.fail(score.Pos, "%s is a %s, which has no order; give a number", what, score.Type)
		}
	}
}
