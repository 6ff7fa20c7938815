package app

import (
	"fmt"

	"github.com/kata/kata/internal/app/help"
)

// FollowedUp is a kata whose complexity and answers the learner may read.
type FollowedUp struct {
	Subject
	Looked bool // reading them counts as a look
}

// FollowUp opens the complexity of a kata and the answers to its questions.
func (a *App) FollowUp(name string) (f FollowedUp, err error) {
	if f.Subject, err = a.subject(name, help.FollowUp); err != nil {
		return f, err
	}
	if f.Spec.Complexity.Time == "" && f.Spec.FollowUps == nil {
		return f, fmt.Errorf("%s has no follow-up: its spec gives neither complexity nor followups", f.Spec.ID)
	}
	if c, err := a.coach(); err == nil {
		f.Looked = c.Look(f.Kata)
	}
	return f, nil
}

func (a *App) interviewRuns() bool {
	c, err := a.coach()
	return err == nil && c.InterviewRuns()
}
