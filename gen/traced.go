package gen

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/kata/kata/internal/probe"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
)

// Traced returns the model with probes, whose lines are those of the worked level.
// path is the state variable that holds the path, or "" if the arguments carry it.
func Traced(s *spec.Spec) (file source.File, path string, err error) {
	at, err := sites(s)
	if err != nil {
		return file, "", err
	}
	state, path := shownState(s)
	loop := slices.Clone(s.Choices.Let.Declares)
	for _, clause := range slices.Backward(s.Choices.Each) {
		loop = slices.Concat(clause.Declares, loop)
	}

	sl := fill(s)
	sl.Enter = fmt.Sprintf(`kataState, kataExit := %s, %s
		kataProbe.Enter(%s, %q, %s, kataState)
		defer func() { kataProbe.Leave(kataExit, kataState) }()`,
		scope(state), at["bottom"], at["call"], sl.Recur, scope(variables(s.Path.Params.Declares)))
	for i, end := range sl.Ends {
		if end.Leave != "" {
			sl.Ends[i].Leave = "kataExit = " + at[fmt.Sprint("end", i)] + "\n" + end.Leave
		}
	}
	answer := strings.TrimSuffix(", "+cmp.Or(s.End.Answer.Text, s.Result), ", ")
	sl.Ends[0].Record += fmt.Sprintf("\nif kataProbe.Recording() {\nkataProbe.Answer(%s, kataState%s)\n}", at["answer"], answer)
	for i, r := range slices.Concat(s.Choices.Stop, s.Choices.Skip) {
		why := cmp.Or(r.Why, oneLine(sl.Rules[i].If))
		sl.Rules[i].Leave = fmt.Sprintf("kataProbe.Skip(%s, %q, %s, kataState)\n%s", at[fmt.Sprint("rule", i)], why, scope(variables(loop)), sl.Rules[i].Leave)
	}
	// A call that ends between a choice and its undo passes success up.
	sl.Choose = fmt.Sprintf("kataExit = %s\nkataProbe.Choosing(%s, %s)\n%s", at["descend"], at["choose"], scope(variables(loop)), sl.Choose)
	sl.Undo += fmt.Sprintf("\nkataProbe.Undo(%s, kataState)\nkataExit = %s", cmp.Or(at["undo"], at["choose"]), at["bottom"])

	decls := []jen.Code{jen.Id("import").Id("kataProbe").Lit(probe.ImportPath), function("", s.Signature.Text, sl.body())}
	data, err := goFile{Package: "model", Helpers: s.Helpers.Text, Decls: withTypes(s, decls...)}.render()
	return source.File{Name: "model.go", Data: data}, path, err
}

var siteMark = regexp.MustCompile(`/\*kata:(\w+)\*/`)

// sites returns, as Go, the line of each step in the worked level. It finds them
// by rendering that level with a comment that ends its first line, and so moves none.
func sites(s *spec.Spec) (map[string]string, error) {
	sl := annotate(s, fill(s))
	mark := func(name string, slots ...*string) {
		if i := slices.IndexFunc(slots, func(slot *string) bool { return *slot != "" }); i >= 0 {
			first, _, _ := strings.Cut(*slots[i], "\n")
			*slots[i] = first + " /*kata:" + name + "*/" + (*slots[i])[len(first):]
		}
	}
	mark("call", &sl.Ends[0].If, &sl.Ends[0].Record)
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
	for i, line := range strings.Split(string(data), "\n") {
		for _, match := range siteMark.FindAllStringSubmatch(line, -1) {
			at[match[1]] = fmt.Sprintf("kataProbe.Site{Line: %d}", i+1+offset[match[1]])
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
	return "func() kataProbe.Vars { return kataProbe.Vars{" + strings.Join(pairs, ", ") + "} }"
}

// shownState returns what a choice changes, the path first. Where that is nothing, the parameters are the state.
func shownState(s *spec.Spec) (state []shown, path string) {
	params := s.Path.Params.Declares
	visible := slices.Concat(s.Signature.Names(), s.Path.State.Declares, params)
	changed := slices.DeleteFunc(written(s.Choices.Choose.Text), func(name string) bool { return !slices.Contains(visible, name) })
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
