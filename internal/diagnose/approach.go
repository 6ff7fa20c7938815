package diagnose

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/value"
)

// An approach is the nearest that a search came to an answer.
type approach struct {
	variable string
	path     value.Value // what the variable held
	progress

	calls    []*trace.Step // those that began with that path
	skips    []*trace.Step // made with that path
	branched bool          // one of the calls made another
}

// A progress says how much of an answer a path holds.
type progress struct {
	held  int
	whole bool
	next  []string // the parts that could come next, if that is known
}

// nearest looks in every variable that can be the path for the longest part of answer.
func (r *replay) nearest(answer value.Value) (best approach, ok bool) {
	for _, name := range r.pathNames() {
		for _, call := range r.steps {
			if call.Kind != trace.Call {
				continue
			}
			path := valueAt(call, name)
			if p, on := r.toward(answer, path, call); on && (!ok || p.held > best.held) {
				best, ok = approach{variable: name, path: path, progress: p}, true
			}
		}
	}
	// A variable that changes but never holds a part of an answer may be in another notation.
	if !ok || best.held == 0 && len(r.answerSteps()) == 0 && !r.constant(best.variable) {
		return best, false
	}
	for _, s := range r.steps {
		if valueAt(s, best.variable) != best.path {
			continue
		}
		switch p, _ := r.toward(answer, best.path, s); {
		case p.held != best.held:
		case s.Kind == trace.Call:
			best.calls = append(best.calls, s)
		case s.Kind == trace.Skip:
			best.skips = append(best.skips, s)
		}
	}
	best.branched = slices.ContainsFunc(r.steps, func(s *trace.Step) bool { return s.Kind == trace.Call && slices.Contains(best.calls, s.Parent) })
	return best, true
}

// valueAt returns an argument of the call that s is or is in, or else a part of the state.
func valueAt(s *trace.Step, name string) value.Value {
	call := s
	if s.Kind != trace.Call && s.Parent != nil {
		call = s.Parent
	}
	if arg := call.Args.Field(name); arg != "" {
		return arg
	}
	return s.State.Field(name)
}

// pathNames returns the variables that were seen to hold an answer as it was recorded.
// If nothing was recorded, they are those that the search starts empty.
func (r *replay) pathNames() (names []string) {
	first, answers := r.steps[0], r.answerSteps()
	args, _ := first.Args.Fields()
	state, _ := first.State.Fields()
	for _, name := range slices.Concat(args, state) {
		start := valueAt(first, name)
		empty := isEmptyPath(start)
		recorded := slices.ContainsFunc(answers, func(s *trace.Step) bool {
			// A call may add the last part to its own argument, which the trace does not show.
			p, on := r.toward(s.Value, valueAt(s, name), s)
			return p.whole || on && empty && p.held > 0
		})
		given := r.rules.Result != "" && start == r.Failure.Case.Args.Field(r.rules.Result)
		if given || recorded && (empty || !r.constant(name)) || len(answers) == 0 && (empty || name == r.trace.Path) {
			names = append(names, name)
		}
	}
	return names
}

func isEmptyPath(v value.Value) bool { return v == value.List() || v == value.String("") }

func (r *replay) constant(name string) bool {
	return !slices.ContainsFunc(r.steps, func(s *trace.Step) bool { return valueAt(s, name) != valueAt(r.steps[0], name) })
}

// toward reports whether path, at step s, is on the way to answer.
func (r *replay) toward(answer, path value.Value, s *trace.Step) (p progress, on bool) {
	if !path.IsList() && !path.IsString() || !answer.IsList() && !answer.IsString() {
		return p, false
	}
	if r.rules.Result != "" {
		return filledIn(r.Failure.Case.Args.Field(r.rules.Result), path, answer)
	}
	want, have := answerParts(answer, path)
	held := sharedPrefix(want, have)
	switch {
	case r.rules.Compare == judge.AnyOrderDeep:
		return drawnFrom(want, have)
	case len(have) == len(want) && r.presized(path):
		held = min(held, s.Depth) // the rest is yet to be chosen, whatever it holds
		if held < s.Depth {
			return p, false
		}
	case held < len(have):
		return p, false
	}
	return progress{held, held == len(want), want[held:min(held+1, len(want))]}, true
}

// presized reports whether path belongs to a search that has no variable growing from empty, and so fills slots.
func (r *replay) presized(path value.Value) bool {
	first := r.steps[0]
	return !slices.ContainsFunc(slices.Concat(first.Args.Items(), first.State.Items()), func(v value.Value) bool {
		return v.IsList() == path.IsList() && isEmptyPath(v)
	})
}

// drawnFrom is toward for an answer whose parts have no order.
func drawnFrom(want, have []string) (progress, bool) {
	for _, part := range have {
		i := slices.Index(want, part)
		if i < 0 {
			return progress{}, false
		}
		want = slices.Delete(want, i, i+1)
	}
	return progress{len(have), len(want) == 0, want}, true
}

// filledIn is toward for an answer that is made in place: each cell is as given or as due.
func filledIn(given, path, answer value.Value) (p progress, on bool) {
	from, now, due := []rune(spelling(given)), []rune(spelling(path)), []rune(spelling(answer))
	if len(from) != len(now) || len(now) != len(due) {
		return p, false
	}
	for i := range now {
		if now[i] != due[i] && now[i] != from[i] {
			return progress{}, false
		}
		if now[i] != from[i] {
			p.held++
		}
	}
	p.whole = slices.Equal(now, due)
	return p, true
}

// answerParts splits an answer and a path into parts of one kind. A text may be built
// from letters, or from words that are joined with punctuation at the end.
func answerParts(answer, path value.Value) (want, have []string) {
	if answer.IsList() {
		return spellings(answer), spellings(path)
	}
	words := strings.FieldsFunc(answer.Text(), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	if path.IsList() && len(words) > 1 {
		return words, spellings(path)
	}
	return strings.Split(answer.Text(), ""), strings.Split(spelling(path), "")
}

func spellings(v value.Value) (parts []string) {
	if v.IsString() {
		return strings.Split(v.Text(), "")
	}
	for _, item := range v.Items() {
		parts = append(parts, spelling(item))
	}
	return parts
}

// spelling is the same for "ab" and ["a" "b"], since either may stand for the other.
func spelling(v value.Value) string {
	switch {
	case v.IsString():
		return v.Text()
	case v.IsList() && !slices.ContainsFunc(v.Items(), func(item value.Value) bool { return !item.IsString() }):
		return strings.Join(spellings(v), "")
	}
	return string(v)
}

// wanted shows offered if it could come next, and otherwise returns "".
func (p progress) wanted(offered value.Value) string {
	if offered == "" {
		return ""
	}
	if slices.Contains(p.next, spelling(offered)) {
		return offered.Brief(20)
	}
	// A byte or a rune is a number in the trace.
	if c := rune(offered.Int()); !unicode.IsDigit(c) && unicode.IsPrint(c) && slices.Contains(p.next, string(c)) {
		return strconv.QuoteRune(c)
	}
	return ""
}
