package practice

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kata/kata/internal/spec"
)

// catalogue makes a kata for each id, in the track that its first letter names.
func catalogue(ids ...string) (katas []*spec.Spec) {
	for _, id := range ids {
		katas = append(katas, &spec.Spec{ID: id, Track: id[:1]})
	}
	return katas
}

func TestIntervals(t *testing.T) {
	d, day := newDiary(), 0
	for i, step := range []struct {
		grade Grade
		want  int
	}{
		{Helped, 1}, {Shaky, 2}, {Shaky, 2}, {Clean, 4}, {Clean, 8}, {Clean, 16}, {Clean, 32},
		{Clean, 64}, {Clean, 64}, {Shaky, 32}, {Helped, 1}, {Clean, 4},
	} {
		r := d.onDay(day).solve("a", spec.Blank, step.grade).progress().Of("a")
		day += step.want
		same(t, fmt.Sprintf("due after pass %d", i+1), r.Due, DayOf(epoch)+Day(day))
	}
}

func TestEarlyRepeatNeverLengthensTheInterval(t *testing.T) {
	for _, test := range []struct {
		level        spec.Level
		first, again Grade
		want         int
	}{
		{spec.Frame, Clean, Clean, 4},
		{spec.Frame, Clean, Shaky, 2},
		{spec.Frame, Clean, Helped, 1},
		{spec.Frame, Helped, Clean, 1},
		{spec.Frame, Helped, Shaky, 1},
		{spec.Worked, Clean, Clean, 1},
	} {
		r := newDiary().solve("a", test.level, test.first).solve("a", spec.Frame, test.again).progress().Of("a")
		same(t, fmt.Sprint(test), r.Due, DayOf(epoch)+Day(test.want))
	}
}

func TestDaysAreTheLearnersOwn(t *testing.T) {
	at := func(text string) time.Time {
		parsed, err := time.Parse(time.RFC3339, text)
		must(t, err)
		return parsed
	}
	for _, test := range []struct {
		name, passed, now string
		want              Reason
	}{
		{"past midnight in UTC alone, west", "2030-01-01T15:00:00-08:00", "2030-01-01T23:59:00-08:00", NothingDue},
		{"past midnight in UTC alone, east", "2030-01-01T05:00:00+05:45", "2030-01-01T23:00:00+05:45", NothingDue},
		{"past local midnight alone", "2030-01-01T23:00:00+09:00", "2030-01-02T00:01:00+09:00", Review},
		{"a day of 25 hours", "2030-11-03T00:10:00-04:00", "2030-11-03T23:50:00-05:00", NothingDue},
		{"a day of 23 hours", "2030-03-10T00:30:00-05:00", "2030-03-11T00:10:00-04:00", Review},
		{"flown back over the date line", "2030-01-02T08:00:00+13:00", "2030-01-01T20:00:00-10:00", NothingDue},
	} {
		log, _ := logWith(t, "")
		must(t, log.Append((&diary{now: at(test.passed)}).solve("a", spec.Guided, Helped).events...))
		_, why := Replay(read(t, log)).Next(catalogue("a"), DayOf(at(test.now)), func(string) bool { return true })
		same(t, test.name, why, test.want)
		same(t, test.name, DayOf(at(test.now)).String(), test.now[:len(time.DateOnly)])
	}
}

func TestNext(t *testing.T) {
	solved := func() *diary {
		return newDiary().solve("a", spec.Guided, Clean).solve("b", spec.Frame, Helped)
	}
	for _, test := range []struct {
		name    string
		diary   *diary
		folders string
		want    string
		why     Reason
	}{
		{"a new learner", newDiary(), "", "a", New},
		{"nothing due yet", solved(), "ab", "c", New},
		{"a review before a new kata", solved().onDay(1), "ab", "b", Review},
		{"the longest overdue first", solved().onDay(9), "ab", "b", Review},
		{"today's work before a review", solved().onDay(9).start("c", spec.Guided), "abc", "c", Unfinished},
		{"a review before an earlier day's work", solved().start("c", spec.Guided).onDay(9), "abc", "b", Review},
		{"a review before a long struggle", solved().onDay(9).start("c", spec.Guided).fail("c", 8), "abc", "b", Review},
		{"an earlier day's work before a new kata", newDiary().start("c", spec.Guided).onDay(9), "c", "c", Unfinished},
		{"put aside", newDiary().start("a", spec.Guided).do(Skipped, "a").onDay(2), "a", "b", New},
		{"back by itself", newDiary().start("a", spec.Guided).do(Skipped, "a").onDay(3), "a", "a", Unfinished},
		{"taken up again", solved().start("c", spec.Guided).do(Skipped, "c").onDay(1).do(Resumed, "c"), "abc", "c", Unfinished},
		{"put aside unstarted", newDiary().do(Skipped, "a"), "", "b", New},
		{"a review put aside", solved().onDay(1).do(Skipped, "b"), "ab", "c", New},
		{"only what is put aside is left", solved().do(Skipped, "c"), "ab", "c", Aside},
		{"the latest unfinished", newDiary().start("a", spec.Guided).start("b", spec.Guided).start("c", spec.Guided).fail("b", 1), "abc", "b", Unfinished},
		{"a folder that the log lacks", newDiary(), "c", "c", Unfinished},
		{"a deleted folder", newDiary().start("b", spec.Guided), "", "a", New},
		{"a look alone", newDiary().do(Looked, "b"), "", "a", New},
		{"all done", solved().solve("c", spec.Guided, Clean), "abc", "b", NothingDue},
		{"a drill today", newDiary().solve("a", spec.Worked, Clean), "a", "b", New},
		{"a drill yesterday", newDiary().solve("a", spec.Worked, Clean).onDay(1), "a", "a", New},
		{"a review done as a drill today", solved().onDay(1).solve("b", spec.Debug, Clean), "ab", "c", New},
		{"a review done as a drill yesterday", solved().onDay(1).solve("b", spec.Debug, Clean).onDay(2), "ab", "b", Review},
	} {
		exists := func(id string) bool { return strings.Contains(test.folders, id) }
		next, why := test.diary.progress().Next(catalogue("a", "b", "c"), DayOf(test.diary.now), exists)
		if next.ID != test.want || why != test.why {
			t.Errorf("%s: Next = %s, %d; want %s, %d", test.name, next.ID, why, test.want, test.why)
		}
	}
}

