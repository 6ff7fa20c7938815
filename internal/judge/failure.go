package judge

import (
	"slices"

	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
)

// A Cause is the stable name of a kind of mistake.
type Cause string

// The causes. The first seven are deep: only an experiment may name them.
const (
	AliasedPath      Cause = "aliased-path"
	EmptyCopy        Cause = "empty-copy"
	MissingUndo      Cause = "missing-undo"
	UndoneSolution   Cause = "undone-solution"
	StaleState       Cause = "stale-state"
	LostResults      Cause = "lost-results"
	FaultyMemo       Cause = "faulty-memo"
	DuplicateResults Cause = "duplicate-results"
	MissingResults   Cause = "missing-results"
	InvalidResults   Cause = "invalid-results"
	Panic            Cause = "panic"
	EndlessRecursion Cause = "endless-recursion"
	EndlessLoop      Cause = "endless-loop"
	TooSlow          Cause = "too-slow"
	OutOfMemory      Cause = "out-of-memory"
	WrongAnswer      Cause = "wrong-answer"

	// NotStarted is no mistake: the run came to a hole in the skeleton.
	NotStarted Cause = "not-started"
)

var headlines = map[Cause]string{
	AliasedPath:      "a slice or a map is overwritten while in use",
	EmptyCopy:        "the copy of the path is empty",
	MissingUndo:      "an undo is missing or wrong",
	UndoneSolution:   "the answer was found, then undone",
	StaleState:       "state is left over from an earlier call",
	LostResults:      "answers are recorded, then lost",
	FaultyMemo:       "the memo is at fault",
	DuplicateResults: "an answer comes more than once",
	MissingResults:   "the search misses an answer",
	InvalidResults:   "an answer is wrong",
	Panic:            "the solution crashed",
	EndlessRecursion: "the recursion never ends",
	EndlessLoop:      "the solution never finishes",
	TooSlow:          "the search is too slow",
	OutOfMemory:      "the solution needs too much memory",
	WrongAnswer:      "the result is wrong",
	NotStarted:       "not started",
}

// Headline says in a few words what c means.
func (c Cause) Headline() string { return headlines[c] }

var (
	deepCauses = []Cause{AliasedPath, EmptyCopy, MissingUndo, UndoneSolution, StaleState, LostResults, FaultyMemo}
	symptoms   = []Cause{DuplicateResults, MissingResults, InvalidResults, Panic, EndlessRecursion, EndlessLoop, TooSlow, OutOfMemory, WrongAnswer}
)

// Causes lists every cause of a failure, the deep ones first.
var Causes = slices.Concat(deepCauses, symptoms)

// Deep reports whether c is the mistake behind a failure, which only an experiment may name, and not just a symptom.
func (c Cause) Deep() bool { return slices.Contains(deepCauses, c) }

// A Failure is the one record of what went wrong: the judge's evidence from one
// case, and what a diagnosis adds. Text and JSON are made from it last.
type Failure struct {
	Cause   Cause
	Case    Case        // zero if the solution failed before any call
	Got     value.Value // "" if no answer came
	Summary string      // what the call did
	Due     string      // what it should have given, where that is short to say
	Notes   []string

	Missing, Unexpected, Repeated []value.Value

	Printed string // the start of what the solution printed on this case
	After   []Case // the calls that spoil this one, if it passes alone
	Flaky   bool   // the same call is right on other runs
	Reply   Reply  // the call itself

	At        Place       // the statement to change, or where the missing one belongs; zero if unknown
	Variable  string      // the one at fault, if there is one
	Remark    string      // a few words on the line at At
	Reasons   []string    // what bears the cause out, a sentence or a row each
	Repair    *Repair     // if one was found
	Lead      bool        // no repair bears At out: an experiment only points there
	Wasteful  value.Value // for a slow search: a small input on which Repair saves work, or ""
	CrashedAt Place       // where the run ended, if that is known and is not At
}

// Outcome says in one line what the call did, and what was due.
func (f *Failure) Outcome() string {
	if f.Due == "" {
		return f.Summary
	}
	return f.Summary + "; want " + f.Due
}

// SymptomOnly returns f without why and where: what the judge would say if it knew only of the one call.
func (r Rules) SymptomOnly(f Failure) *Failure {
	switch {
	case f.Cause == NotStarted:
		return &f
	case f.Cause.Deep() && f.Reply.OK():
		f.Cause = r.Symptom(f.Case, f.Got).Cause
	case f.Cause.Deep():
		f.Cause = crash(f.Reply, pace{tiny: f.Case.Tiny()}).Cause
	}
	if f.Got == "" {
		f.Notes = nil // those of a crash tell of its frames
	}
	f.At, f.Variable, f.Remark, f.Reasons, f.After = Place{}, "", "", nil, nil
	f.Repair, f.Lead, f.Wasteful, f.CrashedAt = nil, false, "", Place{}
	return &f
}

// A Place is a position in the solution.
type Place struct {
	File string
	Line int
	Col  int // in bytes, from 1; 0 if only the line is known
}

// SameLine reports whether two places differ at most in their columns.
func (p Place) SameLine(q Place) bool { return p.File == q.File && p.Line == q.Line }

// Beside reports whether two places are at most a line apart.
func (p Place) Beside(q Place) bool {
	return p.File == q.File && max(p.Line-q.Line, q.Line-p.Line) <= 1
}

// brief fits a message of any size into a report.
func brief(message string) string { return value.Cut(prose.OneLine(message), 200) }
