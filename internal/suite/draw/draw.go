// Package draw makes inputs within a spec's limits, and shrinks them.
//
// Uniform draws find few faults, so each input has a character: a size, and a
// palette of symbols that its arguments share.
package draw

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// An Input is one set of arguments. Size and Seed feed the spec's build key.
type Input struct {
	Args value.Value
	Size int // 0 to 100
	Seed uint64
}

const (
	maxSize   = 100
	maxListed = 1000 // the most inputs that are listed in full before any is drawn
	maxMisses = 200  // failed draws in a row that show limits which nothing meets
)

// Inputs draws from each of s.Draws in turn, without end. The inputs depend on
// seed alone and may repeat; where and build are the caller's to apply. The
// sequence is empty if there is nothing to draw from.
func Inputs(s *spec.Spec, seed uint64) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var sources []*source
		for _, bounds := range s.Draws {
			if drawable(s, bounds) {
				sources = append(sources, &source{sig: s.Signature, bounds: bounds, listed: listAll(rng, s.Signature, bounds)})
			}
		}
		for turn, misses := 0, 0; len(sources) > 0 && misses < maxMisses; turn++ {
			size := sizeAt(rng, turn/len(sources))
			args, ok := sources[turn%len(sources)].next(rng, size)
			if !ok {
				misses++
				continue
			}
			misses = 0
			if !yield(Input{Args: args, Size: size, Seed: rng.Uint64()}) {
				return
			}
		}
	}
}

// Drawable reports whether s says enough about its inputs for any to be drawn.
func Drawable(s *spec.Spec) bool {
	return slices.ContainsFunc(s.Draws, func(bounds spec.Bounds) bool { return drawable(s, bounds) })
}

func drawable(s *spec.Spec, bounds spec.Bounds) bool {
	return s.Build.Text != "" || Unlimited(s, bounds) == nil
}

// Unlimited returns the parameters of which bounds say nothing.
func Unlimited(s *spec.Spec, bounds spec.Bounds) (names []string) {
	for _, p := range s.Signature.Params {
		if unlimited(p, bounds[p.Name]) {
			names = append(names, p.Name)
		}
	}
	return names
}

// unlimited reports whether nothing says what p may be. A bool needs no limits.
func unlimited(p spec.Param, l spec.Limits) bool {
	return p.Type.Kind != spec.Bool && l.Open()
}

// sizeAt returns the size for a round. Both ends come up regularly.
func sizeAt(rng *rand.Rand, round int) int {
	switch {
	case round%25 == 0:
		return 0
	case round%10 == 9:
		return maxSize
	}
	return 1 + rng.IntN(maxSize-1)
}

// A source gives the arguments for one entry of draw.
type source struct {
	sig    spec.Signature
	bounds spec.Bounds
	listed []value.Value // still to be given out
}

func (s *source) next(rng *rand.Rand, size int) (args value.Value, ok bool) {
	if len(s.listed) > 0 {
		args, s.listed = s.listed[0], s.listed[1:]
		return args, true
	}
	d := newDrawer(rng, size)
	items := make([]value.Value, len(s.sig.Params))
	for i, p := range s.sig.Params {
		items[i] = d.argument(p, s.bounds[p.Name])
	}
	return value.Object(s.sig.Names(), items), !d.short
}

// listAll returns every input there is, shuffled, or nil if there are many.
func listAll(rng *rand.Rand, sig spec.Signature, bounds spec.Bounds) []value.Value {
	rows := [][]value.Value{nil}
	for _, p := range sig.Params {
		if kind := p.Type.Kind; unlimited(p, bounds[p.Name]) || kind != spec.Bool && kind != spec.Int && kind != spec.Byte {
			return nil
		}
		dom := domainOf(p.Type, bounds[p.Name])
		if dom.span() >= uint64(maxListed/len(rows)) {
			return nil
		}
		var longer [][]value.Value
		for _, row := range rows {
			for i := range int(dom.span()) + 1 {
				longer = append(longer, append(slices.Clip(row), dom.value(dom.Lo+i)))
			}
		}
		rows = longer
	}
	all := make([]value.Value, len(rows))
	for i, at := range rng.Perm(len(rows)) {
		all[i] = value.Object(sig.Names(), rows[at])
	}
	return all
}

func zero(t *spec.Type) value.Value {
	switch t.Kind {
	case spec.Bool:
		return "false"
	case spec.Byte:
		return value.String("\x00")
	case spec.String:
		return value.String("")
	case spec.Tree:
		return value.List()
	case spec.List:
		return value.List(slices.Repeat([]value.Value{zero(t.Elem)}, t.Len)...)
	}
	return value.Int(0)
}
