package receipt

import (
	"bytes"
	"os"
	"path/filepath"
	"time"
)

// A quiet note tells go test, which cannot read the log, to give only the symptoms of an exercise's failures.
func quietFile(root, id string) string { return filepath.Join(root, ".kata", "quiet", id) }

// Quiet reports whether an exercise of the workspace at root has a quiet note that still holds, and until when.
func Quiet(root, id string, now time.Time) (until time.Time, ok bool) {
	data, err := os.ReadFile(quietFile(root, id))
	if err != nil || until.UnmarshalText(bytes.TrimSpace(data)) != nil {
		return time.Time{}, false
	}
	return until, until.IsZero() || now.Before(until)
}

// KeepQuiet leaves a quiet note. With a zero time it holds until EndQuiet.
func KeepQuiet(root, id string, until time.Time) error {
	file := quietFile(root, id)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	return os.WriteFile(file, []byte(until.Format(time.RFC3339)+"\n"), 0o666)
}

// EndQuiet removes the quiet note, if there is one.
func EndQuiet(root, id string) error { return os.RemoveAll(quietFile(root, id)) }
