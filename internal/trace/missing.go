package trace

import (
	"maps"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge/value"
)

// mostMissing keeps the branches that were never taken from crowding out those that were.
const mostMissing = 10

// placeMissing hangs each answer on the first call whose path has come nearest to it, or else on the top of the search.
func (t *Trace) placeMissing(tree *Tree, answers []value.Value) {
	if len(answers) == 0 {
		return
	}
	calls := slices.DeleteFunc(slices.Clone(tree.Steps), func(s *Step) bool { return s.Kind != Call })
	top := tree.Root
	if len(calls) > 0 && !slices.ContainsFunc(calls[1:], func(s *Step) bool { return s.Parent == nil }) {
		top = calls[0]
	}
	trail := t.findTrail(tree, calls)
	trail.catchUp(tree)
	for _, answer := range answers[:min(len(answers), mostMissing)] {
		nearest, most := top, 0
		for _, call := range calls {
			recorded := slices.ContainsFunc(call.Children, func(s *Step) bool { return s.Kind == Answer && s.Value == answer }) // one that is due twice
			if n := trail.progress(call, answer); n > most && !recorded {
				nearest, most = call, n
			}
		}
		nearest.Missing = append(nearest.Missing, answer)
	}
}

// A trail is what one variable holds at the start of each call.
type trail struct {
	paths    map[*Step]value.Value
	start    value.Value
	fixed    bool               // it is filled in place, and does not grow
	anyOrder bool               // an answer is a set
	precedes map[[2]string]bool // of the parts of a set: some path has the first before the second
}

// findTrail returns the variable that builds the answers: the one that leads to the most of those recorded.
// Where they do not tell, it is the one known as the path, or else one that starts empty.
func (t *Trace) findTrail(tree *Tree, calls []*Step) (best trail) {
	most := 0
	variables := variablesOf(calls)
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		tr, varies := newTrail(calls, variables[name], t.Rules.Compare.Order() == value.Deep)
		if !varies || slices.Contains(tree.Collectors, name) {
			continue
		}
		score := 0
		if name == t.Path || name == t.Rules.Result {
			score = 2
		} else if len(Parts(tr.start)) == 0 {
			score = 1
		}
		for _, s := range tree.Steps {
			if s.Kind == Answer && tr.progress(s.Parent, s.Value) > 0 {
				score += 3
			}
		}
		if score > most {
			best, most = tr, score
		}
	}
	return best
}

// variablesOf returns the lists and strings among the state and the arguments, by name and by call.
func variablesOf(calls []*Step) map[string]map[*Step]value.Value {
	variables := map[string]map[*Step]value.Value{}
	for _, call := range calls {
		for _, scope := range []value.Value{call.State, call.Args} {
			names, items := scope.Fields()
			for i, name := range names {
				if !items[i].IsList() && !items[i].IsString() {
					continue
				}
				if variables[name] == nil {
					variables[name] = map[*Step]value.Value{}
				}
				variables[name][call] = items[i]
			}
		}
	}
	return variables
}

func newTrail(calls []*Step, paths map[*Step]value.Value, anyOrder bool) (tr trail, varies bool) {
	tr = trail{paths: paths, start: paths[calls[0]], fixed: true, anyOrder: anyOrder, precedes: map[[2]string]bool{}}
	length := len(Parts(tr.start))
	for _, path := range paths {
		chosen := Parts(path)
		varies, tr.fixed = varies || path != tr.start, tr.fixed && len(chosen) == length
		for i := 0; anyOrder && i < len(chosen)-1; i++ {
			tr.precedes[[2]string{chosen[i], chosen[len(chosen)-1]}] = true
		}
	}
	return tr, varies
}

// catchUp extends the path of a call that makes its choice itself, to the answer that it records.
func (tr trail) catchUp(tree *Tree) {
	for _, s := range tree.Steps {
		if path := tr.paths[s.Parent]; s.Kind == Answer && path != "" && !tr.fixed && path.IsList() == s.Value.IsList() {
			chosen, recorded := Parts(path), Parts(s.Value)
			if len(recorded) > len(chosen) && slices.Equal(chosen, recorded[:len(chosen)]) && s.isOnlyAnswer() {
				tr.paths[s.Parent] = s.Value
			}
		}
	}
}

func (s *Step) isOnlyAnswer() bool {
	return !slices.ContainsFunc(s.Parent.Children, func(other *Step) bool { return other.Kind == Answer && other != s })
}

// progress returns how much of answer the path of call has built, or 0 if it leads elsewhere.
func (tr trail) progress(call *Step, answer value.Value) int {
	path := tr.paths[call]
	if path == "" {
		return 0
	}
	chosen, due := Parts(path), Parts(answer)
	switch {
	case tr.fixed:
		if n := call.Depth; n <= min(len(chosen), len(due)) && slices.Equal(chosen[:n], due[:n]) {
			return n // a slot a level
		}
		return filled(tr.start.Cells(), path.Cells(), answer.Cells())
	case tr.anyOrder:
		return tr.gathered(chosen, due)
	case answer.IsString():
		return spelled(chosen, answer.Text())
	case len(chosen) <= len(due) && slices.Equal(chosen, due[:len(chosen)]):
		return len(chosen)
	}
	return 0
}

// gathered counts the chosen parts of a set, unless the search has passed one that is still due.
func (tr trail) gathered(chosen, due []string) int {
	for _, part := range chosen {
		i := slices.Index(due, part)
		if i < 0 {
			return 0
		}
		due = slices.Delete(due, i, i+1)
	}
	for _, part := range chosen {
		for _, rest := range due {
			if tr.precedes[[2]string{rest, part}] && !tr.precedes[[2]string{part, rest}] {
				return 0
			}
		}
	}
	return len(chosen)
}

// spelled counts the pieces that begin text, where a space, a dot or a comma may join each to the next.
func spelled(pieces []string, text string) int {
	for i, piece := range pieces {
		rest, ok := strings.CutPrefix(text, piece)
		if !ok && i > 0 && strings.IndexAny(text, " .,") == 0 {
			rest, ok = strings.CutPrefix(text[1:], piece)
		}
		if !ok {
			return 0
		}
		text = rest
	}
	return len(pieces)
}

// filled counts the cells of a board that have changed since the start, if all are as due.
func filled(start, now, due []string) (n int) {
	if len(start) != len(now) || len(now) != len(due) {
		return 0
	}
	for i, cell := range now {
		if cell == start[i] {
			continue
		}
		if cell != due[i] {
			return 0
		}
		n++
	}
	return n
}
