package terminal

import (
	"fmt"
	"strconv"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/suite/work"
)

// cost sets the solution's work beside the model's, if it was measured.
func (st Style) cost(r *check.Result, asked Request) string {
	c := r.Cost
	if c == nil {
		return ""
	}
	var blocks []string
	if !c.Unasked {
		blocks = append(blocks, st.calls(r))
	}
	if c.SlowOn != "" {
		blocks = append(blocks, st.slowOn(r))
	} else if c.Tried > 0 {
		blocks = append(blocks, surveyed(r))
	}
	if c.Excessive && !c.Unasked || c.SlowOn != "" && !c.Worst[0].Model.AtLeast {
		blocks = append(blocks, indent(st.Next("See what the model skips", "kata", "trace", asked.Kata, "--model")))
	} else if c.SlowOn != "" {
		blocks = append(blocks, indent(st.Next("See what the reference does", "kata", "solution", asked.Kata)))
	}
	return paragraphs(blocks)
}

func (st Style) calls(r *check.Result) string {
	c := r.Cost
	if c.Uncounted != "" {
		return indent("Calls not counted: " + prose.OneLine(c.Uncounted))
	}
	width := len(strconv.Itoa(max(c.Calls, c.ModelCalls)))
	bound := ""
	if c.AtLeast {
		bound = " or more: the count was cut short"
	}
	counts := indent(
		"Recursive calls on "+shorten(prose.OneLine(r.Rules.ShowCall(c.Input)), reportWidth-21),
		fmt.Sprintf("  yours  %*d%s", width, c.Calls, bound),
		fmt.Sprintf("  model  %*d", width, c.ModelCalls),
	)
	switch {
	case c.Excessive:
		return counts + indent(st.paint(yellow, fmt.Sprintf("That is %d times the model's.", c.Calls/max(c.ModelCalls, 1)))+
			fmt.Sprintf(" From %d times, try to skip choices sooner.", c.Threshold))
	case c.AtLeast:
		return counts
	}
	return counts + indent(fmt.Sprintf("On this input, that is under %d times the model's.", c.Threshold))
}

// slowOn gives the input whole, as --input takes it.
func (st Style) slowOn(r *check.Result) string {
	return indent(
		st.paint(yellow, "It passes, but on this legal input it does far more work than it need:"),
		"  "+prose.OneLine(string(r.Cost.SlowOn)),
		"Steps, which are recursive calls and turns of loops:",
		"  "+comparedSteps(r.Cost.Worst[0]),
	)
}

func surveyed(r *check.Result) string {
	c := r.Cost
	lines := []string{fmt.Sprintf("Steps (calls and turns of loops) on %d of %s tried, the worst first:", len(c.Worst), prose.Plural(c.Tried, "input"))}
	for _, compared := range c.Worst {
		lines = append(lines, "  "+shorten(prose.OneLine(r.Rules.ShowCall(compared.Input)), reportWidth-4), "    "+comparedSteps(compared))
	}
	if c.AsModel {
		return indent(append(lines, "Your search matches the model's, which is slow on the first of these too.")...)
	}
	return indent(append(lines, fmt.Sprintf("None took over %d million steps. An input that was not tried may.", work.Budget/1_000_000))...)
}

func comparedSteps(c work.Comparison) string {
	text := "yours " + stepCount(c.Yours) + ", model " + stepCount(c.Model)
	if c.Reference != nil {
		text += ", reference " + stepCount(*c.Reference)
	}
	return text
}

func stepCount(c work.Count) string {
	switch {
	case c.Exhausted:
		return "ran out of time or memory"
	case c.Crashed:
		return "crashed"
	case c.AtLeast:
		return "over " + strconv.Itoa(c.Steps)
	}
	return strconv.Itoa(c.Steps)
}
