package diagnose

import (
	"fmt"
	"go/token"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/trace"
)

// manyTurns is more than a loop over choices makes in one run.
const manyTurns = 1024

// A longLoop is a loop with the first report of its latest long run, and the last two.
type longLoop struct {
	instrument.Loop
	first, before, last trace.Lap
	recurses            bool
	ended               bool // that run came to an end, or an earlier one of about its length
}

// longestLoop returns the loop with the longest run. One that need not end comes
// before one that must, as it may be what feeds the other.
func (r *replay) longestLoop() (best longLoop, ok bool) {
	for i, loop := range r.search.Loops() {
		laps := slices.DeleteFunc(slices.Clone(r.trace.Laps), func(lap trace.Lap) bool { return lap.Loop != i })
		if len(laps) < 2 {
			continue
		}
		run := latestRun(laps)
		n := len(run)
		l := longLoop{loop, run[0], run[max(0, n-2)], run[n-1], r.recursesIn(loop), run[n-1].Final || n <= 2 && n < len(laps)}
		// A loop that doubles its memory at each turn makes few.
		if l.last.Turns < manyTurns && (l.finite() || r.guess() != judge.EndlessLoop) {
			continue
		}
		if !ok || best.finite() && !l.finite() || best.finite() == l.finite() && l.last.Turns > best.last.Turns {
			best, ok = l, true
		}
	}
	return best, ok
}

func latestRun(laps []trace.Lap) []trace.Lap {
	first := len(laps) - 1
	for first > 0 && laps[first-1].Turns < laps[first].Turns {
		first--
	}
	return laps[first:]
}

func (r *replay) recursesIn(loop instrument.Loop) bool {
	return slices.ContainsFunc(r.search.Funcs, func(f *instrument.Func) bool {
		return slices.ContainsFunc(f.Calls, func(c instrument.Call) bool { return slices.Contains(c.Loops, loop.Stmt) })
	})
}

// endless overrules a guess of too-slow only for a loop that stands still, or that offers choices without end.
func (l longLoop) endless(guess judge.Cause) bool {
	return !l.finite() && (guess == judge.EndlessLoop || l.recurses || l.stuck())
}

func (l longLoop) finite() bool { return l.Bounded || l.ended || l.closing() }

func (l longLoop) stuck() bool {
	return len(l.Tests) > 0 && l.first.Operands == l.last.Operands && l.before.Operands == l.last.Operands
}

// closing reports whether the two sides of one of the loop's tests are steadily coming together.
func (l longLoop) closing() bool {
	for i := range l.Tests {
		if l.gap(l.last, i) < l.gap(l.before, i) && l.gap(l.before, i) < l.gap(l.first, i) && l.Tests[i].Op != token.EQL {
			return true
		}
	}
	return false
}

func (l longLoop) gap(lap trace.Lap, test int) float64 {
	operands := lap.Operands.Items()
	if len(operands) <= 2*test+1 {
		return math.NaN()
	}
	x, _ := strconv.ParseFloat(trace.Text(operands[2*test]), 64)
	y, _ := strconv.ParseFloat(trace.Text(operands[2*test+1]), 64)
	return math.Abs(x - y)
}

func (r *replay) endlessLoop(l longLoop) Finding {
	f := Finding{Cause: judge.EndlessLoop, At: r.place(l.Stmt.Pos()), Remark: "this loop does not end"}
	f.Notes = []string{fmt.Sprintf("One run of the loop on line %d had made at least %d turns when it was stopped.", f.At.Line, l.last.Turns)}
	if first := showOperands(l.first); first != "" {
		f.Notes = append(f.Notes, "Its condition comes no nearer to being false:",
			fmt.Sprintf("  turn %-10d  %s", l.first.Turns, first), fmt.Sprintf("  turn %-10d  %s", l.last.Turns, showOperands(l.last)))
	}
	return f
}

func (r *replay) tooManyTurns(l longLoop) Finding {
	at := r.place(l.Stmt.Pos())
	return Finding{
		Cause: judge.TooSlow, At: at, Remark: "this loop has too much to go through",
		Notes: []string{fmt.Sprintf("In a replay of %v, a single run of the loop on line %d made at least %d turns.", trace.ExamineLimit, at.Line, l.last.Turns)},
	}
}

// showOperands names each once, and leaves out a literal, which is its own name.
func showOperands(lap trace.Lap) string {
	names, items := lap.Operands.Fields()
	var pairs []string
	for i, name := range names {
		if text := trace.Text(items[i]); text != name && slices.Index(names, name) == i {
			pairs = append(pairs, name+" is "+text)
		}
	}
	return strings.Join(pairs, ", ")
}
