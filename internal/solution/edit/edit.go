// Package edit lists the small edits of a Go solution. On a right solution they
// are slips that its suite must catch, and on a wrong one candidate repairs.
//
// All edits of a package go into one build. Each statement, condition and gap
// between statements is a site, whose variants stand behind a switch that
// package trial sets:
//
//	sum += v     if on[7] == 0 { sum += v } else if on[7] == 1 { sum -= v } else ...
//
// Variants are proposed freely, and those that do not type-check are dropped.
//
// To read it, start at NewList. The walk (walk.go) makes the sites, each with the terms that its
// scope has at hand, and asks for their edits in statement.go, expression.go and gap.go. Edits that
// join two places are listed after it, from missing.go, unused.go and declaration.go. Those six call
// on the files that hold one family of edits each. repeated.go and throughout.go join edits that
// mend one mistake in several places. switched.go writes the Go, and bench.go runs it.
package edit

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// An Edit is one change to a solution.
type Edit struct {
	Mends judge.Mistake // what was wrong, if it is a repair
	Cost  int           // the lower, the smaller and the more natural
	Pos   token.Pos     // of what it changes, or of where it adds
	Fact  string        // about Go or the code, that would have spared the writer the mistake; mostly ""

	turns     []turn
	changes   func() []source.Edit           // made only on demand, as there are thousands
	condition func() (text string, prec int) // of a guard
}

// Costs of edits. Those up to Slip are as small as a slip of the pen.
const (
	Evident = 0 // the code shows the mistake without a run
	nudge   = 1 // < for <=, or one more
	swap    = 2 // another operator, or a part left out
	other   = 3 // another variable or constant
	Slip    = 4
	larger  = 6
)

// A turn is one variant switched on, with its hole filled.
type turn struct {
	*variant
	fill trial.Formula
	uses []*term
}

// unswitched returns an edit that only a plain build can try.
func unswitched(mends judge.Mistake, cost int, changes ...source.Edit) Edit {
	return Edit{Mends: mends, Cost: cost, Pos: changes[0].Pos, changes: func() []source.Edit { return changes }}
}

// Changes returns the edit as plain Go.
func (e Edit) Changes() []source.Edit { return e.changes() }

// Switched reports whether a Bench can try e.
func (e Edit) Switched() bool { return e.turns != nil }

// HidesOthers reports whether e changes a statement with a block and keeps it, though it is not Compatible with any edit in there.
func (e Edit) HidesOthers() bool {
	covers := func(t turn) bool { return t.site.node != nil && holds[*ast.BlockStmt](t.site.node) }
	return e.Mends != judge.ExtraStatement && slices.ContainsFunc(e.turns, covers)
}

// Moved returns e as it is to be reported in another version of the solution, where it cannot be made.
func (e Edit) Moved(there func(token.Pos) token.Pos) Edit {
	changes := slices.Clone(e.Changes())
	for i, c := range changes {
		changes[i] = source.Insert(there(c.Pos), c.Text)
	}
	return Edit{Mends: e.Mends, Cost: e.Cost, Pos: there(e.Pos), Fact: e.Fact, changes: func() []source.Edit { return changes }}
}

// Adds reports whether a variable or a field of that name is in what e brings in.
func (e Edit) Adds(name string) bool {
	return slices.ContainsFunc(e.Changes(), func(c source.Edit) bool { return slices.Contains(identifiers.FindAllString(c.Text, -1), name) })
}

// Slight reports whether e costs no more than another operator does.
func (e Edit) Slight() bool { return e.Cost <= swap }

// AddsOne reports whether all that e does is to put + 1 or - 1 after a number.
func (e Edit) AddsOne() bool {
	return e.Cost == nudge && len(e.turns) == 1 && e.turns[0].fill.Written == 1
}

// ConditionLength returns the number of tokens in the condition that the edit brings in, or 0.
func (e Edit) ConditionLength() int {
	if e.condition == nil {
		return 0
	}
	text, _ := e.condition()
	return len(slices.Collect(source.Tokens([]byte(text), 0))) - 1 // the scanner adds a semicolon
}

// Candidate returns what makes a Bench run the solution with edits.
func Candidate(edits ...Edit) (c trial.Candidate) {
	for _, e := range edits {
		for _, t := range e.turns {
			c.Settings = append(c.Settings, trial.Setting{Site: t.site.number, Variant: t.number, Formula: t.fill})
		}
	}
	return c
}

// Joined returns the one edit that makes several, which mend one mistake in their several places.
func Joined(edits []Edit) Edit {
	all := edits[0]
	for _, e := range edits[1:] {
		before := all.changes
		all.Cost, all.turns = all.Cost+e.Cost, slices.Concat(all.turns, e.turns)
		all.changes = func() []source.Edit { return slices.Concat(before(), e.changes()) }
	}
	return all
}

// Compatible reports whether two edits can be made together: no site of one lies in a site of the other.
func Compatible(a, b Edit) bool {
	for _, s := range a.turns {
		for _, t := range b.turns {
			if s.site == t.site || s.site.holds(t.site) || t.site.holds(s.site) {
				return false
			}
		}
	}
	return true
}

func (e Edit) compiles() bool {
	return !slices.ContainsFunc(e.turns, func(t turn) bool {
		return t.dropped || t.site.dropped || slices.ContainsFunc(t.uses, func(t *term) bool { return t.dropped })
	})
}

func byCost(a, b Edit) int { return cmp.Compare(a.Cost, b.Cost) }
