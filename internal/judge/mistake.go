package judge

import (
	"cmp"
)

// A Mistake is the stable name of what a repair had to change.
type Mistake string

// The mistakes.
const (
	StartIndex         Mistake = "start-index"
	LoopBound          Mistake = "loop-bound"
	WrongCondition     Mistake = "wrong-condition"
	WrongArgument      Mistake = "wrong-argument"
	StartValue         Mistake = "start-value"
	WrongValue         Mistake = "wrong-value"
	WrongVariable      Mistake = "wrong-variable"
	WrongUndo          Mistake = "wrong-undo"
	WrongCombination   Mistake = "wrong-combination"
	WrongSize          Mistake = "wrong-size"
	WrongExit          Mistake = "wrong-exit"
	WrongFlow          Mistake = "wrong-flow"
	MissingBranch      Mistake = "missing-branch"
	MissingGuard       Mistake = "missing-guard"
	MissingSort        Mistake = "missing-sort"
	MissingCopy        Mistake = "missing-copy"
	WrongDeclaration   Mistake = "wrong-declaration"
	MisplacedStatement Mistake = "misplaced-statement"
	ExtraStatement     Mistake = "extra-statement"
	MissingStatement   Mistake = "missing-statement"
)

// Mistakes lists every mistake.
var Mistakes = []Mistake{
	StartIndex, LoopBound, WrongCondition, WrongArgument, StartValue, WrongValue, WrongVariable, WrongUndo, WrongCombination,
	WrongSize, WrongExit, WrongFlow, MissingBranch, MissingGuard, MissingSort, MissingCopy, WrongDeclaration,
	MisplacedStatement, ExtraStatement, MissingStatement,
}

var mistakeHeadlines = map[Mistake]string{
	StartIndex:         "a loop starts in the wrong place",
	LoopBound:          "a loop covers the wrong range",
	WrongCondition:     "a condition tests the wrong thing",
	WrongArgument:      "a call is given the wrong value",
	StartValue:         "a variable or a field starts with the wrong value",
	WrongValue:         "a value is worked out wrongly",
	WrongVariable:      "the wrong variable is changed",
	WrongUndo:          "an undo does not put things back as they were",
	WrongCombination:   "what a call returns is used wrongly",
	WrongSize:          "a list is made with the wrong size",
	WrongExit:          "a return, break or continue is wrong or missing",
	WrongFlow:          "a branch or a loop has the wrong form",
	MissingBranch:      "one way to go on is never tried",
	MissingGuard:       "a condition is missing",
	MissingSort:        "items are not in the order that is needed",
	MissingCopy:        "two things share memory that should not",
	WrongDeclaration:   "a variable is declared wrongly",
	MisplacedStatement: "a statement is in the wrong place",
	ExtraStatement:     "a statement should not be there",
	MissingStatement:   "a statement is missing",
}

// Headline says what kind of mistake m is, without giving the change away.
func (m Mistake) Headline() string { return mistakeHeadlines[m] }

// Blame returns the best name for what lay behind a failure with cause c, whose repair
// mended m or is unknown: a deep cause, else the mistake, and only then the symptom.
func (c Cause) Blame(m Mistake) Cause {
	if c.Deep() || m == "" {
		return c
	}
	return Cause(m)
}

// Meaning is Headline for any name that Blame gives.
func (c Cause) Meaning() string { return cmp.Or(c.Headline(), Mistake(c).Headline()) }

// Mistake returns what the repair of f mends, or "" if there is none.
func (f *Failure) Mistake() Mistake {
	if f.Repair == nil {
		return ""
	}
	return f.Repair.Mistake
}
