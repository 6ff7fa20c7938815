package judge

import "slices"

// A Repair is a small change with which the plain, mended files pass the whole suite.
type Repair struct {
	Mistake Mistake  // that has most to do with the failing case
	Changes []Change // in the order of the source
	Undoes  []string // the variables for which it adds an undo
	Others  []Place  // where another change passes too
	Cases   int      // that pass with it
	Files   []Text   // those that it changes, whole
}

// A Change is one edit of a repair.
type Change struct {
	At      Place
	Mends   Mistake
	Side    Side // of its line, if it only adds lines of their own
	Spreads bool // it changes a declaration, a key or a constant, and with that other lines
}

// Alternatives returns the other lines on which one change passes too, each once.
func (r *Repair) Alternatives() (others []Place) {
	if len(r.Changes) > 1 {
		return nil // each of Others is only half of a repair
	}
	for _, p := range r.Others {
		if !p.SameLine(r.Changes[0].At) && !slices.ContainsFunc(others, p.SameLine) {
			others = append(others, p)
		}
	}
	return others
}

// A Text is a file of a solution.
type Text struct {
	Name string
	Data []byte
}

// A Side says where new lines go, from the line that stands for their place.
type Side string

// The sides.
const (
	Above Side = "above"
	Below Side = "below"
)
