package work

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// A trial is one program's work on an easy input.
type trial struct {
	args value.Value
	Count
	need int
}

// waste is what a climb raises. The allowance keeps it from settling on tiny inputs that need next to nothing.
func (t trial) waste() float64 {
	const allowance = 2000
	if t.unfinished() {
		return math.Inf(1)
	}
	return float64(t.Steps) / float64(t.need+allowance)
}

// An effort bounds a climb, in steps.
type effort struct {
	call  int // for one call
	total int
	stall int // for going on without doubling the waste
}

// patience is how many calls like the worst so far a climb may also spend without doubling the waste.
const patience = 60

// A line is a series of inputs, each a variation of the one before and at least as wasteful.
type line struct {
	trial
	habit uint64 // seeds the kind of change that last gained much, which often gains again
	spent int
}

// A climb looks for an easy input on which a program does not finish.
type climb struct {
	*Meter
	effort
	program string
	rng     *rand.Rand
	tried   map[value.Value]bool
	trials  []trial
	worst   trial
	marked  trial // the worst when the waste last doubled
	since   int   // what had been spent by then
	end     int
}

// climb tries the leads, the starts and then variations, until the program is stopped on one or the
// effort is spent. Each lead begins a line, and the starts share one. The worst trial comes first.
func (m *Meter) climb(program string, leads, starts []value.Value, e effort) ([]trial, error) {
	c := climb{
		Meter: m, effort: e, program: program, rng: rand.New(rand.NewPCG(1, 0)),
		tried: map[value.Value]bool{}, since: m.spent, end: m.spent + e.total,
	}
	lines := []*line{{trial: trial{args: starts[0]}}}
	for i, args := range slices.Concat(leads, starts) {
		l := lines[0]
		if i < len(leads) {
			l = &line{trial: trial{args: args}}
			lines = append(lines, l)
		}
		if err := c.try(l, args); err != nil {
			return nil, err
		}
	}
	for _, l := range lines { // order is the commonest weakness, and chance seldom finds it
		for _, args := range sortings(m.spec, l.args) {
			if err := c.try(l, args); err != nil {
				return nil, err
			}
		}
	}
	c.since = m.spent
	for !c.over() && m.spent-c.since < e.stall+patience*c.worst.Steps {
		l := slices.MinFunc(lines, func(a, b *line) int { return cmp.Compare(a.charge(), b.charge()) })
		parent := l.args
		if l == lines[0] && c.rng.IntN(3) == 0 { // a harmless input may be one change away from a terrible one
			parent = starts[c.rng.IntN(len(starts))]
		}
		if err := c.vary(l, parent); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(c.trials, func(a, b trial) int { return cmp.Compare(b.waste(), a.waste()) })
	return c.trials, nil
}

// charge shares the effort among lines, with more for those that have come further.
func (l *line) charge() float64 { return float64(l.spent) / math.Sqrt(1+l.waste()) }

func (c *climb) over() bool { return c.worst.unfinished() || c.spent >= c.end }

// vary tries a variation of parent as the next of l.
func (c *climb) vary(l *line, parent value.Value) error {
	kind := c.rng.Uint64()
	if l.habit != 0 && c.rng.IntN(2) == 0 {
		kind = l.habit
	}
	args := varier{c.rng, rand.New(rand.NewPCG(kind, 0))}.input(c.spec, parent)
	waste, spent := l.waste(), c.spent
	c.spent += toll(args) / 2 // for making it, so that repeats and illegal inputs use up the effort too
	err := c.try(l, args)
	if l.spent += c.spent - spent; l.waste() > 1.5*waste {
		l.habit = kind
	}
	return err
}

// try measures args if they are new and easy, and moves l there unless that is downhill.
func (c *climb) try(l *line, args value.Value) error {
	if c.over() || c.tried[args] {
		return nil
	}
	c.tried[args] = true
	n, err := c.need(args)
	if !n.easy || err != nil {
		return err
	}
	count, err := c.count(c.program, args, c.call)
	if count.Crashed || err != nil {
		return err
	}
	t := trial{args, count, n.steps}
	c.trials = append(c.trials, t)
	if t.waste() >= l.waste() {
		l.trial = t
	}
	if t.waste() > c.worst.waste() {
		c.worst = t
	}
	if t.waste() > 2*c.marked.waste() {
		c.marked, c.since = t, c.spent
	}
	return nil
}

// starts returns the inputs of a suite to climb from: those that the author chose, the costliest and the largest.
func starts(s *spec.Spec, cases []judge.Case) (inputs []value.Value) {
	const each = 6
	for _, listed := range slices.Concat(s.Cases, s.Examples) {
		inputs = append(inputs, listed.Args)
	}
	suite := judge.BySize(slices.Concat(s.Suite(nil), cases))
	slices.Reverse(suite)
	largest := slices.Clone(suite[:min(each, len(suite))])
	slices.SortStableFunc(suite, func(a, b judge.Case) int { return cmp.Compare(b.Calls, a.Calls) })
	for _, c := range slices.Concat(suite[:len(largest)], largest) {
		inputs = append(inputs, c.Args)
	}
	return inputs
}
