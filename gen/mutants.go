package gen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Mutant is the model with one slot filled wrongly, as learners get it wrong.
type Mutant struct {
	Name    string      // stable, and free of the spec's code
	About   string      // what was changed, with the code
	Mistake string      // what was changed, without it
	Cause   judge.Cause // the deep cause that it is an instance of, if any

	change func(*slots)
}

func newMutant(name, mistake, code string, cause judge.Cause, change func(*slots)) Mutant {
	m := Mutant{Name: name, About: mistake, Mistake: mistake, Cause: cause, change: change}
	if code != "" {
		m.About += ": " + oneLine(code)
	}
	return m
}

// Mutants returns the mistakes that can be made in s.
func Mutants(s *spec.Spec) []Mutant {
	if s.Sealed {
		return nil
	}
	sl := fill(s)
	return slices.Concat(copyMutants(s, sl), undoMutants(sl), nodeMutants(sl), ruleMutants(sl), endMutants(sl), nextMutants(sl), stateMutants(s, sl),
		memoMutants(s, sl), gameMutants(sl), outcomeMutants(s, sl))
}

func copyMutants(s *spec.Spec, sl slots) []Mutant {
	recorded := s.AnswerType()
	if s.Goal == judge.All {
		recorded = recorded.Elem
	}
	original, isCopy := copied(s.End.Answer.Text)
	if !isCopy || recorded == nil || !strings.HasPrefix(recorded.Go, "[]") {
		return nil
	}
	uncopied := clone(s)
	uncopied.End.Answer.Text = original
	return []Mutant{newMutant("copy", "the answer is recorded without a copy", "", judge.AliasedPath,
		func(to *slots) { to.Ends[0].Record = sl.record(uncopied) })}
}

func undoMutants(sl slots) (mutants []Mutant) {
	for i, cut := range omissions(sl.Undo) {
		mutants = append(mutants, newMutant(fmt.Sprintf("undo-%d", i+1), "an undo is dropped", cut.dropped, judge.MissingUndo,
			func(to *slots) { to.Undo = cut.rest }))
	}
	if sl.Single && !sl.Game.On && sl.Undo != "" {
		mutants = append(mutants, newMutant("undo-early", "the undo comes before the test for success", "", judge.UndoneSolution,
			func(to *slots) { to.EarlyUndo, to.Undo = to.Undo, "" }))
	}
	return mutants
}

func ruleMutants(sl slots) (mutants []Mutant) {
	for i, r := range sl.Rules {
		mutants = append(mutants, newMutant(fmt.Sprintf("rule-%d", i+1), "a rule is dropped", r.If, "",
			func(to *slots) { to.Rules = slices.Delete(to.Rules, i, i+1) }))
	}
	return mutants
}

func endMutants(sl slots) (mutants []Mutant) {
	for i, end := range sl.Ends {
		if end.If != "" {
			mutants = append(mutants, newMutant(fmt.Sprintf("end-%d", i+1), "an end test is dropped", end.If, "",
				func(to *slots) { to.Ends = slices.Delete(to.Ends, i, i+1) }))
		}
		if end.Record != "" && end.Leave != "" {
			mutants = append(mutants, newMutant("return", "the return after an answer is dropped", "", "",
				func(to *slots) { to.Ends[i].Leave = "" }))
		}
	}
	return mutants
}

func nextMutants(sl slots) (mutants []Mutant) {
	args, types := splitArguments(sl.Next), parameterTypes(sl.Params)
	for i, arg := range args {
		if len(types) != len(args) || !isInteger(types[i]) {
			continue
		}
		for _, step := range []struct{ name, sign string }{{"up", "+"}, {"down", "-"}} {
			next := slices.Clone(args)
			next[i] = offByOne(arg, step.sign)
			mutants = append(mutants, newMutant(fmt.Sprintf("next-%d-%s", i+1, step.name),
				"an argument of the recursive call is off by one", next[i]+" for "+arg, "",
				func(to *slots) { to.Next = strings.Join(next, ", ") }))
		}
	}
	return mutants
}

func stateMutants(s *spec.Spec, sl slots) []Mutant {
	if !hasResult(s) {
		return nil
	}
	return []Mutant{newMutant("global", "the result is kept at package level", "", judge.StaleState,
		func(to *slots) { to.Globals, to.Results = sl.Results, "" })}
}

// Drill returns the mutant as a solution.go with no comment that gives it away.
// ok is false if it leaves a variable unused, which the compiler would point to.
func (m Mutant) Drill(s *spec.Spec) (data []byte, ok bool) {
	sl, notes := fill(s), annotate(s, fill(s))
	sl.PathNote, sl.EndNote, sl.ChoicesNote = notes.PathNote, notes.EndNote, notes.ChoicesNote
	m.change(&sl)
	data, err := solutionFile(s, sl.Globals, sl.body())
	if err != nil {
		return nil, false
	}
	pkg, err := source.Parse([]source.File{{Name: "solution.go", Data: data}, Types()}, nil)
	if err != nil {
		return nil, false
	}
	for _, fault := range pkg.Errors {
		if strings.Contains(fault.Msg, "declared and not used") {
			return nil, false
		}
	}
	return data, true
}

// DebugSkeleton returns the solution.go of the debug level: one of the drills
// of a kata's goldens, which are mutants that they catch. pick may be any number.
func DebugSkeleton(s *spec.Spec, drills []string, pick uint) ([]byte, error) {
	mutants := slices.DeleteFunc(Mutants(s), func(m Mutant) bool { return !slices.Contains(drills, m.Name) })
	if len(mutants) > 0 {
		if data, ok := mutants[pick%uint(len(mutants))].Drill(s); ok {
			return data, nil
		}
	}
	return nil, fmt.Errorf("%s has no debug level, as its suite catches no mutant; choose another level", s.ID)
}
