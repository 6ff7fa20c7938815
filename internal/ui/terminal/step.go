package terminal

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/workspace"
)

// Step says what kata next chose and why, and ends with what to type. Paths are written as the step has them.
func (st Style) Step(step coach.Step) string {
	switch {
	case step.Interview != nil:
		return interviewClock(step) + "\n" + st.Next("Go on with it", "kata", "interview")
	case step.Reason.Idle():
		return paragraphs([]string{st.plan(step.Plan), st.idle(step)})
	}
	s, started := step.Kata.Spec, step.Started
	head := fmt.Sprintf("%s: %s\n%s\n", st.paint(bold, s.ID), prose.OneLine(s.Title), whyThisStep(step))
	wrote := st.Wrote(s.ID, started)
	if started.Kept {
		wrote = "Your solution is in " + started.Dir + atLevel(started.Level) + ".\n"
	}
	return paragraphs([]string{st.plan(step.Plan), head, wrote, st.Task(s.ID, started, step.First) + st.waysOut(step)})
}

// waysOut keeps unfinished work from holding everything else up.
func (st Style) waysOut(step coach.Step) string {
	if step.Reason != practice.Unfinished {
		return ""
	}
	ways := st.Next("Or put it aside", "kata", "skip", step.Kata.Spec.ID)
	if step.Record.Solved == nil { // or else it is among the reviews itself
		ways += st.waitingReviews(step)
	}
	return ways
}

func (st Style) waitingReviews(step coach.Step) string {
	if step.Waiting == 0 {
		return ""
	}
	return st.Next("Take the "+prose.Plural(step.Waiting, "review")+" due", "kata", "next", "--reviews")
}

func atLevel(level spec.Level) string {
	if level == "" {
		return ""
	}
	return " (level " + string(level) + ")"
}

func whyThisStep(step coach.Step) string {
	switch r := step.Record; {
	case step.Reason == practice.Unfinished:
		return "Unfinished: this one is in your workspace, and has not passed yet."
	case step.Reason == practice.Review:
		return fmt.Sprintf("A review is due: you solved it %s (%s).", dayFrom(step.Today, practice.DayOf(r.Solved.Last)), r.Solved.Grade())
	case step.Reason == practice.Rehearsal:
		return fmt.Sprintf("A rehearsal for your interview: you solved it %s (%s).", dayFrom(step.Today, practice.DayOf(r.Solved.Last)), r.Solved.Grade())
	case r.Passed():
		return "New: you have studied this one, and not yet written it yourself."
	case step.Plan != nil:
		return "New: the next in your plan."
	}
	return "New: the next in learning order, as nothing is unfinished or due."
}

func dayFrom(today, day practice.Day) string {
	switch days := int(day - today); {
	case days == -1:
		return "yesterday"
	case days < 0:
		return fmt.Sprintf("%d days ago", -days)
	default:
		return daysAway(days)
	}
}

func interviewClock(step coach.Step) string {
	minutes := int((step.Left + time.Minute - 1) / time.Minute)
	return fmt.Sprintf("An interview is running, with %s left: %s.\n", prose.Plural(minutes, "minute"), prose.OneLine(strings.Join(step.Interview.Katas, ", ")))
}

// idle says why nothing was started, and what can be done instead.
func (st Style) idle(step coach.Step) string {
	switch {
	case step.Reason == practice.DayDone:
		return st.dayDone(step)
	case step.Kata == nil:
		return "No review is due: reviews begin once a kata is solved.\n\n" + st.Next("Carry on", "kata", "next")
	}
	id, r := step.Kata.Spec.ID, step.Record
	switch {
	case step.Reason == practice.Aside:
		return fmt.Sprintf("Only what you put aside is left: %s comes back %s (%s).\n\n", id, dayFrom(step.Today, r.Back), r.Back) +
			st.Next("Take it up now", "kata", "new", id)
	case step.ReviewsOnly:
		return fmt.Sprintf("No review is due. The next is %s, %s (%s).\n\n", id, dayFrom(step.Today, r.Due), r.Due) +
			st.Next("Carry on", "kata", "next")
	}
	return st.nothingDue(step)
}

func (st Style) dayDone(step coach.Step) string {
	ahead := ""
	if step.Kata != nil {
		command := []string{"kata", "new", step.Kata.Spec.ID}
		if step.Record.Attempts != nil {
			command = append(command, "--again")
		}
		ahead = st.Next("Work ahead", command...)
	}
	return ahead + st.waitingReviews(step) + st.Next("Race the clock", "kata", "interview")
}

