package gen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/templates"
)

// nodeSlots are the openings for a node that is taken on entry.
type nodeSlots struct {
	Guards                []rule // tested before the node is taken
	Take, PutBack         string
	TakeNote, PutBackNote string
}

func (sl *slots) fillNode(node spec.Node) {
	sl.Take, sl.PutBack = node.Take.Text, node.Undo.Text
	for _, r := range node.Skip {
		sl.Guards = append(sl.Guards, rule{If: r.When.Text, Leave: sl.failure()})
	}
}

// failure returns the statement that leaves a node without success.
func (sl slots) failure() string {
	if sl.Single {
		return "return false"
	}
	return "return"
}

// refuseIf is leaveIf for a node that has not been taken yet.
func (sl slots) refuseIf(condition string) string {
	sl.PutBack = ""
	return sl.leaveIf(condition)
}

// Restoring returns what must run before end leaves. An answer that stops the search stands, unlike a won game.
func (sl slots) Restoring(end ending) string {
	if end.Leave == "" || end.Keeps || sl.Single && !sl.Game.On && strings.Contains(end.Leave, "return true") {
		return ""
	}
	return sl.PutBack
}

func (sl *slots) annotateNode(l templates.Language, node spec.Node) {
	for i, r := range node.Skip {
		if r.Why != "" {
			sl.Guards[i].Note = remark(r.Why)
		}
	}
	if sl.Take != "" {
		sl.TakeNote, sl.DescendNote = remark(l.Say("take-note")), remark(l.Say("explore-note"))
	}
	if sl.PutBack != "" {
		sl.PutBackNote = remark(l.Say("put-back-note"))
	}
}

// changes returns all the statements that change the state on the way down.
func changes(s *spec.Spec) string { return s.Node.Take.Text + "\n" + s.Choices.Choose.Text }

func nodeMutants(sl slots) (mutants []Mutant) {
	for i, r := range sl.Guards {
		mutants = append(mutants, newMutant(fmt.Sprintf("node-rule-%d", i+1), "a test on entering a node is dropped", r.If, "",
			func(to *slots) { to.Guards = slices.Delete(to.Guards, i, i+1) }))
	}
	for i, cut := range omissions(sl.PutBack) {
		mutants = append(mutants, newMutant(fmt.Sprintf("node-undo-%d", i+1), "an undo is dropped", cut.dropped, judge.MissingUndo,
			func(to *slots) { to.PutBack = cut.rest }))
	}
	for i, end := range sl.Ends {
		if sl.Restoring(end) != "" {
			mutants = append(mutants, newMutant(fmt.Sprintf("node-kept-%d", i+1), "an early return skips the undo", sl.PutBack, judge.MissingUndo,
				func(to *slots) { to.Ends[i].Keeps = true }))
		}
	}
	return mutants
}

// traceNode moves the probes that open a call to after the node is taken, so that the call shows a path that holds it.
func (sl *slots) traceNode(node spec.Node, at map[string]string) {
	for i, r := range node.Skip {
		site, why := at[fmt.Sprint("guard", i)], cmp.Or(r.Why, oneLine(r.When.Text))
		sl.Guards[i].Leave = fmt.Sprintf("%s\nkataExit = %s\nkataProbe.Skip(kataExit, %q, %s, kataState)\n%s", sl.Enter, site, why, scope(nil), sl.Guards[i].Leave)
	}
	sl.Take, sl.Enter = sl.Take+"\n"+sl.Enter, ""
}
