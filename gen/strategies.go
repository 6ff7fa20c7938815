package gen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
)

// Strategies returns searches that rest on a wrong idea, as opposed to a slip. They
// are for Model, not for drills. In some katas an idea is sound, or does not compile.
func Strategies(s *spec.Spec) []Mutant {
	return slices.Concat(greedyStrategies(s), sortedStrategies(s), memoStrategies(s), collidingStrategies(s),
		impatientStrategies(s), repeatStrategies(s), boundStrategies(s), startStrategies(s), sizeStrategies(s), narrowStrategies(s))
}

// strategy makes a mutant whose code may read kataLevel, the number of choices
// on the path, and kataAnswers, the number of answers so far.
func strategy(name, mistake, code string, change func(*slots)) Mutant {
	return newMutant(name, mistake, code, "", func(sl *slots) {
		sl.State = "var kataLevel, kataAnswers int\n_, _ = kataLevel, kataAnswers\n" + sl.State
		sl.Ends[0].Record += "\nkataAnswers++"
		sl.Choose += "\nkataLevel++"
		sl.Undo += "\nkataLevel--"
		change(sl)
	})
}

// leaveIf returns the statement that leaves a node without success.
func (sl slots) leaveIf(condition string) string {
	return "\nif " + condition + " {\n" + sl.PutBack + "\n" + sl.failure() + "\n}\n"
}

func skipIf(condition string) string { return "\nif " + condition + " {\ncontinue\n}\n" }

// gathers reports whether every answer shows in the result, so that losing any one does.
func gathers(s *spec.Spec) bool { return s.Goal == judge.All || s.Goal == judge.Count }

// impatientStrategies stop too soon after a success or a failure.
func impatientStrategies(s *spec.Spec) (all []Mutant) {
	afterChoice := func(condition string) func(*slots) {
		return func(sl *slots) {
			sl.Choose += "\nkataBefore := kataAnswers"
			sl.Undo += sl.leaveIf(condition)
		}
	}
	if !s.Goal.Single() {
		all = append(all,
			strategy("first-success", "once a choice has led to an answer, no other is tried in its place", "", afterChoice("kataAnswers > kataBefore")),
			strategy("first-failure", "once a choice has led to no answer, no other is tried in its place", "", afterChoice("kataAnswers == kataBefore")))
	}
	if end := fill(s).Ends[0]; end.If != "" && end.Leave == "" {
		all = append(all, strategy("stop-at-answer", "the search never goes on past an answer", "", func(sl *slots) { sl.Ends[0].Leave = "return" }))
	}
	if gathers(s) {
		return all
	}
	// These ask for inputs whose answer lies far from the first guess.
	for _, patience := range []int{8, 64, 512} {
		all = append(all, strategy(fmt.Sprint("patience-", patience), fmt.Sprintf("after taking back %d choices, the search tries no others", patience), "",
			func(sl *slots) {
				sl.State += "\nkataUndone := 0"
				sl.Undo += sl.giveUpIf(fmt.Sprint("kataUndone++; kataUndone >= ", patience))
			}))
	}
	return all
}

// repeatStrategies skip a choice because an equal one came before.
func repeatStrategies(s *spec.Spec) []Mutant {
	choice, canRepeat := chosenValue(s)
	if choice == "" {
		return nil
	}
	key := "kataChoice := kataHash(" + choice + ")"
	onPath := func(condition string) func(*slots) {
		return func(sl *slots) {
			sl.State += "\nvar kataPath []uint64"
			sl.Choose = key + skipIf(condition) + "kataPath = append(kataPath[:kataLevel], kataChoice)\n" + sl.Choose
		}
	}
	all := []Mutant{
		strategy("skip-as-last", "a choice equal to the last one on the path is skipped", choice, onPath("kataLevel > 0 && kataPath[kataLevel-1] == kataChoice")),
		strategy("skip-on-path", "a choice equal to any on the path is skipped", choice, onPath("slices.Contains(kataPath[:kataLevel], kataChoice)")),
	}
	if !canRepeat {
		return all
	}
	amongTried := func(condition string) func(*slots) {
		return func(sl *slots) {
			sl.Before += "\nvar kataTried []uint64"
			sl.Choose = key + skipIf(condition) + "kataTried = append(kataTried, kataChoice)\n" + sl.Choose
		}
	}
	return append(all,
		strategy("skip-as-neighbour", "a choice equal to the one tried just before it is skipped", choice, amongTried("len(kataTried) > 0 && kataTried[len(kataTried)-1] == kataChoice")),
		strategy("skip-as-sibling", "a choice equal to any tried in its place is skipped", choice, amongTried("slices.Contains(kataTried, kataChoice)")))
}

// chosenValue returns what a choice stands for: what it appends, or else its loop
// variables. Only the former can be expected to repeat within one choice list.
func chosenValue(s *spec.Spec) (expressions string, canRepeat bool) {
	loop := declaredBy(s.Choices.Each)
	if pushes := appends(s.Choices.Choose.Text); len(pushes) > 0 {
		return pushes[0].values, !slices.Contains(loop, pushes[0].values)
	}
	return strings.Join(loop, ", "), false
}

