package gen

import (
	"cmp"
	"fmt"
	"go/token"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/templates"
)

// slots is Go text for each opening in the framework. An empty one is left out.
type slots struct {
	names
	nodeSlots
	Single bool // the search stops at its first answer

	Globals                       string // declared outside the function
	State, Results, Params, Enter string
	Arrive                        string // what a wrong strategy does on entering a node
	Ends                          []ending
	Before, Let                   string
	Each                          []string
	Rules                         []rule
	Choose, Next, Undo            string
	EarlyUndo                     string // an undo that runs before the test for success
	Memo                          memoSlots
	Game                          gameSlots
	Search, Finish, Return        string

	PathNote, EndNote, ChoicesNote                 string
	ChooseNote, DescendNote, SuccessNote, UndoNote string
}

// An ending is a test made on entering a node. Without If, every node records.
type ending struct {
	If, Record, Leave string
	Keeps             bool // it leaves without putting the node back
}

// A rule turns a choice away.
type rule struct{ If, Leave, Note string }

func (sl slots) body() string { return strings.TrimSpace(templates.Fill("framework.go", sl)) }

// fill returns the model's slots, without comments.
func fill(s *spec.Spec) slots {
	sl := slots{
		names: nameFor(s), Single: s.Goal.Single(),
		State: s.Path.State.Text, Params: s.Path.Params.Text,
		Before: s.Choices.Before.Text, Let: s.Choices.Let.Text,
		Choose: s.Choices.Choose.Text, Next: s.Choices.Next.Text, Undo: s.Choices.Undo.Text,
		Game: game(s),
	}
	sl.Memo, sl.Finish = sl.remember(s, s.Memo.Key.Text, s.Memo.KeyTypes), sl.finish(s)
	for _, clause := range s.Choices.Each {
		sl.Each = append(sl.Each, clause.Text)
	}
	for _, r := range s.Choices.Stop {
		sl.Rules = append(sl.Rules, rule{If: sl.condition(s, r), Leave: "break"})
	}
	for _, r := range s.Choices.Skip {
		sl.Rules = append(sl.Rules, rule{If: sl.condition(s, r), Leave: "continue"})
	}
	sl.fillNode(s.Node)
	sl.Ends = sl.endings(s)
	sl.Results, sl.Search, sl.Return = sl.results(s), sl.search(s), sl.returned(s)
	return sl
}

func (n names) condition(s *spec.Spec, r spec.Rule) string {
	switch {
	case r.Bound.Text == "":
		return r.When.Text
	case s.Goal == judge.Min:
		return fmt.Sprintf("%s && %s >= %s", n.Found, r.Bound.Text, n.bestScore(s))
	}
	return fmt.Sprintf("%s && %s <= %s", n.Found, r.Bound.Text, n.bestScore(s))
}

func (n names) endings(s *spec.Spec) []ending {
	if s.Game {
		return gameEndings(s)
	}
	when, accept := s.End.When.Text, s.End.Accept.Text
	answer := ending{If: cmp.Or(accept, when), Record: n.record(s)}
	deadEnd := ending{If: when, Leave: "return"}
	if s.Goal.Single() {
		answer.Leave, deadEnd.Leave = "return true", "return false"
	}
	leaves := true
	if s.End.Nth.Text != "" {
		answer.Leave, leaves = n.leaveAtNth(s)
	}
	if answer.If == "true" && answer.Leave == "" && when != "true" {
		answer.If = ""
	}
	if answer.If == when && when != "" && leaves {
		answer.Leave = cmp.Or(answer.Leave, "return")
	} else if when != "" {
		return []ending{answer, deadEnd}
	}
	return []ending{answer}
}

// record returns the statements that take note of an answer.
func (n names) record(s *spec.Spec) string {
	answer := s.End.Answer.Text
	switch {
	case s.End.Score.Text != "":
		return n.keepScored(s)
	case s.End.Nth.Text != "":
		return n.keepNth(s)
	case s.Goal == judge.All:
		return fmt.Sprintf("%s = append(%[1]s, %s)", n.Result, answer)
	case s.Goal == judge.Count && answer == "":
		return n.Result + "++"
	case s.Goal == judge.Count:
		return n.Result + " += " + answer
	case s.Goal == judge.Min:
		return n.keepBest(answer, "<")
	case s.Goal == judge.Max:
		return n.keepBest(answer, ">")
	case !hasResult(s) && s.Result != "" && answer != "" && answer != s.Result:
		return fmt.Sprintf("copy(%s, %s)", s.Result, answer)
	case !hasResult(s):
		return ""
	}
	return n.Result + " = " + cmp.Or(answer, "true")
}

func (n names) keepBest(answer, better string) string {
	setup := ""
	if !token.IsIdentifier(answer) {
		setup, answer = n.Value+" := "+answer+"; ", n.Value
	}
	return fmt.Sprintf("if %s!%s || %s %s %s {\n%[5]s, %[2]s = %[3]s, true\n}", setup, n.Found, answer, better, n.Result)
}

// hasResult reports whether the answer is kept in a variable, as opposed to an
// argument or what the recursive function returns.
func hasResult(s *spec.Spec) bool {
	return s.Signature.Result != nil && (s.Goal != judge.Exists || s.Finish.Text != "")
}

func (n names) results(s *spec.Spec) string {
	if !hasResult(s) {
		return ""
	}
	declaration := n.declareResult(s)
	if s.Goal == judge.Min || s.Goal == judge.Max {
		declaration += "\nvar " + n.Found + " bool"
	}
	return declaration
}

// search returns the statements that start the recursion, once for each starting point.
func (n names) search(s *spec.Spec) string {
	call := n.Recur + "(" + s.Path.Start.Text + ")"
	exists := s.Goal == judge.Exists && !hasResult(s)
	if len(s.Path.Starts) == 0 {
		if exists {
			return "return " + call
		}
		return call
	}
	loops := ""
	if s.Goal.Single() {
		leave := cmp.Or(n.returned(s), "return")
		if exists {
			leave = "return true"
		} else if s.Finish.Text != "" {
			loops, leave = "search:\n", "break search"
		}
		call = "if " + call + " {\n" + leave + "\n}"
	}
	for _, clause := range s.Path.Starts {
		loops += "for " + clause.Text + " {\n"
	}
	return loops + call + strings.Repeat("\n}", len(s.Path.Starts))
}

func (n names) returned(s *spec.Spec) string {
	switch {
	case hasResult(s):
		return "return " + n.Result
	case s.Goal == judge.Exists && len(s.Path.Starts) > 0:
		return "return false"
	}
	return ""
}
