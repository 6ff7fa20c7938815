package app

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kata/kata/internal/app/grade/class"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/workspace"
)

// A task is a kata that a class was set.
type task struct {
	Subject
	handedOut []judge.Case     // the cases in the hand-out, if that was named
	handed    workspace.Handed // its record of the exercise, likewise
}

// workOf returns a student's solution. A planted bug may cost few marks, and none are earned by leaving it there.
func (t task) workOf(student class.Student) class.Work {
	w := student.Work(t.Spec)
	if t.handed.Level == spec.Debug && len(w.Files) == 1 && workspace.DigestOf(w.Files[0].Data) == t.handed.Skeleton {
		w.Err = class.ErrUntouched
	}
	return w
}

// namesKata tells a further kata from the first of the students' paths.
func (a *App) namesKata(arg string) bool {
	_, err := os.Stat(arg)
	return catalog.IsSpecName(arg) || errors.Is(err, fs.ErrNotExist) && slices.Contains(a.catalog().IDs(), arg)
}

// assignment returns the named katas, each once. The first name may be a hand-out's
// folder, and a later one then takes the place of the hand-out's kata with its id.
func (a *App) assignment(names []string) (tasks []task, err error) {
	w := a.handOutAt(names[0])
	if w != nil {
		names = names[1:]
	}
	named, err := a.subjects(names, help.Grade)
	if err != nil {
		return nil, err
	}
	for _, s := range named {
		tasks = append(tasks, task{Subject: s})
	}
	if w == nil {
		return tasks, nil
	}
	return a.addHandOut(tasks, w)
}

func indexOfTask(tasks []task, id string) int {
	return slices.IndexFunc(tasks, func(t task) bool { return t.Spec.ID == id })
}

// handOutAt returns the workspace whose top is dir, or nil.
func (a *App) handOutAt(dir string) *workspace.Workspace {
	w, err := workspace.Find(dir, a.files)
	if top, _ := filepath.Abs(dir); err != nil || w.Root != top {
		return nil
	}
	return w
}

// addHandOut adds the exercises of w that tasks lack, and puts all in the order of their ids.
func (a *App) addHandOut(tasks []task, w *workspace.Workspace) ([]task, error) {
	record, err := w.HandOut()
	if err != nil {
		return nil, err
	}
	for _, id := range w.Exercises() {
		if indexOfTask(tasks, id) < 0 {
			s, err := a.handedOutSubject(w, id)
			if err != nil {
				return nil, err
			}
			tasks = append(tasks, task{Subject: s})
		}
		t := &tasks[indexOfTask(tasks, id)]
		t.handed = record.Exercises[id]
		if t.handedOut, err = casesIn(w.Dir(id)); err != nil {
			return nil, fmt.Errorf("the hand-out of %s: %w", id, err)
		}
	}
	if tasks == nil {
		return nil, fmt.Errorf("%s holds no exercise", short(w.Root))
	}
	slices.SortFunc(tasks, func(a, b task) int { return strings.Compare(a.Spec.ID, b.Spec.ID) })
	return tasks, nil
}

func casesIn(exercise string) ([]judge.Case, error) {
	data, err := os.ReadFile(filepath.Join(exercise, "testdata", "cases.json"))
	if err != nil {
		return nil, err
	}
	goldens, err := judge.ParseGoldens(data)
	return goldens.Cases, err
}

// handedOutSubject prefers the whole spec, in this folder or this workspace, to what the hand-out has of it.
func (a *App) handedOutSubject(w *workspace.Workspace, id string) (Subject, error) {
	mode := a.mode(id)
	if err := mode.Permit(id, help.Grade); err != nil {
		return Subject{}, err
	}
	var dirs []string
	if w.Withheld(id) {
		dirs = []string{"."}
		if here, err := a.workspace(); err == nil {
			dirs = append(dirs, here.ProblemsDir())
		}
	}
	c := catalog.Open(a.files, append(dirs, w.SpecDirs()...)...)
	for _, s := range w.SealedExercises() {
		c.AddSealed(s.ID, s.Public, s.Cases)
	}
	if w.Withheld(id) && !c.Own(id) {
		return Subject{}, fmt.Errorf("%s was handed out without its spec: name that after the hand-out", id)
	}
	k, err := c.Find(id)
	return Subject{Kata: k, Name: id, Mode: mode}, err
}
