package workspace

import (
	"bytes"
	"strings"

	"github.com/kata/kata/internal/workspace/receipt"
)

const logFile = receipt.LogFile

// LogFile returns the path of the learner's log, which need not exist.
func (w *Workspace) LogFile() string { return w.path(logFile) }

// writeGitAttributes has git merge two logs by keeping the lines of both, unless the learner chose otherwise.
func (w *Workspace) writeGitAttributes() error {
	file := w.path(".gitattributes")
	data, err := readOptional(file)
	if err != nil {
		return err
	}
	for _, line := range splitLines(data) {
		if strings.Contains(line, logFile) && strings.Contains(line, "merge") {
			return nil
		}
	}
	if len(data) > 0 && !bytes.HasSuffix(data, []byte("\n")) {
		data = append(data, '\n')
	}
	return writeFile(file, append(data, "/"+logFile+" merge=union\n"...))
}
