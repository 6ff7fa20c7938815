package diagnose

import (
	"fmt"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/solution/instrument"
)

// This file has what the two experiments that watch the search's state share.

// pointers writes, for s, the probe.Vars that hold the addresses of states.
func pointers(s *instrument.Script, states []instrument.State) string {
	var pairs []string
	for _, state := range states {
		pairs = append(pairs, fmt.Sprintf("%q, &%s", state.Name, stateExpr(state)))
	}
	return s.Code("§probe.Vars{%s}", strings.Join(pairs, ", "))
}

func stateExpr(s instrument.State) string {
	if s.Field != nil {
		return s.Var.Name() + "." + s.Field.Name()
	}
	return s.Var.Name()
}

func isFlagType(t types.Type) bool {
	if p, ok := t.(*types.Pointer); ok {
		t = p.Elem()
	}
	return t == types.Typ[types.Bool]
}

// showChange tells how a variable changed, in words that fit a line.
// Of a large value it gives the first part that differs.
func showChange(c probe.Note) (name, before, after string) {
	const width = 28
	for {
		before, after = showState(c.Before), showState(c.After)
		names, was := c.Before.Fields()
		namesNow, is := c.After.Fields()
		if max(len(before), len(after)) <= width || len(was) == 0 || len(was) != len(is) || !slices.Equal(names, namesNow) {
			return c.Name, value.Cut(before, 2*width), value.Cut(after, 2*width)
		}
		i := 0
		for i < len(was)-1 && was[i] == is[i] {
			i++
		}
		key := strconv.Itoa(i)
		if names != nil {
			key = names[i]
		}
		c.Name, c.Before, c.After = c.Name+"["+key+"]", was[i], is[i]
	}
}

// showState writes a map that serves as a set by its members: {1, 2}.
func showState(v value.Value) string {
	names, items := v.Fields()
	if v.IsObject() && !slices.ContainsFunc(items, func(item value.Value) bool { return item != "true" && item != "{}" }) {
		return "{" + strings.Join(names, ", ") + "}"
	}
	return v.Show()
}
