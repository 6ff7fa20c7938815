// Package trial runs inside a worker, beside a solution whose edits are each
// behind a switch. It tries many edits on many cases without leaving the
// process, within budgets of steps and depth, so that no clock decides anything.
//
// It only screens. What it lets through is judged again, as plain Go, by package judge.
package trial

import "math"

// What the running call may use, and may still use. Package initialisation has no bounds.
var stepsAllowed, stepsLeft, depthLeft = math.MaxInt, math.MaxInt, math.MaxInt

// tooDeep outlasts the unwinding of the stack, which gives the depth back.
var tooDeep bool

// within runs f on a budget, and returns Right if it returns.
func within(steps, depth int, f func()) (end Ending, taken int) {
	stepsAllowed, stepsLeft, depthLeft, tooDeep = steps, steps, depth, false
	mostBytes = allocated() + bytesAtFirst
	defer func() {
		switch panicked := recover() != nil; {
		case tooDeep:
			end = TooDeep
		case stepsLeft < 0:
			end = TooLong
		case panicked:
			end = Crashed
		}
		taken = steps - max(stepsLeft, 0)
	}()
	f()
	return Right, 0
}

// Step is called at the start of each turn of a loop.
func Step() {
	if stepsLeft--; stepsLeft&(stretch-1) == 0 || alarm.Load() {
		inspectHeap()
	}
	if stepsLeft < 0 {
		Stop()
	}
}

// Scan is called before a library function is given a slice, as the library's loops take no steps.
func Scan[E any](items []E) {
	const itemsPerStep = 64
	for range len(items) / itemsPerStep {
		Step()
	}
}

// Enter is called at the start of each function, and Leave is deferred there.
func Enter() {
	Step()
	if depthLeft--; depthLeft < 0 {
		tooDeep = true
		Stop()
	}
}

// Leave ends what Enter began.
func Leave() { depthLeft++ }

// Stop abandons the running call.
func Stop() { panic("kata: the trial is over") }
