package view

import (
	"fmt"
	"strconv"

	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/judge"
)

// cost sets the solution's calls beside the model's, if they were asked for.
func (st Style) cost(r *check.Result, asked Request) string {
	c := r.Cost
	switch {
	case c == nil:
		return ""
	case c.Uncounted != "":
		return indent("Calls not counted: " + judge.OneLine(c.Uncounted))
	}
	width := len(strconv.Itoa(max(c.Calls, c.ModelCalls)))
	bound := ""
	if c.AtLeast {
		bound = " or more: the count was cut short"
	}
	counts := indent(
		"Recursive calls on "+cells.Truncate(judge.OneLine(r.Rules.ShowCall(c.Input)), reportWidth-21, "…"),
		fmt.Sprintf("  yours  %*d%s", width, c.Calls, bound),
		fmt.Sprintf("  model  %*d", width, c.ModelCalls),
	)
	if !c.Excessive {
		return counts + indent(fmt.Sprintf("That is in range: only %d times the model's calls or more is flagged.", c.Threshold))
	}
	return counts + indent(
		st.paint(yellow, fmt.Sprintf("That is %d times the model's.", c.Calls/max(c.ModelCalls, 1)))+
			fmt.Sprintf(" From %d times, try to skip choices sooner.", c.Threshold),
		st.Next("See what the model skips", "kata", "trace", asked.Kata, "--model"),
	)
}
