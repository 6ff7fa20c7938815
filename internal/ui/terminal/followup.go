package terminal

import (
	"strings"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/spec/wrap"
)

const (
	complexityQuestion = "What are the time and space complexity?"
	countsAsLook       = "You have not passed yet, so this counts as a look.\n"
)

// followUps returns every question on a kata, that of its complexity first.
func followUps(s *spec.Spec) []spec.FollowUp {
	c := s.Complexity
	if c.Time == "" {
		return s.FollowUps
	}
	answer := "The plain search takes " + c.Time + " time, and " + c.Space + " space besides its result. " + c.Why
	return append([]spec.FollowUp{{Ask: complexityQuestion, Answer: answer}}, s.FollowUps...)
}

// askNext puts the questions on s without their answers. kata is its name in a command.
func (st Style) askNext(s *spec.Spec, kata, purpose string) []string {
	if s == nil || followUps(s) == nil {
		return nil
	}
	lines := []string{"An interviewer would ask next:"}
	for _, f := range followUps(s) {
		bullet := "- "
		for _, line := range wrap.Lines(prose.OneLine(f.Ask), textWidth-len(bullet)) {
			lines, bullet = append(lines, bullet+line), "  "
		}
	}
	return append(lines, st.Next(purpose, "kata", "show", kata, "--follow-up"))
}

// FollowUp answers the questions on a kata.
func (st Style) FollowUp(f app.FollowedUp) string {
	var blocks []string
	for _, q := range followUps(f.Spec) {
		ask := strings.Join(wrap.Lines(prose.OneLine(q.Ask), textWidth), "\n")
		blocks = append(blocks, st.paint(bold, ask)+"\n"+indent(wrap.Lines(prose.OneLine(q.Answer), textWidth)...))
	}
	if f.Looked {
		blocks = append(blocks, countsAsLook)
	}
	return paragraphs(blocks)
}

// plainForm offers the plain search beside a reference that goes beyond it.
func (st Style) plainForm(r app.Reference) string {
	if r.StepUp == "" {
		return ""
	}
	lines := wrap.Lines("This is a step up from the plain search. "+prose.OneLine(r.StepUp), textWidth)
	return strings.Join(lines, "\n") + "\n" + st.Next("For the plain form", "kata", "solution", r.Name, "--plain")
}
