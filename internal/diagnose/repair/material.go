package repair

import (
	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file gathers what edits may borrow from.

// idioms has conditions that many searches need, in a form that does not lean on sorted input.
const idioms = `package idioms

import "slices"

func repeats(nums []int, start int) {
	for i := start; i < len(nums); i++ {
		if slices.Contains(nums[start:i], nums[i]) {
		}
		if slices.Contains(nums[:i], nums[i]) {
		}
	}
}`

// rightSolutions returns the model and the reference, as far as the kata has them, and the idioms.
func (s *Search) rightSolutions() (right []*source.Package) {
	worked, _ := gen.Skeleton(s.Spec, spec.Worked) // without it there is only less to borrow
	for _, text := range [][]byte{worked, s.Reference} {
		if text == nil {
			continue
		}
		if _, code, err := solution.Load(s.Spec, []source.File{{Name: "right.go", Data: text}}, s.importer); err == nil {
			right = append(right, code)
		}
	}
	if code, err := source.Parse([]source.File{{Name: "idioms.go", Data: []byte(idioms)}}, s.importer); err == nil {
		right = append(right, code)
	}
	return right
}

// limitsOf returns the small numbers that the kata's limits name, and the next ones, which size tables and keys or stand for none.
func limitsOf(s *spec.Spec) (numbers []int) {
	const largest = 1000
	for _, l := range s.Inputs {
		for _, r := range []*spec.Range{l.Values, l.Length()} {
			if r != nil && r.Hi <= largest {
				numbers = append(numbers, r.Hi, r.Hi+1)
			}
			if r != nil && -largest <= r.Lo && r.Lo < 0 {
				numbers = append(numbers, r.Lo-1)
			}
		}
	}
	return numbers
}
