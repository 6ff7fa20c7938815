package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
)

// The defaults and limits of a Plan.
const (
	DefaultKatas   = 2
	MostKatas      = 10
	MinutesPerKata = 20
	MostMinutes    = 240
)

// lately is how long a kata stays too fresh in the mind to make a fair question.
const lately = 7 * 24 * time.Hour

// ErrInterviewOpen is BeginInterview's error while an earlier interview has had no debrief.
var ErrInterviewOpen = errors.New("an interview is under way")

// A Plan asks for an interview.
type Plan struct {
	Katas   []*catalog.Kata // to draw from, in learning order
	Count   int             // if zero, DefaultKatas or as many as there are
	Minutes int             // if zero, MinutesPerKata for each
	Seed    uint64
}

// Validate refuses a plan that has too few katas to draw from.
func (p Plan) Validate() error {
	switch n := len(p.Katas); {
	case n == 0:
		return errors.New("no kata matches, so there is none to draw")
	case p.Count > n:
		return fmt.Errorf("cannot draw %d katas out of %d; lower --count or widen the filters", p.Count, n)
	}
	return nil
}

// draw takes the katas not seen lately at random, then the others by how long ago they were
// seen, and unfinished ones only if it must. It returns them in learning order.
func (p Plan) draw(progress *practice.Progress, now time.Time) []*catalog.Kata {
	rank := func(k *catalog.Kata) (unfinished int, seen time.Time) {
		record := progress.Of(k.Spec.ID)
		if record.Open() != nil {
			unfinished = 1
		}
		if n := len(record.Attempts); n > 0 && now.Sub(record.Attempts[n-1].Last) < lately {
			seen = record.Attempts[n-1].Last
		}
		return unfinished, seen
	}
	order := rand.New(rand.NewPCG(p.Seed, 0)).Perm(len(p.Katas))
	slices.SortStableFunc(order, func(a, b int) int {
		unfinishedA, seenA := rank(p.Katas[a])
		unfinishedB, seenB := rank(p.Katas[b])
		return cmp.Or(cmp.Compare(unfinishedA, unfinishedB), seenA.Compare(seenB))
	})
	order = order[:min(cmp.Or(p.Count, DefaultKatas), len(order))]
	slices.Sort(order)
	drawn := make([]*catalog.Kata, len(order))
	for i, at := range order {
		drawn[i] = p.Katas[at]
	}
	return drawn
}

// A Question is a kata that has been drawn and started.
type Question struct {
	Kata    *catalog.Kata
	Started Started
}

// BeginInterview draws katas, starts each blank and then starts the clock. With an
// error, it still returns those that it had started, whose earlier work is in the archive.
func (c *Coach) BeginInterview(ctx context.Context, plan Plan) (asked []Question, limit time.Duration, err error) {
	if len(plan.Katas) > 0 && !slices.ContainsFunc(plan.Katas, func(k *catalog.Kata) bool { return !k.Spec.Sealed }) {
		return nil, 0, errors.New("only katas of a hand-out match, and an interview leaves those alone; widen the filters")
	}
	// Starting a kata would replace a hand-out that has its id.
	plan.Katas = slices.DeleteFunc(slices.Clone(plan.Katas), func(k *catalog.Kata) bool {
		return k.Spec.Sealed || c.specWithheld(k.Spec.ID)
	})
	if err := plan.Validate(); err != nil {
		return nil, 0, err
	}
	progress, err := c.Survey(ctx) // so that no pass goes to the archive unrecorded
	if err != nil {
		return nil, 0, err
	}
	if progress.OpenInterview() != nil {
		return nil, 0, ErrInterviewOpen
	}
	began := practice.Event{Kind: practice.InterviewBegan}
	for _, k := range plan.draw(progress, c.Now()) {
		started, err := c.Start(ctx, k, spec.Blank, true)
		if err != nil {
			return asked, 0, err
		}
		asked, began.Katas = append(asked, Question{k, started}), append(began.Katas, k.Spec.ID)
	}
	began.Minutes = cmp.Or(plan.Minutes, MinutesPerKata*len(asked))
	return asked, time.Duration(began.Minutes) * time.Minute, c.Record(began)
}

// DebriefWaits reports whether an interview has run out of time, and has had no debrief.
func (c *Coach) DebriefWaits() bool { return c.progressOrNone().OverdueInterview(c.Now()) != nil }

// OpenQuestion returns the kata of the latest interview that has not passed and comes next after id, or "".
func (c *Coach) OpenQuestion(id string) string {
	p := c.progressOrNone()
	if p.Interview == nil {
		return ""
	}
	ids := p.Interview.Katas
	after := slices.Index(ids, id) + 1
	for _, id := range slices.Concat(ids[after:], ids[:after]) {
		if p.Of(id).Open() != nil {
			return id
		}
	}
	return ""
}
