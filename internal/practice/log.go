package practice

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// A Log is a file of events, one to a line, that only ever grows. docs/formats.md gives the format.
type Log struct {
	Path string
	Warn func(message string) // if set, is told of the lines that Read passes over
}

// Read returns the events in the order of their lines, each once. A missing log is empty.
func (l Log) Read() ([]Event, error) {
	data, err := lockedfile.Read(l.Path) // waits for any Append to end
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read your progress: %w", err)
	}
	events, skipped := decodeLines(string(data))
	l.warn(skipped[damaged], "damaged, by a cut-off write or a merge conflict; the rest is intact. Delete what is damaged to end this warning")
	l.warn(skipped[newer], "from a newer kata; nothing is lost. Upgrade kata to see all your progress")
	return events, nil
}

func (l Log) warn(lines []int, why string) {
	if len(lines) == 0 || l.Warn == nil {
		return
	}
	which := "a line that is"
	if len(lines) > 1 {
		which = fmt.Sprintf("%d lines, from this one on, that are", len(lines))
	}
	l.Warn(fmt.Sprintf("%s:%d: passed over %s %s", l.Path, lines[0], which, why))
}

// Append adds events, and returns once they are on the disk. If it fails, the log is as it was.
func (l Log) Append(events ...Event) error {
	if len(events) == 0 {
		return nil
	}
	// Not O_APPEND, under which Windows cannot take a write back.
	file, err := lockedfile.OpenFile(l.Path, os.O_RDWR|os.O_CREATE, 0o666)
	if err == nil {
		err = errors.Join(appendTo(file.File, events), file.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot record this step, but your earlier progress is safe: %w", err)
	}
	return nil
}

func appendTo(file *os.File, events []Event) error {
	size, tail, err := readTail(file)
	if err != nil {
		return err
	}
	var data []byte
	if size > 0 && !bytes.HasSuffix(tail, []byte("\n")) {
		data = append(data, '\n') // or a torn line would take the next one with it
	}
	last := lastTime(tail)
	for _, e := range events {
		e.At = apartFrom(last, e.At)
		if data, err = appendLine(data, e); err != nil {
			return err
		}
		last = e.At
	}
	if _, err = file.WriteAt(data, size); err == nil {
		err = file.Sync()
	}
	if err != nil {
		file.Truncate(size) // should this fail too, what stays is a torn line, which Read passes over
	}
	return err
}

// readTail returns the size of the file, and enough of its end to hold a line.
func readTail(file *os.File) (size int64, tail []byte, err error) {
	info, err := file.Stat()
	if err != nil {
		return 0, nil, err
	}
	tail = make([]byte, min(info.Size(), 4096))
	_, err = file.ReadAt(tail, info.Size()-int64(len(tail)))
	return info.Size(), tail, err
}

func lastTime(tail []byte) time.Time {
	tail = bytes.TrimSpace(tail)
	e, _ := decodeLine(tail[bytes.LastIndexByte(tail, '\n')+1:])
	return e.At
}

// apartFrom moves t just past last if they fell in one tick of the clock. Otherwise two
// hints could be taken for one line twice, and a merge could put a pass before its start.
func apartFrom(last, t time.Time) time.Time {
	if behind := last.Sub(t); 0 <= behind && behind < time.Millisecond {
		return t.Add(behind + time.Nanosecond)
	}
	return t
}
