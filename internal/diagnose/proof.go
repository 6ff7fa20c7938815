package diagnose

import (
	"fmt"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
)

// A proof is how the repair that stands for a deep cause did on the suite.
type proof struct {
	*bench
	name     string // of the repaired function
	passed   []judge.Case
	outgrown bool        // it ran out of steps on the case after those
	failed   *judge.Case // a larger one, to which it gives a wrong answer
}

// left returns the suite's cases that have not been seen to pass.
func (p *proof) left() []judge.Case {
	passed := map[value.Value]bool{}
	for _, c := range p.passed {
		passed[c.Args] = true
	}
	return slices.DeleteFunc(slices.Clone(p.Cases), func(c judge.Case) bool { return passed[c.Args] })
}

// extend goes on to the cases that are left, one of each size and the cheapest first, but for those that the steps would not reach.
func (p *proof) extend() {
	left := slices.DeleteFunc(p.left(), func(c judge.Case) bool { return c.Calls > confirmingSteps })
	slices.SortStableFunc(left, func(a, b judge.Case) int { return a.Calls - b.Calls })
	left = slices.CompactFunc(left, func(a, b judge.Case) bool { return a.Calls == b.Calls })
	r := p.judge(p.name, "", left, 0)
	if p.passed = append(p.passed, left[:r.passed]...); r.wrong {
		p.failed = &left[r.passed]
	}
}

// outcome ends a sentence on the repair with what it was seen to do.
func (p *proof) outcome() string {
	const width = 60
	switch left := len(p.left()); {
	case p.failed != nil:
		return fmt.Sprintf("this input comes out right, but %s is still wrong: another mistake remains", value.Cut(p.rules.ShowCall(p.failed.Args), width))
	case left == 0:
		return "every case passes"
	default:
		return fmt.Sprintf("the %d cases that were tried all pass; the other %d were left out to save time", len(p.Cases)-left, left)
	}
}
