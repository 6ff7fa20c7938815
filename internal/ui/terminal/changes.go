package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge/value"
)

// Sizes of values, in characters.
const (
	tinyValue  = 12  // reads better whole than as cells
	smallValue = 40  // can be taken in at a glance
	largeValue = 120 // is cut, even as an answer
)

// mostCells keeps one variable from filling the screen.
const mostCells = 6

// changes tells, as assignments, how the object after differs from before. It leaves out the hidden names.
func changes(before, after value.Value, hidden ...string) (words []string) {
	if before == after {
		return nil
	}
	names, items := after.Fields()
	for i, name := range names {
		if old := before.Field(name); old != items[i] && !slices.Contains(hidden, name) {
			words = append(words, change(name, old, items[i]))
		}
	}
	return words
}

// assignments gives whole the variables of an object, less those that are the same in known.
func assignments(vars, known value.Value) (words []string) {
	names, items := vars.Fields()
	for i, name := range names {
		if items[i] != known.Field(name) {
			words = append(words, name+"="+items[i].Brief(smallValue))
		}
	}
	return words
}

// change tells of one variable: its whole value or, where that is clearer, the cells that changed.
func change(name string, before, after value.Value) string {
	whole, size := name+"="+after.Brief(smallValue), columns(after.Show())
	resized := after.IsList() && len(before.Items()) != len(after.Items())
	if size <= tinyValue || size <= smallValue && (resized || after.IsString()) {
		return whole
	}
	changed := changedCells(name, before, after)
	if len(changed) > mostCells {
		changed = append(changed[:mostCells], fmt.Sprintf("(+%d more)", len(changed)-mostCells))
	}
	if text := strings.Join(changed, " "); text != "" && (size > smallValue || len(text) < len(whole)) {
		return text
	}
	return whole
}

func changedCells(name string, before, after value.Value) (words []string) {
	switch {
	case before == after:
		return nil
	case before.IsObject() && after.IsObject():
		return changedKeys(name, before, after)
	case before.IsList() && after.IsList():
		return changedItems(name, before.Items(), after.Items())
	case before.IsString() && after.IsString():
		if old, now := before.Letters(), after.Letters(); len(old) == len(now) && len(now) > 1 || len(now) > smallValue {
			return changedItems(name, old, now)
		}
	}
	return []string{name + "=" + after.Brief(smallValue)}
}

func changedItems(name string, before, after []value.Value) (words []string) {
	if len(after) < len(before) {
		words = append(words, fmt.Sprintf("%s=%[1]s[:%d]", name, len(after)))
	}
	for i, item := range after {
		var old value.Value
		if i < len(before) {
			old = before[i]
		}
		if old != item {
			words = append(words, changedCells(fmt.Sprintf("%s[%d]", name, i), old, item)...)
		}
	}
	return words
}

func changedKeys(name string, before, after value.Value) (words []string) {
	keys, items := after.Fields()
	for i, key := range keys {
		words = append(words, changedCells(name+"["+key+"]", before.Field(key), items[i])...)
	}
	old, _ := before.Fields()
	for _, key := range old {
		if !slices.Contains(keys, key) {
			words = append(words, "delete("+name+","+key+")")
		}
	}
	return words
}

// arguments tells of a call's arguments, less the lists and the like that its caller had too.
func arguments(callers, args value.Value) (words []string) {
	names, items := args.Fields()
	for i, name := range names {
		item, old := items[i], callers.Field(name)
		switch {
		case item != old && isAnother(old, item):
			words = append(words, name+"="+item.Brief(smallValue))
		case item != old || len(item) <= tinyValue && len(item.Items()) == 0:
			words = append(words, change(name, old, item))
		}
	}
	return words
}

// isAnother reports whether arg is not the caller's with changes but another value, such as a subtree of it.
func isAnother(callers, arg value.Value) bool {
	if arg.IsObject() {
		return strings.Contains(string(callers), string(arg))
	}
	a, b := callers.Items(), arg.Items()
	shared := min(len(a), len(b))
	return len(a) != len(b) && !slices.Equal(a[:shared], b[:shared])
}

// pathText shows a path bare, as in [1 2]. One that is too large for that, such as a board, is told by what changed.
func pathText(name string, before, after value.Value) string {
	switch {
	case columns(after.Show()) <= smallValue && (after.IsList() || after.IsString()):
		return after.Show()
	case before == after:
		return name + " as before"
	}
	return change(name, before, after)
}
