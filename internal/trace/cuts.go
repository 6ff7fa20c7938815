package trace

import (
	"fmt"
	"slices"

	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/prose"
)

// cutBy returns the limits that the trace met, in the order that it met them.
func (t *Trace) cutBy() (limits []probe.Limit) {
	for _, e := range t.Events {
		if e.Kind == Cut && !slices.Contains(limits, e.Limit) {
			limits = append(limits, e.Limit)
		}
	}
	return limits
}

// showsEveryCall is true of a whole trace, and of one that leaves out only skips and answers.
func (t *Trace) showsEveryCall() bool {
	return !t.Truncated || slices.Equal(t.cutBy(), []probe.Limit{probe.LimitStreak})
}

// WhyCut returns a line for each limit that cut the trace. Every format gives these same reasons.
func (t *Trace) WhyCut() (lines []string) {
	for _, limit := range t.cutBy() {
		lines = append(lines, "The trace is cut "+t.explain(limit))
	}
	return lines
}

func (t *Trace) explain(limit probe.Limit) string {
	moreNodes := advice("--max-nodes", t.Limits.Nodes, MostLimits.Nodes)
	switch limit {
	case probe.LimitDepth:
		return fmt.Sprintf("at depth %d. %s", t.Limits.Depth, advice("--max-depth", t.Limits.Depth, MostLimits.Depth))
	case probe.LimitStreak:
		return fmt.Sprintf("where a loop made over %d skips or answers in a row.", probe.MostStreak)
	case probe.LimitEvents:
		return fmt.Sprintf("after %d steps. %s", t.Limits.Events(), moreNodes)
	case probe.LimitBytes:
		return fmt.Sprintf("after %d MB of steps, the most that it can hold.", probe.MostBytes>>20)
	}
	return fmt.Sprintf("at %s. %s", prose.Plural(t.Limits.Nodes, "node"), moreNodes)
}

func advice(flag string, now, most int) string {
	if now >= most {
		return "That is the most that " + flag + " allows."
	}
	return "To see more, raise " + flag + "."
}
