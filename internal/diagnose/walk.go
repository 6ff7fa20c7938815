package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/trace/scene"
)

// A walk is a whole trace, with the place in the input that each step is at.
type walk struct {
	*trace.Trace
	scene          *scene.Scene // nil if the input has no picture
	steps, answers []*trace.Step
	known          map[int]scene.Route // by their last spot
	distinct       bool                // a place tells which choice was made
}

// walkOf returns nil unless the call returned and all of it was recorded.
func walkOf(t *trace.Trace, err error) *walk {
	if err != nil || t.Crash != nil || t.Truncated {
		return nil
	}
	w := &walk{Trace: t, scene: scene.Of(t), steps: t.Tree().Steps, known: map[int]scene.Route{}}
	for _, s := range w.steps {
		if s.Kind == trace.Answer {
			w.answers = append(w.answers, s)
		}
	}
	w.distinct = w.placed() && !w.repeatsPlace()
	return w
}

// placed reports whether any step has a place.
func (w *walk) placed() bool { return w.scene != nil && len(w.scene.Spots) > 1 }

// repeatsPlace reports whether some call has two choices at one place, as when an item may go into several buckets.
func (w *walk) repeatsPlace() bool {
	type option struct {
		call *trace.Step
		spot int
	}
	seen := map[option]bool{}
	for _, s := range w.steps {
		o := option{s.Parent, w.scene.Frames[s.Index].Refused}
		if s.Kind == trace.Choose {
			o.spot = w.scene.Frames[s.Index].Path
		}
		if o.spot != 0 && seen[o] {
			return true
		}
		seen[o] = true
	}
	return false
}

// recalls reports whether an answer may stand for a part of the search that was not gone through again.
func (w *walk) recalls() bool { return w.Spec.Memo.Key.Text != "" }

func (w *walk) route(s *trace.Step) scene.Route {
	if w.scene == nil {
		return nil
	}
	last := w.scene.Frames[s.Index].Path
	if w.known[last] == nil {
		w.known[last] = w.scene.Route(last)
	}
	return w.known[last]
}

// refused returns the route that a skip turns away, or nil if it has no place or turns its own call away.
func (w *walk) refused(skip *trace.Step) scene.Route {
	frame := w.scene.Frames[skip.Index]
	if frame.Refused == 0 || w.scene.Walk && w.scene.Spots[frame.Refused].First == w.scene.Spots[frame.Path].First {
		return nil
	}
	return w.scene.Route(frame.Refused)
}

// routes returns those of the answers.
func (w *walk) routes() (all []scene.Route) {
	for _, answer := range w.answers {
		all = append(all, w.route(answer))
	}
	return all
}

// name writes an answer as its route or else as the path variable, or returns "" if neither tells anything.
func (w *walk) name(answer *trace.Step) string {
	const width = 40
	if w.distinct {
		return show(w.route(answer))
	}
	path := answer.State.Field(w.Path)
	if !path.IsList() || strings.Trim(string(path), "[],0") == "" || strings.Contains(string(path), "false") {
		return ""
	}
	if first := path.Items()[0]; slices.Contains(w.Spec.Rules().Params, w.Path) && (first.IsList() || first.IsString()) {
		return "" // the marks that the model leaves on a grid are its own affair
	}
	return fmt.Sprintf("%s = %s", w.Path, path.Brief(width))
}

// lastSkip returns the skip that ends the search's furthest progress along route, or nil if none does or two lines do.
func (w *walk) lastSkip(route scene.Route) (found *trace.Step) {
	along := func(r scene.Route) bool { return len(r) <= len(route) && slices.Equal(r, route[:len(r)]) }
	furthest := 0
	for _, s := range w.steps {
		if r := w.route(s); s.Kind == trace.Call && along(r) {
			furthest = max(furthest, len(r))
		}
	}
	for _, s := range w.steps {
		if s.Kind != trace.Skip || len(w.route(s)) != furthest || !along(w.route(s)) || w.retakes(s) {
			continue
		}
		if refused := w.refused(s); refused == nil && !w.endsCall(s) || !along(refused) {
			continue
		}
		if found == nil {
			found = s
		} else if s.File != found.File || s.Line != found.Line {
			return nil
		}
	}
	return found
}

// retakes reports whether a skip refuses an item that is on the path, and so is not about its twin.
func (w *walk) retakes(skip *trace.Step) bool {
	if w.refused(skip) == nil {
		return false
	}
	frame := w.scene.Frames[skip.Index]
	for at := frame.Path; at != 0; at = w.scene.Spots[at].After {
		if w.scene.Spots[at].First == w.scene.Spots[frame.Refused].First {
			return true
		}
	}
	return false
}

// endsCall reports whether a skip is all that its call does.
func (w *walk) endsCall(skip *trace.Step) bool {
	return skip.Parent != nil && len(skip.Parent.Children) == 2 // the other is its return
}
