package app

import (
	"context"
	"os"

	"github.com/kata/kata/internal/app/coach"
)

// Watched is where a watch goes.
type Watched struct {
	Subject            // with no Kata if there is nowhere to go
	Step    coach.Step // that led there; zero if the exercise was there and was asked for
	Chosen  bool       // by kata, not by the learner
}

// Watch settles what to watch, and starts it if need be: the kata that is
// named, or the exercise in the current folder, or else the next.
func (a *App) Watch(ctx context.Context, name string) (w Watched, err error) {
	c, err := a.coach()
	if err != nil {
		return w, err
	}
	if name == "" && a.exerciseAt(".") == "" {
		return a.WatchNext(ctx, "")
	}
	if w.Subject, err = a.subject(name); err != nil {
		return w, err
	}
	w.Dir = c.Workspace.Dir(w.Spec.ID)
	if _, missing := os.Stat(w.Dir); missing != nil {
		w.Step, err = a.Start(ctx, w.Name, "", false)
	}
	return w, err
}

// WatchNext is Next for a watch of the kata with that id. In an interview it goes round those that have not passed.
func (a *App) WatchNext(ctx context.Context, id string) (w Watched, err error) {
	w.Chosen = true
	if w.Step, err = a.Next(ctx, nil, coach.Wish{}); err != nil {
		return w, err
	}
	c, err := a.coach()
	if err != nil {
		return w, err
	}
	switch {
	case w.Step.Interview != nil:
		w.Name = c.OpenQuestion(id)
	case !w.Step.Reason.Idle():
		w.Name = w.Step.Kata.Spec.ID
	}
	if w.Name != "" {
		w.Subject, err = a.subject(w.Name)
		w.Dir = c.Workspace.Dir(w.Name)
	}
	return w, err
}

// Situations returns a function that tells how things stand with a kata. It may be called while
// a use case runs, and gives no warning: the use cases tell of trouble with the log.
func (a *App) Situations() (func(id string) coach.Situation, error) {
	c, err := a.coach()
	if err != nil {
		return nil, err
	}
	c.Warn = func(string) {}
	return c.Situation, nil
}
