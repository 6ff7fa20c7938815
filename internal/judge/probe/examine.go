package probe

import (
	"runtime"
)

// These probes gather what a diagnosis needs beyond the tree.

// fewestTurns is the shortest run of a loop that is reported.
const fewestTurns = 8

var (
	calledFrom int              // the From of the next event
	due        = map[int]int{}  // the fewest turns that each loop may report next
	longest    = map[int]int{}  // the most that it has reported
	running    = map[int]bool{} // whether the run that reported last has yet to end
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
func Milestone(turns int) bool { return turns >= fewestTurns && turns&(turns-1) == 0 }

// Turned reports one run of a loop, with the operands of its condition, if no run of it has been longer.
// The first later run to come as far reports that too, which tells that the turns after are not the same run's.
func Turned(loop, turns int, operands Scope) (reported bool) {
	if turns < due[loop] {
		return false
	}
	if due[loop] = turns; turns == longest[loop] {
		due[loop]++
	}
	longest[loop], running[loop] = turns, true
	Note{Event: Event{Kind: KindTurns, Args: object(operands.try())}, ID: loop, Count: turns}.send()
	return true
}

// LeftLoop reports that a run of so many turns is over, if it is the one that Turned reported last.
func LeftLoop(loop, turns int) {
	if turns >= fewestTurns && turns >= longest[loop] && running[loop] {
		running[loop] = false
		Note{Event: Event{Kind: KindLeft}, ID: loop}.send()
	}
}
