package practice

import (
	"cmp"
	"slices"

	"github.com/kata/kata/internal/spec"
)

// A plan keeps the last third of its days, up to a week, for rehearsal. docs/practising.md explains the rule.
const (
	rehearsalShare   = 3
	longestRehearsal = 7
)

// A Plan is the aim to know some katas by a date.
type Plan struct {
	Made, By Day
	Filter   map[string]string // chooses the katas; empty for all
}

// Plan returns the plan in force, or nil. One ends by itself once its date has gone by.
func (p *Progress) Plan(today Day) *Plan {
	if p.plan == nil || p.plan.By < today {
		return nil
	}
	return p.plan
}

// Rehearsal returns the first day of the rehearsal, which is By if the plan is too short for one.
func (pl *Plan) Rehearsal() Day {
	return pl.By - min((pl.By-pl.Made)/rehearsalShare, longestRehearsal)
}

// A round is a run of days over which each kata is to pass once.
type round struct {
	first, end Day // end is the day after its last
	since      Day // an earlier pass does not count
}

func (pl *Plan) round(today Day) round {
	from := pl.Rehearsal()
	if from <= today && from < pl.By {
		return round{first: from, end: pl.By, since: from}
	}
	return round{first: pl.Made, end: from}
}

// passedOn returns the day on which a kata did its part in the round.
func (ro round) passedOn(r *Record) (day Day, ok bool) {
	for _, a := range r.Attempts {
		if a.Passed && !a.Studied() && DayOf(a.Last) >= ro.since {
			return DayOf(a.Last), true
		}
	}
	return 0, false
}

// An Agenda is a plan as it stands on one day.
type Agenda struct {
	*Plan
	Total, Solved int
	Behind        int // katas short of an even pace
	Overdue       int // reviews left over from an earlier day of the plan

	// What today still holds.
	New, Reviews, Rehearse []*spec.Spec

	Ahead *spec.Spec // the first that can wait for a later day, or nil
}

// Agenda applies a plan to its katas, which are in learning order. exists is as for Next.
func (p *Progress) Agenda(pl *Plan, katas []*spec.Spec, today Day, exists func(id string) bool) *Agenda {
	a := &Agenda{Plan: pl, Total: len(katas)}
	var waiting []*spec.Spec
	var share int
	waiting, share, a.Behind = p.pace(pl.round(today), katas, today)
	waiting = p.queue(waiting, today, exists)
	if share < len(waiting) {
		a.Ahead, waiting = waiting[share], waiting[:share]
	}
	if today == pl.By {
		a.Ahead = nil
	}
	for _, s := range katas {
		r := p.Of(s.ID)
		due := r.IsDue(today)
		if r.Solved != nil {
			a.Solved++
		}
		if r.Aside(today) || today == pl.By {
			continue
		}
		if due && max(r.Due, pl.Made) < today {
			a.Overdue++
		}
		switch {
		case due:
			a.Reviews = append(a.Reviews, s)
		case !slices.Contains(waiting, s) && !r.unfinished(exists(s.ID)):
		case r.Solved == nil:
			a.New = append(a.New, s)
		default:
			a.Rehearse = append(a.Rehearse, s)
		}
	}
	if today >= pl.Rehearsal() {
		a.Behind = max(a.Behind, a.Total-a.Solved)
	}
	return a
}

// pace returns the katas that have yet to pass in a round, how many of
// them are today's, and how many an even pace would have passed already.
func (p *Progress) pace(ro round, katas []*spec.Spec, today Day) (waiting []*spec.Spec, share, behind int) {
	var passed, passedToday int
	for _, s := range katas {
		switch day, ok := ro.passedOn(p.Of(s.ID)); {
		case !ok:
			waiting = append(waiting, s)
		case day == today:
			passedToday++
			fallthrough
		case day >= ro.first:
			passed++
		}
	}
	if days := int(ro.end - today); days > 0 {
		share = (len(waiting)+passedToday+days-1)/days - passedToday
	}
	expected := (len(waiting) + passed) * int(today-ro.first) / int(ro.end-ro.first)
	return waiting, max(share, 0), max(expected-passed, 0)
}

// queue orders the katas that can be asked for today: the unfinished, the new, then by the date of their review.
func (p *Progress) queue(katas []*spec.Spec, today Day, exists func(id string) bool) []*spec.Spec {
	katas = slices.DeleteFunc(katas, func(s *spec.Spec) bool {
		r := p.Of(s.ID)
		studiedToday := r.Passed() && DayOf(r.Attempts[len(r.Attempts)-1].Last) == today
		return r.Aside(today) || studiedToday
	})
	rank := func(s *spec.Spec) Day {
		switch r := p.Of(s.ID); {
		case r.unfinished(exists(s.ID)):
			return -1
		case r.Solved != nil:
			return r.Due
		}
		return 0
	}
	slices.SortStableFunc(katas, func(a, b *spec.Spec) int { return cmp.Compare(rank(a), rank(b)) })
	return katas
}

// Today returns all that today still holds.
func (a *Agenda) Today() []*spec.Spec { return slices.Concat(a.Reviews, a.New, a.Rehearse) }

// OnCourse reports whether nothing is left over from earlier days.
func (a *Agenda) OnCourse() bool { return a.Behind == 0 && a.Overdue == 0 }

// NextOf is Next among katas that an Agenda has for today, whether they are due or not.
func (p *Progress) NextOf(agenda []*spec.Spec, today Day, exists func(id string) bool) (*spec.Spec, Reason) {
	switch next, why := p.Next(agenda, today, exists); {
	case next == nil:
		return nil, DayDone
	case why == NothingDue:
		return next, Rehearsal
	default:
		return next, why
	}
}
