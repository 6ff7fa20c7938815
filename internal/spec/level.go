package spec

// A Level says how much of the solution a skeleton gives.
type Level string

// The levels.
const (
	Worked Level = "worked" // the annotated model
	Guided Level = "guided" // the state and the loop; end, skip, choose and undo are holes
	Frame  Level = "frame"  // the bare framework and the three questions
	Blank  Level = "blank"  // the signature
	Debug  Level = "debug"  // the model with one mistake
)

// HasHoles reports whether l is the worked level with parts left open, so that to fill them in may give its very text.
func (l Level) HasHoles() bool { return l == Guided || l == Frame }
