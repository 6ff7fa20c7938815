package probe

import (
	"cmp"
	"reflect"
	"slices"
	"sync"
)

// The probes of this file serve experiments on where answers are kept. The ID of
// each exhibit is the number of its site. Any goroutine may call them.

const (
	maxWatched = 50_000
	// recentlyWatched is how many values are looked at again on each new one, for changes that do not last.
	recentlyWatched = 4
)

// A watched value is live, and then is what it held when it was recorded.
type watched struct {
	site       int
	live, then any
}

// solving is what is known of the judge's call in progress.
var solving struct {
	sync.Mutex
	open      int // calls of the kata's function, which may call itself
	watched   []watched
	passing   *Note // the note on a change that was seen along the way
	collected []any
	copying   bool // what is collected
	filled    bool
}

// initial holds what each package-level variable, by its address, was before the first call.
var initial = map[any]reflect.Value{}

// Begin opens a call of the kata's function, and reports whether the judge made it. Every Begin needs its End.
func Begin() bool {
	solving.Lock()
	defer solving.Unlock()
	if solving.open++; solving.open > 1 {
		return false
	}
	solving.watched, solving.passing, solving.collected, solving.filled = nil, nil, nil, false
	return true
}

// End closes a call. After the judge's, it notes a watched value that changed: what it was and what it became.
func End() {
	solving.Lock()
	defer solving.Unlock()
	if solving.open--; solving.open > 0 {
		return
	}
	if note := cmp.Or(firstChange(solving.watched), solving.passing); note != nil {
		testify(*note)
	}
}

// Watch returns v, and remembers it for End.
func Watch[T any](site int, v T) T {
	solving.Lock()
	defer solving.Unlock()
	if n := len(solving.watched); n < maxWatched {
		if solving.passing == nil {
			solving.passing = firstChange(solving.watched[max(0, n-recentlyWatched):])
		}
		solving.watched = append(solving.watched, watched{site, v, Clone(v)})
	}
	return v
}

func firstChange(among []watched) *Note {
	for _, w := range among {
		if !reflect.DeepEqual(w.live, w.then) {
			return &Note{ID: w.site, Before: Encode(w.then), After: Encode(w.live)}
		}
	}
	return nil
}

// Fill is copy, except that an empty *dst is first given the length of src.
// The first time that this matters, it notes that length and src.
func Fill[S ~[]T, T any](site int, dst *S, src any) int {
	from := reflect.ValueOf(src)
	if len(*dst) == 0 && from.Len() > 0 {
		*dst = make(S, from.Len())
		solving.Lock()
		defer solving.Unlock()
		if !solving.filled {
			solving.filled = true
			testify(Note{ID: site, Count: from.Len(), After: Encode(src)})
		}
	}
	return reflect.Copy(reflect.ValueOf(*dst), from)
}

// Rewind gives a package-level variable the value that it had on the first Rewind.
// If it had another, it notes both, the earlier first.
func Rewind(site int, variable any) {
	x, c := reflect.ValueOf(variable).Elem(), cloner{spare: true}
	first, ok := initial[variable]
	if !ok {
		initial[variable] = c.copyOf(x)
		return
	}
	if !reflect.DeepEqual(first.Interface(), x.Interface()) {
		testify(Note{ID: site, Before: Encode(first.Interface()), After: Encode(x.Interface())})
	}
	x.Set(c.copyOf(first))
}

// Collect returns v, and keeps it for Deliver.
func Collect[T any](v T) T {
	solving.Lock()
	defer solving.Unlock()
	if solving.copying {
		solving.collected = append(solving.collected, Clone(v))
	} else {
		solving.collected = append(solving.collected, v)
	}
	return v
}

// CollectLast collects the last n of answers and returns them all.
func CollectLast[S ~[]T, T any](n int, answers S) S {
	for _, answer := range answers[len(answers)-n:] {
		Collect(answer)
	}
	return answers
}

// Deliver runs the body of the kata's function. To the judge it returns what was collected, if
// anything was, combined as the kata's goal asks. It notes how many values that took, and the result.
// With copying, each value is copied as it is collected.
func Deliver[T any](goal string, copying bool, body func() T) T {
	outermost := Begin()
	defer End()
	if outermost {
		solving.copying = copying
	}
	result := body()
	if !outermost || solving.collected == nil {
		return result
	}
	result = combine[T](goal, solving.collected)
	testify(Note{Count: len(solving.collected), After: Encode(result)})
	return result
}

func combine[T any](goal string, values []any) (result T) {
	x := reflect.ValueOf(&result).Elem()
	switch goal {
	case "all":
		for _, v := range values {
			x.Set(reflect.Append(x, reflect.ValueOf(v)))
		}
	case "count":
		for _, v := range values {
			x.SetInt(x.Int() + reflect.ValueOf(v).Int())
		}
	case "min":
		return slices.MinFunc(values, byNumber).(T)
	case "max":
		return slices.MaxFunc(values, byNumber).(T)
	default:
		return values[0].(T)
	}
	return result
}

func byNumber(a, b any) int { return cmp.Compare(reflect.ValueOf(a).Int(), reflect.ValueOf(b).Int()) }
