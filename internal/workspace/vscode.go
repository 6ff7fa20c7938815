package workspace

import (
	"os"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/templates"
)

// AddVSCode writes a check task and a debug configuration. It returns
// the files that it wrote, and those that it kept as they are someone's own.
func (w *Workspace) AddVSCode() (written, kept []string, err error) {
	for _, name := range []string{"tasks.json", "launch.json"} {
		file, text := w.path(".vscode", name), []byte(templates.Fill(name, judge.InProcessEnv))
		if !exists(file) {
			if err := writeFile(file, text); err != nil {
				return written, kept, err
			}
			written = append(written, file)
		} else if old, _ := os.ReadFile(file); digest(old) != digest(text) {
			kept = append(kept, file)
		}
	}
	return written, kept, nil
}
