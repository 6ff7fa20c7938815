package coach

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
)

// NoDate stands in place of a date, to drop the plan.
const NoDate = "none"

// InterviewDay reads the date of a plan, which must leave a day to practise.
func InterviewDay(text string, today practice.Day) (practice.Day, error) {
	by, err := practice.ParseDay(strings.TrimSpace(text))
	switch {
	case err != nil:
		return 0, fmt.Errorf("%.40q is not a date; write year-month-day, as in %s, or %s to drop the plan", text, today+14, NoDate)
	case by < today:
		return 0, fmt.Errorf("%s has gone by: today is %s", by, today)
	case by == today:
		return 0, fmt.Errorf("%s is today, which leaves no day to plan", by)
	}
	return by, nil
}

// PlanFor records a plan. With an empty filter it keeps that of the plan in force.
func (c *Coach) PlanFor(by practice.Day, filter catalog.Filter) error {
	p, err := c.Progress()
	if err != nil {
		return err
	}
	e := practice.Event{Kind: practice.Planned, By: by.String(), Filter: map[string]string{}}
	for facet, value := range filter {
		e.Filter[string(facet)] = strings.ToLower(strings.TrimSpace(value))
	}
	if old := p.Plan(c.today()); old != nil {
		if len(filter) == 0 {
			e.Filter = old.Filter
		}
		if old.By == by && maps.Equal(old.Filter, e.Filter) {
			return nil // saying it again must not start it afresh
		}
	}
	return c.Record(e)
}

// DropPlan ends the plan in force.
func (c *Coach) DropPlan() error {
	p, err := c.Progress()
	if err != nil {
		return err
	}
	if p.Plan(c.today()) == nil {
		return errors.New("there is no plan to drop")
	}
	return c.Record(practice.Event{Kind: practice.PlanDropped})
}

// Agenda applies the plan in force to the whole catalogue. It is nil if there is none.
func (c *Coach) Agenda(p *practice.Progress, all []*catalog.Kata) *practice.Agenda {
	plan := p.Plan(c.today())
	if plan == nil {
		return nil
	}
	filter := catalog.Filter{}
	for facet, value := range plan.Filter {
		filter[catalog.Facet(facet)] = value
	}
	katas, err := filter.Select(all)
	if err != nil {
		c.Warn(fmt.Sprintf("your plan is not followed: %v\nDrop it: kata next --by %s", err, NoDate))
		return nil
	}
	return p.Agenda(plan, specsOf(c.offered(katas)), c.today(), c.Workspace.Has)
}

// offered returns those of katas that can be started, in the order in which new ones are offered.
func (c *Coach) offered(katas []*catalog.Kata) []*catalog.Kata {
	return slices.DeleteFunc(c.Catalog.Course(katas), func(k *catalog.Kata) bool { return c.specWithheld(k.Spec.ID) })
}

func (c *Coach) today() practice.Day { return practice.DayOf(c.Now()) }

// PlanStats is an Agenda as kata stats gives it.
type PlanStats struct {
	By        string            `json:"by"`
	DaysLeft  int               `json:"days_left"`
	Rehearsal string            `json:"rehearsal,omitempty"` // its first day
	Filter    map[string]string `json:"filter,omitempty"`
	Total     int               `json:"total"`
	Solved    int               `json:"solved"`
	OnCourse  bool              `json:"on_course"`
	Behind    int               `json:"behind"`
	Overdue   int               `json:"overdue"`
	Today     DayStats          `json:"today"`
}

// DayStats names the katas that a day still holds.
type DayStats struct {
	Reviews  []string `json:"reviews"`
	New      []string `json:"new"`
	Rehearse []string `json:"rehearse"`
}

// NewPlanStats returns nil for a nil Agenda.
func NewPlanStats(a *practice.Agenda, today practice.Day) *PlanStats {
	if a == nil {
		return nil
	}
	s := &PlanStats{By: a.By.String(), DaysLeft: int(a.By - today), Filter: a.Filter,
		Total: a.Total, Solved: a.Solved, OnCourse: a.OnCourse(), Behind: a.Behind, Overdue: a.Overdue,
		Today: DayStats{Reviews: idsOf(a.Reviews), New: idsOf(a.New), Rehearse: idsOf(a.Rehearse)}}
	if a.Rehearsal() < a.By {
		s.Rehearsal = a.Rehearsal().String()
	}
	return s
}

func idsOf(specs []*spec.Spec) []string {
	ids := make([]string, len(specs))
	for i, s := range specs {
		ids[i] = s.ID
	}
	return ids
}
