package trial

import (
	"slices"

	"github.com/kata/kata/internal/judge/worker"
)

// Thousands of candidates differ only in the Formula of one hole, and on a small case most of those fill it
// alike. So while one runs, the others' formulas are worked out beside its own. Those that have agreed with
// it at every moment would have made the very same run, and share its result.

// What sharing costs, in fills of a hole.
const (
	fillsPerStep  = 3
	fillsPerRead  = 3
	fillsPerCrash = 1000
	fillsPerPeer  = 120       // to send it and its result
	mostFills     = 4_000_000 // beside one candidate
)

// peers are the candidates that have so far run as the running one has.
var peers = company{site: noSite}

const noSite = -1

type company struct {
	site    int // of their hole
	members []*entrant
	fills   int

	moment int
	known  []reading // by term
}

// An entrant is a candidate that waits for its result.
type entrant struct {
	Formula // of its last setting
	index   int
	kin     *[]*entrant // that may run as it does, itself among them; nil once it has a result
}

// A reading is what a term or a hole came to at some moment.
type reading struct {
	moment, n int
	crashed   bool
}

// part drops the peers that would now fill the hole otherwise than the running candidate does.
func (c *company) part(terms Terms, fill func(f *Formula, a, b int) int) {
	c.moment++
	outcome := func(f *Formula) reading {
		a, b := c.read(terms, f.A), c.read(terms, f.B)
		if a.crashed || b.crashed || (f.Op == Over || f.Op == Rest) && a.n-b.n+f.K == 0 {
			return reading{crashed: true}
		}
		return reading{n: fill(f, a.n, b.n)}
	}
	own, kept := outcome(&formulas[c.site]), c.members[:0]
	var crashed *[]*entrant // become a kin of their own, as each crash is dear
	for _, e := range c.members {
		switch theirs := outcome(&e.Formula); {
		case theirs == own:
			kept = append(kept, e)
		case theirs.crashed:
			if crashed == nil {
				crashed = new([]*entrant)
			}
			e.kin, *crashed = crashed, append(*crashed, e)
		}
	}
	c.members, c.fills = kept, c.fills+len(c.members)+fillsPerStep
	if len(kept) == 0 || c.fills > mostFills {
		c.site, c.members = noSite, kept[:0]
	}
}

func (c *company) read(terms Terms, term int) reading {
	for len(c.known) <= term {
		c.known = append(c.known, reading{})
	}
	r := &c.known[term]
	if r.moment != c.moment {
		*r = terms.try(term, c.moment)
		c.fills += fillsPerRead + fillsPerCrash*Bit(r.crashed)
	}
	return *r
}

func (terms Terms) try(term, moment int) (r reading) {
	r.moment = moment
	defer func() { r.crashed = recover() != nil }()
	r.n = terms.of(term)
	return r
}

// enter makes a kin of the candidates that differ only in their last Formula.
func enter(candidates []Candidate) []entrant {
	type likeness struct {
		fn            int
		before        [3]Setting
		site, variant int
	}
	entrants, kins := make([]entrant, len(candidates)), map[likeness]*[]*entrant{}
	for i, c := range candidates {
		e := &entrants[i]
		key := likeness{fn: c.Func, site: noSite, variant: i} // like no other
		if n := len(c.Settings) - 1; n >= 0 && n <= len(key.before) {
			last := c.Settings[n]
			e.Formula, key.site, key.variant = last.Formula, last.Site, last.Variant
			copy(key.before[:], c.Settings[:n])
		}
		if kins[key] == nil {
			kins[key] = new([]*entrant)
		}
		e.index, e.kin = i, kins[key]
		*e.kin = append(*e.kin, e)
	}
	return entrants
}

// gather makes peers of those of the kin of e that still wait.
func (c *company) gather(e *entrant, settings []Setting) {
	kin := e.kin
	e.kin, c.members, c.fills = nil, c.members[:0], 0
	*kin = slices.DeleteFunc(*kin, func(other *entrant) bool { return other.kin != kin })
	if c.members = append(c.members, *kin...); len(c.members) > 0 {
		c.site = settings[len(settings)-1].Site
	}
}

// The parts of a Shared result.
const (
	Sharers = iota // the indexes of the candidates
	Result
	Work // one number: the steps, and what the allocation and the sharing are worth in steps
)

// A Shared result is that of some candidates that ran alike.
type Shared [3][]int

// each tries candidates in order, but only one of those that run alike, until they have done total work.
func (b *Bench) each(encoded [][]int, total int, try func(fn any) (result []int, steps int)) (all []Shared) {
	defer worker.Settle()
	candidates := make([]Candidate, len(encoded))
	for i, numbers := range encoded {
		candidates[i] = candidateOf(numbers)
	}
	entrants := enter(candidates)
	allocationWork(0) // that so far is no candidate's
	for i, c := range candidates {
		if entrants[i].kin == nil {
			continue
		}
		peers.gather(&entrants[i], c.Settings)
		fn, starting := b.mount(c)
		result, steps := try(fn)
		peers.site = noSite
		sharers := []int{i}
		for _, e := range peers.members {
			sharers, e.kin = append(sharers, e.index), nil
		}
		work := starting + steps + allocationWork(steps) + (peers.fills+fillsPerPeer*len(sharers))/fillsPerStep
		all = append(all, Shared{sharers, result, {work}})
		if total -= work; total <= 0 {
			break
		}
	}
	return all
}
