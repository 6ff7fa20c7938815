package terminal

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
)

// Interview shows the stage that an interview has come to, if any.
func (st Style) Interview(i app.Interviewed) string {
	switch {
	case i.Asked != nil:
		return st.Questions(i.Asked, i.Limit, i.Folder)
	case i.Card == nil:
		return ""
	case i.Card.Ended:
		return st.Debrief(i.Card, i.Folder)
	}
	return st.Scorecard(i.Card)
}

// Questions opens an interview. dir names a kata's folder.
func (st Style) Questions(asked []coach.Question, limit time.Duration, dir func(id string) string) string {
	rows := [][]string{{"KATA", "DIFFICULTY", "READ"}}
	for _, q := range asked {
		s := q.Kata.Spec
		rows = append(rows, []string{s.ID, s.Difficulty, prose.OneLine(filepath.Join(dir(s.ID), "README.md"))})
	}
	return paragraphs([]string{
		st.paint(bold, fmt.Sprintf("Interview: %s in %s, from now.", prose.Plural(len(asked), "kata"), prose.Plural(int(limit.Minutes()), "minute"))) + "\n",
		st.table(rows),
		"These get no hints, solutions, traces or diagnoses while the clock runs.\n" + st.interviewSteps(asked[0].Kata.Spec.ID),
	})
}

// Scorecard shows an interview that is not over.
func (st Style) Scorecard(s *coach.Scorecard) string {
	rows := [][]string{{"KATA", "STATUS", "FAILED CHECKS"}}
	next := ""
	for _, a := range s.Answers {
		status := "passed at " + stopwatch(a.At)
		if !a.Passed {
			status, next = "open", cmp.Or(next, a.Kata)
		}
		rows = append(rows, []string{prose.OneLine(a.Kata), status, strconv.Itoa(a.Failures)})
	}
	return paragraphs([]string{
		st.paint(bold, fmt.Sprintf("Interview: %s left of %s.", stopwatch(s.Limit-s.Elapsed), stopwatch(s.Limit))) + "\n",
		st.table(rows),
		st.interviewSteps(next),
	})
}

func (st Style) interviewSteps(kata string) string {
	return st.Next("Judge a solution", "kata", "check", kata) +
		st.Next("See the clock", "kata", "interview") +
		st.Next("Stop early", "kata", "interview", "--end")
}

// Debrief tells how an interview went. dir names a kata's folder.
func (st Style) Debrief(s *coach.Scorecard, dir func(id string) string) string {
	blocks := []string{st.paint(bold, debriefSummary(s)) + "\n"}
	var advice []string
	advised := map[judge.Cause]bool{}
	for _, a := range s.Answers {
		blocks = append(blocks, st.answerHeadline(a)+indent(slices.Concat(mistakesMade(a, s.Elapsed > s.Limit && (a.Late || !a.Passed)), st.reviewed(a, dir(a.Kata)), st.questionsInDebrief(a))...))
		for _, cause := range a.Causes() {
			if !advised[cause] {
				advised[cause], advice = true, append(advice, st.Next("Read about a mistake", "kata", "explain", string(cause)))
			}
		}
	}
	return paragraphs(append(blocks, strings.Join(advice, "")+st.Next("Go on practising", "kata", "next")))
}

func (st Style) questionsInDebrief(a coach.Answer) []string {
	if a.Passed {
		return st.askNext(a.Spec, a.Kata, "For the answers")
	}
	return st.askNext(a.Spec, a.Kata, "For the answers, a look until you pass")
}

func debriefSummary(s *coach.Scorecard) string {
	inTime, late := 0, 0
	var finished time.Duration
	for _, a := range s.Answers {
		if finished = max(finished, a.At); a.Late {
			late++
		} else if a.Passed {
			inTime++
		}
	}
	summary := fmt.Sprintf("Debrief: %d of %d passed in time", inTime, len(s.Answers))
	if late > 0 {
		summary += fmt.Sprintf(", %d late", late)
	}
	switch {
	case inTime == len(s.Answers):
		return fmt.Sprintf("%s, in %s of %s.", summary, stopwatch(finished), stopwatch(s.Limit))
	case s.Elapsed >= s.Limit:
		return fmt.Sprintf("%s. The time ran out at %s.", summary, stopwatch(s.Limit))
	}
	return fmt.Sprintf("%s. Stopped at %s of %s.", summary, stopwatch(s.Elapsed), stopwatch(s.Limit))
}

func (st Style) answerHeadline(a coach.Answer) string {
	kata, when := prose.OneLine(a.Kata), "at "+stopwatch(a.At)
	if a.Took != a.At {
		when += ", " + stopwatch(a.Took) + " after the previous pass"
	}
	switch {
	case a.Late && a.Helped:
		return st.headline(yellow, "✓", kata+": passed late and with help, "+when, "")
	case a.Late:
		return st.headline(yellow, "✓", kata+": passed late, "+when, "")
	case a.Passed:
		return st.headline(green, "✓", kata+": passed "+when, "")
	}
	return st.headline(red, "✗", kata+": not passed", "")
}

// mistakesMade counts the failed checks by cause, in the order in which each first came. In overtime there may have been more.
func mistakesMade(a coach.Answer, overtime bool) []string {
	lines := failedChecks(a.Failures, a.Mistakes)
	if lines == nil {
		lines = []string{"No failed checks"}
	}
	if overtime {
		lines[0] += " while the clock ran"
	}
	counts := map[judge.Cause]int{}
	for _, cause := range a.Mistakes {
		counts[cause]++
	}
	for _, cause := range a.Mistakes {
		if n := counts[cause]; n > 0 {
			lines = append(lines, fmt.Sprintf("  %d × %s", n, namedCause(cause)))
			delete(counts, cause)
		}
	}
	return lines
}

func namedCause(cause judge.Cause) string {
	return prose.OneLine(string(cause) + ": " + cause.Meaning())
}

// reviewed tells of the solution as it stands.
func (st Style) reviewed(a coach.Answer, dir string) []string {
	if a.Unjudged != nil {
		return foldAll([]string{"Not judged: " + prose.OneLine(a.Unjudged.Error())})
	}
	switch r := a.Review; r.Verdict {
	case check.Pass:
		if r.Cost.SlowOn == "" {
			return callsBesideModel(r.Cost)
		}
		return append(callsBesideModel(r.Cost), "Slow on "+prose.OneLine(string(r.Cost.SlowOn)), "Steps there: "+comparedSteps(r.Cost.Worst[0]))
	case check.NotStarted:
		return []string{"As it stands, it is not written"}
	case check.CompileError:
		return []string{"As it stands, it does not compile"}
	default:
		f := r.Failure
		return slices.Concat(foldAll([]string{"As it stands, " + namedCause(f.Cause.Blame(f.Mistake()))}), st.guiltyLine(sources{dir, r.Files}, f))
	}
}

func callsBesideModel(c *check.Cost) []string {
	if c.Uncounted != "" {
		return foldAll([]string{"Calls not counted: " + prose.OneLine(c.Uncounted)})
	}
	calls := strconv.Itoa(c.Calls)
	if c.AtLeast {
		calls += " or more"
	}
	line := fmt.Sprintf("Recursive calls: %s, against the model's %d", calls, c.ModelCalls)
	if c.Excessive {
		line += "; skip choices sooner"
	}
	return []string{line}
}

// stopwatch writes a time as minutes and seconds.
func stopwatch(d time.Duration) string {
	seconds := int(d.Round(time.Second).Seconds())
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
