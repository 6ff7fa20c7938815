// Package receipt holds what go test and kata leave for each other in a
// workspace. Workspaces carry a copy of it, as they do of the judge.
package receipt

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/kata/kata/internal/solution/folder"
)

// A Snapshot is the solution in an exercise's folder at one moment.
type Snapshot struct {
	Files    map[string][]byte // by base name
	Modified time.Time         // of the newest file
}

// TakeSnapshot reads what it can of the solution in dir.
func TakeSnapshot(dir string) Snapshot {
	s := Snapshot{Files: map[string][]byte{}}
	names, _ := folder.Solution(dir)
	for _, name := range names {
		file := filepath.Join(dir, name)
		s.Files[name], _ = os.ReadFile(file)
		if info, err := os.Stat(file); err == nil && info.ModTime().After(s.Modified) {
			s.Modified = info.ModTime()
		}
	}
	return s
}

// Digest identifies the files by name and content.
func (s Snapshot) Digest() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s.Files)) {
		fmt.Fprintf(hash, "%q %q\n", name, s.Files[name])
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// A Receipt notes a verdict of the whole suite, so that kata can learn of it without compiling.
type Receipt struct {
	Digest string    `json:"digest"` // of the Snapshot that was judged
	Passed bool      `json:"passed"`
	At     time.Time `json:"at"`

	Attempt time.Time `json:"attempt,omitzero"` // of go test: what LastStart gave, as git may bring in a later one
}

// LogFile is the name of the progress log in a workspace.
const LogFile = "progress.jsonl"

// LastStart returns when the latest attempt at an exercise began, or zero if the log does not say.
func LastStart(root, id string) (began time.Time) {
	log, _ := os.ReadFile(filepath.Join(root, LogFile))
	for line := range bytes.Lines(log) {
		var e struct {
			At         time.Time
			Kind, Kata string
		}
		if bytes.Contains(line, []byte(id)) && json.Unmarshal(line, &e) == nil && e.Kind == "start" && e.Kata == id && e.At.After(began) {
			began = e.At
		}
	}
	return began
}

func receiptFile(root, id string) string { return filepath.Join(root, ".kata", "receipts", id+".json") }

// Read returns the latest receipt for an exercise of the workspace at root.
// Receipts only save work, so a missing or damaged one is the zero Receipt.
func Read(root, id string) (r Receipt) {
	data, err := os.ReadFile(receiptFile(root, id))
	if err != nil || json.Unmarshal(data, &r) != nil {
		return Receipt{}
	}
	return r
}

// Leave stores the receipt if it can, and only if root is a workspace.
func (r Receipt) Leave(root, id string) {
	if _, err := os.Stat(filepath.Join(root, ".kata", "workspace.json")); err != nil {
		return
	}
	file := receiptFile(root, id)
	data, _ := json.Marshal(r)
	os.Mkdir(filepath.Dir(file), 0o777)
	os.WriteFile(filepath.Join(filepath.Dir(file), ".gitignore"), []byte("*\n"), 0o666)
	os.WriteFile(file, append(data, '\n'), 0o666)
}

// Discard removes the receipt of an exercise if it can.
func Discard(root, id string) { os.Remove(receiptFile(root, id)) }
