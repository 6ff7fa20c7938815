package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/trace"
)

const (
	// manyCalls in a replay show a search that moves, and not one that is stuck in a loop.
	manyCalls = 20_000
	// heavyDepth is deep for a recursion that fills the memory.
	heavyDepth = 16
	// fewCalls of the model's show an input on which no loop that ends has cause to go on for long.
	fewCalls = 1000
)

// runaway tells apart the ways in which no answer comes. The judge had only a few tracebacks to go by.
func (r *replay) runaway(f Finding) Finding {
	if f.Cause == judge.EndlessRecursion || r.bottomless() {
		return r.endlessRecursion(f)
	}
	loop, long := r.longestLoop()
	switch {
	case long && loop.endless(r.guess()):
		return r.endlessLoop(loop)
	case f.Cause == judge.OutOfMemory:
		return f
	case r.trace.Calls >= manyCalls || f.Cause == judge.TooSlow && r.trace.Calls > 0 && !long:
		return r.tooManyCalls(f)
	case long && (f.Cause == judge.TooSlow || loop.finite()):
		return r.tooManyTurns(loop)
	}
	return f
}

// guess returns what a loop with no end in sight is taken for.
func (r *replay) guess() judge.Cause {
	if r.Failure.Cause == judge.OutOfMemory && r.Failure.Case.Calls <= fewCalls {
		return judge.EndlessLoop
	}
	return r.Failure.Cause
}

// bottomless reports whether the replay went down and never came back.
func (r *replay) bottomless() bool {
	depth := len(r.open)
	if r.trace.Crash.Cause == judge.EndlessRecursion {
		return true
	}
	if r.Failure.Reply.Kind == worker.Overfull && depth > max(heavyDepth, r.Failure.Case.Calls) {
		return true
	}
	_, _, repeats := repeatedCall(r.open, true)
	return depth >= r.trace.Limits.Depth && repeats
}

func (r *replay) endlessRecursion(f Finding) Finding {
	f.Cause = judge.EndlessRecursion
	if len(r.open) < heavyDepth || r.trace.Truncated && len(r.open) < r.trace.Limits.Depth {
		return f // the trace ended before the descent began
	}
	f.At = cmp.Or(r.busiestCall(r.open[len(r.open)/2:]), f.At)
	for _, withState := range []bool{true, false} {
		if i, j, ok := repeatedCall(r.open, withState); ok && (withState || len(r.open[i].Args.Items()) > 0) {
			f.Remark = "this call comes back to the same arguments"
			f.Notes = append([]string{"A call leads to itself, and never to an end:"}, r.routeRows(r.open[i:j+1], 5)...)
			return f
		}
	}
	f.Remark = "this call goes deeper without end"
	f.Notes = []string{"None of these calls returns, as none meets a condition that stops it:"}
	for _, call := range slices.Concat(r.open[:4], r.open[len(r.open)-1:]) {
		f.Notes = append(f.Notes, fmt.Sprintf("  depth %-2d  %s", call.Depth, r.showCall(call)))
	}
	return f
}

// repeatedCall finds the first call that comes again further down, and still does so in the lower half of the descent.
func repeatedCall(calls []*trace.Step, withState bool) (first, again int, ok bool) {
	for i, a := range calls {
		same := func(b *trace.Step) bool {
			return a.Func == b.Func && a.Args == b.Args && (!withState || a.State == b.State)
		}
		if slices.ContainsFunc(calls[max(i+1, len(calls)/2):], same) {
			return i, i + 1 + slices.IndexFunc(calls[i+1:], same), true
		}
	}
	return 0, 0, false
}

// busiestCall returns the line that made most of the calls among steps.
func (r *replay) busiestCall(steps []*trace.Step) (busiest judge.Place) {
	count := map[judge.Place]int{}
	for _, s := range steps {
		if at := r.madeAt(s); s.Kind == trace.Call && at.Line > 0 {
			if count[at]++; count[at] > count[busiest] {
				busiest = at
			}
		}
	}
	return busiest
}

func (r *replay) tooManyCalls(f Finding) Finding {
	f.Cause, f.At, f.Lead = judge.TooSlow, cmp.Or(r.busiestCall(r.steps), f.At), true // the call is seldom the line to change
	f.Notes = []string{fmt.Sprintf("In a replay of %v, yours made at least %s and was not done.", trace.ExamineLimit, prose.Plural(r.trace.Calls, "call"))}
	model := r.Failure.Case.Calls
	if model > 0 {
		f.Notes = append(f.Notes, fmt.Sprintf("The model finishes this input in %s.", prose.Plural(model, "call")))
	}
	if model > 0 && r.trace.Calls > 2*model {
		f.Remark = "this call is made far more often than it need be"
	}
	if calls, distinct := r.variety(); calls > 4*distinct {
		f.Notes = append(f.Notes, fmt.Sprintf("Your search repeats itself: of %d calls that were traced, only %d differ in arguments or state.", calls, distinct))
	}
	return f
}

// variety counts the calls in the trace, and how many of them differ.
func (r *replay) variety() (calls, distinct int) {
	seen := map[[3]string]bool{}
	for _, s := range r.steps {
		if s.Kind == trace.Call {
			calls, seen[[3]string{s.Func, string(s.Args), string(s.State)}] = calls+1, true
		}
	}
	return calls, len(seen)
}
