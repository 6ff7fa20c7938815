package draw

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// maxExtra is the most elements that a small input has beyond the fewest allowed.
const maxExtra = 12

// Small yields up to n inputs made of the first few symbols, by rising size: all
// of each size while they fit, then some of the next two. They may break where and distinct.
func Small(s *spec.Spec, seed uint64, symbols, n int) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		if !drawable(s, s.Inputs) {
			return
		}
		rng := rand.New(rand.NewPCG(seed, 2))
		var all []value.Value
		for extra := 0; extra <= maxExtra; extra++ {
			some, whole := everyOfSize(s, symbols, extra, n-len(all))
			if whole {
				all = append(all, some...)
				continue
			}
			for extra > 0 && len(all) < n { // if even the smallest are too many, none is small
				e := enumerator{symbols: symbols, extra: extra + rng.IntN(2), choose: rng.IntN}
				all = append(all, e.input(s))
			}
			break
		}
		for _, args := range all {
			if !yield(Input{Args: args, Seed: rng.Uint64()}) {
				return
			}
		}
	}
}

// everyOfSize returns the inputs that have just extra elements more than they must, unless they are over n.
func everyOfSize(s *spec.Spec, symbols, extra, n int) (inputs []value.Value, whole bool) {
	for o, more := new(odometer), true; more; more = o.advance() {
		e := enumerator{symbols: symbols, extra: extra, choose: o.choose}
		if args := e.input(s); e.extra == 0 {
			inputs = append(inputs, args)
		}
		if len(inputs) > n {
			return nil, false
		}
	}
	return inputs, true
}

// An odometer goes through every series of choices.
type odometer struct {
	digits []digit
	next   int
}

type digit struct{ at, of int }

func (o *odometer) choose(n int) int {
	if o.next == len(o.digits) {
		o.digits = append(o.digits, digit{of: n})
	}
	o.next++
	return o.digits[o.next-1].at
}

func (o *odometer) advance() bool {
	for o.next = 0; len(o.digits) > 0; o.digits = o.digits[:len(o.digits)-1] {
		if last := &o.digits[len(o.digits)-1]; last.at+1 < last.of {
			last.at++
			return true
		}
	}
	return false
}

// An enumerator makes one small input from a series of choices.
type enumerator struct {
	symbols int // how many a list or string may use
	extra   int // elements that may still be added
	choose  func(n int) int
}

func (e *enumerator) input(s *spec.Spec) value.Value {
	items := make([]value.Value, len(s.Signature.Params))
	for i, p := range s.Signature.Params {
		if scalar(p.Type) { // which is often a total of the elements, and so needs more room
			items[i] = e.symbol(domainOf(p.Type, s.Inputs[p.Name]), 2*e.symbols)
		} else {
			items[i] = e.value(p.Type, s.Inputs[p.Name])
		}
	}
	return value.Object(s.Signature.Names(), items)
}

func (e *enumerator) value(t *spec.Type, l spec.Limits) value.Value {
	if scalar(t) {
		return e.symbol(domainOf(t, l), e.symbols)
	}
	items, inner, element := make([]value.Value, e.length(t, l)), elementType(t), l.Element()
	if l.Cols != nil {
		width := e.length(inner, element)
		element.Len = &spec.Range{Lo: width, Hi: width}
	}
	for i := range items {
		if l.Columns != nil {
			element = l.At(i)
		}
		if l.Distinct && scalar(inner) {
			items[i] = e.another(domainOf(inner, element), items[:i])
		} else {
			items[i] = e.value(inner, element)
		}
	}
	if t.Kind == spec.Tree {
		return hang(items, e.choose).value()
	}
	return assemble(t, items)
}

func (e *enumerator) length(t *spec.Type, l spec.Limits) int {
	r := lengths(t, l, spec.MaxDrawn)
	more := e.choose(min(r.Hi-r.Lo, e.extra) + 1)
	e.extra -= more
	return r.Lo + more
}

func (e *enumerator) symbol(dom domain, among int) value.Value {
	first := dom.first(among)
	return dom.value(first[e.choose(len(first))])
}

// another chooses among the first symbols that are not taken, if there are any.
func (e *enumerator) another(dom domain, taken []value.Value) value.Value {
	free := slices.DeleteFunc(dom.values(dom.first(e.symbols+len(taken))), func(v value.Value) bool { return slices.Contains(taken, v) })
	if len(free) == 0 {
		return taken[0]
	}
	return free[e.choose(len(free))]
}

// first returns the n symbols that are nearest to zero, or all if they are fewer.
func (dom domain) first(n int) []int {
	centre := min(max(0, dom.Lo), dom.Hi)
	symbols := []int{centre}
	for step := 1; step < n && len(symbols) < n; step++ {
		if uint64(step) <= uint64(dom.Hi)-uint64(centre) {
			symbols = append(symbols, centre+step)
		}
		if uint64(step) <= uint64(centre)-uint64(dom.Lo) {
			symbols = append(symbols, centre-step)
		}
	}
	return symbols[:min(n, len(symbols))]
}
