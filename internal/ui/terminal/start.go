package terminal

import (
	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/app/help"
)

// Ready tells of a workspace that kata init has made, at root, to which way leads.
func (st Style) Ready(root, way string) string {
	return "The workspace in " + root + " is ready.\n\n" + st.goThere(way) + st.Next("Pick a kata", "kata", "list")
}

func (st Style) goThere(dir string) string {
	if dir == "." {
		return ""
	}
	return st.Next("Go there", "cd", dir)
}

// Shown is a kata's statement, and what to do with it.
func (st Style) Shown(s app.Subject, started bool) string {
	next := st.Next("Start it", "kata", "new", s.Name)
	if started {
		next = st.Next("Judge your solution", "kata", "check", s.Name)
	}
	return paragraphs([]string{st.Statement(gen.Statement(s.Spec)), next})
}

// Started tells of an exercise that kata new has written.
func (st Style) Started(step coach.Step) string {
	id, started := step.Kata.Spec.ID, step.Started
	next := st.Task(id, started, step.First)
	if started.Kept || step.Mode == help.Interview {
		next = st.Next("Judge it", "kata", "check", id)
	}
	if started.Kept && step.Mode.Allows(help.Restart) {
		next += st.Next("Or archive it and start afresh", "kata", "new", id, "--again", "--level", string(started.Level))
	}
	return paragraphs([]string{st.Wrote(id, started), next})
}

// HandedOut tells of a module that kata gen has written.
func (st Style) HandedOut(h app.HandedOut) string {
	wrote := ""
	for _, e := range h.Exercises {
		wrote += st.Wrote(e.Kata.Spec.ID, e.Started)
	}
	return paragraphs([]string{wrote, st.goThere(h.Dir) + st.Next("Run the tests", "go", "test", "./...")})
}

// NewSpec tells of a starter spec in file, which goes by name.
func (st Style) NewSpec(file, name string) string {
	return "Wrote " + file + ", a whole kata to turn into yours.\n\n" +
		st.Next("Check it after each change", "kata", "verify", name) + st.Next("Try it as a learner", "kata", "new", name)
}
