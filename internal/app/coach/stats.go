package coach

import (
	"cmp"
	"io/fs"
	"slices"

	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/diagnose/causes"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
)

// A Status says in a word where a learner stands with a kata.
type Status string

// The statuses.
const (
	StatusNew     Status = "new"
	StatusStarted Status = "started"
	StatusSolved  Status = "solved"
	StatusDue     Status = "due"
)

// StatusOf returns the status of the kata with that record. exists says whether its exercise is in the workspace.
func StatusOf(r *practice.Record, exists bool, today practice.Day) Status {
	switch {
	case exists && (r.Open() != nil || r.Solved == nil):
		return StatusStarted
	case r.Solved == nil:
		return StatusNew
	case r.Due <= today:
		return StatusDue
	}
	return StatusSolved
}

// Stats sums a learner's progress up. Its JSON form is that of kata stats --json.
type Stats struct {
	Tally
	Tracks   []TrackStats   `json:"tracks"`   // in learning order
	Reviews  []ReviewDate   `json:"reviews"`  // soonest first
	Mistakes []MistakeStats `json:"mistakes"` // most stubborn first

	Aside []ReviewDate `json:"aside,omitempty"` // in learning order
	Plan  *PlanStats   `json:"plan,omitempty"`
}

// A Tally counts katas.
type Tally struct {
	Total   int `json:"total"`
	Solved  int `json:"solved"`  // at least once
	Started int `json:"started"` // and never solved
	Due     int `json:"due"`     // of the solved
}

// TrackStats is the Tally of one track.
type TrackStats struct {
	Track string `json:"track"`
	Tally
}

// A ReviewDate says when a kata comes back.
type ReviewDate struct {
	Kata   string `json:"kata"`
	Date   string `json:"date"`
	InDays int    `json:"in_days"` // negative if it is overdue
}

// MistakeStats tells how often checks failed for one cause, which is a symptom only where no mistake was found.
type MistakeStats struct {
	Cause    judge.Cause `json:"cause"`
	Times    int         `json:"times"`
	Attempts int         `json:"attempts"`
	Katas    []string    `json:"katas"`
	Drill    string      `json:"drill,omitempty"` // "" for a cause that only a newer kata knows
}

// Summarize derives the Stats of katas. exists reports whether the workspace has an exercise for one,
// and docs holds the pages on causes.
func Summarize(p *practice.Progress, katas []*catalog.Kata, today practice.Day, exists func(id string) bool, docs fs.FS) Stats {
	s := Stats{Tracks: []TrackStats{}, Reviews: []ReviewDate{}, Mistakes: []MistakeStats{}}
	for _, k := range katas {
		id, r := k.Spec.ID, p.Of(k.Spec.ID)
		s.count(r, exists(id), today)
		s.track(k.Spec.Track).count(r, exists(id), today)
		if r.Solved != nil {
			s.Reviews = append(s.Reviews, ReviewDate{Kata: id, Date: r.Due.String(), InDays: int(r.Due - today)})
		}
		if r.Aside(today) {
			s.Aside = append(s.Aside, ReviewDate{Kata: id, Date: r.Back.String(), InDays: int(r.Back - today)})
		}
		for _, attempt := range r.Attempts {
			if help.CountsMistakes(p, attempt) {
				s.addMistakes(attempt)
			}
		}
	}
	for i, m := range s.Mistakes {
		page, _ := causes.Find(docs, string(m.Cause))
		s.Mistakes[i].Drill = page.Kata
	}
	slices.SortStableFunc(s.Reviews, func(a, b ReviewDate) int { return cmp.Compare(a.InDays, b.InDays) })
	slices.SortStableFunc(s.Mistakes, func(a, b MistakeStats) int {
		return cmp.Or(cmp.Compare(b.Attempts, a.Attempts), cmp.Compare(b.Times, a.Times))
	})
	return s
}

func (t *Tally) count(r *practice.Record, exists bool, today practice.Day) {
	t.Total++
	switch {
	case r.Solved != nil:
		if t.Solved++; r.Due <= today {
			t.Due++
		}
	case exists:
		t.Started++
	}
}

func (s *Stats) track(name string) *TrackStats {
	i := slices.IndexFunc(s.Tracks, func(t TrackStats) bool { return t.Track == name })
	if i < 0 {
		i, s.Tracks = len(s.Tracks), append(s.Tracks, TrackStats{Track: name})
	}
	return &s.Tracks[i]
}

func (s *Stats) addMistakes(a *practice.Attempt) {
	counted := map[judge.Cause]bool{}
	for _, cause := range a.Mistakes {
		if cause == "" {
			continue
		}
		m := s.mistake(cause)
		if m.Times++; !counted[cause] {
			counted[cause] = true
			m.Attempts++
		}
		if !slices.Contains(m.Katas, a.Kata) {
			m.Katas = append(m.Katas, a.Kata)
		}
	}
}

func (s *Stats) mistake(cause judge.Cause) *MistakeStats {
	i := slices.IndexFunc(s.Mistakes, func(m MistakeStats) bool { return m.Cause == cause })
	if i < 0 {
		i, s.Mistakes = len(s.Mistakes), append(s.Mistakes, MistakeStats{Cause: cause})
	}
	return &s.Mistakes[i]
}

// An Entry is one kata of the catalogue. Its JSON form is that of kata list --json.
type Entry struct {
	ID         string   `json:"id"`
	Title      string   `json:"title"`
	Track      string   `json:"track"`
	Difficulty string   `json:"difficulty"`
	LeetCode   *int     `json:"leetcode"` // null if it is not on LeetCode
	Lists      []string `json:"lists,omitempty"`
	Started    bool     `json:"started"` // the workspace has an exercise for it

	Status Status `json:"status"`
	Due    string `json:"due,omitempty"` // the date of its review, once it is solved
}

// NewEntry returns the entry for a spec.
func NewEntry(s *spec.Spec, r *practice.Record, started bool, today practice.Day) Entry {
	e := Entry{ID: s.ID, Title: s.Title, Track: s.Track, Difficulty: s.Difficulty, Lists: s.Lists,
		Started: started, Status: StatusOf(r, started, today)}
	if s.LeetCode != 0 {
		e.LeetCode = &s.LeetCode
	}
	if r.Solved != nil {
		e.Due = r.Due.String()
	}
	return e
}
