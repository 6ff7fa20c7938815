package practice

import (
	"fmt"
	"testing"

	"github.com/kata/kata/internal/spec"
)

func (d *diary) plan(days Day) *diary {
	return d.add(Event{Kind: Planned, By: (DayOf(d.now) + days).String()})
}

func (d *diary) exists(id string) bool { return d.progress().Of(id).Attempts != nil }

func (d *diary) agenda(katas []*spec.Spec) *Agenda {
	p, today := d.progress(), DayOf(d.now)
	return p.Agenda(p.Plan(today), katas, today, d.exists)
}

// followPlan does all that the plan asks today, and returns how much that was.
func (d *diary) followPlan(t *testing.T, katas []*spec.Spec, grade Grade) int {
	t.Helper()
	promised := len(d.agenda(katas).Today())
	for range promised {
		s, why := d.progress().NextOf(d.agenda(katas).Today(), DayOf(d.now), d.exists)
		if why.Idle() {
			t.Fatalf("%s held less than the %d katas promised", DayOf(d.now), promised)
		}
		d.solve(s.ID, spec.Frame, grade)
	}
	same(t, "what is left of "+DayOf(d.now).String(), len(d.agenda(katas).Today()), 0)
	return promised
}

func thirteen() []*spec.Spec {
	return catalogue("a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m")
}

func TestPlansFinish(t *testing.T) {
	for _, days := range []int{1, 2, 3, 14} {
		for _, grade := range []Grade{Clean, Shaky, Helped} {
			d, katas := newDiary().plan(Day(days)), thirteen()
			for day := range days {
				same(t, fmt.Sprintf("%s: on course on day %d of %d", grade, day, days), d.onDay(day).agenda(katas).OnCourse(), true)
				d.followPlan(t, katas, grade)
			}
			a := d.onDay(days).agenda(katas)
			same(t, "solved, behind and asked for on the day", []int{a.Solved, a.Behind, len(a.Today())}, []int{13, 0, 0})
			for _, s := range katas {
				if last := DayOf(d.progress().Of(s.ID).Solved.Last); a.Rehearsal() < a.By && last < a.Rehearsal() {
					t.Errorf("%s, %d days: %s was not rehearsed", grade, days, s.ID)
				}
			}
		}
	}
}

func TestMissedDaysAreSpreadOverTheRest(t *testing.T) {
	d, katas := newDiary().plan(14), thirteen()
	same(t, "the first day", d.followPlan(t, katas, Clean), 2)
	a := d.onDay(6).agenda(katas)
	same(t, "behind, overdue and new", []int{a.Behind, a.Overdue, len(a.New)}, []int{5, 2, 3})
	for day := 6; day < 14; day++ {
		d.onDay(day).followPlan(t, katas, Clean)
	}
	a = d.onDay(14).agenda(katas)
	same(t, "solved and on course", []any{a.Solved, a.OnCourse()}, []any{13, true})
}

func TestPlanReplacesWhatIsPutAside(t *testing.T) {
	a := newDiary().plan(14).start("a", spec.Guided).do(Skipped, "a").agenda(thirteen())
	same(t, "today, then ahead", []string{a.New[0].ID, a.New[1].ID, a.Ahead.ID}, []string{"b", "c", "d"})
}

func TestTheDayItselfHasNothingAhead(t *testing.T) {
	a := newDiary().plan(14).start("a", spec.Guided).onDay(14).agenda(thirteen())
	same(t, "today, and whether there is work ahead", []any{len(a.Today()), a.Ahead != nil}, []any{0, false})
}

func TestPlanInForce(t *testing.T) {
	for name, test := range map[string]struct {
		diary *diary
		want  bool
	}{
		"on its day": {newDiary().plan(5).onDay(5), true},
		"gone by":    {newDiary().plan(5).onDay(6), false},
		"moved":      {newDiary().plan(5).plan(9).onDay(6), true},
		"dropped":    {newDiary().plan(5).do(PlanDropped, ""), false},
	} {
		log, _ := logWith(t, "")
		must(t, log.Append(test.diary.events...))
		same(t, name, Replay(read(t, log)).Plan(DayOf(test.diary.now)) != nil, test.want)
	}
}

func TestPlanWithABadDateIsDamaged(t *testing.T) {
	for _, by := range []string{"", "soon", "2030-01-01"} {
		_, got := decodeLine(fmt.Appendf(nil, `{"v":1,"at":"2030-01-01T09:00:00Z","kind":"plan","by":%q}`, by))
		same(t, by, got, damaged)
	}
}
