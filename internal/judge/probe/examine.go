package probe

import (
	"runtime"
)

// These probes gather what a diagnosis needs beyond the tree.

var (
	calledFrom int             // the From of the next event
	longest    = map[int]int{} // the most turns that each loop has reported
)

// Caller adds to the next event the line that called the running function.
func Caller() {
	if Recording() {
		_, _, calledFrom, _ = runtime.Caller(2)
	}
}

// try is read for expressions that a guard may be there to protect.
func (s Scope) try() Vars {
	defer func() { _ = recover() }()
	return s.read()
}

// Milestone reports whether so many turns of a loop are worth a call of Turned.
func Milestone(turns int) bool { return turns >= 8 && turns&(turns-1) == 0 }

// Turned reports one run of a loop, with the operands of its condition, if no run of it has been longer.
func Turned(loop, turns int, operands Scope) {
	if turns > longest[loop] {
		longest[loop] = turns
		Note{Event: Event{Kind: KindTurns, Args: object(operands.try())}, ID: loop, Count: turns}.send()
	}
}
