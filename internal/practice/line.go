package practice

import (
	"encoding/json"
	"fmt"
	"strings"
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
	ignored status = iota // of an unknown kind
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
func decodeLines(log string) (events []Event, skipped map[status][]int) {
	lines := strings.Split(log, "\n")
	events, skipped = make([]Event, 0, len(lines)), map[status][]int{}
	seen := make(map[string]bool, len(lines))
	for i, text := range lines {
		// A merge can move a byte order mark away from the first line.
		text = strings.TrimSpace(strings.TrimPrefix(text, "\uFEFF"))
		if text == "" || seen[text] {
			continue
		}
		seen[text] = true
		if e, s := decodeLine([]byte(text)); s == decoded {
			events = append(events, e)
		} else {
			skipped[s] = append(skipped[s], i+1)
		}
	}
	return events, skipped
}

func decodeLine(text []byte) (Event, status) {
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
