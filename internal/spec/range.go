package spec

import (
	"math"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/templates"
)

// A Range is inclusive. A nil one allows anything.
type Range struct {
	Lo, Hi   int
	Decimals int // of a float's range: with 2, Lo and Hi count hundredths
}

// Has reports whether n is in r.
func (r *Range) Has(n int) bool { return r == nil || r.Lo <= n && n <= r.Hi }

// Number returns what n stands for as an end of r.
func (r *Range) Number(n int) float64 { return float64(n) / math.Pow10(r.Decimals) }

// Text writes n as an end of r.
func (r *Range) Text(n int) string {
	if r.Decimals == 0 {
		return strconv.Itoa(n)
	}
	return strconv.FormatFloat(r.Number(n), 'f', -1, 64)
}

// holds is Has for any number. It compares whole ones exactly, which floats cannot beyond 2⁵³.
func (r *Range) holds(number value.Value) bool {
	if n, err := strconv.Atoi(string(number)); r == nil || err == nil && r.Decimals == 0 {
		return r.Has(n)
	}
	f, _ := strconv.ParseFloat(string(number), 64)
	return r.Number(r.Lo) <= f && f <= r.Number(r.Hi) && f < math.MaxInt
}

func (r *Range) String() string { return r.describe(templates.English) }

func (r *Range) describe(in templates.Language) string {
	if r.Lo == r.Hi {
		return r.Text(r.Lo)
	}
	return in.Fill("range", struct{ Lo, Hi string }{r.Text(r.Lo), r.Text(r.Hi)})
}

// within returns r with its ends moved into outer.
func (r *Range) within(outer *Range) *Range {
	if r == nil || outer == nil {
		return r
	}
	decimals := max(r.Decimals, outer.Decimals)
	scaled := func(r *Range) (lo, hi int) {
		scale := int(math.Pow10(decimals - r.Decimals))
		return r.Lo * scale, r.Hi * scale
	}
	lo, hi := scaled(r)
	least, most := scaled(outer)
	return &Range{Lo: min(max(lo, least), most), Hi: min(max(hi, least), most), Decimals: decimals}
}

// fractions reads the range of a float, whose ends need not be whole.
func (r *reader) fractions(n *yaml.Node, what string) *Range {
	const mostDigits = 10 // as many as a value keeps
	var span Range
	var ends []float64
	for _, end := range list(n) {
		if f, err := strconv.ParseFloat(end.Value, 64); err == nil && !math.IsNaN(f) {
			_, decimals, _ := strings.Cut(strconv.FormatFloat(f, 'f', -1, 64), ".")
			ends, span.Decimals = append(ends, f), max(span.Decimals, len(decimals))
		}
	}
	if span.Decimals == 0 || len(list(n)) > 2 {
		return r.span(n, what, false)
	}
	lo, hi := math.Round(ends[0]*math.Pow10(span.Decimals)), math.Round(ends[len(ends)-1]*math.Pow10(span.Decimals))
	switch {
	case len(ends) < len(list(n)):
		r.fail(posOf(n), "%s has an end that is not a number; write [least, most]", what)
	case lo > hi:
		r.fail(posOf(n), "%s runs from %v down to %v; write [least, most]", what, ends[0], ends[1])
	case span.Decimals > mostDigits || max(-lo, hi) > math.Pow10(mostDigits):
		r.fail(posOf(n), "%s spans over %d digits, which is all that a float keeps; round its ends", what, mostDigits)
	default:
		span.Lo, span.Hi = int(lo), int(hi)
		return &span
	}
	return nil
}
