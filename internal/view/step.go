package view

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/workspace"
)

// Step says what kata next chose and why, and ends with what to type. Paths are written as the step has them.
func (st Style) Step(step coach.Step) string {
	switch {
	case step.Interview != nil:
		return st.interviewRuns(step)
	case step.Reason == practice.NothingDue:
		return st.nothingDue(step)
	}
	s, started := step.Kata.Spec, step.Started
	head := fmt.Sprintf("%s: %s\n%s\n", st.paint(bold, s.ID), judge.OneLine(s.Title), whyThisStep(step))
	wrote := st.Wrote(s.ID, started)
	if started.Kept {
		wrote = "Your solution is in " + started.Dir + atLevel(started.Level) + ".\n"
	}
	return paragraphs([]string{head, wrote, st.Task(s.ID, started, step.First)})
}

func atLevel(level gen.Level) string {
	if level == "" {
		return ""
	}
	return " (level " + string(level) + ")"
}

func whyThisStep(step coach.Step) string {
	switch r := step.Record; {
	case step.Reason == practice.Unfinished:
		return "Unfinished: you started this one, and it has not passed yet."
	case step.Reason == practice.Review:
		return fmt.Sprintf("A review is due: you solved it %s (%s).", dayFrom(step.Today, practice.DayOf(r.Solved.Last)), r.Solved.Grade())
	case len(r.Attempts) > 0 && r.Open() == nil:
		return "New: you have studied this one, and not yet written it yourself."
	}
	return "New: the next in learning order, as nothing is unfinished or due."
}

func dayFrom(today, day practice.Day) string {
	switch days := int(day - today); {
	case days == 0:
		return "today"
	case days == 1:
		return "tomorrow"
	case days == -1:
		return "yesterday"
	case days < 0:
		return fmt.Sprintf("%d days ago", -days)
	default:
		return fmt.Sprintf("in %d days", days)
	}
}

func (st Style) interviewRuns(step coach.Step) string {
	minutes := int((step.Left + time.Minute - 1) / time.Minute)
	return fmt.Sprintf("An interview is running, with %s left: %s.\n\n", judge.Plural(minutes, "minute"), judge.OneLine(strings.Join(step.Interview.Katas, ", "))) +
		st.Next("Go on with it", "kata", "interview")
}

func (st Style) nothingDue(step coach.Step) string {
	id, due := step.Kata.Spec.ID, step.Record.Due
	return fmt.Sprintf("Nothing is due. The next review is %s, %s (%s).\n\n", id, dayFrom(step.Today, due), due) +
		st.Next("Hunt a bug meanwhile", "kata", "new", id, "--again", "--level", string(gen.Debug)) +
		st.Next("Or race the clock", "kata", "interview")
}

// Wrote says what became of the learner's files when an exercise was written.
func (st Style) Wrote(id string, started coach.Started) string {
	if started.Kept {
		return "Kept your solution of " + id + ". Its README and tests are up to date.\n"
	}
	wrote := "Wrote " + filepath.Join(started.Dir, workspace.SolutionFile) + atLevel(started.Level) + ", its README and its tests.\n"
	if started.Archived != "" {
		return "Archived your solution in " + started.Archived + ".\n" + wrote
	}
	return wrote
}

// Task says what to do with an exercise. A learner's first also points to the worked example.
func (st Style) Task(id string, started coach.Started, first bool) string {
	task := "Read " + filepath.Join(started.Dir, "README.md") + " and write the solution.\n" + st.Next("If you are stuck", "kata", "hint", id)
	switch started.Level {
	case gen.Worked:
		task, first = "This level is solved: read it, change it and see what breaks.\n", false
	case gen.Debug:
		task = "This solution has one bug: find it and mend it.\n" + st.Next("If you are stuck", "kata", "hint", id)
	}
	if task += st.Next("Then judge it", "kata", "check", id); !first {
		return task
	}
	return "New to backtracking? Begin with an example.\n" + indent(
		st.Next("Read this one solved", "kata", "new", id, "--again", "--level", string(gen.Worked)),
		st.Next("Watch its search", "kata", "trace", id, "--model"),
	) + "\n" + task
}

// outcome tells how an attempt was graded, on what grounds, and when its review is.
func outcome(o *coach.Outcome) []string {
	a := o.Attempt
	if a.Drill() {
		return []string{"The " + string(a.Level) + " level is study: a kata is solved once you write it yourself."}
	}
	grounds := []string{judge.Plural(int(max(1, a.Spent.Round(time.Minute).Minutes())), "minute")}
	if len(a.Mistakes) > 0 {
		grounds = append(grounds, judge.Plural(len(a.Mistakes), "failed check"))
	}
	if a.Hints > 0 {
		grounds = append(grounds, judge.Plural(a.Hints, "hint"))
	}
	if a.Looked {
		grounds = append(grounds, "a look at the solution")
	}
	review := fmt.Sprintf("The review is %s (%s).", dayFrom(o.Today, o.Due), o.Due)
	if o.Due <= o.Today {
		review = "The review is due."
	}
	return []string{fmt.Sprintf("Graded %s: %s.", a.Grade(), strings.Join(grounds, ", ")), review}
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
	head := fmt.Sprintf("Solved %d of %s; %s due.\n", s.Solved, judge.Plural(s.Katas, "kata"), judge.Plural(s.Due, "review"))
	more := st.Next("See your progress", "kata", "stats") + st.Next("See every command", "kata", "--help")
	step := s.Next
	if step.Interview != nil || step.Reason == practice.NothingDue {
		return head + st.Step(step) + more
	}
	id := step.Kata.Spec.ID
	next := st.Next("Start it", "kata", "next")
	if step.Reason == practice.Unfinished {
		next = st.Next("Resume it", "kata", "next") + st.Next("Judge it", "kata", "check", id)
	}
	return head + "\nNext is " + st.paint(bold, id) + ".\n" + whyThisStep(step) + "\n\n" + next + more
}
