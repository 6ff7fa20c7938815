package probe

import (
	"errors"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
)

// A Kind is a kind of note.
type Kind string

// The kinds. Those up to KindCut are events.
const (
	KindCall    Kind = "call"
	KindReturn  Kind = "return"
	KindChoose  Kind = "choose"
	KindUndo    Kind = "undo"
	KindSkip    Kind = "skip"
	KindAnswer  Kind = "answer"
	KindCut     Kind = "cut"
	KindCount   Kind = "count"   // Count calls and Answers so far, in case the search never returns
	KindTurns   Kind = "turns"   // loop ID has made Count turns in one run; Args are its condition's operands
	KindLeft    Kind = "left"    // the run of loop ID that last told its turns has ended
	KindExhibit Kind = "exhibit" // what a probe of an experiment saw
)

// An Event is one step of a search. Objects map the code's own names to values.
type Event struct {
	Kind  Kind `json:"kind"`
	Depth int  `json:"depth"`          // of the call that it is, or happens in; the first is 0
	File  int  `json:"file,omitempty"` // an index into the traced files
	Line  int  `json:"line,omitempty"`

	Func    string      `json:"func,omitempty"`    // of a call
	Args    value.Value `json:"args,omitempty"`    // of a call: an object
	Choice  value.Value `json:"choice,omitempty"`  // of a choice or a skip: an object of the loop's variables
	Why     string      `json:"why,omitempty"`     // of a skip: the spec's reason, or the learner's condition
	Value   value.Value `json:"value,omitempty"`   // of an answer, or what a return gives
	Changed value.Value `json:"changed,omitempty"` // an object of the state that differs from the event before
	Limit   Limit       `json:"limit,omitempty"`   // of a cut

	// Of a call, a choice or a skip, where the probes can tell: a list that names a part of the input, and what is written there.
	Place value.Value `json:"-"`
	Puts  value.Value `json:"-"`

	// Only the probes for a diagnosis give these, and only where they can tell.
	From int `json:"from,omitempty"` // of a call: the line that made it
}

// A Note is all that a probe can tell the worker's parent. Its Kind says which fields are set.
type Note struct {
	Event
	ID            int    // the number that the probe was given when it was put in
	Name          string // of a variable
	Before, After value.Value
	Count         int
	Answers       int
}

// fields lists a note's parts as they travel, with tabs between. No value holds a tab or a newline.
func (n *Note) fields() []any {
	return []any{
		(*string)(&n.Kind), &n.Depth, &n.File, &n.Line, &n.Func, &n.Args, &n.Choice, &n.Why, &n.Value, &n.Changed,
		&n.Place, &n.Puts, &n.From, &n.ID, &n.Name, &n.Before, &n.After, &n.Count, (*string)(&n.Limit), &n.Answers,
	}
}

// transmit is how a note leaves the worker.
var transmit = worker.Note

// send returns the size of what it sent.
func (n Note) send() (bytes int) {
	var texts []string
	for _, field := range n.fields() {
		switch field := field.(type) {
		case *int:
			texts = append(texts, strconv.Itoa(*field))
		case *string:
			texts = append(texts, string(value.String(*field)))
		case *value.Value:
			texts = append(texts, string(*field))
		}
	}
	line := strings.Join(texts, "\t")
	transmit(line)
	return len(line)
}

// Decode reads the notes that came with a worker's reply.
func Decode(lines []string) ([]Note, error) {
	notes := make([]Note, len(lines))
	for i, line := range lines {
		if !notes[i].decode(line) {
			return nil, errors.New("a probe's note is damaged: " + strconv.Quote(value.Cut(line, 80)))
		}
	}
	return notes, nil
}

func (n *Note) decode(line string) bool {
	fields, texts := n.fields(), strings.Split(line, "\t")
	if len(texts) != len(fields) {
		return false
	}
	for i, field := range fields {
		var err error
		switch field := field.(type) {
		case *int:
			*field, err = strconv.Atoi(texts[i])
		case *string:
			*field, err = strconv.Unquote(texts[i])
		case *value.Value:
			*field = value.Value(texts[i])
		}
		if err != nil {
			return false
		}
	}
	return true
}

// testify sends n as an exhibit.
func testify(n Note) {
	n.Kind = KindExhibit
	n.send()
}
