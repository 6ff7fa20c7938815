package probe

import (
	"runtime"
)

// These probes gather what a diagnosis needs beyond the tree.

var (
	calledFrom int             // the From of the next event
	due        = map[int]int{} // the fewest turns that each loop may report next
	longest    = map[int]int{} // the most that it has reported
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
// The first later run to come as far reports that too, which tells that the turns after are not the same run's.
func Turned(loop, turns int, operands Scope) {
	if turns >= due[loop] {
		if due[loop] = turns; turns == longest[loop] {
			due[loop]++
		}
		longest[loop] = turns
		Note{Event: Event{Kind: KindTurns, Args: object(operands.try())}, ID: loop, Count: turns}.send()
	}
}
