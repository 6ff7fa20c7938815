package spec

import (
	"strconv"

	"gopkg.in/yaml.v3"
)

// defaultTolerance is well above the rounding of a value's ten digits.
const defaultTolerance = 1e-8

// tolerance returns 0 for an answer that holds no float.
func (r *reader) tolerance(n *yaml.Node, answer *Type) float64 {
	floats := answer != nil && answer.Leaf().Kind == Float
	if absent(n) {
		if floats {
			return defaultTolerance
		}
		return 0
	}
	tolerance, err := strconv.ParseFloat(n.Value, 64)
	switch {
	case err != nil || !(0 <= tolerance && tolerance < 1):
		r.fail(posOf(n), "tolerance is %s; write a number from 0 to below 1, such as 1e-5", describe(n))
	case answer != nil && !floats:
		r.fail(posOf(n), "tolerance is for an answer of floats, but this one is %s; remove it", answer.Go)
	}
	return tolerance
}
