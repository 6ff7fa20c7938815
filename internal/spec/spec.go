// Package spec loads and validates a kata's YAML description. docs/formats.md gives the format.
package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/templates"
)

// Format is the version of the spec format that this package reads.
const Format = 1

// Difficulties lists the values of the key difficulty, easiest first.
var Difficulties = []string{"easy", "medium", "hard"}

// A Spec describes one kata in words and in Go.
type Spec struct {
	File   string // for messages
	Sealed bool   // it is the public part alone, with no search

	ID, Title, Track, Difficulty, Statement string
	LeetCode, Order                         int
	Lists, Hints                            []string

	Language templates.Language // of what is generated for a learner

	Complexity Complexity
	FollowUps  []FollowUp
	StepUp     string // what the reference adds to the plain search

	Signature Signature
	Goal      judge.Goal
	Compare   judge.Comparison
	Result    string

	Tolerance float64 // of an answer's floats
	Holes     []Hole

	Path    Path
	Node    Node
	Choices Choices
	End     End
	Scene   Scene

	Memo Memo
	Game bool        // two players take turns
	None value.Value // what stands for no answer, if not the zero value

	ValidSeesWant, FinishSeesFound bool // the snippet uses that variable of the framework's

	Finish, Helpers, Valid, Where, Build Code

	Inputs        Bounds
	Draws         []Bounds // each is Inputs, narrowed
	DrawsOnInputs bool     // it has no draw, so Inputs is its one entry
	Examples      []Listed
	Cases         []Listed
}

// Path says what has been chosen so far.
type Path struct {
	About                      string
	State, Params, Start, Show Code
	Starts                     []Code
}

// Choices says what may be chosen next.
type Choices struct {
	About                           string
	Before, Let, Choose, Next, Undo Code
	Each                            []Code
	Stop, Skip                      []Rule
}

// End says where the search goes no deeper, and what is an answer.
type End struct {
	About                string
	When, Accept, Answer Code
	Nth                  Code
	Score                Score
}

// A Rule turns a choice away: When it holds, or when Bound cannot beat the best answer so far.
type Rule struct {
	When, Bound Code
	Why         string
}

// Code is a snippet of Go. An absent one has no Text.
type Code struct {
	Text     string
	Pos      Pos      // of Text's first character; every further line starts in the same column
	Declares []string // the variables that it brings into scope
}

// A Listed case is one that the author wrote out.
type Listed struct {
	judge.Case
	Pos Pos
}

// Rules returns what the judge must know of the kata.
func (s *Spec) Rules() judge.Rules {
	return judge.Rules{
		Kata: s.ID, Func: s.Signature.Name, Params: s.Signature.Names(),
		Result: s.Result, Goal: s.Goal, Compare: s.Compare, Tolerance: s.Tolerance,
		None: s.None, ValidSeesWant: s.ValidSeesWant,
	}
}

// AnswerType returns the type of the whole answer: the function's result, or the Result argument.
func (s *Spec) AnswerType() *Type {
	if i := slices.Index(s.Signature.Names(), s.Result); i >= 0 {
		return s.Signature.Params[i].Type
	}
	return s.Signature.Result
}

// Suite returns the examples and the further cases in the order in which they are judged.
func (s *Spec) Suite(further []judge.Case) []judge.Case {
	var cases []judge.Case
	for _, e := range s.Examples {
		cases = append(cases, e.Case)
	}
	return judge.SmallFirst(append(cases, further...))
}

// A Pos is a place in a spec, counted from 1.
type Pos struct{ Line, Col int }

// A Problem is one mistake in a spec. Its message gives the cause, then the remedy.
type Problem struct {
	Pos     Pos
	Message string
}

// Problems is the error for a spec that is at fault.
type Problems struct {
	File string
	List []Problem
	// Draft is the spec as far as it was read, if its Go is whole enough to be type-checked.
	Draft *Spec
}

// Fault returns the error for one problem in s.
func (s *Spec) Fault(pos Pos, format string, args ...any) *Problems {
	return &Problems{File: s.File, List: []Problem{{pos, fmt.Sprintf(format, args...)}}}
}

// Lines returns one line a problem, in the order of the file.
func (p *Problems) Lines() []string {
	list := slices.SortedStableFunc(slices.Values(p.List), func(a, b Problem) int {
		return cmp.Or(a.Pos.Line-b.Pos.Line, a.Pos.Col-b.Pos.Col)
	})
	var lines []string
	for _, problem := range list {
		lines = append(lines, fmt.Sprintf("%s:%d:%d: %s", p.File, max(1, problem.Pos.Line), max(1, problem.Pos.Col), problem.Message))
	}
	return slices.Compact(lines)
}

func (p *Problems) Error() string {
	const most = 30
	lines := p.Lines()
	if len(lines) > most {
		lines = append(lines[:most], fmt.Sprintf("and %d more", len(lines)-most))
	}
	return strings.Join(lines, "\n")
}
