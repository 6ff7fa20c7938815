package workspace

import (
	"encoding/json"
	"fmt"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/templates"
)

const (
	handOutFile = OwnDir + "/hand-out.json"
	readmeFile  = "README.md"
)

// A HandOut records what kata gen wrote for others to edit, so that a later run can tell whether they did.
type HandOut struct {
	Readme    Digest            `json:"readme,omitempty"`
	Exercises map[string]Handed `json:"exercises"` // by id
}

// Handed is the record of one exercise.
type Handed struct {
	Title    string             `json:"title"`
	Language templates.Language `json:"language,omitempty"`
	Level    spec.Level         `json:"level,omitempty"`    // of the skeleton
	Skeleton Digest             `json:"skeleton,omitempty"` // empty if the solution was there first
}

// A Digest stands for a text, whatever its line ends.
type Digest string

// DigestOf returns the Digest of text.
func DigestOf(text []byte) Digest { return Digest(digest(text)) }

// HandOut reads the record, which is empty in a workspace that has none.
func (w *Workspace) HandOut() (*HandOut, error) {
	data, err := readOptional(w.path(handOutFile))
	if err != nil {
		return nil, err
	}
	var h HandOut
	if err := json.Unmarshal(data, &h); data != nil && err != nil {
		return nil, fmt.Errorf("%s is damaged (%w); delete it", w.path(handOutFile), err)
	}
	if h.Exercises == nil {
		h.Exercises = map[string]Handed{}
	}
	return &h, nil
}

// SaveHandOut writes the record.
func (w *Workspace) SaveHandOut(h *HandOut) error { return writeJSON(w.path(handOutFile), h) }

// Readme returns the path of the README at the top.
func (w *Workspace) Readme() string { return w.path(readmeFile) }

// WriteReadme writes the README at the top and records it in h, unless somebody wrote or edited the one that is there.
func (w *Workspace) WriteReadme(h *HandOut, text []byte) (kept bool, err error) {
	old, err := readOptional(w.Readme())
	if err != nil {
		return false, err
	}
	if exists(w.Readme()) && DigestOf(old) != h.Readme && DigestOf(old) != DigestOf(text) {
		return true, nil
	}
	if err := writeFile(w.Readme(), text); err != nil {
		return false, err
	}
	h.Readme = DigestOf(text)
	return false, w.SaveHandOut(h)
}
