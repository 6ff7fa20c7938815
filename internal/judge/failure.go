package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/value"
)

// A Cause is the stable name of a kind of mistake.
type Cause string

// The causes. The first six are deep: only an experiment may name them.
const (
	AliasedPath      Cause = "aliased-path"
	EmptyCopy        Cause = "empty-copy"
	MissingUndo      Cause = "missing-undo"
	UndoneSolution   Cause = "undone-solution"
	StaleState       Cause = "stale-state"
	LostResults      Cause = "lost-results"
	DuplicateResults Cause = "duplicate-results"
	MissingResults   Cause = "missing-results"
	InvalidResults   Cause = "invalid-results"
	Panic            Cause = "panic"
	EndlessRecursion Cause = "endless-recursion"
	EndlessLoop      Cause = "endless-loop"
	TooSlow          Cause = "too-slow"
	WrongAnswer      Cause = "wrong-answer"

	// NotStarted is no mistake: the run came to a hole in the skeleton.
	NotStarted Cause = "not-started"
)

var headlines = map[Cause]string{
	AliasedPath:      "recorded answers were overwritten",
	EmptyCopy:        "the copy of the path is empty",
	MissingUndo:      "a choice is never undone",
	UndoneSolution:   "the answer was found, then undone",
	StaleState:       "state is left over from an earlier call",
	LostResults:      "answers are recorded, then lost",
	DuplicateResults: "an answer comes more than once",
	MissingResults:   "an answer is missing",
	InvalidResults:   "an answer is wrong",
	Panic:            "the solution crashed",
	EndlessRecursion: "the recursion never ends",
	EndlessLoop:      "the solution never finishes",
	TooSlow:          "the search is too slow",
	WrongAnswer:      "the result is wrong",
	NotStarted:       "not started",
}

// Headline says in a few words what c means.
func (c Cause) Headline() string { return headlines[c] }

var (
	deepCauses = []Cause{AliasedPath, EmptyCopy, MissingUndo, UndoneSolution, StaleState, LostResults}
	symptoms   = []Cause{DuplicateResults, MissingResults, InvalidResults, Panic, EndlessRecursion, EndlessLoop, TooSlow, WrongAnswer}
)

// Causes lists every cause of a failure, the deep ones first.
var Causes = slices.Concat(deepCauses, symptoms)

// Deep reports whether c is the mistake behind a failure, which only an experiment may name, and not just a symptom.
func (c Cause) Deep() bool { return slices.Contains(deepCauses, c) }

// A Failure is what went wrong on one case.
type Failure struct {
	Cause   Cause
	Case    Case        // zero if the solution failed before any call
	Got     value.Value // "" if no answer came
	Summary string
	Notes   []string

	Missing, Unexpected, Repeated []value.Value

	At      Place  // zero if unknown
	Printed string // the start of what the solution printed on this case
	After   []Case // for StaleState: the calls that spoil this one
	Overlap bool   // some answers share their memory
	Reply   Reply  // the call itself
}

// A Place is a line of the solution.
type Place struct {
	File string
	Line int
}

// Evidence tells of the failing call in a few lines, however large its result.
func (r Rules) Evidence(f *Failure) []string {
	var lines []string
	switch call := r.ShowCall(f.Case.Args); {
	case f.Case.Args == "":
		lines = append(lines, "before any call: "+f.Summary)
	case len(call)+len(f.Summary) > 72:
		lines = append(lines, call, "  "+strings.Replace(f.Summary, "; want ", "\n  want ", 1))
	default:
		lines = append(lines, call+"   "+f.Summary)
	}
	lines = append(lines, listAnswers("unexpected", f.Unexpected)...)
	lines = append(lines, listAnswers("repeated", f.Repeated)...)
	lines = append(lines, listAnswers("missing", f.Missing)...)
	lines = append(lines, f.Notes...)
	return strings.Split(Printable(strings.Join(lines, "\n")), "\n")
}

func listAnswers(label string, answers []value.Value) []string {
	if len(answers) == 0 {
		return nil
	}
	line := fmt.Sprintf("  %-10s", label)
	for i, answer := range answers {
		text := answer.Brief(120)
		if i > 0 && len(line)+len(text) > 64 {
			return []string{fmt.Sprintf("%s and %d more", line, len(answers)-i)}
		}
		line += " " + text
	}
	return []string{line}
}

// Prints returns the first lines that the solution printed, made safe for a terminal.
func (f *Failure) Prints() []string {
	const maxLines, maxWidth = 6, 100
	if f.Printed == "" {
		return nil
	}
	lines := []string{"It printed:"}
	for line := range strings.Lines(f.Printed) {
		if len(lines) > maxLines {
			return append(lines, "  …")
		}
		lines = append(lines, "  "+value.Cut(Printable(strings.TrimRight(line, "\r\n")), maxWidth))
	}
	return lines
}

// brief fits a message of any size into a report.
func brief(message string) string { return value.Cut(OneLine(message), 200) }

// OneLine returns text as one printable line, with single spaces.
func OneLine(text string) string { return Printable(strings.Join(strings.Fields(text), " ")) }

// Printable replaces control characters, which could drive a terminal.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' || 0x7f <= r && r < 0xa0 {
			return '?'
		}
		return r
	}, s)
}
