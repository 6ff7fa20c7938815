package probe

import (
	"runtime"

	"github.com/kata/kata/internal/worker"
)

// These probes gather what a diagnosis needs beyond the tree.

// KindTurns is the kind of the note in which a loop reports a long run.
const KindTurns Kind = "turns"

var (
	detail  Vars            // more fields for the next event
	longest = map[int]int{} // the most turns that each loop has reported
)

// Caller adds to the next event the line that called the running function.
func Caller() {
	if Recording() {
		_, _, line, _ := runtime.Caller(2)
		detail = Vars{"from", line}
	}
}

// Offer adds to the next event the value that a skipped choice stood for. It returns true.
func Offer(offered Scope) bool {
	if vars := offered.try(); vars != nil {
		detail = Vars{"offered", vars[1]}
	}
	return true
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
		worker.Note(string(object(Vars{"kind", KindTurns, "loop", loop, "turns", turns, "operands", object(operands.try())})))
	}
}
