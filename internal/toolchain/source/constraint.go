package source

import (
	"bytes"
	"go/build"
	"io"
)

// Builds reports whether Go would build f on this machine. A malformed constraint is an error.
func (f File) Builds() (bool, error) {
	machine := build.Default
	machine.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(f.Data)), nil }
	return machine.MatchFile("", f.Name)
}
