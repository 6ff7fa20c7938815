package probe

import "math"

// The ways in which Measure's function can end.
const (
	Finished = iota
	OverBudget
	Crashed
)

var (
	stepsLeft  = math.MaxInt // outside Measure: a package may search as it is initialised
	recursions int
)

// Step counts a turn of a loop. Past the budget every step panics, so a recover cannot keep a search going.
func Step() {
	if stepsLeft--; stepsLeft < 0 {
		panic("kata: over the budget of steps")
	}
}

// Allow sets the budget of steps, and returns what was left of the one before: less than 0 if that ran out.
func Allow(steps int) (left int) {
	left, stepsLeft = stepsLeft, steps
	return left
}

// Recurse counts a call of a recursive function, which is also a step.
func Recurse() {
	Step()
	recursions++
}

// Measure runs f for at most budget steps.
func Measure(budget int, f func()) (steps, calls, ending int) {
	stepsLeft, recursions = budget, 0
	defer func() {
		if crashed := recover() != nil; stepsLeft < 0 {
			ending = OverBudget
		} else if crashed {
			ending = Crashed
		}
		steps, calls, stepsLeft = budget-max(stepsLeft, 0), recursions, math.MaxInt
	}()
	f()
	return
}
