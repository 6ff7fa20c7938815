package grade

import (
	"cmp"
	"crypto/sha256"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
)

// The marks.
const (
	FullMarks = 100
	SlowMarks = 70 // for a solution that was right until it ran out of time
	MostMarks = 90 // that a wrong solution can earn
)

// FewCases is the number of cases below which a share of them says little.
const FewCases = 8

const (
	markedCases = 200    // the most that one solution is marked on
	quickCalls  = 20_000 // a search of this size takes milliseconds
)

// A scheme holds the cases by which the failing solutions of a kata are marked.
type scheme struct {
	rules  judge.Rules
	suite  []judge.Case
	counts map[value.Value]bool // the inputs that earn marks
	sample []judge.Case         // of those, in a fixed order that mixes the sizes
	quick  bool                 // all of the sample are
}

// newScheme marks on the unseen cases or, if there are none, on all but the examples.
func (g Grader) newScheme() scheme {
	s := g.Checker.Spec
	sc := scheme{rules: s.Rules(), suite: s.Suite(g.Checker.Goldens.Cases), counts: map[value.Value]bool{}}
	cases := slices.Clone(g.Unseen)
	if len(cases) == 0 {
		examples := s.Suite(nil)
		cases = slices.DeleteFunc(slices.Clone(sc.suite), func(c judge.Case) bool { return indexOf(examples, c) >= 0 })
	}
	for _, c := range cases {
		sc.counts[c.Args] = true
	}
	quick := slices.DeleteFunc(slices.Clone(cases), func(c judge.Case) bool { return c.Calls > quickCalls || c.Digest != "" })
	if sc.quick = len(quick) >= FewCases; sc.quick {
		cases = quick
	}
	slices.SortFunc(cases, func(a, b judge.Case) int {
		x, y := sha256.Sum256([]byte(a.Args)), sha256.Sum256([]byte(b.Args))
		return slices.Compare(x[:], y[:])
	})
	sc.sample = cases[:min(len(cases), markedCases)]
	return sc
}

func indexOf(cases []judge.Case, c judge.Case) int {
	return slices.IndexFunc(cases, func(other judge.Case) bool { return other.Args == c.Args })
}

// onlySlow reports whether f, the first failure, is for want of time in a solution that had shown itself right.
func (sc scheme) onlySlow(f *judge.Failure) bool {
	if f.Cause != judge.TooSlow {
		return false
	}
	passed := sc.suite[:max(0, indexOf(sc.suite, f.Case))]
	t := newTally(sc.rules)
	for _, c := range passed {
		if sc.counts[c.Args] {
			t.add(c, c.Want, true)
		}
	}
	// Where inputs are few, the unseen ones may all be larger. No table is slow on a case that its author saw.
	return t.total.Beyond() > 0 || !sc.counts[f.Case.Args] && len(passed) >= max(1, len(sc.suite)/2)
}

// Marks is the count behind the score of a wrong solution.
type Marks struct {
	Tried    int `json:"tried"`
	Right    int `json:"right"`
	Constant int `json:"constant"` // how many the best single answer gets right

	Alone bool `json:"-"` // each case ran in a fresh process
}

// Beyond returns how many more cases were right than a constant gets.
func (m Marks) Beyond() int { return max(0, m.Right-m.Constant) }

func (m Marks) score() int { return MostMarks * m.Beyond() / max(1, m.Tried-m.Constant) }

// A tally counts right answers, and how often each answer is due or rightly given.
// The two differ where a kata accepts any valid answer.
type tally struct {
	rules      judge.Rules
	due, given map[value.Value]int
	total      Marks
}

func newTally(rules judge.Rules) *tally {
	return &tally{rules: rules, due: map[value.Value]int{}, given: map[value.Value]int{}}
}

func (t *tally) add(c judge.Case, got value.Value, right bool) {
	t.total.Tried++
	t.note(t.due, c, c.Want)
	if right {
		t.total.Right++
		t.note(t.given, c, got)
	}
}

func (t *tally) note(times map[value.Value]int, c judge.Case, answer value.Value) {
	if answer = cmp.Or(value.Value(c.Digest), answer); c.Digest == "" && t.rules.Nothing(c.Args, answer) {
		answer = "" // leaving an argument as it is counts as one answer
	}
	times[answer]++
	t.total.Constant = max(t.total.Constant, times[answer])
}
