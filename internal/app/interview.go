package app

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/workspace"
)

// InterviewOptions are what is asked of Interview. With none it begins one, or tells how one stands.
type InterviewOptions struct {
	Plan         coach.Plan // without its Katas
	Filter       catalog.Filter
	Planned      bool // a new interview is asked for in so many words
	End, Debrief bool
}

// Interviewed is what came of Interview. With an error too, it tells what was done.
type Interviewed struct {
	Asked  []coach.Question // of one that has just begun
	Limit  time.Duration
	Card   *coach.Scorecard // of an earlier one; if it has Ended, with its debrief
	Folder func(id string) string
}

// Interview takes an interview one step on: from none to begun, from over to debriefed.
func (a *App) Interview(ctx context.Context, opt InterviewOptions) (Interviewed, error) {
	c, err := a.coach()
	if errors.Is(err, workspace.ErrNone) && !opt.End && !opt.Debrief {
		return a.beginInterview(ctx, opt)
	} else if err != nil {
		return Interviewed{}, err
	}
	card, err := c.Scorecard(ctx)
	if err != nil {
		return Interviewed{}, err
	}
	switch open := card != nil && !card.Ended; {
	case open && (opt.End || card.Over()):
		if err = c.EndInterview(ctx, card); err == nil && opt.Planned {
			return Interviewed{Card: card, Folder: folders(c)},
				errors.New("no interview was begun, as the last one still had its debrief to come\nRun the same command again to begin")
		}
	case open && (opt.Planned || opt.Debrief):
		err = fmt.Errorf("%w%s%s", coach.ErrInterviewOpen,
			remedy("See the clock", "kata", "interview"), remedy("Or end it, with its debrief", "kata", "interview", "--end"))
	case open:
	case !opt.End && !opt.Debrief:
		return a.beginInterview(ctx, opt)
	case card == nil:
		err = errors.New("this workspace has had no interview" + remedy("Begin one", "kata", "interview"))
	case opt.End:
		err = errors.New("the last interview has ended already" + remedy("See its debrief", "kata", "interview", "--debrief"))
	default:
		err = c.Debrief(ctx, card)
	}
	if err != nil {
		return Interviewed{}, err
	}
	return Interviewed{Card: card, Folder: folders(c)}, nil
}

func (a *App) beginInterview(ctx context.Context, opt InterviewOptions) (_ Interviewed, err error) {
	plan := opt.Plan
	if plan.Katas, err = a.matching(opt.Filter); err != nil {
		return Interviewed{}, err
	}
	if err := plan.Validate(); err != nil { // before a workspace is made for it
		return Interviewed{}, err
	}
	c, err := a.coachHere("")
	if err != nil {
		return Interviewed{}, err
	}
	asked, limit, err := c.BeginInterview(ctx, plan)
	for _, q := range asked {
		if q.Started.Archived != "" {
			a.Tell("Archived your solution in " + short(q.Started.Archived) + ".")
		}
	}
	if err != nil {
		return Interviewed{}, err
	}
	return Interviewed{Asked: asked, Limit: limit, Folder: folders(c)}, nil
}

// remindOfDebrief is for the use cases with which a learner would carry on, unaware that the clock has run out.
func (a *App) remindOfDebrief(c *coach.Coach) {
	if c.DebriefWaits() {
		a.Tell("The interview's time is up. For its debrief: kata interview")
	}
}

// folders returns a function that names an exercise's folder as the learner would type it.
func folders(c *coach.Coach) func(id string) string {
	return func(id string) string { return short(c.Workspace.Dir(id)) }
}
