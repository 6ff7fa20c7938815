package gen

import (
	"bytes"
	"cmp"
	"fmt"
	"go/scanner"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// Traced returns the model with probes, whose lines are those of the worked level.
// path is the state variable that holds the path, or "" if the arguments carry it.
func Traced(s *spec.Spec) (file source.File, path string, err error) {
	at, err := sites(s)
	if err != nil {
		return file, "", err
	}
	state, path := shownState(s)
	loop := slices.Concat(declaredBy(s.Choices.Each), s.Choices.Let.Declares)

	sl := fill(s)
	sl.State = given(s) + sl.State
	tries := trying(s.Scene.Tries, s.Scene.Puts)
	sl.Enter = trying(s.Scene.At, spec.Code{}) + fmt.Sprintf(`kataState, kataExit := %s, %s
		kataProbe.Enter(%s, %q, %s, kataState)
		defer func() { kataProbe.Leave(kataExit, kataState) }()`,
		scope(state), at["bottom"], at["call"], sl.Recur, scope(variables(s.Path.Params.Declares)))
	sl.traceNode(s.Node, at)
	for i, end := range sl.Ends {
		if end.Leave != "" {
			sl.Ends[i].Leave = "kataExit = " + at[fmt.Sprint("end", i)] + "\n" + end.Leave
		}
	}
	answer := strings.TrimSuffix(", "+cmp.Or(s.End.Answer.Text, s.Result), ", ")
	if at["answer"] != "" { // a game may have no answers
		sl.Ends[0].Record += answering(at["answer"], answer)
	}
	sl.Memo.Recall.Leave = tracedRecall(s, sl, at["recall"])
	sl.Game.Leave = answering(at["won"], "") + "\nkataExit = " + at["won"] + "\n" + sl.Game.Leave
	for i, r := range slices.Concat(s.Choices.Stop, s.Choices.Skip) {
		why := cmp.Or(r.Why, oneLine(sl.Rules[i].If))
		sl.Rules[i].Leave = tries + fmt.Sprintf("kataProbe.Skip(%s, %q, %s, kataState)\n%s", at[fmt.Sprint("rule", i)], why, scope(variables(loop)), sl.Rules[i].Leave)
	}
	// A call that ends between a choice and its undo passes success up.
	sl.Choose = tries + fmt.Sprintf("kataExit = %s\nkataProbe.Choosing(%s, %s)\n%s", at["descend"], at["choose"], scope(variables(loop)), sl.Choose)
	sl.Undo += fmt.Sprintf("\nkataProbe.Undo(%s, kataState)\nkataExit = %s", cmp.Or(at["undo"], at["choose"]), at["bottom"])

	decls := []jen.Code{jen.Id("import").Id("kataProbe").Lit(probe.ImportPath), function("", s.Signature.Text, sl.body())}
	data, err := goFile{Package: "model", Helpers: s.Helpers.Text, Decls: withTypes(s, decls...)}.render()
	return source.File{Name: "model.go", Data: data}, path, err
}

// answering marks the node as an answer. Its value, if it has one, comes after a comma.
func answering(site, value string) string {
	return fmt.Sprintf("\nif kataProbe.Answering(1) {\nkataProbe.Answer(%s, kataState%s)\n}", site, value)
}

// tracedRecall says why the search leaves a known state, which is no dead end if the memo holds a success.
func tracedRecall(s *spec.Spec, sl slots, site string) string {
	probes := fmt.Sprintf("kataProbe.Skip(%s, %q, %s, kataState)", site, "the memo knows this state", scope(variables([]string{sl.Key})))
	if s.Game {
		probes += "\nif " + sl.Known + " {" + answering(site, "") + "\n}"
	} else if s.Goal == judge.Count {
		probes += "\nif " + sl.Known + " != 0 {" + answering(site, ", "+sl.Known) + "\n}"
	}
	return probes + "\nkataExit = " + site + "\n" + sl.Memo.Recall.Leave
}

// given shows the probes the arguments, and the letters that the spec's own code holds.
func given(s *spec.Spec) string {
	var letters string
	for _, code := range snippets(s) {
		letters += probe.BeyondASCII(code.Text)
	}
	return fmt.Sprintf("if kataProbe.Unacquainted() {\nkataProbe.Given(%q, %s)\n}\n", letters, strings.Join(s.Signature.Names(), ", "))
}

// trying gives the next call or skip its place in the scene, if the spec names one.
func trying(at, puts spec.Code) string {
	if at.Text == "" {
		return ""
	}
	return fmt.Sprintf("if kataProbe.Recording() {\nkataProbe.Trying(%s, %s)\n}\n", reading(at.Text), reading(puts.Text))
}

func reading(expressions string) string {
	return "func() kataProbe.Vars { return kataProbe.Vars{" + expressions + "} }"
}

// A mark has a tab in it, which none of a spec's words keeps.
var siteMark = regexp.MustCompile(`/\*kata:\t(\w+)\*/`)

// sites returns, as Go, the line of each step in the worked level. It finds them
// by rendering that level with a comment that ends its first line, and so moves none.
func sites(s *spec.Spec) (map[string]string, error) {
	sl := annotate(s, fill(s))
	mark := func(name string, slots ...*string) {
		if i := slices.IndexFunc(slots, func(slot *string) bool { return *slot != "" }); i >= 0 {
			first, _, _ := strings.Cut(*slots[i], "\n")
			*slots[i] = first + " /*kata:\t" + name + "*/" + (*slots[i])[len(first):]
		}
	}
	for i := range sl.Guards {
		mark(fmt.Sprint("guard", i), &sl.Guards[i].If)
	}
	mark("call", &sl.Take, &sl.Ends[0].If, &sl.Ends[0].Record, &sl.Ends[len(sl.Ends)-1].If, &sl.Memo.Key, &sl.Before, &sl.Each[0])
	mark("recall", &sl.Memo.Recall.If)
	mark("won", &sl.Game.Leave)
	mark("answer", &sl.Ends[0].Record, &sl.Ends[0].Leave)
	for i := range sl.Rules {
		mark(fmt.Sprint("rule", i), &sl.Rules[i].If)
	}
	for i := range sl.Ends {
		mark(fmt.Sprint("end", i), &sl.Ends[i].Leave)
	}
	mark("choose", &sl.Choose)
	mark("descend", &sl.DescendNote)
	mark("bottom", &sl.Search)
	mark("undo", &sl.Undo)
	data, err := solutionFile(s, "", sl.body())
	// Two steps are fixed text of the framework, and are found from a slot nearby.
	offset := map[string]int{"descend": 1, "bottom": -2}
	at := map[string]string{}
	for t := range source.Tokens(data, scanner.ScanComments) {
		if match := siteMark.FindStringSubmatch(t.Literal); match != nil {
			line := 1 + bytes.Count(data[:t.Offset], []byte("\n"))
			at[match[1]] = fmt.Sprintf("kataProbe.Site{Line: %d}", line+offset[match[1]])
		}
	}
	at["choose"] = cmp.Or(at["choose"], at["descend"])
	return at, err
}

// A shown value is an expression under the name that a trace gives it.
type shown struct{ name, expression string }

func variables(names []string) (all []shown) {
	for _, name := range names {
		if !slices.Contains(all, shown{name, name}) {
			all = append(all, shown{name, name})
		}
	}
	return all
}

func scope(values []shown) string {
	var pairs []string
	for _, v := range values {
		pairs = append(pairs, strconv.Quote(v.name)+", "+v.expression)
	}
	return reading(strings.Join(pairs, ", "))
}

// shownState returns what a choice changes, the path first. Where that is nothing, the parameters are the state.
func shownState(s *spec.Spec) (state []shown, path string) {
	params := s.Path.Params.Declares
	visible := slices.Concat(s.Signature.Names(), s.Path.State.Declares, params)
	changed := slices.DeleteFunc(written(changes(s)), func(name string) bool { return !slices.Contains(visible, name) })
	switch {
	case slices.Contains(s.Path.State.Declares, "path") || slices.Contains(params, "path"):
		path = "path"
	case len(changed) > 0:
		path = changed[0]
	}
	if len(changed) == 0 {
		changed = params
	}
	if path != "" {
		changed = append([]string{path}, changed...)
	}
	state = variables(changed)
	switch show := s.Path.Show.Text; {
	case show == "":
		return state, path
	case slices.Contains(changed, show):
		return state, show
	}
	path = fresh(changed, "path", "shown")
	return append([]shown{{path, s.Path.Show.Text}}, state...), path
}
