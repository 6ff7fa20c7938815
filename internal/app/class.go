package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kata/kata/internal/app/grade"
	"github.com/kata/kata/internal/app/grade/class"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/draw"
	"github.com/kata/kata/internal/suite/golden"
)

// GradeOptions say how to judge a class.
type GradeOptions struct {
	Seed     *uint64 // draws the cases that students have not seen; if nil, 0 does, where there is a spec to draw from
	Roster   string  // if set, a file that names the students
	Limit    time.Duration
	Policy   grade.Policy
	Progress func(grade.Step)

	OneStudent bool // refuse the work of several
}

// Grade judges a class. Its arguments name katas or a hand-out, and then the students' work.
func (a *App) Grade(ctx context.Context, args []string, opt GradeOptions) (grade.Book, error) {
	n := 1
	for n < len(args)-1 && a.namesKata(args[n]) {
		n++
	}
	tasks, err := a.assignment(args[:n])
	if err != nil {
		return nil, err
	}
	var katas []*spec.Spec
	for _, t := range tasks {
		katas = append(katas, t.Spec)
	}
	students, err := class.Read(args[n:], opt.Roster, katas)
	switch {
	case err != nil:
		return nil, err
	case len(students) == 0:
		return nil, errors.New("no student's work was found")
	case opt.OneStudent && len(students) > 1:
		return nil, fmt.Errorf("this format holds one student's results, and there are %d students", len(students))
	}
	// All that can stop the run, and all reading, comes before any solution runs.
	graders, works := make([]grade.Grader, len(tasks)), make([][]class.Work, len(tasks))
	for i, t := range tasks {
		if graders[i], err = a.grader(ctx, t, opt); err != nil {
			return nil, err
		}
		for _, student := range students {
			works[i] = append(works[i], t.workOf(student))
		}
	}
	book := make(grade.Book, len(tasks))
	for i, g := range graders {
		if book[i], err = g.Grade(ctx, works[i]); err != nil {
			return nil, err
		}
	}
	return book, nil
}

// grader adds cases that students have not seen, or a table of their suite's answers would pass.
func (a *App) grader(ctx context.Context, t task, opt GradeOptions) (grade.Grader, error) {
	checker, err := a.checker(ctx, t.Subject, opt.Limit)
	g, id := grade.Grader{Checker: checker, Policy: opt.Policy, Progress: opt.Progress}, t.Spec.ID
	switch {
	case err != nil:
		return g, err
	case t.Spec.Sealed && opt.Seed != nil:
		return g, fmt.Errorf("--seed needs the spec of %s, which a hand-out does not hold: name it after the hand-out", id)
	case t.Spec.Sealed:
		a.Warn(id + " is graded only on cases that students have seen; for others, name its spec after the hand-out")
		return g, nil
	}
	seen := t.Spec.Suite(slices.Concat(checker.Goldens.Cases, t.handedOut))
	seed := ^*cmp.Or(opt.Seed, new(uint64)) // as the suite's own is a small number, such as a teacher is likely to type
	if g.Unseen, err = golden.Unseen(ctx, a.tools, t.Spec, seen, seed); err != nil {
		return g, err
	}
	if n := len(g.Unseen); n == 0 && !draw.Drawable(t.Spec) {
		a.Warn(id + " is graded only on cases that students have seen: to draw others, its spec needs limits in inputs for every parameter")
	} else if n == 0 {
		a.Warn(id + " is graded only on cases that students have seen: no other legal input was found that is small enough to search")
	} else if n < grade.FewCases {
		a.Warn(fmt.Sprintf("%s has only %s that students have not seen, so its part marks are coarse", id, prose.Plural(n, "case")))
	}
	return g, nil
}
