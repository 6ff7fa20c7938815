package terminal

import (
	"github.com/kata/kata/internal/app/try"
	"github.com/kata/kata/internal/judge/prose"
)

// trialAlone shows a solution's answer with nothing to judge it by.
func (st Style) trialAlone(t *try.Trial) string {
	answer := answerColumn("yours", t.Rules, t.Got)
	if f := t.Failure; f != nil {
		answer = foldAll([]string{"It gave no answer: " + prose.OneLine(f.Summary)})
	}
	return paragraphs([]string{
		st.headline(yellow, "○", t.Rules.Kata+": an interview shows only your answer", string(t.Verdict)),
		indent(triedCall(t.Rules, t.Input)...),
		indent(st.outsideLimits(t)...),
		indent(answer...),
		indent(allPrints(t)...),
	})
}

// trialCost sets the solution's calls beside the model's, if they were counted.
func (st Style) trialCost(t *try.Trial) string {
	if t.Cost == nil {
		return ""
	}
	return st.calls(&t.Result)
}
