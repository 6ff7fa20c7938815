package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/view"
	"github.com/kata/kata/internal/workspace"
)

// An app is what the commands share. Nothing is looked for until a command asks.
type app struct {
	stdout, stderr io.Writer
	style          view.Style // of stdout
	tools          *build.Toolchain
	workspace      func() (*workspace.Workspace, error) // around the current folder
	catalog        func() *catalog.Catalog              // the built-in katas and the workspace's own
	warned         sync.Map                             // of messages
}

func newApp(stdout, stderr io.Writer) *app {
	a := &app{stdout: stdout, stderr: stderr, style: view.StyleFor(stdout), tools: build.New()}
	a.workspace = sync.OnceValues(func() (*workspace.Workspace, error) { return workspace.Find(".") })
	a.catalog = sync.OnceValue(func() *catalog.Catalog {
		if w, err := a.workspace(); err == nil {
			return openCatalog(w)
		}
		return catalog.Open()
	})
	return a
}

func openCatalog(w *workspace.Workspace) *catalog.Catalog {
	var dirs []string
	for _, dir := range w.SpecDirs() {
		dirs = append(dirs, short(dir))
	}
	return catalog.Open(dirs...)
}

// coach returns the coach of the workspace around the current folder.
func (a *app) coach() (*coach.Coach, error) {
	w, err := a.workspace()
	if err != nil {
		return nil, err
	}
	reportArchiving(w, a.stderr) // standard output may be JSON
	return &coach.Coach{Workspace: w, Catalog: a.catalog(), Tools: a.tools, Now: time.Now, Warn: a.warn}, nil
}

// warn says a thing once, however often a command comes across it.
func (a *app) warn(message string) {
	if _, said := a.warned.LoadOrStore(message, true); !said {
		fmt.Fprintln(a.stderr, "kata: warning:", judge.Printable(message))
	}
}

// allow refuses a kind of help with a kata of a running interview.
func (a *app) allow(help string, k *catalog.Kata) error {
	c, err := a.coach()
	if err != nil {
		return nil // no workspace, no interview
	}
	return c.Allow(help, k.Spec.ID)
}

// reportArchiving tells of the files, other than solutions, that w moves to its archive.
func reportArchiving(w *workspace.Workspace, out io.Writer) {
	w.Superseded = func(to string) {
		fmt.Fprintf(out, "Archived the earlier spec of %s as %s.\n", strings.TrimSuffix(filepath.Base(to), ".yaml"), short(to))
	}
	w.Rescued = func(from, to string) { fmt.Fprintf(out, "Archived your edited %s as %s.\n", short(from), short(to)) }
}

// kata finds the kata in args or, with none, that of the exercise in the
// current folder. The name is how a later command can ask for it.
func (a *app) kata(args []string) (k *catalog.Kata, name string, err error) {
	if len(args) > 0 {
		name = args[0]
	} else if name = a.currentExercise(); name == "" {
		return nil, "", a.errUnnamed()
	}
	k, err = a.find(name)
	return k, name, err
}

func (a *app) errUnnamed() error {
	remedy := "To see the katas: kata list"
	if c, err := a.coach(); err == nil {
		if ids := c.Unfinished(); ids != nil {
			remedy = "Unfinished here: " + strings.Join(ids, ", ")
		}
	}
	return errors.New("name a kata, or run this in an exercise's folder\n" + remedy)
}

// find keeps a solution that is given in place of a kata from being read as a faulty
// spec, and a hand-out from being taken for a built-in kata that has the same id.
func (a *app) find(name string) (*catalog.Kata, error) {
	if filepath.Ext(name) == ".go" {
		remedy := view.Style{}.Next("To judge it", "kata", "check", "KATA", "--file", name)
		return nil, fmt.Errorf("%s is a Go file, not a kata\n%s", name, remedy)
	}
	k, err := a.catalog().Find(name)
	id := filepath.Clean(name)
	if err == nil {
		if id = k.Spec.ID; !k.BuiltIn() {
			return k, nil
		}
	}
	if w, err := a.workspace(); err == nil && w.Withheld(id) && !a.catalog().Own(id) {
		return nil, errWithheld(w, id)
	}
	return k, err
}

func errWithheld(w *workspace.Workspace, id string) error {
	remedy := view.Style{}.Next("Judge your solution", "go", "test")
	if dir := short(w.Dir(id)); dir != "." {
		remedy = view.Style{}.Next("Judge your solution", "go", "-C", dir, "test")
	}
	return fmt.Errorf("%s was handed out without its spec, which holds the solution and which this command needs\n%sIf you have the spec, put it in %s",
		id, remedy, short(w.ProblemsDir()))
}

func (a *app) currentExercise() string {
	w, err := a.workspace()
	if err != nil {
		return ""
	}
	id, _ := w.ExerciseAt(".")
	return id
}

// started reports whether there is a workspace with an exercise for the kata.
func (a *app) started(id string) bool {
	w, err := a.workspace()
	return err == nil && w.Has(id)
}

func (a *app) print(text ...string) error {
	_, err := io.WriteString(a.stdout, strings.Join(text, ""))
	return err
}

func (a *app) printJSON(v any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

// short returns the shorter way to write path: as it is, or from the current folder.
func short(path string) string {
	here, err := os.Getwd()
	if err != nil {
		return path
	}
	if rel, err := filepath.Rel(here, path); err == nil && len(rel) < len(path) {
		return rel
	}
	return path
}
