package trial

import (
	"math"
	"reflect"
	"runtime/debug"
	"slices"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
)

// An Ending is how a call ended.
type Ending int

// The endings.
const (
	Right   Ending = iota
	Wrong          // it returned another answer
	Crashed        // it panicked
	TooDeep
	TooLong // it ran out of steps
)

// CallCost is what making a call and judging its answer takes, in steps.
const CallCost = 200

// gcPercent spaces out collections, as nearly all that a call allocates dies with it.
const gcPercent = 400

// A Bench holds one switched package. A worker serves its methods.
type Bench struct {
	Variants []int32 // by site; the package reads it
	Reset    func()  // puts the package's variables back
	Funcs    []any
	Valid    any // the kata's validator, or nil
	Result   int // the argument that holds the answer, or -1
	Order    value.Order

	Tolerance float64

	cases   []testCase
	leading int   // how many of them each candidate meets first
	killers []int // those, and then the cases that have failed some candidate, the latest first
}

type testCase struct {
	args, want   value.Value
	steps, depth int
	open         bool        // the validator may allow another answer
	decisive     bool        // running out of steps is not forgiven
	right        value.Value // the latest form of want that came, which is likely to come again
}

// Load replaces the cases. Each has its arguments as a list, and as limits its
// steps, its depth, 1 if any valid answer will do, and 1 if it is decisive.
func (b *Bench) Load(args, wants []string, limits [][4]int, leading int) bool {
	debug.SetGCPercent(gcPercent)
	b.cases, b.leading, b.killers = make([]testCase, len(args)), leading, nil
	for i := range leading {
		b.killers = append(b.killers, i)
	}
	for i, l := range limits {
		want := value.Value(wants[i])
		b.cases[i] = testCase{args: value.Value(args[i]), want: want, right: want, steps: l[0], depth: l[1], open: l[2] == 1, decisive: l[3] == 1}
	}
	return true
}

// Screen tries each candidate on the cases until one fails it or it has taken effort steps.
// It forgives so many calls that are TooLong. A result is the Ending, the case of that, and the steps taken.
func (b *Bench) Screen(candidates [][]int, total, effort, forgiven int) []Shared {
	return b.each(candidates, total, func(fn any) ([]int, int) {
		end, at, steps := b.screen(fn, effort, forgiven)
		return []int{int(end), at, steps}, steps
	})
}

func (b *Bench) screen(fn any, effort, forgiven int) (ending Ending, at, spent int) {
	for turn := 0; turn < len(b.killers)+len(b.cases) && spent < effort; turn++ {
		i := turn - len(b.killers)
		if i < 0 {
			i = b.killers[turn]
		}
		_, end, steps := b.call(fn, &b.cases[i])
		spent += steps + CallCost
		switch {
		case end == Right:
		case end == TooLong && b.cases[i].decisive:
			return TooLong, i, spent
		case end == TooLong && forgiven > 0:
			if forgiven--; ending == Right || i < at {
				ending, at = TooLong, i
			}
			spent += b.reset() // the call was cut off before its undos
		case end == TooLong && ending == TooLong:
			return TooLong, min(i, at), spent
		default:
			b.promote(i, end)
			return end, i, spent
		}
	}
	return ending, at, spent
}

// promote has later candidates meet a case sooner. One that only takes long would make them all slow.
func (b *Bench) promote(i int, end Ending) {
	if end != TooLong && i >= b.leading {
		b.killers = slices.Insert(slices.DeleteFunc(b.killers, func(k int) bool { return k == i }), b.leading, i)
	}
}

// Survey tries each candidate on every case, each from a fresh start. A result has three numbers for
// each call: its Ending, its steps, and how like the right answer a Wrong one is.
func (b *Bench) Survey(candidates [][]int, total int) []Shared {
	return b.each(candidates, total, func(fn any) (result []int, spent int) {
		for i := range b.cases {
			if i > 0 {
				spent += b.reset()
			}
			got, end, steps := b.call(fn, &b.cases[i])
			likeness := 0
			if end == Wrong {
				likeness = b.likeness(got, b.cases[i].want)
			}
			result, spent = append(result, int(end), steps, likeness), spent+steps+CallCost
		}
		return result, spent
	})
}

// mount sets the switches for a candidate, and returns its function and the steps that it took to start.
func (b *Bench) mount(c Candidate) (fn any, steps int) {
	clear(b.Variants)
	if len(formulas) < len(b.Variants) {
		formulas = make([]Formula, len(b.Variants))
	}
	b.turn(c.Settings)
	return b.Funcs[c.Func], b.reset()
}

func (b *Bench) reset() (steps int) {
	const resetSteps, resetDepth = 1 << 20, 1 << 10
	_, steps = within(resetSteps, resetDepth, b.Reset) // if an edit breaks this, the calls fail too
	return steps
}

func (b *Bench) turn(settings []Setting) {
	for _, s := range settings {
		b.Variants[s.Site], formulas[s.Site] = int32(s.Variant), s.Formula
	}
}

func (b *Bench) call(fn any, c *testCase) (got value.Value, end Ending, steps int) {
	if end, steps = within(c.steps, c.depth, func() { got = worker.Call(fn, c.args) }); end != Right {
		return "", end, steps
	}
	if b.Result >= 0 {
		got = got.Items()[b.Result]
	}
	if got != c.right && !b.accepts(c, got) {
		return got, Wrong, steps
	}
	c.right = got
	return got, Right, steps
}

func (b *Bench) accepts(c *testCase, got value.Value) (ok bool) {
	if !c.open || got.IsZero() && got != "0" {
		return len(got) == len(c.want) && b.Order.Canonical(got) == b.Order.Canonical(c.want) || b.Order.Near(got, c.want, b.Tolerance)
	}
	// Only some validators take the model's answer.
	args := append(c.args.Items(), got, c.want)[:reflect.TypeOf(b.Valid).NumIn()]
	within(math.MaxInt, math.MaxInt, func() { ok = worker.Call(b.Valid, value.List(args...)) == value.Null })
	return ok
}

// Alike is the likeness of two answers that have all in common.
const Alike = 100

// likeness is the share of their items that two lists have in common, or the ratio of two numbers.
func (b *Bench) likeness(got, want value.Value) int {
	if !want.IsList() {
		least, most := min(got.Int(), want.Int()), max(got.Int(), want.Int())
		return int(Alike * float64(max(least, 0)) / float64(max(most, 1)))
	}
	given, due, common := b.Order.Snap(got, want, b.Tolerance).Items(), want.Items(), 0
	owed := map[value.Value]int{}
	for _, item := range due {
		owed[b.Order.CanonicalItem(item)]++
	}
	for _, item := range given {
		if item = b.Order.CanonicalItem(item); owed[item] > 0 {
			owed[item]--
			common++
		}
	}
	// Having as many counts for a little, even if none is right.
	return Alike * (3*common + min(len(given), len(due))) / max(1, 2*(len(given)+len(due)))
}
