package draw

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// What is drawn where a spec limits an argument only in part.
var (
	usualValues = spec.Range{Lo: -10, Hi: 10}
	usualLength = spec.Range{Lo: 0, Hi: 8}
)

const (
	usualAlphabet = "abcdefghijklmnopqrstuvwxyz"
	floatSteps    = 4 // floats are drawn in quarters of their limits' last digit; those of 1 add up exactly
)

// A domain numbers the symbols of a type, so that numbers, letters and truth
// values are all drawn alike.
type domain struct {
	spec.Range
	kind     spec.Kind
	alphabet string
}

func domainOf(t *spec.Type, l spec.Limits) domain {
	values := *cmp.Or(l.Values, &usualValues)
	switch t.Kind {
	case spec.Bool:
		return domain{Range: spec.Range{Hi: 1}, kind: spec.Bool}
	case spec.Byte, spec.String:
		alphabet := cmp.Or(l.Alphabet, usualAlphabet)
		return domain{Range: spec.Range{Hi: len([]rune(alphabet)) - 1}, kind: spec.Byte, alphabet: alphabet}
	case spec.Float:
		const exact = 10_000_000 // value.Float keeps ten digits
		decimals := values.Decimals
		if decimals == 0 { // a fractional range is short enough already
			values = clamp(values, -exact, exact)
		}
		return domain{Range: spec.Range{Lo: values.Lo * floatSteps, Hi: values.Hi * floatSteps, Decimals: decimals}, kind: spec.Float}
	case spec.Int:
		hi := math.MaxInt >> max(0, strconv.IntSize-t.Bits)
		lo := -hi - 1
		if strings.HasPrefix(t.Go, "uint") {
			lo, hi = 0, hi<<1&math.MaxInt|1
		}
		values = clamp(values, lo, hi)
	}
	return domain{Range: values, kind: spec.Int}
}

func clamp(r spec.Range, lo, hi int) spec.Range {
	return spec.Range{Lo: min(max(r.Lo, lo), hi), Hi: min(max(r.Hi, lo), hi)}
}

// steps is the number of symbols from one whole float to the next.
func (dom domain) steps() float64 { return floatSteps * math.Pow10(dom.Decimals) }

// span is one less than the number of symbols, which might overflow.
func (dom domain) span() uint64 { return uint64(dom.Hi) - uint64(dom.Lo) }

func (dom domain) value(symbol int) value.Value {
	switch dom.kind {
	case spec.Bool:
		return value.Value(strconv.FormatBool(symbol == 1))
	case spec.Byte:
		return value.String(dom.text([]int{symbol}))
	case spec.Float:
		return value.Float(float64(symbol) / dom.steps())
	}
	return value.Int(symbol)
}

func (dom domain) values(symbols []int) []value.Value {
	items := make([]value.Value, len(symbols))
	for i, symbol := range symbols {
		items[i] = dom.value(symbol)
	}
	return items
}

func (dom domain) text(symbols []int) string {
	alphabet, letters := []rune(dom.alphabet), make([]rune, len(symbols))
	for i, symbol := range symbols {
		letters[i] = alphabet[symbol]
	}
	return string(letters)
}

// otherCase returns the symbol of the same letter in the other case, or -1.
func (dom domain) otherCase(symbol int) int {
	if dom.kind != spec.Byte {
		return -1
	}
	alphabet := []rune(dom.alphabet)
	return slices.Index(alphabet, unicode.SimpleFold(alphabet[symbol]))
}

// uniform draws any symbol.
func (d *drawer) uniform(dom domain) int {
	if dom.span() == math.MaxUint64 {
		return int(d.rng.Uint64())
	}
	return dom.Lo + int(d.rng.Uint64N(dom.span()+1))
}

// near draws a symbol within reach of zero, or of the end that is closest to zero.
func (d *drawer) near(dom domain, reach int) int {
	centre := min(max(0, dom.Lo), dom.Hi)
	dom.Lo = centre - int(min(uint64(reach), uint64(centre)-uint64(dom.Lo)))
	dom.Hi = centre + int(min(uint64(reach), uint64(dom.Hi)-uint64(centre)))
	return d.uniform(dom)
}

// symbol draws one symbol: mostly a small one, now and then an end of the range.
func (d *drawer) symbol(dom domain) int {
	switch roll := d.rng.IntN(10); {
	case d.extreme && roll < 4:
		return dom.Hi
	case d.extreme && roll < 5:
		return dom.Lo
	case d.extreme && roll < 7:
		return dom.Hi - int(d.rng.Uint64N(min(dom.span(), 4)+1))
	case d.modest:
		return d.near(dom, 2+d.size/10)
	case roll == 0:
		return dom.Lo
	case roll == 1:
		return dom.Hi
	case roll < 6:
		return d.near(dom, 1+int(math.Pow(float64(dom.span()/2), d.rng.Float64())))
	}
	return d.uniform(dom)
}

// palette returns the few symbols of dom that this input is made of, or nil if it may use them all.
func (d *drawer) palette(dom domain) []int {
	if d.colours == 0 || d.palettes[dom] != nil {
		return d.palettes[dom]
	}
	palette := d.different(dom, d.colours)
	if twin := dom.otherCase(palette[0]); twin >= 0 && !slices.Contains(palette, twin) && len(palette) > 1 && d.oneIn(2) {
		palette[1] = twin
	}
	d.palettes[dom] = palette
	return palette
}

// different draws n symbols with no repeat, or all that dom has if that is fewer.
func (d *drawer) different(dom domain, n int) []int {
	var symbols []int
	seen := map[int]bool{}
	for len(symbols) < n && uint64(len(symbols)) <= dom.span() {
		symbol := d.symbol(dom)
		if seen[symbol] {
			symbol = d.near(dom, n)
		}
		for seen[symbol] {
			symbol = d.uniform(dom)
		}
		symbols, seen[symbol] = append(symbols, symbol), true
	}
	return symbols
}

// repeating draws n symbols that may repeat, scattered or in runs.
func (d *drawer) repeating(dom domain, n int) []int {
	palette, runs := d.palette(dom), d.oneIn(4)
	symbols := make([]int, n)
	for i := range symbols {
		switch {
		case runs && i > 0 && !d.oneIn(2+n/4):
			symbols[i] = symbols[i-1]
		case palette != nil:
			symbols[i] = palette[d.rng.IntN(len(palette))]
		default:
			symbols[i] = d.symbol(dom)
		}
	}
	// Chance alone seldom fits the whole palette into a short list.
	if !runs && n > len(palette) && d.oneIn(2) {
		for i, at := range d.rng.Perm(n)[:len(palette)] {
			symbols[at] = palette[i]
		}
	}
	return symbols
}

// symbols draws the content of a list, string or tree whose length is within lengths.
func (d *drawer) symbols(dom domain, lengths spec.Range, distinct bool) []int {
	draw := d.repeating
	if distinct {
		draw = d.different
	}
	symbols := draw(dom, d.length(lengths))
	d.short = d.short || len(symbols) < lengths.Lo
	if d.oneIn(4) {
		slices.Sort(symbols)
		if d.oneIn(3) {
			slices.Reverse(symbols)
		}
	}
	return symbols
}
