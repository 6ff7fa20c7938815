package probe

import (
	"reflect"

	"github.com/kata/kata/internal/judge/value"
)

// maxRestoring ends a repair that recurses for ever, before its snapshots fill the memory.
const maxRestoring = 1500

// restoring is the state of the experiment that puts variables back.
var restoring struct {
	calls      []*Restorer
	succeeded  bool // the one answer is found, and the state may be that answer
	forgetting bool
	noted      map[string]bool
}

// A Restorer puts variables back when a call returns without success.
type Restorer struct {
	*Mark
	Exit int // the position by which the call is leaving

	found func() bool
}

// Restoring opens a call, and needs a deferred Close. found, if not nil, reads the search's own flags for success.
func Restoring(vars Vars, found func() bool) *Restorer {
	switch n := len(restoring.calls); {
	case n == 0:
		restoring.succeeded, restoring.noted = false, map[string]bool{}
	case n > maxRestoring:
		panic("the repaired search is too deep")
	case restoring.forgetting:
		restoring.calls[n-1].restore()
	}
	r := &Restorer{Mark: NewMark(vars), found: found}
	restoring.calls = append(restoring.calls, r)
	return r
}

// Forget makes each later call wipe what its caller has changed. A search
// that is right even so does not keep its path in those variables.
func Forget() { restoring.forgetting = true }

// Close ends the call.
func (r *Restorer) Close() {
	r.Back(r.Mark, r.Exit)
	restoring.calls = restoring.calls[:len(restoring.calls)-1]
}

// Back returns to m unless the search has succeeded. It notes each variable's first change.
func (r *Restorer) Back(m *Mark, pos int) {
	if restoring.succeeded || r.found != nil && r.found() {
		return
	}
	for i, shot := range m.shots {
		if !shot.changed() {
			continue
		}
		name := m.vars[2*i].(string)
		if restoring.noted[name] {
			shot.restore()
		} else if before, after := m.revert(i); before != after {
			restoring.noted[name] = true
			testify(Note{ID: pos, Name: name, Before: before, After: after})
		}
	}
}

// Assign is an assignment that can be deferred.
func Assign[T any](to *T, v T) { *to = v }

// Outcome returns a call's result, which tells of success unless it is empty.
func Outcome[T any](result T) T {
	restoring.succeeded = restoring.succeeded || isSuccess(result)
	return result
}

func isSuccess(result any) bool {
	x := reflect.ValueOf(result)
	return x.IsValid() && !x.IsZero() && (x.Kind() != reflect.Slice || x.Len() > 0)
}

// revert restores the i-th variable and returns its restored and its abandoned value, which are equal if they mean the same.
func (m *Mark) revert(i int) (before, after value.Value) {
	pointer := m.vars[2*i+1]
	meant, after := meaning(pointer, false), meaning(pointer, true)
	if m.shots[i].restore(); meaning(pointer, false) == meant {
		return after, after
	}
	return meaning(pointer, true), after
}

// meaning encodes a variable without a map's zero entries, which read the same as none.
// One that is to be shown keeps its counts of 0, or they would seem to have been deleted.
func meaning(pointer any, shown bool) value.Value {
	x := reflect.ValueOf(pointer)
	for x.Kind() == reflect.Pointer && !x.IsNil() {
		x = x.Elem()
	}
	if x.Kind() == reflect.Map {
		kept := reflect.MakeMap(x.Type())
		for key, item := range x.Seq2() {
			if !item.IsZero() || item.Kind() == reflect.Struct || shown && item.Kind() != reflect.Bool {
				kept.SetMapIndex(key, item)
			}
		}
		pointer = kept.Interface()
	}
	// A table of flags or counts can be large and nearly all zero, so it is not cut short as in a trace.
	e := encoder{left: 100 * maxParts}
	return e.encode(reflect.ValueOf(pointer))
}