func declaredBy(clauses []spec.Code) (names []string) {
	for _, clause := range clauses {
		names = append(names, clause.Declares...)
	}
	return names
}

// boundStrategies also cut a branch that could beat the best answer by one.
func boundStrategies(s *spec.Spec) (all []Mutant) {
	for i, r := range slices.Concat(s.Choices.Stop, s.Choices.Skip) {
		if r.Bound.Text == "" {
			continue
		}
		worse := " - 1"
		if s.Goal == judge.Min {
			worse = " + 1"
		}
		r.Bound.Text = "(" + r.Bound.Text + ")" + worse
		all = append(all, strategy(fmt.Sprint("eager-bound-", i+1), "a bound is too eager by one", r.Bound.Text,
			func(sl *slots) { sl.Rules[i].If = sl.condition(s, r) }))
	}
	return all
}

// startStrategies leave out starting points or, where there is only one, first choices.
func startStrategies(s *spec.Spec) (all []Mutant) {
	start := "choice of the first step"
	if len(s.Path.Starts) > 0 {
		start = "way to start"
	}
	for _, left := range []struct{ name, mistake, when string }{
		{"start-first-only", "only the first %s is tried", "kataTurn > 1"},
		{"start-not-first", "the first %s is left out", "kataTurn == 1"},
		{"start-not-last", "the last %s is left out", "kataTurn == kataTurns"},
	} {
		all = append(all, strategy(left.name, fmt.Sprintf(left.mistake, start), "", func(sl *slots) {
			const turn = "\nif kataLevel == 0 {\nkataTurn++%s}\n"
			sl.State += "\nvar kataTurn, kataTurns int"
			if len(s.Path.Starts) > 0 {
				sl.Search = countTurns(s.Path.Starts) + sl.Search
				sl.Arrive = fmt.Sprintf(turn, sl.refuseIf(left.when))
				return
			}
			sl.Before += "\nif kataLevel == 0 {\n" + countTurns(s.Choices.Each) + "}"
			sl.Let += fmt.Sprintf(turn, skipIf(left.when))
		}))
	}
	return all
}

// countTurns returns loops that do nothing but count their turns.
func countTurns(clauses []spec.Code) string {
	var b strings.Builder
	for _, clause := range clauses {
		b.WriteString("for " + clause.Text + " {\n")
		for _, name := range clause.Declares {
			b.WriteString("_ = " + name + "\n")
		}
	}
	return b.String() + "kataTurns++\n" + strings.Repeat("}\n", len(clauses)) + "_ = kataTurns\n"
}

// sizeStrategies go wrong at the ends of an argument's size: they take a shortcut
// for the smallest inputs, or stop one level short of the size.
func sizeStrategies(s *spec.Spec) (all []Mutant) {
	giveNothing := "return"
	if s.Signature.Result != nil {
		giveNothing += " *new(" + s.Signature.Result.Go + ")"
	}
	const most = 2 // later arguments seldom say how large the search is
	for _, p := range s.Signature.Params[:min(most, len(s.Signature.Params))] {
		size, limits := sizeOf(p, s.Inputs[p.Name])
		if limits == nil || limits.Lo == limits.Hi || limits.Lo < 0 {
			continue
		}
		measure := "kataSize := " + size + "\n_ = kataSize\n"
		for _, n := range []int{limits.Lo, limits.Lo + 1} {
			all = append(all, strategy(fmt.Sprintf("small-%s-%d", p.Name, n), "a small input is taken to have no answer", fmt.Sprint(size, " == ", n),
				func(sl *slots) { sl.State = fmt.Sprintf("if %s == %d {\n%s\n}\n", size, n, giveNothing) + sl.State }))
		}
		if len(s.Choices.Stop)+len(s.Choices.Skip) > 0 {
			all = append(all, strategy("unchecked-"+p.Name, "the smallest input is taken to break no rule", fmt.Sprint(size, " == ", limits.Lo), func(sl *slots) {
				sl.State = measure + sl.State
				for i, r := range sl.Rules {
					sl.Rules[i].If = fmt.Sprintf("kataSize != %d && (%s)", limits.Lo, r.If)
				}
			}))
		}
		all = append(all, strategy("shallow-"+p.Name, "the search stops one level short of an argument's size", size, func(sl *slots) {
			sl.State = measure + sl.State
			sl.Before += sl.leaveIf("kataLevel+1 >= kataSize")
		}))
	}
	return all
}

// sizeOf returns an argument's size as Go, with its limits, which are nil if it has none.
func sizeOf(p spec.Param, limits spec.Limits) (string, *spec.Range) {
	switch p.Type.Kind {
	case spec.Int:
		return "int(" + p.Name + ")", limits.Values
	case spec.String, spec.List:
		return "len(" + p.Name + ")", limits.Length()
	}
	return "", nil
}
