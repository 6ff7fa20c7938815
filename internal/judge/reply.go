package judge

import (
	"bufio"
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
)

// The kinds of Reply for which a worker has no frame.
const (
	died    = "died"    // it ended without a last frame
	garbled = "garbled" // what it sent was no reply
)

// A Reply is the outcome of one call.
type Reply struct {
	Kind    string // a kind of worker frame, died or garbled
	Value   value.Value
	Took    time.Duration
	Message string   // of a panic or a death
	Stacks  []string // tracebacks
	Notes   []string // from probes
	Printed string
	Flooded bool // it printed so much that the rest was discarded
	InInit  bool // the worker failed before the call was made
}

// OK reports whether the call returned.
func (r Reply) OK() bool { return r.Kind == worker.Returned }

// Stalled reports whether the call used up its time, which makes it dear to repeat.
func (r Reply) Stalled() bool { return r.Kind == worker.Overtime || r.Kind == worker.Blocked }

func garbledReply() Reply {
	return Reply{Kind: garbled, Message: "the process that runs the solution sent a reply that cannot be read"}
}

// A frameReader reads a worker's standard output, which may hold any bytes at all.
type frameReader struct {
	source io.LimitedReader
	lines  *bufio.Reader
	noted  func() // if not nil, is told of each note
}

func readFrames(r io.Reader) *frameReader {
	f := &frameReader{source: io.LimitedReader{R: r}}
	f.lines = bufio.NewReaderSize(&f.source, 64<<10)
	return f
}

// next returns the next reply. If all went well it is of the kind due, worker.Ready or worker.Returned.
func (f *frameReader) next(due string) Reply {
	f.source.N = worker.MaxMemory // no worker can hold a longer reply
	var notes []string
	for {
		line, err := f.lines.ReadString('\n')
		switch {
		case f.source.N == 0:
			return garbledReply()
		case err != nil:
			return Reply{Kind: died, Notes: notes}
		}
		_, frame, ok := strings.Cut(line[:len(line)-1], worker.Mark)
		if !ok {
			continue
		}
		kind, fields, _ := strings.Cut(frame, "\t")
		if kind == worker.Noted {
			if notes = append(notes, fields); f.noted != nil {
				f.noted()
			}
			continue
		}
		reply, ok := parseFrame(kind, fields, due)
		if !ok {
			return garbledReply()
		}
		reply.Notes = notes
		return reply
	}
}

func parseFrame(kind, fields, due string) (reply Reply, ok bool) {
	reply.Kind = kind
	switch kind {
	case worker.Ready:
		return reply, kind == due
	case worker.Returned:
		took, result, _ := strings.Cut(fields, "\t")
		nanos, err := strconv.ParseUint(took, 10, 63)
		reply.Took, reply.Value = time.Duration(nanos), value.Value(result)
		return reply, kind == due && err == nil && json.Valid([]byte(result))
	case worker.Panicked:
		texts, ok := unquoteAll(fields)
		if !ok || len(texts) != 2 {
			return reply, false
		}
		reply.Message, reply.Stacks = texts[0], texts[1:]
		return reply, true
	case worker.Overtime, worker.Blocked, worker.Overfull:
		reply.Stacks, ok = unquoteAll(fields)
	}
	return reply, ok
}

func unquoteAll(fields string) (texts []string, ok bool) {
	for field := range strings.FieldsFuncSeq(fields, func(r rune) bool { return r == '\t' }) {
		text, err := strconv.Unquote(field)
		if err != nil {
			return nil, false
		}
		texts = append(texts, text)
	}
	return texts, true
}
