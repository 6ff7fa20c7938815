package practice

import (
	"bytes"
	"encoding/json"
	"fmt"
	"runtime"
	"sync"
)

// version is that of the lines which this kata writes, and the highest that it reads.
const version = 1

// A line is an Event as the log stores it.
type line struct {
	Version int `json:"v"`
	Event
}

// A status says what became of a line.
type status uint8

const (
	ignored status = iota // blank, a repeat, or of an unknown kind
	decoded
	damaged
	newer
)

func appendLine(data []byte, e Event) ([]byte, error) {
	if !e.complete() {
		return nil, fmt.Errorf("the event %+v lacks its time, kind or kata", e)
	}
	text, err := json.Marshal(line{version, e})
	return append(append(data, text...), '\n'), err
}

// decodeLines returns the events of a log, and the numbers of its other lines by status.
func decodeLines(data []byte) ([]Event, map[status][]int) {
	lines := distinctLines(data)
	events, statuses := make([]Event, len(lines)), make([]status, len(lines))
	var wg sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for w := range workers {
		wg.Go(func() {
			for i := len(lines) * w / workers; i < len(lines)*(w+1)/workers; i++ {
				events[i], statuses[i] = decodeLine(lines[i])
			}
		})
	}
	wg.Wait()

	kept, skipped := events[:0], map[status][]int{}
	for i, s := range statuses {
		if s == decoded {
			kept = append(kept, events[i])
		} else {
			skipped[s] = append(skipped[s], i+1)
		}
	}
	return kept, skipped
}

// distinctLines splits data into lines, and blanks each that it has seen before.
func distinctLines(data []byte) [][]byte {
	lines := bytes.Split(data, []byte("\n"))
	seen := make(map[string]bool, len(lines))
	for i, text := range lines {
		// A merge can move a byte order mark away from the first line.
		text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\uFEFF")))
		if lines[i] = nil; !seen[string(text)] {
			lines[i], seen[string(text)] = text, true
		}
	}
	return lines
}

func decodeLine(text []byte) (Event, status) {
	if len(text) == 0 {
		return Event{}, ignored
	}
	var l line
	if json.Unmarshal(text, &l) == nil && l.Version == version && l.complete() {
		return l.Event, decoded
	}
	// A later kata may give any other key another type.
	var head struct {
		V    int
		Kind Kind
	}
	err := json.Unmarshal(text, &head)
	switch {
	case head.V > version:
		return Event{}, newer
	case err == nil && head.V == version && head.Kind != "" && !head.Kind.known():
		return Event{}, ignored
	}
	return Event{}, damaged
}