func (st Style) nothingDue(step coach.Step) string {
	id, due := step.Kata.Spec.ID, step.Record.Due
	text := fmt.Sprintf("Nothing is due. The next review is %s, %s (%s).\n\n", id, dayFrom(step.Today, due), due)
	if !step.Kata.Spec.Sealed {
		text += st.Next("Hunt a bug meanwhile", "kata", "new", id, "--again", "--level", string(spec.Debug))
	}
	return text + st.Next("Or race the clock", "kata", "interview")
}

// Wrote says what became of the learner's files when an exercise was written.
func (st Style) Wrote(id string, started coach.Started) string {
	if started.Kept && started.Sealed {
		return "Kept your solution of " + id + ".\n"
	}
	if started.Kept {
		return "Kept your solution of " + id + ". Its README and tests are up to date.\n"
	}
	wrote := "Wrote " + filepath.Join(started.Dir, workspace.SolutionFile) + atLevel(started.Level)
	if !started.Sealed {
		wrote += ", its README and its tests"
	}
	wrote += ".\n"
	if started.Archived != "" {
		return "Archived your solution in " + started.Archived + ".\n" + wrote
	}
	return wrote
}

// Task says what to do with an exercise. A learner's first also points to the worked example.
func (st Style) Task(id string, started coach.Started, first bool) string {
	verb := "write"
	if started.Kept {
		verb = "finish"
	}
	task := "Read " + filepath.Join(started.Dir, "README.md") + " and " + verb + " the solution.\n" + st.Next("If you are stuck", "kata", "hint", id)
	switch started.Level {
	case spec.Worked:
		task, first = "This level is solved: read it, change it and see what breaks.\n", false
	case spec.Debug:
		task = "This solution has one bug: find it and mend it.\n" + st.Next("If you are stuck", "kata", "hint", id)
	}
	if task += st.Next("Then judge it", "kata", "check", id); !first || started.Sealed {
		return task
	}
	return "New to backtracking? Begin here.\n" + indent(
		st.Next("Learn the framework", "kata", "explain", "backtracking"),
		st.Next("Read this one solved", "kata", "new", id, "--again", "--level", string(spec.Worked)),
		st.Next("Watch its search", "kata", "trace", id, "--model"),
	) + "\n" + task
}

// outcome tells how an attempt was graded, on what grounds, and when its review is.
func outcome(o *coach.Outcome) []string {
	a := o.Attempt
	if a.Studied() {
		return []string{"The " + string(a.Level) + " level is study: a kata is solved once you write it yourself."}
	}
	grounds := []string{prose.Plural(int(max(1, a.Spent.Round(time.Minute).Minutes())), "minute")}
	grounds = append(grounds, failedChecks(a.Failures, a.Mistakes)...)
	if a.Hints > 0 {
		grounds = append(grounds, prose.Plural(a.Hints, "hint"))
	}
	if a.Looked {
		grounds = append(grounds, "a look at the solution")
	}
	review := fmt.Sprintf("The review is %s (%s).", dayFrom(o.Today, o.Due), o.Due)
	if o.Due <= o.Today {
		review = "The review is due."
	}
	return foldAll([]string{fmt.Sprintf("Graded %s: %s.", a.Grade(), strings.Join(grounds, ", ")), review})
}

// Welcome is what plain kata says outside a workspace.
func (st Style) Welcome() string {
	return "Kata teaches backtracking in Go. This folder is not in a workspace.\n\n" + indent(
		st.Next("Begin, in an empty folder", "kata", "next"),
		st.Next("Or pick your own", "kata", "new", "permutations"),
		st.Next("See the katas", "kata", "list"),
		st.Next("See every command", "kata", "--help"),
	)
}

// Standing is what plain kata says in a workspace.
func (st Style) Standing(s coach.Standing) string {
	head := fmt.Sprintf("Solved %d of %s; %s due.\n", s.Solved, prose.Plural(s.Katas, "kata"), prose.Plural(s.Due, "review"))
	more := st.Next("See your progress", "kata", "stats") + st.Next("See every command", "kata", "--help")
	step := s.Next
	if step.Interview != nil || step.Reason.Idle() {
		return head + st.Step(step) + more
	}
	id := step.Kata.Spec.ID
	next := st.Next("Start it", "kata", "next")
	if step.Reason == practice.Unfinished {
		next = st.Next("Resume it", "kata", "next") + st.Next("Judge it", "kata", "check", id)
	}
	return head + "\n" + paragraphs([]string{st.plan(step.Plan), "Next is " + st.paint(bold, id) + ".\n" + whyThisStep(step) + "\n", next + more})
}
