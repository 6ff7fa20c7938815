package spec

import (
	"go/types"

	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/judge"
)

// A Memo says which nodes have the same search below them. An absent one has no Key.
type Memo struct {
	About    string
	Key      Code
	KeyTypes []string // of each part of Key
	SoFar    Score    // for min and max: what the path has cost or gained
}

func (r *reader) memo(n *yaml.Node) Memo {
	f := r.mapping(n, "memo", "about", "key", "sofar")
	r.require(n, f, "memo.", "about", "key")
	return Memo{
		About: r.line(f["about"], "memo.about"), Key: r.code(f["key"], "memo.key", arguments),
		SoFar: Score{Code: r.code(f["sofar"], "memo.sofar", expression)},
	}
}

// agreeMemo refuses a memo that cannot be sound, and finds its types.
func (r *reader) agreeMemo(s *Spec) {
	m := &s.Memo
	switch {
	case m.Key.Text == "":
		return
	case s.Goal == judge.All || s.End.Nth.Text != "":
		r.fail(m.Key.Pos, "a memo passes over answers that this search has to meet one by one; remove memo")
	case s.seeksBest() && m.SoFar.Text == "":
		r.fail(m.Key.Pos, "with goal %s, a better path to a known state must still be followed; add memo.sofar, what the path has cost or gained", s.Goal)
	case !s.seeksBest() && m.SoFar.Text != "":
		r.fail(m.SoFar.Pos, "memo.sofar is for the goals min and max; remove it")
	}
	for i, t := range s.typesAtNode(m.Key) {
		if t != nil && !types.Comparable(t) {
			r.fail(m.Key.Pos, "part %d of memo.key is a %s, which cannot be a map's key; make a string, an array or a bit mask of it", i+1, typeName(t, ""))
		}
		m.KeyTypes = append(m.KeyTypes, typeName(t, "any"))
	}
	r.typeScore(s, &m.SoFar, "memo.sofar")
}
