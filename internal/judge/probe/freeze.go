package probe

// frozen is the state of the experiment that stops a search when it touches its answer.
var frozen struct {
	depth   int
	answer  *Mark // the state at the first success
	result  any
	stopped bool
}

type searchStopped struct{}

// Thaw forgets the last search's answer, unless a search is under way.
func Thaw() {
	if frozen.depth == 0 {
		frozen.answer, frozen.result, frozen.stopped = nil, nil, false
	}
}

// Freezable runs the body of a recursive function, whose deferred statements are at pos.
// Once the search is stopped, the outermost call gives the first success and the state as it was then.
func Freezable[T any](pos int, body func() T) (result T) {
	if frozen.stopped {
		frozen.answer.restore()
		result, _ = frozen.result.(T)
		return result
	}
	frozen.depth++
	defer func() {
		if frozen.depth--; frozen.depth == 0 && frozen.stopped {
			recover()
			result = Freezable(pos, body)
		}
	}()
	result = body()
	Touched(pos)
	return result
}

// FreezableVoid is Freezable for a function with no result.
func FreezableVoid(pos int, body func()) {
	Freezable(pos, func() bool { body(); return false })
}

// Solved returns a call's result, and saves vars if it is the first that is not empty.
func Solved[T any](vars Scope, result T) T {
	if frozen.answer == nil && isSuccess(result) {
		frozen.answer, frozen.result = NewMark(vars()), result
	}
	return result
}

// Touched stops the search if the statement at pos has changed the answer.
func Touched(pos int) {
	if frozen.answer == nil || frozen.stopped {
		return
	}
	for i, shot := range frozen.answer.shots {
		if !shot.changed() {
			continue
		}
		now := takeSnapshot(frozen.answer.vars[2*i+1])
		if before, after := frozen.answer.revert(i); before.IsZero() { // it held no answer, and may just have been given it
			now.restore()
			frozen.answer.shots[i] = now
		} else if before != after {
			testify(Note{ID: pos, Name: frozen.answer.vars[2*i].(string), Before: before, After: after})
			frozen.stopped = true
			panic(searchStopped{})
		}
	}
}
