package tests

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kata/kata/internal/judge"
)

// lineSlack is how far from a labelled line a blamed one may be and count as right.
const lineSlack = 1

// A label says what a solution deserves. Any one of its causes, or lines, is right.
type label struct {
	wrong  bool
	causes []judge.Cause
	lines  []int
}

func parseLabel(t testing.TB, group string, row tableRow) label {
	t.Helper()
	if group == "right" {
		return label{}
	}
	l := label{wrong: true}
	for cause := range strings.SplitSeq(row["cause"], "|") {
		l.causes = append(l.causes, judge.Cause(cause))
	}
	for line := range strings.SplitSeq(row["line"], "|") {
		l.lines = append(l.lines, number(t, line))
	}
	return l
}

// limit is the time for one call. A slow solution gets the real limit, as that decides its verdict.
func (l label) limit() time.Duration {
	if slices.Contains(l.causes, judge.EndlessLoop) || slices.Contains(l.causes, judge.EndlessRecursion) {
		return shortLimit
	}
	return judge.DefaultLimit
}

// A wrong solution must fail on a case: a compile error would prove nothing about the suite.
func (l label) verdictRight(o outcome) bool {
	if l.wrong {
		return o.verdict == "fail"
	}
	return o.verdict == "pass"
}

func (l label) causeRight(o outcome) bool { return slices.Contains(l.causes, o.cause) }

func (l label) falseDeep(o outcome) bool { return o.cause.Deep() && !l.causeRight(o) }

func (l label) lineRight(o outcome) bool {
	return o.line > 0 && slices.ContainsFunc(l.lines, func(line int) bool { return max(line-o.line, o.line-line) <= lineSlack })
}

// TestPinsAgainstLabels keeps -update from pinning a wrong verdict or a false deep cause. With -v it prints the scores.
func TestPinsAgainstLabels(t *testing.T) {
	for _, c := range corpora(t) {
		t.Run(c.name(), func(t *testing.T) {
			pins := c.pins(t)
			if len(pins) != len(c.entries) {
				t.Errorf("%s has %d rows for %d solutions", c.pinFile(), len(pins), len(c.entries))
			}
			var s score
			for _, e := range c.entries {
				pin := pins[e.name]
				if !e.verdictRight(pin) || e.falseDeep(pin) {
					t.Errorf("%s is pinned as %v, and labelled %v", e.name, pin, e.causes)
				}
				if e.wrong && !s.add(e.label, pin) {
					t.Logf("%s: %v, labelled %v at %v", e.name, pin, e.causes, e.lines)
				}
			}
			t.Logf("cause right in %d of %d; line within %d in %d of %d", s.causes, s.files, lineSlack, s.lines, s.files)
		})
	}
}

// A score counts the right causes and the right lines among files.
type score struct{ files, causes, lines int }

// add counts a wrong solution, and reports whether its outcome is all that the label asks.
func (s *score) add(l label, o outcome) bool {
	s.files++
	if l.causeRight(o) {
		s.causes++
	}
	if l.lineRight(o) {
		s.lines++
	}
	return l.causeRight(o) && l.lineRight(o)
}
