package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/judge/prose"
)

const (
	barWidth      = 20
	trackWidth    = 20
	shownReviews  = 6
	shownMistakes = 3
)

// Stats shows progress by track, the reviews to come and the mistakes that repeat.
func (st Style) Stats(s coach.Stats) string {
	headline, next := fmt.Sprintf("Solved %d of %s.", s.Solved, prose.Plural(s.Total, "kata")), "Carry on"
	if s.Solved+s.Started == 0 {
		headline, next = fmt.Sprintf("Nothing solved yet, and %s to choose from.", prose.Plural(s.Total, "kata")), "Start the first"
	}
	return paragraphs([]string{
		st.paint(bold, headline) + "\n",
		st.plan(s.Plan),
		st.trackBars(s.Tracks),
		st.reviewDates(s),
		st.aside(s.Aside),
		st.repeatedMistakes(s.Mistakes),
		st.Next(next, "kata", "next"),
	})
}

func (st Style) trackBars(tracks []coach.TrackStats) string {
	width := 0
	for _, t := range tracks {
		width = max(width, columns(trackName(t.Track, trackWidth)))
	}
	var lines []string
	for _, t := range tracks {
		var notes []string
		if t.Started > 0 {
			notes = append(notes, fmt.Sprintf("%d started", t.Started))
		}
		if t.Due > 0 {
			notes = append(notes, st.paint(yellow, fmt.Sprintf("%d due", t.Due)))
		}
		lines = append(lines, fmt.Sprintf("%s  %s  %2d/%-2d  %s", padRight(trackName(t.Track, trackWidth), width),
			st.progressBar(t.Solved, t.Total), t.Solved, t.Total, strings.Join(notes, ", ")))
	}
	return indent(lines...)
}

// progressBar is empty only at none and full only at all.
func (st Style) progressBar(done, total int) string {
	filled := max(done*barWidth/total, min(done, 1))
	return st.paint(green, strings.Repeat("█", filled)) + st.paint(faint, strings.Repeat("·", barWidth-filled))
}

func (st Style) reviewDates(s coach.Stats) string {
	if len(s.Reviews) == 0 {
		return ""
	}
	heading := "Reviews: none is due"
	if s.Due > 0 {
		heading = fmt.Sprintf("Reviews: %d due", s.Due)
	}
	var lines []string
	for _, r := range s.Reviews[:min(len(s.Reviews), shownReviews)] {
		lines = append(lines, fmt.Sprintf("%-13s  %s", daysAway(r.InDays), r.Kata))
	}
	if more := len(s.Reviews) - shownReviews; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return st.paint(bold, heading) + "\n" + indent(lines...)
}

func daysAway(days int) string {
	switch {
	case days < 0:
		return prose.Plural(-days, "day") + " late"
	case days == 0:
		return "today"
	case days == 1:
		return "tomorrow"
	}
	return fmt.Sprintf("in %d days", days)
}

func (st Style) repeatedMistakes(all []coach.MistakeStats) string {
	repeated := slices.DeleteFunc(slices.Clone(all), func(m coach.MistakeStats) bool { return m.Times < 2 || m.Drill == "" })
	if len(repeated) == 0 {
		return ""
	}
	var blocks []string
	for _, m := range repeated[:min(len(repeated), shownMistakes)] {
		blocks = append(blocks, indent(
			st.paint(red, string(m.Cause))+": "+m.Cause.Meaning(),
			fmt.Sprintf("  %d times, in %s", m.Times, prose.Plural(len(m.Katas), "kata")),
			st.Next("  Read why", "kata", "explain", string(m.Cause)),
			st.Next("  Drill it", "kata", "new", m.Drill, "--again"),
		))
	}
	return st.paint(bold, "Mistakes that you repeat") + "\n" + paragraphs(blocks)
}