func TestLevel(t *testing.T) {
	katas := catalogue("a1", "a2", "a3", "b1")
	atBlank := func() *diary { return newDiary().solve("a1", spec.Guided, Clean).solve("a2", spec.Frame, Clean) }
	const g, f, b = spec.Guided, spec.Frame, spec.Blank
	for _, test := range []struct {
		name  string
		diary *diary
		want  []spec.Level
	}{
		{"a new learner", newDiary(), []spec.Level{g, g, g, g}},
		{"unfinished", newDiary().start("a1", b), []spec.Level{g, g, g, g}},
		{"clean passes", atBlank(), []spec.Level{f, b, b, g}},
		{"the top", atBlank().solve("a2", b, Clean), []spec.Level{f, b, b, g}},
		{"the bottom", newDiary().solve("a1", g, Helped), []spec.Level{g, g, g, g}},
		{"a shaky pass holds", newDiary().solve("a1", f, Shaky), []spec.Level{f, f, f, g}},
		{"help moves back", atBlank().solve("a2", b, Helped), []spec.Level{f, f, f, g}},
		{"by one level only", atBlank().solve("a1", g, Helped), []spec.Level{g, b, f, g}},
		{"a good review lower down", atBlank().solve("a1", g, Clean), []spec.Level{f, b, b, g}},
		{"help higher up", newDiary().solve("a1", b, Helped), []spec.Level{f, g, g, g}},
		{"drills", atBlank().solve("a1", spec.Debug, Helped).solve("b1", spec.Worked, Clean), []spec.Level{f, b, b, g}},
	} {
		var got []spec.Level
		for _, s := range katas {
			got = append(got, test.diary.progress().Level(s, katas))
		}
		same(t, test.name, got, test.want)
	}
}

// A month is what a simulated learner was given.
type month struct {
	firstLevels      []spec.Level // of each new kata
	reviews, atBlank int
}

// simulate follows Next for 30 days, up to 4 katas a day, and checks what holds for every learner.
func simulate(t *testing.T, katas []*spec.Spec, perform func(nth int) Grade) (m month) {
	d, latest := newDiary(), map[string]int{}
	for day := range 30 {
		d.onDay(day)
		for range 4 {
			p := d.progress()
			s, why := p.Next(katas, DayOf(d.now), func(id string) bool { return p.Of(id).Attempts != nil })
			if why == NothingDue {
				break
			}
			level, before := p.Level(s, katas), p.Of(s.ID)
			if why == New {
				m.firstLevels = append(m.firstLevels, level)
			} else {
				m.reviews++
				if latest[s.ID] == day {
					t.Errorf("%s came twice on day %d", s.ID, day)
				}
				if fell := slices.Index(ladder, level) < slices.Index(ladder, before.Solved.Level); fell && before.Solved.Grade() != Helped {
					t.Errorf("on day %d, %s fell to %s without help", day, s.ID, level)
				}
			}
			if level == spec.Blank {
				m.atBlank++
			}
			latest[s.ID] = day
			d.solve(s.ID, level, perform(len(before.Attempts)))
		}
	}
	return m
}

func TestThirtyDays(t *testing.T) {
	katas := catalogue("a1", "a2", "a3", "a4", "b1", "b2", "b3", "b4", "c1", "c2", "c3", "c4")
	strong := simulate(t, katas, func(int) Grade { return Clean })
	// The weak learner needs help twice with each kata, is then shaky once, and from there on improves.
	weak := simulate(t, katas, func(nth int) Grade { return []Grade{Helped, Helped, Shaky, Clean}[min(nth, 3)] })

	same(t, "the strong learner's levels", strong.firstLevels, slices.Repeat([]spec.Level{spec.Guided, spec.Frame, spec.Blank, spec.Blank}, 3))
	same(t, "the weak learner's levels", weak.firstLevels, slices.Repeat([]spec.Level{spec.Guided}, len(katas)))
	if weak.reviews < 3*strong.reviews/2 || strong.reviews < 2*len(katas) {
		t.Errorf("the weak learner had %d reviews and the strong one %d", weak.reviews, strong.reviews)
	}
	if weak.atBlank == 0 || weak.atBlank >= strong.atBlank {
		t.Errorf("the weak learner wrote %d katas from a blank and the strong one %d", weak.atBlank, strong.atBlank)
	}
}
