package app

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/mattn/go-shellwords"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/workspace"
)

// Editor returns the command that opens an exercise's solution in the learner's editor.
func (a *App) Editor(name string) (*exec.Cmd, error) {
	s, err := a.subject(name)
	if err != nil {
		return nil, err
	}
	if !a.started(s.Spec.ID) {
		return nil, errors.New("there is no exercise for " + s.Spec.ID + " here" + remedy("Start it", "kata", "new", s.Name))
	}
	files, err := a.solution(&s, nil)
	if err != nil {
		return nil, err
	}
	// A whole path, which no editor takes for an option.
	path, err := filepath.Abs(filepath.Join(s.Dir, check.Entry(files, s.Spec.Signature.Name).File))
	if err != nil {
		return nil, err
	}
	for _, variable := range []string{"VISUAL", "EDITOR"} {
		if editor := strings.TrimSpace(os.Getenv(variable)); editor != "" {
			return editorCommand(variable, editor, path)
		}
	}
	return nil, fmt.Errorf("neither VISUAL nor EDITOR is set; set one to your editor, such as vim or code\nThe file to open is %s", short(path))
}

func editorCommand(variable, editor, path string) (*exec.Cmd, error) {
	parser := shellwords.NewParser()
	words, err := parser.Parse(filepath.ToSlash(editor)) // on Windows a backslash is no escape
	if err != nil || len(words) == 0 || parser.Position >= 0 {
		return nil, fmt.Errorf("%s is %q; set it to one program and its arguments, with each quote closed", variable, editor)
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf("%s names %q, which cannot be run: %w", variable, words[0], errors.Unwrap(err))
	}
	return exec.Command(words[0], append(words[1:], path)...), nil
}

// AddVSCode gives the workspace at root the files for VS Code that it lacks.
func (a *App) AddVSCode(root string) error {
	w, err := workspace.Find(root, a.files)
	if err != nil {
		return err
	}
	written, kept, err := w.AddVSCode()
	for _, file := range written {
		a.Tell("Wrote " + short(file) + ".")
	}
	for _, file := range kept {
		a.Tell("Kept your " + short(file) + ". To copy from kata's, run kata init --vscode in an empty folder.")
	}
	return err
}
